kind: answer
match:
  like:
    - 'PDF 本身能复制文字，可以不走 OCR 吗'
    - '会利用 PDF 自带的文本层吗'
    - '电子版 PDF 为什么还要转成图片识别'
    - '非扫描件能不能直接提取文字'
    - '可编辑的 PDF 解析后反而有错别字，能用原文吗'
    - '怎么区分扫描版和文字版 PDF，只对扫描页做识别'
    - '有没有参数优先读取 PDF 内嵌文本'
    - 'PP-StructureV3 对原生 PDF 也是做 OCR 吗'
    - 'Word 导出的 PDF 想跳过识别直接取字'
    - '文字型 PDF 走 OCR 太慢，有直接读取的模式吗'
    - 'PaddleOCR-VL 解析 PDF 时用不用里面已有的文字'
    - '只做版面分析，文字从 PDF 里直接拿可以吗'
    - '能像 MinerU 那样自动判断 PDF 要不要 OCR 吗'
    - 'PDF 里一部分页可选中一部分是扫描的，怎么处理'
    - '矢量 PDF 的文字是读出来的还是识别出来的'
    - '带文字层的 PDF 有必要识别吗'
    - '数字版 PDF 想要百分之百准确的原文'
    - '可搜索的 PDF 输入后能否保留原有文本'
    - '希望支持直接解析电子 PDF 的文本'
    - 'Does it use the embedded text of a PDF'
    - 'Skip OCR when the PDF already has a text layer'
    - 'Can I extract native text from a born-digital PDF'
    - 'My PDF has selectable text, so why is it rasterised'
    - 'Run OCR only on the scanned pages of a mixed PDF'
    - 'Is there an option to prefer the text inside the PDF'
    - 'Digital PDFs get recognition errors although the real text is in the file'
  unlike:
    - '怎么给扫描 PDF 加上文本层'
    - '怎么生成可复制的双层 PDF'
    - 'PDF 怎么只识别前几页'
    - 'PDF 渲染后文字消失了'
    - 'How to make a searchable PDF'
    - 'How do I pass a PDF to the pipeline'
  words:
    - [PDF]
    - [复制, 文本层, 文字层, 电子, 非扫描, 可编辑, 文字版, 文字型, 内嵌, 原生, 直接, 已有, 选中, 矢量, 数字版, 原有, 要不要, embedded, text layer, native, digital, selectable, scanned, inside]
when: {product: [ocr, structure, vl], caller: python, paddleocr: '>=3'}
title:
  en: Whether a PDF's own text is used instead of OCR
  zh: PDF 自带文字时能否不做 OCR
advice:
  en: |
    No. Every pipeline renders each PDF page to a picture and reads that, and no option uses the text in the file. Read that text yourself with `pypdfium2`, which is installed with PaddleOCR 3.x, and send only the pages without any to `ocr = PaddleOCR()`:

    ```python
    import pypdfium2 as pdfium

    for page in pdfium.PdfDocument("file.pdf"):
        text = page.get_textpage().get_text_range()
        if not text.strip():
            text = "\n".join(ocr.predict(page.render(scale=2).to_numpy())[0]["rec_texts"])
        print(text)
    ```

    1. This gives plain text only. For tables, headings and reading order, you still need `PPStructureV3` or `PaddleOCRVL`.
    2. A page that has some text of its own is skipped here, so words inside its pictures are not read.
  zh: |
    没有这样的选项。各产线都是先把 PDF 每页渲染成图片再识别，不会使用文件里的文字。可以用 PaddleOCR 3.x 已附带安装的 `pypdfium2` 自行读取，只把没有文字的页面交给 `ocr = PaddleOCR()`：

    ```python
    import pypdfium2 as pdfium

    for page in pdfium.PdfDocument("file.pdf"):
        text = page.get_textpage().get_text_range()
        if not text.strip():
            text = "\n".join(ocr.predict(page.render(scale=2).to_numpy())[0]["rec_texts"])
        print(text)
    ```

    1. 这样只能得到纯文本。需要表格、标题和阅读顺序时，仍要用 `PPStructureV3` 或 `PaddleOCRVL`。
    2. 自带文字的页面在这里不会再识别，所以其中插图里的文字不会输出。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/utils/io/readers.py#L314
  - https://github.com/PaddlePaddle/PaddleOCR/issues/9596
