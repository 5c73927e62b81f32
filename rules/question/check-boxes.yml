kind: answer
match:
  like:
    - '怎么识别复选框有没有被勾选'
    - '支持 checkbox 识别吗'
    - '问卷里打钩的选项怎么提取'
    - '表单里的对勾 ☑ 和方框符号在结果里丢失'
    - '如何区分选中和未选中的方框'
    - '单选框的状态能识别出来吗'
    - '申请表上手写的勾怎么识别'
    - '勾选框总被认成口字，有什么办法'
    - '想知道用户勾了是还是否，该用哪个模型'
    - 'PP-StructureV3 能输出表格里复选框的状态吗'
    - '方框里打叉和打勾怎么区分'
    - '要识别 ☑ 和 ☐ 需要自己训练吗'
    - '检查单上有很多勾选项，怎样得到被选中的那几项'
    - '合同里的打勾选项如何读取'
    - '复选框该怎么标注和训练'
    - 'How to detect checkboxes'
    - 'Can PaddleOCR tell checked from unchecked boxes'
    - 'How do I read tick marks on a form'
    - 'Extract the selected options from a questionnaire'
    - 'Does PP-OCRv5 recognise ☑ and ☐'
    - 'Radio button state in scanned forms'
    - 'Hand-drawn ticks in boxes are ignored. What is the right approach?'
    - 'Which model should I use for check box recognition'
    - 'Do I need to fine-tune to get checkbox states'
    - 'I need to know which box the customer ticked'
  unlike:
    - 'PPOCRLabel 识别结果前面没有复选框'
    - '官网上可以勾选页眉页脚，本地怎么设置'
    - 'PPOCRLabel 里勾选自动保存没有用'
    - '检测框怎么画出来'
    - '带圈数字识别不出来'
    - 'The checkbox in the PPOCRLabel file list does nothing'
    - 'How to check the detected boxes'
    - 'Please add checkbox detection in a future release'
  words:
    - [复选, 单选, 勾, 打钩, 对钩, 带钩, ☑, ☐, checkbox, check box, check mark, checkmark, tick, unchecked, radio button]
when: {product: [ocr, structure], paddleocr: '>=3'}
title:
  en: How to tell whether a check box is ticked
  zh: 怎么识别复选框及其勾选状态
advice:
  en: |
    PP-OCR has no field for a box's state. The default PP-OCRv5 and v6 dictionaries do have ☐, ☑ and ☒, so a printed box can come out as a character in the text, but do not rely on that for hand-drawn ticks.

    1. On a fixed form, align the page, crop each box at its known position and count the dark pixels inside it.
    2. For boxes within a line of text, fine-tune recognition on lines labelled with ☐ and ☑, with many styles of hand-drawn tick.
    3. For boxes that stand alone, train an object detector in PaddleX with two classes, ticked and empty, and pair each box with the nearest text.
  zh: |
    PP-OCR 没有表示勾选状态的字段。PP-OCRv5 和 v6 的默认字典里有 ☐、☑、☒，印刷的复选框有可能作为字符出现在文本中，但手写的勾不能指望这一点。

    1. 版式固定的表单，先对齐页面，再按已知位置裁出每个方框，统计框内深色像素的数量。
    2. 方框位于文本行内时，用 ☐ 和 ☑ 标注这些行并微调识别模型，样本要包含各种写法的勾。
    3. 方框单独出现时，在 PaddleX 中训练一个“已勾选/未勾选”两类的目标检测模型，再把每个框与最近的文字对应起来。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/9466
  - https://github.com/PaddlePaddle/PaddleOCR/blob/ed3cc07b5775c2dcb2fcce0a7bf94ca71983627d/ppocr/utils/dict/ppocrv5_dict.txt
