kind: answer
match:
  like:
    - 'PP-OCRv5 怎么识别韩文'
    - '俄语识别出来是乱码'
    - '支持泰语吗'
    - '如何切换识别语言'
    - 'lang 参数可以填哪些值'
    - 'PP-OCRv6 能识别阿拉伯语吗'
    - '多语言模型怎么使用'
    - '用默认配置识别韩语图片，框都检测到了但是文字全是空的或者奇怪的汉字，需要换模型吗'
    - '图片是俄文说明书，结果输出的都是长得像的英文字母，该怎么设置'
    - '想识别德语和法语的发票，应该选哪个模型，小语种的代码在哪里查'
    - '指定了 PP-OCRv5_server_rec 又传了 lang=korean，还是识别不了韩文'
    - '请问日文要单独下载模型吗，还是默认的就可以'
    - '印地语文档一个字都认不出来，是不支持这个语种吗'
    - 'paddlex 产线里没有 lang 参数，要识别西班牙语该改哪里'
    - '繁体中文应该用什么 lang'
    - 'v6 介绍说支持 50 种语言，为什么我的俄语图片识别不出'
    - 'PP-OCRv5 支持韩语识别吗'
    - 'v5 无法识别俄文'
    - '如何识别阿拉伯文图片'
    - 'v6 不支持韩文吗，识别结果为空'
    - '泰文识别应该用哪个模型'
    - '怎么设置识别语言为日语'
    - '多语种识别如何配置 lang'
    - 'OCR 识别韩文、俄文这类小语种返回乱码，用的是默认 v5 模型'
    - 'How to use PaddleOCR for Russian'
    - 'Korean text is not recognized'
    - 'Which languages are supported and what are the lang codes'
    - 'Does PP-OCRv5 support Arabic?'
    - 'Which model should I use for German documents'
    - 'I run the default pipeline on a Thai menu and get only digits and random Latin letters. How do I select the language?'
    - 'Cyrillic comes out as look-alike English characters with the server rec model. What setting is needed'
    - 'I set lang to Hindi together with a model name and the output is still Chinese garbage'
    - 'can i read Turkish and Polish text with v5, how to load that model'
    - 'Does the v6 medium model cover Greek or Persian, or do I need another recognizer'
    - 'Does PP-OCRv6 support Korean'
    - 'Russian is not recognized by PP-OCRv5'
    - 'How to set the language for Spanish OCR'
    - 'Arabic text gives empty result with the default model'
    - '外文识别问题。中英文都挺好，换成韩文图片就什么都出不来'
    - '俄文应该怎么配置'
    - '想识别泰文快递单，要下载哪个模型'
    - '默认模型认不了阿拉伯文，是要改参数吗'
    - '意大利语的 lang 代码是什么'
    - '朝鲜语能识别吗，怎么开'
    - '设置了语言但好像没生效，我同时指定了本地模型目录，韩文还是乱的'
    - '乌克兰语识别成了英文字母和数字'
    - '3.x 的多语言列表在哪，怎么选语种'
    - '命令行如何指定识别法语'
    - 'v6 识别泰语全是空的，要换回 v5 吗'
    - '跨境商品图上的西里尔字母怎么识别'
    - '土耳其语文档用哪个识别模型'
    - '请问支持印尼语和葡萄牙语不，参数怎么写'
    - '日语漫画识别需要设置 lang 吗'
    - 'How do I switch the OCR to a non-English language'
    - 'i want read korean text but output is empty or chinese, what setting'
    - 'What is the lang code for Ukrainian'
    - 'Hindi documents give nonsense with the default setup'
    - 'Which recognizer handles Tamil or Telugu'
    - 'lang seems ignored when I also give a model directory, Russian stays unreadable'
    - 'Set Italian on the command line'
    - 'Is Thai available in the new version and how to select it'
    - 'Boxes are found on Arabic pages but the texts are blank with default models'
    - 'Right model for Portuguese invoices'
    - 'need a model for indian language i.e Hindi, will you provide it'
    - 'v5 的检测模型支持哪些语言，小语种要换检测模型吗'
    - 'Is there a separate multilingual detection model in PP-OCRv5, or does one detector cover all languages'
  unlike:
    - '希望下个版本增加藏文支持'
    - '请问有计划支持希伯来语吗'
    - '韩文模型把这张图里的一个字认错了'
    - '文档网站切换语言后跳回首页'
    - 'Please add Bengali language support'
    - 'When will a Khmer model be released?'
    - 'Korean translation of the README has a typo'
    - 'Contributing a dictionary and corpus for Amharic'
    - 'The Arabic model misreads digits in this ID card'
  words:
    - [语言, 语种, 韩, 俄, 日文, 日语, 泰, 阿拉伯, 法语, 法文, 德语, 德文, 西班牙, 葡萄牙, 印地, 希腊, 繁体, 维吾尔, 西里尔, lang, korean, russian, japanese, thai, arabic, french, german, spanish, hindi, greek, cyrillic, portuguese, turkish, polish, persian, ukrainian, tamil, devanagari, latin, 意大利, 土耳其, 乌克兰, 波斯, 印尼, 外文, 外语, 朝鲜, italian, dutch, indonesian, urdu, telugu, non-english, script]
