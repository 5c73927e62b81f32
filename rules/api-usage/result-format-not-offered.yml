confidence: certain
match:
  any:
    - '''?(?P<result>(?:OCR|Text(?:Det|Rec)|Det|Topk|DocPreprocessor|SealRecognition|Formula\w+)Result)''? object has no attribute ''?(?:markdown|html|save_to_(?:markdown|xlsx|html|word|csv|txt|pdf))\b'
title:
  en: This pipeline's result cannot be saved in that format
  zh: 这条产线的结果不支持该输出格式
advice:
  en: |
    There is no Markdown, table or document output for {{ result }}. Those formats need layout analysis, which only the document and table pipelines do.

    1. For Markdown, use `PPStructureV3` or `PaddleOCRVL`, after `python -m pip install "paddleocr[doc-parser]"`. For Excel or HTML tables, use `TableRecognitionPipelineV2`.
    2. With this pipeline, use `res.save_to_json("output")` or `res.save_to_img("output")`. Plain OCR text is `"\n".join(res["rec_texts"])`.
  zh: |
    {{ result }} 不提供 Markdown、表格或文档格式的输出。这些格式依赖版面分析，只有文档解析和表格产线才支持。

    1. 需要 Markdown 时，先执行 `python -m pip install "paddleocr[doc-parser]"`，再使用 `PPStructureV3` 或 `PaddleOCRVL`；需要 Excel 或 HTML 表格时使用 `TableRecognitionPipelineV2`。
    2. 当前产线可用 `res.save_to_json("output")` 或 `res.save_to_img("output")`；OCR 的纯文本可用 `"\n".join(res["rec_texts"])` 得到。
general:
  result:
    en: this pipeline's result
    zh: 这条产线的结果
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/ocr/result.py
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/layout_parsing/result_v2.py#L48
examples:
  match:
    - 'AttributeError: ''OCRResult'' object has no attribute ''save_to_markdown'''
  no_match:
    - 'AttributeError: ''OCRResult'' object has no attribute ''rec_texts'''
