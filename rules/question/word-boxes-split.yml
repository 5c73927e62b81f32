kind: answer
match:
  like:
    - 'return_word_box 把带重音的单词拆开了'
    - '德语单词的词框在 ä ö ü 处断开'
    - 'text_word 里法语单词被切成好几段'
    - '单词级坐标遇到 é 就分成多个框'
    - '开启单字坐标后日语假名连成一个框'
    - '俄语整行只有一个单词框'
    - '韩文的 text_word 没有按空格分词'
    - '西班牙语的 ñ 被单独算作一个词'
    - '整行文本正确，但单词框的切分不对'
    - 'return_word_box 只对英文和汉字分词正常吗'
    - '越南语的词框被切得很碎'
    - '平假名怎么得到一字一框'
    - '变音字母导致 text_word_boxes 数量变多'
    - '怎么让带变音符号的词保持一个框'
    - 'return_word_box splits words at accented characters'
    - 'Umlauts get their own word box'
    - 'text_word breaks French words into pieces'
    - 'Köln becomes K, ö, ln in the word-level result'
    - 'Word grouping only handles ASCII letters'
    - 'Cyrillic words are not separated in text_word'
    - 'Kana are lumped into a single box with return_word_box'
    - 'The line text is right but words with diacritics are fragmented'
    - 'Polish words are cut into several word boxes'
    - 'How do I keep an accented word in one box'
    - 'Word segmentation is wrong for Portuguese with return_word_box=True'
  unlike:
    - '能不能拿到每个字的坐标'
    - '德语的变音字母识别不出来'
    - '单字坐标有偏移'
    - '一行文字被拆成多个框'
    - 'return_word_box 报 KeyError'
    - 'Can I get a box for each word'
    - 'Accents are missing from the recognised text'
    - 'Word boxes are shifted to the left'
  words:
    - [word, return_word_box, text_word, 单词, 词框, 词级, 单字, 一字一框, 个词, 的词, 分词]
    - [重音, 变音, 德语, 法语, 假名, 俄语, 韩文, 西班牙, 越南, 切分, 英文和汉字, é, ö, accent, umlaut, diacritic, ascii, french, german, polish, portuguese, spanish, cyrillic, russian, korean, kana]
when: {product: ocr, paddleocr: '>=3.2', caller: python}
title:
  en: Why word boxes break at accented letters, or join other scripts into one
  zh: 单词框为什么在重音字母处断开，或把其他文字连成一个框
advice:
  en: |
    This is a known bug in PaddleX, still present in 3.7.2. Its word grouping knows only ASCII letters, digits and Chinese characters, and treats everything else as punctuation. So `Köln` becomes three pieces, and a run of kana or Cyrillic becomes one. The line's text in `rec_texts` is not affected. No option changes this, but you can edit `get_word_info` in `paddlex/inference/models/text_recognition/processors.py`.

    1. For whole words in Latin, Greek or Cyrillic letters, replace `bool(re.search("[a-zA-Z0-9]", char))` with `char.isalnum()`. This does not suit scripts with combining marks, such as Devanagari or Thai.
    2. For one box for each kana, add `or "\u3040" <= char <= "\u30ff"` to the test for Chinese characters just above it.
  zh: |
    这是 PaddleX 的已知问题，3.7.2 中仍然存在。分词逻辑只认 ASCII 字母、数字和汉字，其他字符一律当作标点，所以 `Köln` 会被切成三段，连续的假名或西里尔字母则连成一段。`rec_texts` 中的整行文本不受影响。没有参数可以调整，但可以修改 `paddlex/inference/models/text_recognition/processors.py` 中的 `get_word_info`。

    1. 要得到拉丁、希腊或西里尔字母的完整单词，把 `bool(re.search("[a-zA-Z0-9]", char))` 改为 `char.isalnum()`。天城文、泰文等带组合符号的文字不适用。
    2. 要让假名一字一框，在它上方判断汉字的条件后加上 `or "\u3040" <= char <= "\u30ff"`。
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/5188
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/text_recognition/processors.py#L173
  - https://github.com/PaddlePaddle/PaddleX/pull/5206
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16520
