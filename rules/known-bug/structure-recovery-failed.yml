kind: symptom
confidence: likely
match:
  any:
    - 'error in layout recovery image'
title:
  en: Layout recovery could not write the Word file
  zh: 版面恢复生成 Word 失败
advice:
  en: |
    The analysis finished, but building the `.docx` failed and PP-Structure printed only the exception's text. A table is the likely trigger, and no general fix is known for 2.x.

    1. Keep table recognition on, with its model and dictionary: recovery needs the HTML of every table region.
    2. Process the pages singly to find the one that fails. `list index out of range` usually comes from a table whose predicted rows and spans do not form a grid.
    3. For a PDF with a text layer, use `--use_pdf2docx_api=true`. For scans, try PP-StructureV3 in PaddleOCR 3.x.
  zh: |
    版面分析已完成，但生成 `.docx` 时出错，PP-Structure 只打印了异常文字。很可能是表格引起的，2.x 目前没有通用的修复方法。

    1. 保持表格识别开启，并配好模型和字典：版面恢复需要每个表格区域的 HTML。
    2. 逐页处理，找出出错的那一页。`list index out of range` 通常是某个表格预测出的行列与合并关系对不上。
    3. 带文字层的 PDF 可加 `--use_pdf2docx_api=true`；扫描件建议改用 PaddleOCR 3.x 的 PP-StructureV3。
ask:
  en: the command and a page that fails
  zh: 运行命令和出错的页面
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/14688
  - https://github.com/PaddlePaddle/PaddleOCR/issues/11954
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/paddleocr.py
examples:
  match:
    - '[2024/04/17 12:47:55] ppocr ERROR: error in layout recovery image:report.pdf, err msg: list index out of range'
  no_match:
    - 'How does layout recovery treat images?'
