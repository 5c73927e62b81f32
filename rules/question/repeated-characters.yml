kind: answer
match:
  like:
    - '连续相同的数字会少一个'
    - '叠字只识别出一个'
    - '一个字被识别成了两个'
    - '1000 被认成 100，重复的 0 丢了'
    - '识别结果里偶尔多出一个重复的字'
    - '相邻的相同字母被合并了'
    - '账号里连着几个 8 总是漏位'
    - '谢谢、天天这类叠词容易丢字'
    - '图上只有一个字，输出却重复了两遍'
    - '连号识别出来位数不够'
    - '车牌里某个字符变成双份'
    - '重复字符被吞掉怎么办'
    - '长串相同字符的个数总是不对'
    - '微调后的识别模型遇到连续重复数字就漏'
    - 'CTC 把两个一样的字并成一个，有参数关掉吗'
    - '行尾的字符有时重复一次'
    - '编号 55667 识别成 5667'
    - '识别出现叠字，原图并没有'
    - '连续的 1 数量经常识别错'
    - 'Repeated digits are dropped'
    - 'Double letters are read as one'
    - 'A single character comes out twice'
    - 'Consecutive identical characters get merged'
    - 'Runs of zeros lose a digit'
    - 'The recogniser sometimes duplicates a letter'
    - 'Can I stop CTC from collapsing repeats'
  unlike:
    - 'PaddleOCR-VL 一直重复输出同一句话'
    - '同一行文字被检测了两次'
    - '0 和 O 分不清'
    - '模型被重复下载'
    - '训练后所有图片都输出同一个字'
    - 'SRN 识别长文本有重复'
    - 'The whole paragraph is repeated'
    - 'Logs are printed twice'
  words:
    - [重复, 叠字, 叠词, 相同, 一样的, 连续, 连着, 连号, 两个, 双份, 两遍, repeat, double, twice, duplicate, consecutive, identical, runs of]
when: {product: ocr}
title:
  en: Why a repeated character is lost, or one is doubled
  zh: 连续相同的字符丢失，或一个字变成两个，怎么办
advice:
  en: |
    The likely cause is a known weakness of the CTC decoding that PP-OCR uses. Equal predictions next to each other are merged unless the model sees a gap between them, so tight repeats can collapse and a wide character can split. No option changes that.

    1. If the extra character is at the join of two boxes, they overlap. Lower {% if has('paddleocr<3') %}`det_db_unclip_ratio`{% else %}`text_det_unclip_ratio`{% endif %} from 1.5 towards 1.0.
    2. If repeats are lost in narrow print, try stretching the picture horizontally, which leaves more room between the characters.
    3. For a lasting fix, fine-tune the recogniser with many samples that contain such repeats. Check the length of fixed-format numbers afterwards.
  zh: |
    这很可能源于 PP-OCR 所用 CTC 解码的已知弱点：相邻的相同预测会被合并，除非模型在它们之间识别到间隔。所以挨得紧的重复字符可能被并掉，较宽的字也可能被拆成两个。没有参数可以改变这一点。

    1. 如果多出的字在两个框的交界处，说明框有重叠。把 {% if has('paddleocr<3') %}`det_db_unclip_ratio`{% else %}`text_det_unclip_ratio`{% endif %} 从 1.5 向 1.0 调小。
    2. 如果是较窄的字体丢失重复字符，可以试着把图片横向拉宽，让字符之间留出更多间隔。
    3. 要从根本上改善，请用大量含有这类重复字符的样本微调识别模型。格式固定的号码可以再校验一下位数。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/12506
  - https://github.com/PaddlePaddle/PaddleOCR/issues/10306
  - https://github.com/YCG09/chinese_ocr/issues/33
