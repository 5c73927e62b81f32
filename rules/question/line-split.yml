kind: answer
match:
  like:
    - '一行文字被拆成多个框'
    - '同一行的内容如何合并'
    - '一句话被分成好几段'
    - '怎么按行合并检测框'
    - '字间距大时一个词被分开检测'
    - '整行文本断开了'
    - '有没有参数把同行的框拼起来'
    - '姓 名 两个字中间空得比较大，同一行被识别成两条结果，想连起来'
    - '标题字距很宽，每个字都被切成单独的框'
    - '小票上品名和价格在一行，输出却是分开的，我需要整行的文本'
    - '一串卡号被分成四个框，顺序还会变'
    - '希望每行只输出一个结果，现在一行有好几个框'
    - '英文一句话被拆成一个个单词的框'
    - '横向距离多大会把一行断成两个框，可以调吗'
    - '表单的键和值在同一行，怎么把它们合并成一条'
    - '同一行文字被分成多个框'
    - '如何把一行的识别结果合并'
    - '一行文本被断开识别'
    - 'One line is split into multiple boxes'
    - 'How to merge boxes on the same line'
    - 'Sentence is broken into fragments'
    - 'Join detected words into rows'
    - 'Widely spaced letters of a word are detected separately'
    - 'On receipts the item and its price are on one row but come as separate results. I need them merged in a single line.'
    - 'Is there a parameter like width_ths to join neighbouring boxes of a line'
    - 'The heading line breaks into pieces, one per word'
    - 'how to get full line text instead of several boxes'
    - 'A phrase with a large gap is split in two detections'
    - 'Text line split into several boxes'
    - 'Merge OCR results by line'
    - 'Same line is broken into separate boxes'
    - '检测框问题。本来是一整行的地址，中间有个空格就给我切成两段'
    - '怎么让同一行的字出现在一个框里'
    - '结果太碎了，一行被切成五六块，想要一行一条'
    - '按行输出识别结果，现在左右隔得远的会分开'
    - '有没有合并相邻文本框的参数，同一水平线上的想连起来'
    - '身份证上“性别 男 民族 汉”是一行，返回了四条，怎么拼回去'
    - '化验单每行的项目、结果、单位是散的，如何合成一行文本'
    - '字距大的标题老是一个字一个框，怎么连成一句'
    - '日期 2024 年 5 月 被断成三截，想要整行'
    - '请教下后处理，怎么根据坐标把属于同一行的框合并'
    - '目录页标题和页码分成两个框，希望按行拼接'
    - '冒号前后被拆开了，一条信息变两条'
    - 'v5 比 v4 更容易把一行切开，有什么参数控制'
    - '集装箱号中间有间隔，一串编号总被检测成两个框'
    - '调大 unclip 也没法让一行的两段连起来，还有别的办法吗'
    - '能设置水平方向的合并距离吗，一行老断'
    - '银行流水想逐行读取，现在每行被分割成很多小块'
    - '代码截图里一行代码被拆得七零八落'
    - '一句话中间遇到标点就断框，怎么合起来'
    - '同一行文本返回多个结果，怎样合并成一个字符串'
    - 'How to get the output line by line? Items far apart on the same row come as separate entries'
    - 'Detection too fragmented, I get five boxes for one sentence'
    - 'combine boxes which are in same horizontal line'
    - 'Group results into text lines like the original document'
    - 'Name and surname on one line are returned as two boxes, I need them together'
    - 'Is there an x threshold for merging neighbours in a row, as EasyOCR has'
    - 'A licence number with gaps gets chopped in three, how to keep the line whole'
    - 'Bank statement rows fall apart into many pieces, how do I concatenate them'
    - 'Letter-spaced titles give a box per letter, can I join them to a word'
    - 'Reconstruct full lines from the separate OCR boxes'
    - '样本间隙太大导致检测框分开。标注的是一整行，结果还是两段，想让他们识别为同一个框'
    - '怎样加大检测框的空格间距。一行文字通常被两个框检测到，划分成两句话，品名和后面的内容分隔开了'
    - 'My detection splits the text into multiple boxes. What parameter controls when adjacent bounding boxes merge?'
    - '一行文本分成多个 box 的依据是什么，怎么调节'
  unlike:
    - '文档里一行命令被断开了'
    - 'paddle.split 按行拆分结果不对'
    - '建议把这个大文件拆成几个'
    - 'Split this pull request into pieces'
    - 'paddle.split by row returns a wrong shape'
    - 'Line breaks in the README are wrong'
  words:
    - [一行, 同一行, 同行, 整行, 一句, 一个词, 一串, 每行, 按行, 标题, line, sentence, row, word, phrase, 一段, 一条, 一个字段, 地址, 一整, 同一水平, 横向, 单词, 行, text box, multiple boxes]
    - [拆, 分成, 断, 分开, 切成, 多个框, 几个框, 两个框, 合并, 拼, split, broken, break, fragment, several boxes, multiple boxes, separate, merge, join, piece, 切开, 切碎, 碎, 割, 两段, 几段, 两截, 两半, 连起来, 连成, 合成, 一个框, 散, combin, group, concaten, two boxes, chop, apart, merg]
