kind: answer
match:
  like:
    - '下划线识别不到'
    - '填空题的横线怎么识别出来'
    - '试卷里的空白下划线在结果里没有了'
    - '如何保留文本中的下划线占位符'
    - '变量名中间的下划线丢了'
    - '文件名里的 _ 被识别成空格'
    - '合同里待填写的横线能检测吗'
    - '想得到填空横线的位置'
    - '调了阈值还是检测不到下划线'
    - '邮箱地址的下划线总是漏掉'
    - '表单上的空白填写线怎么输出成 ____'
    - '下划线字符需要微调才能识别吗'
    - '菜单参数名带下划线，结果里都没了'
    - '检测框没有包住底下的下划线符号'
    - '练习册的填空线被忽略，句子连在一起了'
    - 'Underscores are not recognised'
    - 'How to detect fill-in-the-blank lines'
    - 'The underscore in identifiers is dropped'
    - 'Blank lines to write on are missing from the OCR text'
    - 'How do I keep ____ placeholders in a worksheet'
    - 'user_name is read as user name, the underscore is lost'
    - 'Can I get the position of the blanks in an exam paper'
    - 'No threshold makes the detector find empty underlines'
    - 'Underscore characters in e-mail addresses go missing'
    - 'Preserve the fill-in blanks of a form'
  unlike:
    - '能判断文字是否带下划线吗'
    - '带下划线的文字被识别成公式'
    - '参数名是驼峰还是下划线'
    - '表格的横线检测不到'
    - '横线上手写的字识别错了'
    - 'Can it tell whether a word is underlined'
    - 'Spaces between words are missing'
    - 'The result is blank'
  words:
    - [下划线, 填空, 横线, 填写线, underscore, underline, fill-in, fill in, blanks, blank line, ____]
when: {product: ocr}
title:
  en: Why underscores and fill-in blanks are lost
  zh: 下划线和填空横线为什么识别不到
advice:
  en: |
    An underscore inside a word is often cut off by a tight text box, which can be loosened. An empty line to write on is not text to the detector, and thresholds are unlikely to bring it back.

    1. For underscores within text, pass {% if has('paddleocr<3') %}`det_db_unclip_ratio=2.0`{% else %}`text_det_unclip_ratio=2.0`{% endif %}.
    2. For blanks, find the horizontal lines with OpenCV (a morphological opening with a wide, flat kernel), and insert a placeholder by their coordinates.
    3. To have the models read blanks, fine-tune both: include the blank in the line's box, and write it as one `_` in the label.
  zh: |
    单词中的下划线常因文本框太紧而被切掉，可以把框放宽。空白的填空横线对检测模型来说不是文字，调阈值一般没有用。

    1. 文字中的下划线：传入 {% if has('paddleocr<3') %}`det_db_unclip_ratio=2.0`{% else %}`text_det_unclip_ratio=2.0`{% endif %}。
    2. 填空横线：用 OpenCV 找出水平线（用扁长的核做形态学开运算），再按坐标插入占位符。
    3. 想让模型直接输出横线，检测和识别都要微调：标注框包含横线，标签中把它写成一个 `_`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/4850
  - https://github.com/PaddlePaddle/PaddleOCR/issues/14525
