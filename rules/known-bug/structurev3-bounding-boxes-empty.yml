match:
  - any:
      - 'list of bounding boxes is empty'
title:
  en: PP-StructureV3 matches no block to a region
  zh: PP-StructureV3 的版面区域没有匹配到任何内容块
advice:
  en: |
    This is most likely a known bug in PaddleX's layout parsing: with large coordinates, seen after document unwarping, an overlap area overflows, so no block is matched to its region. PaddleOCR 3.5.0 works around it.

    1. {% if has('paddleocr>=3.5') %}Create the pipeline with `from paddleocr import PPStructureV3`.{% else %}Run `python -m pip install -U "paddleocr[doc-parser]>=3.5"` and create the pipeline with `from paddleocr import PPStructureV3`.{% endif %} The fix is applied by that import, so `paddlex --serve` and PaddleX alone do not get it.
    2. Otherwise pass `use_doc_unwarping=False`, which flat scans and PDFs do not need anyway.
  zh: |
    这很可能是 PaddleX 版面解析的已知问题：坐标很大时（见于图像矫正之后），重叠面积的计算会溢出，导致区域匹配不到任何内容块。PaddleOCR 3.5.0 已对此做了处理。

    1. {% if has('paddleocr>=3.5') %}请{% else %}执行 `python -m pip install -U "paddleocr[doc-parser]>=3.5"`，并{% endif %}通过 `from paddleocr import PPStructureV3` 创建产线。修复是在这次导入时生效的，`paddlex --serve` 或单独使用 PaddleX 都不包含。
    2. 也可以传入 `use_doc_unwarping=False`，平整的扫描件和 PDF 本来就不需要矫正。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/pull/17687
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17503
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v3.7.0/paddleocr/_pipelines/_patch_layout_parsing.py
examples:
  match:
    - 'ValueError: The list of bounding boxes is empty.'
    - 'list of bounding boxes is empty'
  no_match:
    - 'The list of boxes is empty for a blank page.'
