kind: answer
match:
  like:
    - '怎么忽略图片里的水印'
    - '有没有去水印的参数'
    - '识别时如何过滤掉水印文字'
    - '带水印的文档怎么提高识别率'
    - 'PaddleOCR 自带去水印功能吗'
    - '满屏斜着的水印也被识别出来了，怎么只要正文'
    - '公司文件都有姓名工号水印，想让模型不检测它们'
    - '扫描件上的浅灰色水印影响识别，该怎么预处理'
    - '水印和正文重叠时有什么处理办法'
    - 'PP-StructureV3 解析 PDF 时能不能跳过水印'
    - '证件照片上有防伪水印，如何避免被当成文字'
    - '需要先去掉水印再做 OCR 吗'
    - '想通过微调让检测不框水印，可行吗'
    - '结果里总夹着仅供参考这类水印字，怎么去除'
    - '系统截图的背景水印如何屏蔽'
    - 'How to ignore watermarks'
    - 'Is there an option to remove a watermark before OCR'
    - 'How do I filter out diagonal watermark text'
    - 'Best way to OCR watermarked documents'
    - 'All our PDFs have a CONFIDENTIAL watermark that ends up in the text. How can I exclude it?'
    - 'Can PP-StructureV3 skip watermarks'
    - 'What preprocessing helps with a grey watermark behind the text'
    - 'Can the detector be trained not to box watermarks'
    - 'I only want the body text, not the repeated watermark'
    - 'Does PaddleOCR have watermark removal'
  unlike:
    - '很浅的水印字识别不出来，想把它读出来'
    - '想识别照片上的时间水印'
    - '怎么给结果图加水印'
    - '印章盖住的文字怎么识别'
    - '想排除左上角的台标区域'
    - 'I want to read the watermark text itself'
    - 'How to detect whether a picture has a watermark'
    - 'How to read text under a stamp'
  words:
    - [水印, 浮水印, watermark]
when: {product: [ocr, structure]}
title:
  en: How to keep a watermark out of the result
  zh: 怎么排除水印的干扰
advice:
  en: |
    There is no option or model for removing watermarks: to the detector they are text like any other. Remove the watermark before OCR, or filter it out afterwards.

    1. If it is paler than the text, whiten it first: `img[cv2.cvtColor(img, cv2.COLOR_BGR2GRAY) > 170] = 255`. Choose a threshold between the two shades.
    2. If it gets its own boxes, drop those whose text matches it, or whose top edge is slanted.
    3. If it is as dark as the text and crosses it, fine-tune on watermarked pictures with only the real text labelled. Synthetic ones will do.
  zh: |
    没有去水印的参数或模型，对检测模型来说水印也是文字。请在识别前去掉水印，或在识别后过滤。

    1. 水印比正文浅时，先把它变成白色：`img[cv2.cvtColor(img, cv2.COLOR_BGR2GRAY) > 170] = 255`，阈值取两者灰度之间的值。
    2. 水印被单独框出时，按文字内容或文本框上边的倾斜角度把这些框去掉。
    3. 水印与正文深浅相近且相互重叠时，请用带水印的图片微调，只标注正文；数据不够可以合成。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/922
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v3.7.0/paddleocr/_pipelines/ocr.py
