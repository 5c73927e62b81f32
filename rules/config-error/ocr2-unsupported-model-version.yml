kind: cause
confidence: certain
match:
  any:
    - '(?:ocr|structure)_version must in'
    - 'argument --(?:ocr|structure)_version: invalid choice.{0,40}choose from \W?PP-(?:OCR|Structure)[\x27,]'
  none:
    - 'but get PP-OCRv[56]'
title:
  en: The installed PaddleOCR does not have this model version
  zh: 当前 PaddleOCR 不包含这个模型版本
advice:
  en: |
    The value of `ocr_version` or `structure_version` is not one that the installed PaddleOCR 2.x knows.

    1. Use a value from the list in the error, with the same capitals, such as `PP-OCRv4` or `PP-StructureV2`.
    2. PP-OCRv4 needs PaddleOCR 2.7. PP-OCRv5 and PP-StructureV3 need PaddleOCR 3.x on Paddle 3, whose API differs. `pip show paddleocr` shows what is installed.
  zh: |
    `ocr_version` 或 `structure_version` 的取值不在当前 PaddleOCR 2.x 支持的范围内。

    1. 从报错列出的值中选择，注意大小写，例如 `PP-OCRv4`、`PP-StructureV2`。
    2. PP-OCRv4 需要 PaddleOCR 2.7；PP-OCRv5 和 PP-StructureV3 需要 PaddleOCR 3.x 和 Paddle 3，且接口有变化。可用 `pip show paddleocr` 查看当前版本。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/paddleocr.py
examples:
  match:
    - 'AssertionError: ocr_version must in [''PP-OCR'', ''PP-OCRv2'', ''PP-OCRv3'', ''PP-OCRv4''], but get v4'
    - 'paddleocr: error: argument --ocr_version: invalid choice: ''PP-OCRv4'' (choose from ''PP-OCR'', ''PP-OCRv2'', ''PP-OCRv3'')'
  no_match:
    - 'AssertionError: ocr_version must in [''PP-OCR'', ''PP-OCRv2'', ''PP-OCRv3'', ''PP-OCRv4''], but get PP-OCRv5'