when: {product: ocr, caller: python}
title:
  en: How to join a line that is split into several boxes
  zh: 一行文字被拆成多个框，如何合并
advice:
  en: |
    There is no option to join boxes, so group them into rows afterwards:

    ```python
    {% if has('paddleocr<3') %}
    items = [(box[0][0], box[0][1], box[2][1], text) for box, (text, _) in result[0]]
    {% else %}
    items = [(b[0], b[1], b[3], text) for b, text in zip(res["rec_boxes"].tolist(), res["rec_texts"])]
    {% endif %}
    rows = []
    for x, top, bottom, text in sorted(items, key=lambda item: item[1]):
        if not rows or (top + bottom) / 2 > rows[-1][0]:
            rows.append((bottom, []))
        rows[-1][1].append((x, text))
    lines = [" ".join(text for _, text in sorted(row)) for _, row in rows]
    ```

    1. Straighten a tilted picture first.
    2. For small gaps, {% if has('paddleocr<3') %}`use_dilation=True`{% else %}lowering `text_det_thresh` from 0.3 to 0.2{% endif %} may keep the line whole.
    {% if not has('paddleocr<3') %}
    3. If 2.x kept these lines whole, use its detector: `text_detection_model_name="PP-OCRv4_mobile_det"`. PP-OCRv5 is reported to break more often at a colon or a wide space. {{ shared.naming_drops_lang() }}
    {% endif %}
  zh: |
    没有合并文本框的参数，需要在识别之后按行归并：

    ```python
    {% if has('paddleocr<3') %}
    items = [(box[0][0], box[0][1], box[2][1], text) for box, (text, _) in result[0]]
    {% else %}
    items = [(b[0], b[1], b[3], text) for b, text in zip(res["rec_boxes"].tolist(), res["rec_texts"])]
    {% endif %}
    rows = []
    for x, top, bottom, text in sorted(items, key=lambda item: item[1]):
        if not rows or (top + bottom) / 2 > rows[-1][0]:
            rows.append((bottom, []))
        rows[-1][1].append((x, text))
    lines = [" ".join(text for _, text in sorted(row)) for _, row in rows]
    ```

    1. 图片倾斜时请先校正。
    2. 间隔较小时，{% if has('paddleocr<3') %}设置 `use_dilation=True` {% else %}把 `text_det_thresh` 从 0.3 调低到 0.2 {% endif %}也可能让整行连成一个框。
    {% if not has('paddleocr<3') %}
    3. 如果 2.x 不会拆开，可以换回它的检测模型：`text_detection_model_name="PP-OCRv4_mobile_det"`。据反馈，PP-OCRv5 更容易在冒号或较宽的空格处断开。{{ shared.naming_drops_lang() }}
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/8899
  - https://github.com/PaddlePaddle/PaddleOCR/issues/6658
  - https://github.com/PaddlePaddle/PaddleOCR/issues/724
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15557
