kind: answer
match:
  like:
    - 'PaddleOCR-VL 空白页也输出了文字'
    - '纯白图片被 VL 识别出一段不存在的内容'
    - '空白 PDF 页面输出 Powered by TCPDF'
    - 'PaddleOCR-VL-1.5 对空白区域产生幻觉'
    - '扫描件的空白背面被编出一段话'
    - '怎么让 PaddleOCR-VL 跳过空白页'
    - '没有文字的图片 VL 也返回了内容'
    - '纸张背面透过来的印子被 VL 识别成大段文字'
    - '空页面的 markdown 里出现莫名其妙的句子'
    - 'PaddleOCRVL 输入全白的图为什么不返回空'
    - '如何避免 VL 在没有内容的页面上胡编'
    - '裁出来的空白块送给 VL 模型得到随机文本'
    - '书里的空白页解析出了原文没有的文字'
    - 'paddleocr-vl 遇到空白图片乱输出'
    - 'PaddleOCR-VL hallucinates on blank pages'
    - 'An empty page gives Powered by TCPDF'
    - 'VL returns text for a completely white image'
    - 'How to skip blank pages in PaddleOCR-VL'
    - 'Made-up sentences appear for the empty back of a scan'
    - 'PaddleOCR-VL-1.5 invents content where the page has none'
    - 'Faint show-through on an empty page is turned into paragraphs'
    - 'Why is the VL result not empty for an image with no text'
    - 'Blank crops sent to the VL model produce random text'
    - 'Stop PaddleOCRVL from writing text for empty pages'
    - 'Hallucinated output on a blank region'
  unlike:
    - 'PaddleOCR-VL 解析结果是空白的'
    - 'PaddleOCR-VL 表格空单元格多时重复输出'
    - 'PaddleOCR-VL 某个块的内容为空'
    - 'PaddleOCR-VL 把空白单元格填上了数字'
    - 'PDF 渲染出来是空白页，文字丢了'
    - 'PaddleOCR-VL returns empty output for a page full of text'
    - 'PaddleOCR-VL repeats the same line'
    - 'The demo site shows a blank page'
  words:
    - [空白, 纯白, 全白, 空页, 没有文字, 没有内容, 印子, blank, empty, white, no text, has none, tcpdf]
requires: {product: vl}
title:
  en: Why PaddleOCR-VL invents text on a blank page
  zh: PaddleOCR-VL 为什么在空白页上编造文字
advice:
  en: |
    This is a known weakness: the model generates text for whatever region it is given, and in January 2026 a maintainer said that it may not have been trained on blank samples. No option prevents it, so keep blank input away from the model.

    1. Skip blank pages before `predict()`. For a greyscale page, `(gray < 128).mean() < 0.0001` is a starting point; check it against your sparsest real page.
    2. If stains or show-through are boxed as text, whiten the pale pixels first. Raising `layout_threshold` helps only when those boxes have low scores.
  zh: |
    这是已知的不足：模型对送入的任何区域都会生成文字，维护者在 2026 年 1 月表示，可能是训练时没有空白样本。没有参数可以避免，只能不把空白内容交给模型。

    1. 在 `predict()` 之前跳过空白页。对灰度图可以先用 `(gray < 128).mean() < 0.0001` 判断，再用内容最少的正常页面校验这个阈值。
    2. 污渍或背面透出的字迹被框成文本时，先把浅色像素置白。调高 `layout_threshold` 只在这些框得分较低时有效。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17468
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17214
