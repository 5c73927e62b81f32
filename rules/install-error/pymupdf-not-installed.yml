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
    Reading a PDF needs the `fitz` module, which comes from PyMuPDF. Later PaddleOCR 2.x releases do not install it for you. The package named `fitz` is an unrelated one, even if the message suggests it.

    1. Run `python -m pip install PyMuPDF`.
    2. If you installed that other package, run `python -m pip uninstall -y fitz` and reinstall PyMuPDF.
    3. If PyMuPDF is installed, it is probably in another environment. Print `sys.executable` in your program, and run pip with that Python.
  zh: |
    读取 PDF 需要 `fitz` 模块，它由 PyMuPDF 提供，较新的 PaddleOCR 2.x 不会自动安装。即使报错提示安装 `fitz`，那也是一个无关的包。

    1. 执行 `python -m pip install PyMuPDF`。
    2. 如果装过那个无关的包，请执行 `python -m pip uninstall -y fitz`，再重装 PyMuPDF。
    3. 如果 PyMuPDF 已经安装，多半是装在了别的环境里。请在程序中打印 `sys.executable`，用这个 Python 执行 pip。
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