when: {product: ocr, caller: python}
title:
  en: How to read a language other than Chinese and English
  zh: 如何识别中英文以外的语言
advice:
  en: |
    Pass the language's code, as in `PaddleOCR(lang="korean")`. Other codes are `ru`, `ar`, `hi`, `japan`, `chinese_cht`, `fr`, `de` and `es`. A model can only output the scripts in its dictionary, and the default one {% if has('paddleocr<3') %}is for Chinese and English{% else %}covers Chinese, English and Japanese{% if not (has('paddleocr<3.7') or has('paddlex<3.7')) %} (PP-OCRv6 adds Latin-script languages){% endif %}, but not Korean, Cyrillic, Arabic, Thai or Indic scripts{% endif %}.
    {% if not has('paddleocr<3') %}

    1. Do not also pass a detection or recognition model name or folder, or `lang` is ignored. In that case, and in a PaddleX YAML, name the recogniser yourself, such as {% if has('paddleocr<3.1') or has('paddlex<3.1') %}`korean_PP-OCRv3_mobile_rec`{% else %}`korean_PP-OCRv5_mobile_rec`, `eslav_PP-OCRv5_mobile_rec` or `latin_PP-OCRv5_mobile_rec`{% endif %}.
    2. The much better PP-OCRv5 models need PaddleOCR 3.1 for Korean, Russian and Latin scripts, and 3.3 for Arabic and Devanagari. Thai (`th`) and Greek (`el`) need 3.2.
    3. The detector needs no change: PP-OCRv5 uses `PP-OCRv5_server_det` for all its languages.
    {% endif %}
  zh: |
    传入语言代码，例如 `PaddleOCR(lang="korean")`；其他常用代码有 `ru`、`ar`、`hi`、`japan`、`chinese_cht`、`fr`、`de`、`es`。模型只能输出其字典里的文字，默认模型{% if has('paddleocr<3') %}只针对中英文{% else %}支持中、英、日文{% if not (has('paddleocr<3.7') or has('paddlex<3.7')) %}（PP-OCRv6 还支持拉丁语系）{% endif %}，不含韩文、西里尔文、阿拉伯文、泰文和印度诸文字{% endif %}。
    {% if not has('paddleocr<3') %}

    1. 不要同时传入检测或识别模型的名称、目录，否则 `lang` 会被忽略。这种情况下以及在 PaddleX 的 YAML 里，请直接指定识别模型，如 {% if has('paddleocr<3.1') or has('paddlex<3.1') %}`korean_PP-OCRv3_mobile_rec`{% else %}`korean_PP-OCRv5_mobile_rec`、`eslav_PP-OCRv5_mobile_rec`、`latin_PP-OCRv5_mobile_rec`{% endif %}。
    2. 效果好得多的 PP-OCRv5 多语种模型中，韩文、俄文和拉丁语系需要 PaddleOCR 3.1，阿拉伯文和天城文需要 3.3；泰文（`th`）和希腊文（`el`）需要 3.2。
    3. 检测模型不用更换：PP-OCRv5 的各个语种用的都是 `PP-OCRv5_server_det`。
    {% endif %}
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/algorithm/PP-OCRv5/PP-OCRv5_multi_languages.html
  zh: https://www.paddleocr.ai/latest/version3.x/algorithm/PP-OCRv5/PP-OCRv5_multi_languages.html
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v3.7.0/paddleocr/_pipelines/ocr.py
  - https://github.com/PaddlePaddle/PaddleOCR/blob/5d1993b2b23c270e0c4fde67883ca2e79c257de2/docs/version3.x/algorithm/PP-OCRv6/PP-OCRv6.en.md
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15551
