kind: answer
match:
  like:
    - '生僻字识别不出来'
    - '特殊符号无法识别'
    - '字典里没有的字怎么识别'
    - '直径符号 Φ 和 ± 识别不了'
    - '带圈数字①②识别错误'
    - '人名里的罕见字被认成别的字'
    - '往字典里加了字还是识别不出'
    - '身份证姓名中有生僻字，每次都输出成形近的常用字或者直接没有，用的是默认模型'
    - '图纸上的钢筋符号全部识别成字母，有现成的模型支持吗'
    - '发现字库缺少几个地名用字，直接改 txt 可以让它认出来吗'
    - '化验单上的 μ、≤、℃ 这些特殊字符识别不对'
    - '古籍里很多异体字认不出，有没有字符集更大的模型'
    - '罗马数字 Ⅲ 总被识别成 111 或者川'
    - '这个字不在字典中，输出里就少了一个字，该怎么办'
    - '欧元和英镑符号识别结果里没有'
    - '生僻字无法识别'
    - '特殊字符识别不出来'
    - '部分符号识别不到'
    - '字典缺少某些汉字导致无法识别'
    - '如何识别生僻字和特殊符号'
    - 'Special characters are not recognized'
    - 'Rare Chinese character missing from the dictionary'
    - 'Currency symbols like € and ₹ are dropped'
    - 'Cannot read the degree and diameter signs'
    - 'I added a character to the dict but it is never output'
    - 'Our documents contain § and ™, and these symbols never appear in the result. Is there a model with a larger character set?'
    - 'Checkmark symbol is read as the letter V or is missing'
    - 'An uncommon character in surnames is always recognized as a similar common one'
    - 'math symbols like ≥ ± not recognized by english model, how to solve'
    - 'The character is not in the dictionary file, so how can it be recognized'
    - 'Special symbols are not detected'
    - 'Character missing from the dictionary cannot be recognized'
    - 'Rare characters are not recognized'
    - 'μ、± 等特殊符号识别不出来，μ 认成 0，有没有针对特殊字符的模型'
    - '识别图片文字时生僻字识别不到，比如滂'
    - '图片中含有赟、昝这样的生僻字就识别不出来，可有解决方案'
    - '特殊字符 ☑ 识别不了，它不在字典中'
    - '通用模型对 φ、∑ 这类特殊字符识别不佳'
  unlike:
    - '文档里的特殊符号显示不正常'
    - '用户名含特殊字符无法登录'
    - '字典文件的下载链接失效'
    - '符号推导的单测失败'
    - 'Symbolic shape inference is wrong for reshape'
    - 'Special characters in the file name break saving'
    - 'The dictionary link in the docs is dead'
  words:
    - [生僻, 罕见, 特殊符号, 特殊字符, 符号, 字典, 字库, 异体, 希腊字母, 带圈, 对勾, 罗马数字, 冷僻, symbol, special char, rare, dictionary, dict, sign, checkmark, uncommon]
    - [识别, 认, 不出, 没有, 缺, 不在, 丢, 输出, recogni, read, missing, not in, drop, never, detect, output, lack]
when: {product: [ocr, structure], caller: python}
title:
  en: Why rare characters or symbols are never recognised
  zh: 生僻字或特殊符号识别不出来怎么办
advice:
  en: |
    A model can only output characters that are in the dictionary it was trained with, and editing that dictionary does not teach it new ones. Try the model with the largest dictionary first; if the character is still lost, fine-tuning is the only way.

    1. {% if has('paddleocr<3') %}The 2.x Chinese dictionary has about 6,600 characters and the English one far fewer. The default models of PaddleOCR 3.x have nearly three times as many.{% else %}Use {% if has('paddleocr<3.7') or has('paddlex<3.7') %}`PP-OCRv5_server_rec`{% else %}`PP-OCRv6_medium_rec` (about 18,700 characters, the default from PaddleOCR 3.7){% endif %} rather than a v4, English or other single-language model. Its dictionary is `character_dict` in the model folder's `inference.yml`.{% endif %}
    2. If the character is absent, append it to the training dictionary and fine-tune, with samples of it mixed into ordinary text.
    3. If it is present but misread, it was rare in training: fine-tune with more samples, or correct it afterwards.
  zh: |
    模型只能输出训练时字典里已有的字符，直接修改字典并不能让它认识新字。先试字典最大的模型；仍然识别不出，就只能微调。

    1. {% if has('paddleocr<3') %}2.x 的中文字典约 6600 字，英文字典更少；PaddleOCR 3.x 默认模型的字典接近它的三倍。{% else %}请使用 {% if has('paddleocr<3.7') or has('paddlex<3.7') %}`PP-OCRv5_server_rec`{% else %}`PP-OCRv6_medium_rec`（约 18700 个字符，PaddleOCR 3.7 起为默认）{% endif %}，而不是 v4、英文或其他单语种模型。字典就是模型目录下 `inference.yml` 里的 `character_dict`。{% endif %}
    2. 字典里没有该字符时，把它追加到训练字典末尾，再用含该字符的样本混合常规文本进行微调。
    3. 字典里有却认错，说明训练时见得少：补充样本微调，或在后处理中纠正。
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/module_usage/text_recognition.html
  zh: https://www.paddleocr.ai/latest/version3.x/module_usage/text_recognition.html
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/1808
  - https://github.com/PaddlePaddle/PaddleOCR/issues/6826
  - https://github.com/PaddlePaddle/PaddleOCR/issues/10825
  - https://github.com/PaddlePaddle/PaddleOCR/issues/18254
