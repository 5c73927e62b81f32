kind: answer
match:
  like:
    - 'PP-StructureV3 如何获取每个段落的坐标和文字'
    - 'parsing_res_list 各字段的含义'
    - '版面解析的 json 结果怎么看'
    - '版面框和 OCR 文本如何对应'
    - '怎样按段落而不是按行输出'
    - 'structure 结果里有页码和位置吗'
    - '做知识库溯源，需要知道 markdown 里每一段来自哪一页的哪个区域，版面解析有这个信息吗'
    - 'layout_det_res 只有框和类别，没有文字，我想拿到每个区块里的内容'
    - '2.x 的结果是 type bbox res 的列表，PPStructureV3 里对应的字段是什么'
    - '只想取出正文和标题区域的文本及坐标，怎么遍历结果'
    - '版面分析后能把每个框里的文本分别保存下来吗'
    - 'OCR 给的是一行一行的，我需要整个段落的文字和外框位置'
    - 'PP-StructureV3 返回的 json 太大，哪个字段才是最终结果'
    - 'block_bbox 的四个数是什么含义'
    - '版面区域的置信度在哪个字段'
    - '想得到带类型和坐标的段落列表'
    - 'Get text and bbox of each block in PP-StructureV3'
    - 'Meaning of the fields in parsing_res_list'
    - 'Paragraph level coordinates'
    - 'For citations I need the page number and position of every paragraph in the markdown. Where are they in the result?'
    - 'The layout boxes have labels but no text. How do I get the content of each region?'
    - 'which json field is final result of structure v3'
    - 'Iterate over titles and text blocks with their coordinates'
    - 'What replaces type, bbox and res of the old PPStructure per region'
    - 'Text per layout region instead of per line'
  unlike:
    - '版面标注的 json 每个字段怎么填'
    - '文档中版面字段说明有错别字'
    - '希望版面结果增加字体字段'
    - '这张图段落位置框得不准'
    - 'JSON field names for layout training labels'
    - 'Please add a font field to each block'
    - 'Each code block in the docs lacks a copy button'
  words:
    - [版面, 区域, 布局, 区块, layout, doclayout, structure, ppstructure, region, block, 段落, parsing_res, paragraph]
    - [字段, 坐标, 位置, 页码, json, 对应, 每个, 每一, 按段, 含义, field, coordinate, bbox, position, each, per, page number, mean, group]
when: {product: [ocr, structure], paddleocr: '>=3'}
title:
  en: How to get each paragraph's type, text and position
  zh: 如何获取每个段落的类型、文字和位置
advice:
  en: |
    Run `PPStructureV3` and read `parsing_res_list`, which holds the page's titles, paragraphs, tables and pictures in reading order:

    ```python
    for res in PPStructureV3(use_doc_orientation_classify=False, use_doc_unwarping=False).predict("doc.pdf"):
        for block in res.json["res"]["parsing_res_list"]:
            print(res["page_index"], block["block_label"], block["block_bbox"], block["block_content"])
    ```

    1. `block_bbox` is `[x1, y1, x2, y2]` in pixels. PDF pages are rendered at scale 2 (144 dpi), and `page_index` starts at 0.
    2. Single lines and their scores are in `overall_ocr_res`, and the regions' scores in `layout_det_res`. The result does not record which block a line went into, so match them by their boxes.
  zh: |
    运行 `PPStructureV3` 并读取 `parsing_res_list`，其中按阅读顺序列出了页面上的标题、段落、表格和图片：

    ```python
    for res in PPStructureV3(use_doc_orientation_classify=False, use_doc_unwarping=False).predict("doc.pdf"):
        for block in res.json["res"]["parsing_res_list"]:
            print(res["page_index"], block["block_label"], block["block_bbox"], block["block_content"])
    ```

    1. `block_bbox` 是以像素为单位的 `[x1, y1, x2, y2]`。PDF 页面按 2 倍（144 dpi）渲染，`page_index` 从 0 开始。
    2. 单行文字及其置信度在 `overall_ocr_res` 中，版面区域的置信度在 `layout_det_res` 中。结果不记录每行属于哪个块，需要按坐标自行对应。
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/pipeline_usage/PP-StructureV3.html
  zh: https://www.paddleocr.ai/latest/version3.x/pipeline_usage/PP-StructureV3.html
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/layout_parsing/result_v2.py
  - https://github.com/PaddlePaddle/PaddleOCR/issues/11669
  - https://github.com/PaddlePaddle/PaddleX/issues/4595
