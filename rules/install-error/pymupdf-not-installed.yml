confidence: certain
match:
  any:
    - 'No module named [''"]?fitz\b|Failed importing fitz'
  none:
    - 'No module named [''"]?frontend'
when: {frozen: false}
title:
  en: PDF input needs PyMuPDF
  zh: 识别 PDF 需要安装 PyMuPDF
advice:
  en: |
    Reading a PDF needs the `fitz` module, which comes from PyMuPDF. Later PaddleOCR 2.x releases do not install it for you.

    1. Run `python -m pip install PyMuPDF`.
    2. Do not run `pip install fitz`, even if the message suggests it: that is an unrelated package. If you already did, run `python -m pip uninstall -y fitz` first.
  zh: |
    读取 PDF 需要 `fitz` 模块，它由 PyMuPDF 提供，较新的 PaddleOCR 2.x 不会自动安装。

    1. 执行 `python -m pip install PyMuPDF`。
    2. 即使报错这样提示，也不要执行 `pip install fitz`，那是一个无关的包。如果已经装了，先 `python -m pip uninstall -y fitz`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/utils/utility.py
  - https://github.com/PaddlePaddle/PaddleOCR/issues/13886
examples:
  match:
    - 'ImportError: Failed importing fitz. This likely means that some paddle modules require additional dependencies'
  no_match:
    - |
      ModuleNotFoundError: No module named 'frontend'

      During handling of the above exception, another exception occurred:

      ImportError: Failed importing fitz.
