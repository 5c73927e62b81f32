kind: answer
match:
  like:
    - '输出的 txt 怎么保持原图的排版'
    - '能按图片里的位置把文字排出来吗'
    - '识别结果想保留缩进和对齐'
    - '纯文本输出能不能还原版式'
    - '小票识别后希望左右两列还在原来的位置'
    - '怎么根据坐标生成和原图布局一样的文本'
    - '代码截图识别后缩进全没了'
    - '有没有类似 pdftotext -layout 的输出'
    - '想把带空间布局的文本喂给大模型'
    - '结果是一条条的，怎么拼成原来的样子'
    - '保留原始格式导出为文本文件'
    - '用空格补齐，让文字位置和图片大致相同'
    - '单据识别成 txt 后各列对不齐'
    - 'OCR 结果如何按原样排列'
    - '不要 word，只要排版不变的纯文本'
    - '打印出来的文字能和图上的结构一致吗'
    - '识别后行内的大段空白怎么保留'
    - '菜单图片转文字，菜名和价格要保持原有布局'
    - '按原版面输出文字'
    - 'How to keep the original layout in a text file'
    - 'Plain text output that preserves indentation and alignment'
    - 'Is there something like pdftotext -layout'
    - 'Arrange the recognised words as they are placed in the image'
    - 'I want the receipt as txt with its columns still lined up'
    - 'Rebuild the spatial layout of the page from the boxes'
    - 'Preserve formatting when exporting OCR to text'
  unlike:
    - '怎么把图片恢复成排版一样的 word'
    - '英文单词之间的空格丢了'
    - '怎么只要文字不要坐标'
    - '同一行被拆成了两个框'
    - '怎么生成双层 PDF'
    - 'How to run layout detection'
    - 'Convert a PDF to Markdown'
  words:
    - [排版, 版式, 布局, 缩进, 对齐, 对不齐, 原样, 原来的, 原始格式, 原版面, 位置, 结构, 空白, layout, indent, align, format, placed, lined up]
when: {product: ocr, caller: python}
title:
  en: How to get plain text that keeps the picture's layout
  zh: 怎样输出保持原图排版的纯文本
advice:
  en: |
    There is no such output, but you can build it from the boxes: group them into rows and pad each row with spaces. This suits an upright page, viewed in a monospaced font.

    ```python
    {% if has('paddleocr<3') %}
    items = [(*box[0], *box[2], text) for box, (text, _) in result[0]]  # result = ocr.ocr(path)
    {% else %}
    items = [(*box, text) for box, text in zip(res["rec_boxes"].tolist(), res["rec_texts"])]  # res = ocr.predict(path)[0]
    {% endif %}
    width = lambda text: len(text.encode("gbk", "replace"))
    unit = sum(i[2] - i[0] for i in items) / sum(width(i[4]) for i in items)
    rows = []
    for left, top, _, bottom, text in sorted(items, key=lambda i: i[1]):
        if not rows or (top + bottom) / 2 > rows[-1][0]:
            rows.append((bottom, []))
        rows[-1][1].append((left, text))
    for _, row in rows:
        line = ""
        for left, text in sorted(row):
            line += " " * max(1, round(left / unit) - width(line)) + text
        print(line)
    ```

    1. For paragraphs, columns and tables, use `PPStructureV3` of PaddleOCR 3.x, which writes Markdown.
  zh: |
    没有现成的输出选项，但可以根据检测框自己生成：先把框按行分组，再用空格补齐。适用于摆正的页面，请用等宽字体查看。

    ```python
    {% if has('paddleocr<3') %}
    items = [(*box[0], *box[2], text) for box, (text, _) in result[0]]  # result = ocr.ocr(path)
    {% else %}
    items = [(*box, text) for box, text in zip(res["rec_boxes"].tolist(), res["rec_texts"])]  # res = ocr.predict(path)[0]
    {% endif %}
    width = lambda text: len(text.encode("gbk", "replace"))
    unit = sum(i[2] - i[0] for i in items) / sum(width(i[4]) for i in items)
    rows = []
    for left, top, _, bottom, text in sorted(items, key=lambda i: i[1]):
        if not rows or (top + bottom) / 2 > rows[-1][0]:
            rows.append((bottom, []))
        rows[-1][1].append((left, text))
    for _, row in rows:
        line = ""
        for left, text in sorted(row):
            line += " " * max(1, round(left / unit) - width(line)) + text
        print(line)
    ```

    1. 需要段落、分栏和表格时，请用 PaddleOCR 3.x 的 `PPStructureV3`，它可以输出 Markdown。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/ocr/result.py
