match:
  any:
    - 'PDFium: ?(?P<reason>Data format|Incorrect password|File access|Unsupported security)'
  none:
    - 'serving[\\/]+infra'
title:
  en: The PDF could not be opened
  zh: PDF 文件无法打开
advice:
  en: |
    PDFium, which renders PDFs for PaddleX, refused the file before any OCR began. {% if reason in ['Incorrect password', 'Unsupported security'] %}It is encrypted.{% else %}Most likely it is incomplete, unreadable or not really a PDF.{% endif %}

    {% if reason in ['Incorrect password', 'Unsupported security'] %}
    1. Save a copy without the password, for example with `qpdf --password=... --decrypt in.pdf out.pdf`, and pass that. `predict()` has no password argument.
    {% else %}
    2. Check that it opens in a browser and that `open(path, "rb").read(5)` gives `b'%PDF-'`. If not, download it again.
    3. If your program has just written the file, close or flush it before calling `predict()`.
    4. If a viewer opens it, print or export it to a new PDF and use that.
    {% endif %}
  zh: |
    PaddleX 用来渲染 PDF 的 PDFium 打不开这个文件，此时还没有开始识别。{% if reason in ['Incorrect password', 'Unsupported security'] %}该文件已加密。{% else %}很可能是文件不完整、没有读取权限，或者根本不是 PDF。{% endif %}

    {% if reason in ['Incorrect password', 'Unsupported security'] %}
    1. `predict()` 不支持传入密码，请先另存一份不带密码的副本，例如 `qpdf --password=... --decrypt in.pdf out.pdf`。
    {% else %}
    2. 确认浏览器能打开它，且 `open(path, "rb").read(5)` 的结果是 `b'%PDF-'`，否则请重新下载。
    3. 如果文件是程序刚写入的，请先关闭或 flush，再调用 `predict()`。
    4. 如果阅读器能正常打开，可以打印或另存为一份新的 PDF 再试。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/utils/io/readers.py#L328
examples:
  match:
    - 'pypdfium2._helpers.misc.PdfiumError: Failed to load document (PDFium: Data format error).'
    - 'PdfiumError: Failed to load document (PDFium: Incorrect password error).'
    - 'PDFium: Data format error'
  no_match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/serving/infra/utils.py", line 85, in read_pdf
          doc = pdfium.PdfDocument(bytes_)
      PdfiumError: Failed to load document (PDFium: Data format error).
    - 'PdfiumError: Failed to load page.'
