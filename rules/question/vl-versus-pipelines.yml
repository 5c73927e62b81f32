kind: answer
match:
  like:
    - 'PaddleOCR-VL 和 PP-StructureV3 有什么区别'
    - 'PaddleOCRVL 和 PP-OCRv5 该选哪个'
    - 'PaddleOCR-VL 能替代 PP-StructureV3 吗'
    - 'PDF 转 markdown 用 PaddleOCR-VL 还是 PPStructureV3'
    - '新手有点懵，PP-OCR、PP-Structure、PaddleOCRVL 三者是什么关系'
    - '只是识别证件上的文字，PaddleOCR-VL-1.5 和普通 OCR 哪个更适合'
    - '做 RAG 文档解析，PaddleOCR-VL 与 StructureV3 怎么选'
    - '有了 paddleocr-vl 还需要 PP-OCRv5 吗，两者区别在哪'
    - 'PaddleOCR-VL-1.5 对比 PP-StructureV3 的优缺点'
    - '实时场景适合用 PaddleOCR-VL 还是 PP-OCRv6'
    - 'PaddleOCR-VL 是不是 PP-StructureV3 的升级版，什么关系'
    - '表格多的文档选 paddleocr-vl 还是 structure'
    - 'PaddleOCR-VL-1.5 和传统 OCR 的适用场景区别'
    - '技术选型咨询：PaddleOCR-VL 或 ppocr'
    - 'PaddleOCR-VL 里面包含 PP-OCRv5 吗，是什么关系'
    - '通用 OCR 产线和 paddleocr vl 哪个准'
    - 'Difference between paddleocr-vl and PP-StructureV3'
    - 'PaddleOCR-VL vs PP-OCRv5'
    - 'Which should I use for PDF to markdown, PaddleOCRVL or PPStructureV3?'
    - 'Does paddleocr-vl replace PP-StructureV3?'
    - 'I only need text from receipts. Is PaddleOCR VL or plain OCR the better choice?'
    - 'When to choose paddleocr-vl-1.5 over PP-OCRv6'
    - 'Comparison of PaddleOCR-VL-1.6 and PP-Structure for tables'
    - 'Confused by the products: how is PaddleOCR-VL-1.5 different from PP-OCR?'
    - 'PaddleOCR VL versus the classic pipeline for real time use'
    - 'Which one fits a RAG system, StructureV3 or paddleocr-vl-1.5?'
  unlike:
    - 'PaddleOCRVL 和 MinerU 哪个好'
    - '这张图 PaddleOCR-VL-1.6 还不如 PP-OCRv5 识别得对'
    - '有了 paddleocr-vl 以后 PP-StructureV3 还会更新吗'
    - 'PaddleOCR-VL-1.5 和 PP-StructureV3 的评测脚本能公开吗'
    - 'paddleocr-vl vs DeepSeek-OCR benchmark request'
    - 'On this page PaddleOCR-VL misses a line that PP-StructureV3 finds'
  words:
    - [structure, pp-ocr, ppocr, ocrv5, ocrv6, 普通 ocr, 传统 ocr, 通用 ocr, plain ocr, classic]
    - [区别, 选, 哪个, 关系, 替代, 取代, 适合, 对比, 还是, differen, vs, versus, which, choose, replace, compar, better]
requires: {product: vl}
title:
  en: 'Whether to use PaddleOCR-VL, PP-StructureV3 or PP-OCR'
  zh: 'PaddleOCR-VL、PP-StructureV3 和 PP-OCR 该如何选择'
advice:
  en: |
    Use PP-OCR for plain text and its positions, PaddleOCR-VL to turn documents into Markdown, and PP-StructureV3 when you need Markdown together with line or cell coordinates.

    1. **PP-OCR** (`PaddleOCR`) gives text lines with boxes and scores, and no document structure. It is the fastest, and suits CPUs, photos, cards and real-time use.
    2. **PaddleOCR-VL** (`PaddleOCRVL`) turns documents into Markdown with a layout model and a 0.9B vision-language model. It is usually the most accurate on tables, formulas and mixed languages, but wants a GPU with an inference server, and its document parsing gives only block boxes and no text scores.
    3. **PP-StructureV3** (`PPStructureV3`) also gives Markdown, from several small models. Choose it for line and cell coordinates, or to replace or train one part.
  zh: |
    只要文字和位置，用 PP-OCR；要把文档转成 Markdown，用 PaddleOCR-VL；既要 Markdown 又要文本行或单元格坐标，用 PP-StructureV3。

    1. **PP-OCR**（`PaddleOCR`）输出文本行及其坐标和置信度，不含文档结构。速度最快，适合 CPU、照片、证件和实时场景。
    2. **PaddleOCR-VL**（`PaddleOCRVL`）用版面模型加 0.9B 视觉语言模型把文档转成 Markdown，在表格、公式和多语言混排上通常最准；但最好有 GPU 和推理服务，并且文档解析结果只有块级坐标，没有文字置信度。
    3. **PP-StructureV3**（`PPStructureV3`）同样输出 Markdown，由多个小模型组成。需要文本行和单元格坐标，或想单独替换、训练某个模块时选它。
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/pipeline_usage/PaddleOCR-VL.html
  zh: https://www.paddleocr.ai/latest/version3.x/pipeline_usage/PaddleOCR-VL.html
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/main/docs/version3.x/pipeline_usage/PaddleOCR-VL.md
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17709
  - https://github.com/PaddlePaddle/ERNIE/issues/1349
