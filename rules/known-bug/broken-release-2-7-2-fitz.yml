match:
  any:
    - 'name [''"]?fitz[''"]? is not defined'
title:
  en: PaddleOCR 2.7.2 cannot read PDFs
  zh: PaddleOCR 2.7.2 无法读取 PDF
advice:
  en: |
    You most likely have PaddleOCR 2.7.2, which loads PyMuPDF without binding it to the name `fitz`.

    1. Upgrade to 2.7.3 or `python -m pip install "paddleocr==2.10.0"`, and install `PyMuPDF`.
    2. Or add `import fitz` above the failing line, in `ppocr/utils/utility.py`.
  zh: |
    你用的很可能是 PaddleOCR 2.7.2，它加载了 PyMuPDF，却没有赋值给 `fitz` 这个名字。

    1. 升级到 2.7.3 或 `python -m pip install "paddleocr==2.10.0"`，并安装 `PyMuPDF`。
    2. 或者在 `ppocr/utils/utility.py` 报错行的前面加上 `import fitz`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/12058
examples:
  match:
    - 'NameError: name ''fitz'' is not defined'
