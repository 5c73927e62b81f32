kind: answer
match:
  like:
    - '上下标怎么识别'
    - '支持识别上标和下标吗'
    - '如何正确识别指数'
    - '10 的 4 次方被识别成 104，怎么保留指数'
    - '平方米的 2 总是变成普通数字，有办法吗'
    - '化学式里的下标如何保留'
    - '能区分角标和正文吗'
    - '想让结果带上 sup 和 sub 标记'
    - '单位里的立方和平方怎么识别成上标'
    - '带上下角标的文本该怎么标注训练'
    - '检验报告里的 10^9/L 都成了 109/L，该怎么处理'
    - '脚注的上标数字和数值连在一起，如何分开'
    - '离子的电荷上标怎样才能识别出来'
    - '科学计数法的幂次怎么识别'
    - 'OCR 能输出哪些字是上标吗'
    - 'How to recognise superscripts'
    - 'Does PaddleOCR support subscript and superscript'
    - 'Exponents are flattened into ordinary digits, how do I keep them'
    - 'How can I get m² rather than m2'
    - 'Keep the subscripts in chemical formulas such as H₂O'
    - 'Can the result mark which characters are superscript'
    - 'How should I label superscripts for fine-tuning'
    - 'Footnote superscripts get glued to the number before them. Any way to tell them apart?'
    - 'Reading powers of ten in lab reports'
    - 'Is there a model that preserves sub- and superscripts'
  unlike:
    - '数组下标越界'
    - '怎么按下标取识别结果'
    - '如何把数学公式识别成 LaTeX'
    - '图上标注的框不准'
    - '上标被写成了 latex，想要普通字符'
    - 'NoneType object is not subscriptable'
    - 'How to convert an equation to LaTeX'
    - 'Exponential learning rate decay'
  words:
    - [上标, 下标, 角标, 指数, 次方, 平方, 立方, 幂, "^", ², ³, superscript, subscript, exponent, powers of]
when: {product: ocr, paddleocr: '>=3'}
title:
  en: How to keep superscripts and subscripts
  zh: 怎么保留上标和下标
advice:
  en: |
    General OCR returns plain text and does not mark raised or lowered characters, so 10⁴ can come out as 104. No option changes that. To keep them, use a model that writes LaTeX.

    1. For pages, try `PaddleOCRVL` (PaddleOCR 3.3 or later), or `PPStructureV3` with formula recognition on. For a cropped expression, use `FormulaRecognition`. Small footnote marks can still be merged.
    2. For a few fixed forms, such as units, correct the text afterwards or fine-tune recognition. The default PP-OCRv5 and v6 dictionaries have characters such as ², ⁴, ⁺ and ₂, so write the labels with those.
  zh: |
    通用 OCR 只输出纯文本，不标记上下标，所以 10⁴ 可能被识别成 104，也没有参数可以改变。需要保留时，请使用输出 LaTeX 的模型。

    1. 整页文档可以试试 `PaddleOCRVL`（PaddleOCR 3.3 及以上），或开启公式识别的 `PPStructureV3`；裁好的表达式用 `FormulaRecognition`。很小的脚注角标仍可能被并入正文。
    2. 只涉及单位等少数固定写法时，可以在识别后替换，或微调识别模型。PP-OCRv5 和 v6 的默认字典里已有 ²、⁴、⁺、₂ 等字符，标注时直接使用即可。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/7423
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17089
  - https://github.com/PaddlePaddle/PaddleOCR/blob/ed3cc07b5775c2dcb2fcce0a7bf94ca71983627d/ppocr/utils/dict/ppocrv5_dict.txt
