kind: answer
match:
  like:
    - '怎么把多行文字合并成一段'
    - '识别结果能按段落输出吗，现在是每行一条'
    - '上下两行其实是一句话，想让它们合成一个框'
    - '地址换行以后变成了两条结果，如何拼回一条'
    - '跨行文本如何合并'
    - '有没有参数可以把相邻的几行合到一个文本框里'
    - '每行一个框，送去翻译句子都是断的，想要整段'
    - '漫画气泡里的几行字希望当成一个整体返回'
    - '商品名称占了两行，能不能合并后再输出'
    - '想根据行间距把文本行聚成自然段，有现成的后处理吗'
    - '多行文本怎样合并输出'
    - '请问如何得到整段文字的外接框，而不是一行一个'
    - '我想把挨着的两行合并到一起，应该怎么做'
    - 'Group OCR lines into paragraphs'
    - 'How can I merge the boxes of consecutive lines?'
    - 'Is there a paragraph mode, as in EasyOCR?'
    - 'I want a wrapped sentence returned as one text with one box'
    - 'Combine multi-line text into a single block'
    - 'The address takes three lines and I get three results. How do I join them?'
    - 'Can the lines of one speech bubble be merged together?'
    - 'I need whole paragraphs for translation, but every line has its own box'
    - 'Option to combine boxes that are above one another'
    - 'How to join the line below to the line above'
  unlike:
    - '两行文字被检测成了一个框，怎么分开'
    - '同一行被拆成了好几个框'
    - '恢复出来的 word 把几个段落并成了一段'
    - 'Two lines get merged into one box and are read as nonsense'
    - 'Paragraphs are wrongly joined in the Markdown'
    - 'How to merge table rows across pages'
  words:
    - [多行, 两行, 几行, 跨行, 换行, 每行, 文本行, 一行一, lines, multi-line, wrapped, every line, line below, above one another, paragraph]
    - [合并, 合成, 合到, 拼, 段落, 整段, 自然段, 整体, merg, join, combin, group, paragraph, one text]
when: {product: ocr, caller: python}
title:
  en: How to join several lines into a paragraph
  zh: 如何把多行文字合并成段落
advice:
  en: |
    The detector finds single lines, and has no option to join them. Do it in post-processing, with lines that lie close below one another:

    ```python
    {% if has('paddleocr<3') %}
    lines = [(*box[0], *box[2], text) for box, (text, _) in result[0]]
    {% else %}
    lines = [(*box, text) for box, text in zip(res["rec_boxes"].tolist(), res["rec_texts"])]
    {% endif %}
    blocks = []  # [left, top, right, bottom, text]
    for left, top, right, bottom, text in sorted(lines, key=lambda line: line[1]):
        for b in blocks:
            if left < b[2] and right > b[0] and top - b[3] < 0.6 * (bottom - top):
                b[:] = min(b[0], left), b[1], max(b[2], right), bottom, f"{b[4]} {text}"
                break
        else:
            blocks.append([left, top, right, bottom, text])
    ```

    1. Raise 0.6 for widely spaced lines, and lower it if paragraphs run together.
    {% if not has('paddleocr<3') %}
    2. For documents, `PPStructureV3` finds the paragraphs itself. Each item of `parsing_res_list` has one's box and text.
    {% endif %}
  zh: |
    检测模型以文本行为单位，没有合并多行的参数。请在后处理中把上下紧挨着的行合并：

    ```python
    {% if has('paddleocr<3') %}
    lines = [(*box[0], *box[2], text) for box, (text, _) in result[0]]
    {% else %}
    lines = [(*box, text) for box, text in zip(res["rec_boxes"].tolist(), res["rec_texts"])]
    {% endif %}
    blocks = []  # [left, top, right, bottom, text]
    for left, top, right, bottom, text in sorted(lines, key=lambda line: line[1]):
        for b in blocks:
            if left < b[2] and right > b[0] and top - b[3] < 0.6 * (bottom - top):
                b[:] = min(b[0], left), b[1], max(b[2], right), bottom, b[4] + text
                break
        else:
            blocks.append([left, top, right, bottom, text])
    ```

    1. 行距较大时把 0.6 调大，不同段落被连在一起时把它调小。
    {% if not has('paddleocr<3') %}
    2. 处理文档时可以改用 `PPStructureV3`，它会自动分段，`parsing_res_list` 的每一项都带有段落的坐标和文字。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/8936
  - https://github.com/PaddlePaddle/PaddleOCR/issues/4153
  - https://github.com/PaddlePaddle/PaddleOCR/issues/12134
