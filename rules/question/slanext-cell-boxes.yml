kind: answer
match:
  like:
    - 'SLANeXt 输出的单元格坐标不对'
    - 'SLANeXt_wired 的 bbox 全是乱的'
    - 'SLANeXt 怎么和单元格检测模型搭配'
    - '文档说 SLANeXt 预测的单元格无效，是什么意思'
    - '用 SLANeXt_wireless 画出来的框和表格对不上'
    - '从 SLANet_plus 换成 SLANeXt 之后坐标就错了'
    - '单独跑 SLANeXt 能得到每个格子的位置吗'
    - 'SLANeXt 的可视化图上框挤成一团'
    - '表格结构识别模块选 SLANeXt，结构对但位置离谱'
    - 'SLANeXt 需要把单元格检测的结果当输入吗'
    - 'SLANeXt 能直接替换 SLANet 吗，框好像不能用'
    - '求 SLANeXt 加 RT-DETR 单元格检测的串联示例'
    - 'SLANeXt 微调以后 bbox 还是不准'
    - 'SLANeXt 转成 onnx 自己解码，单元格框没有意义'
    - '官方示例图用 SLANeXt 跑，cell 坐标也是错的'
    - 'SLANeXt 的坐标错了会影响最终表格吗'
    - 'SLANeXt 返回的 bbox 为空'
    - 'SLANeXt 的 html 标签怎么对应到单元格位置'
    - '为什么 SLANeXt 必须配合单元格检测'
    - 'SLANeXt returns wrong cell boxes'
    - 'The bbox output of SLANeXt_wired makes no sense'
    - 'How do I combine SLANeXt with table cell detection'
    - 'TableStructureRecognition with SLANeXt draws boxes in the wrong places'
    - 'Structure tokens are right but the coordinates from SLANeXt are garbage'
    - 'Are the SLANeXt_wireless cell coordinates meant to be used'
    - 'SLANet gives good cell positions and SLANeXt does not'
  unlike:
    - 'SLANeXt 的推理速度是多少'
    - 'SLANeXt 怎么微调'
    - 'SLANeXt 识别的表格多了一列'
    - '表格产线里怎么拿单元格坐标'
    - 'Where are the pretrained weights of SLANeXt'
    - 'SLANeXt merges two rows'
  words:
    - [SLANeXt]
    - [坐标, 框, 位置, 单元格检测, 无效, bbox, box, coordinate, position, cell detection]
when: {product: [ocr, structure]}
title:
  en: Why SLANeXt's cell boxes are wrong, and what to use instead
  zh: SLANeXt 的单元格坐标为什么不对，该怎么用
advice:
  en: |
    Ignore the `bbox` of `SLANeXt_wired` and `SLANeXt_wireless`: these models predict only the table's HTML structure, and their boxes are not valid. The table pipeline of PaddleOCR 3.x (`table_recognition_v2` in PaddleX) runs a cell detector on the same picture and joins the two results for you:

    ```python
    from paddleocr import TableRecognitionPipelineV2

    pipeline = TableRecognitionPipelineV2(use_doc_orientation_classify=False, use_doc_unwarping=False)
    for res in pipeline.predict("table.png"):
        for table in res["table_res_list"]:
            print(table["pred_html"], table["cell_box_list"])
    ```

    1. For the boxes alone, use `TableCellsDetection(model_name="RT-DETR-L_wired_table_cell_det")`, or `RT-DETR-L_wireless_table_cell_det` for a table without lines.
    2. For one model that gives both structure and boxes, use `SLANet_plus`.
  zh: |
    请忽略 `SLANeXt_wired` 和 `SLANeXt_wireless` 输出的 `bbox`：这两个模型只预测表格的 HTML 结构，坐标是无效的。PaddleOCR 3.x 的表格产线（PaddleX 中为 `table_recognition_v2`）会对同一张图另做单元格检测，并自动合并两者的结果：

    ```python
    from paddleocr import TableRecognitionPipelineV2

    pipeline = TableRecognitionPipelineV2(use_doc_orientation_classify=False, use_doc_unwarping=False)
    for res in pipeline.predict("table.png"):
        for table in res["table_res_list"]:
            print(table["pred_html"], table["cell_box_list"])
    ```

    1. 只需要单元格框时，用 `TableCellsDetection(model_name="RT-DETR-L_wired_table_cell_det")`，无线表用 `RT-DETR-L_wireless_table_cell_det`。
    2. 想用一个模型同时得到结构和坐标，请用 `SLANet_plus`。
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/3355
  - https://github.com/PaddlePaddle/PaddleX/issues/3756
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/table_recognition/pipeline_v2.py
