kind: answer
match:
  like:
    - 'SLANet_plus 和 SLANeXt 有什么区别'
    - '表格识别该选哪个模型'
    - 'SLANeXt 比 SLANet_plus 好多少'
    - '有线表和无线表分别用什么模型'
    - '表格识别 v1 和 v2 产线有什么不同'
    - '哪个表格结构模型最准'
    - 'CPU 上推荐用哪个表格模型'
    - 'SLANeXt_wired 和 SLANeXt_wireless 怎么选'
    - 'SLANet 和 SLANet_plus 的差别'
    - '怎么把表格结构模型换成 SLANet_plus'
    - 'SLANeXt 太大了，有没有轻量的表格模型'
    - 'table_recognition 和 table_recognition_v2 用哪个'
    - '几个表格模型的速度和精度有对比吗'
    - 'PP-StructureV3 默认用的是哪个表格模型'
    - '为什么表格产线要分有线和无线两个结构模型'
    - 'SLANet_plus or SLANeXt, which should I use'
    - 'Which table model is the most accurate'
    - 'Difference between table_recognition and table_recognition_v2'
    - 'What is the lightest table structure model'
    - 'How do SLANeXt_wired and SLANeXt_wireless differ'
    - 'Recommended model for borderless tables'
    - 'How to switch the table structure model in PP-StructureV3'
    - 'Comparison of the table recognition models'
    - 'Is SLANeXt slower than SLANet_plus'
    - 'Which table structure model does the pipeline use by default'
  unlike:
    - 'SLANeXt 输出的单元格坐标不对'
    - 'SLANet_plus 如何微调'
    - '表格识别结果错行'
    - '表格怎么导出 Excel'
    - 'SLANeXt 转 onnx 报错'
    - 'How to train SLANeXt on my tables'
    - 'Merged cells come out wrong'
    - 'Should I use PaddleOCR-VL or PP-StructureV3'
  words:
    - [表格, 有线表, 无线表, slanet, slanext, table]
    - [区别, 选, 哪个, 不同, 差别, 对比, 比, 什么模型, 换, 轻量, 两个, which, differ, compar, versus, vs, recommend, switch, lightest, best, against, than]
when: {product: [ocr, structure], paddleocr: '>=3'}
title:
  en: Which table structure model to choose
  zh: 表格结构模型怎么选
advice:
  en: |
    Choose `SLANeXt_wired` or `SLANeXt_wireless` for accuracy, and `SLANet_plus` for size. On the official test set of hard Chinese tables, SLANeXt scores 69.65% at 351 MB, `SLANet_plus` 63.69% at 6.9 MB, and the older `SLANet` 59.52%. SLANeXt predicts only the structure and needs a cell detector beside it, whereas `SLANet_plus` also gives the cell boxes.

    1. `TableRecognitionPipelineV2` and `PPStructureV3` classify each table as ruled (wired) or borderless (wireless) and run the matching models. For borderless tables, `PPStructureV3` defaults to `SLANet_plus`. Change the models with `wired_table_structure_recognition_model_name` and `wireless_table_structure_recognition_model_name`.
    2. PaddleX's older `table_recognition` pipeline uses `SLANet_plus` for every table. It may do better on some, so compare on your own.
  zh: |
    追求精度选 `SLANeXt_wired` 或 `SLANeXt_wireless`，追求轻量选 `SLANet_plus`。在官方的高难度中文表格测试集上，SLANeXt 精度为 69.65%（351 MB），`SLANet_plus` 为 63.69%（6.9 MB），更早的 `SLANet` 为 59.52%。SLANeXt 只预测结构，需要搭配单元格检测模型；`SLANet_plus` 同时给出单元格坐标。

    1. `TableRecognitionPipelineV2` 和 `PPStructureV3` 会先判断是有线表还是无线表，再调用对应的模型，其中 `PPStructureV3` 对无线表默认使用 `SLANet_plus`。模型可通过 `wired_table_structure_recognition_model_name` 和 `wireless_table_structure_recognition_model_name` 更换。
    2. PaddleX 较早的 `table_recognition` 产线对所有表格都使用 `SLANet_plus`，在部分表格上效果可能更好，建议用自己的数据对比。
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/module_usage/table_structure_recognition.html
  zh: https://www.paddleocr.ai/latest/version3.x/module_usage/table_structure_recognition.html
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/00b08549ea9982c69097787cf0aa32c935ff5feb/docs/version3.x/module_usage/table_structure_recognition.en.md
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/table_recognition/pipeline_v2.py
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/configs/pipelines/table_recognition.yaml
