match:
  - any:
      - '''?(?:PaddleOCR|PPStructure)''? object has no attribute ''?(?P<name>predict(?:_iter)?|export_paddlex_config_to_yaml)\b'
  - any:
      - '''?list''? object has no attribute ''?(?P<name>print|save_to_\w+)'
    requires: {paddleocr: '<3'}
supersedes: [result-list-not-iterated]
title:
  en: The code is for PaddleOCR 3.x, but 2.x is being imported
  zh: 代码是 PaddleOCR 3.x 的写法，实际导入的却是 2.x
advice:
  en: |
    {{ name }} exists only in PaddleOCR 3.x, so this Python is most likely importing a 2.x release.

    1. Check the release that this interpreter really imports: `python -c "import paddleocr; print(paddleocr.__version__, paddleocr.__file__)"`. An IDE, a notebook or a source checkout in the working directory may supply another copy.
    {% if not has('paddleocr>=3') %}
    2. To use 3.x, run `python -m pip install -U paddleocr`. It needs PaddlePaddle 3.0 or later.
    {% endif %}
    3. To stay on 2.x, call `result = ocr.ocr("page.png")` and read `[box, (text, score)]` items from `result[0]`. The 2.x package has models up to PP-OCRv4 and silently ignores 3.x arguments.
  zh: |
    {{ name }} 只有 PaddleOCR 3.x 才支持，当前 Python 导入的很可能是 2.x。

    1. 确认当前解释器实际导入的版本：`python -c "import paddleocr; print(paddleocr.__version__, paddleocr.__file__)"`。IDE、Notebook 或当前目录下的源码都可能带来另一份 paddleocr。
    {% if not has('paddleocr>=3') %}
    2. 要使用 3.x，请执行 `python -m pip install -U paddleocr`，并确保 PaddlePaddle 不低于 3.0。
    {% endif %}
    3. 继续使用 2.x 的话，请调用 `result = ocr.ocr("page.png")`，`result[0]` 中的每一项是 `[box, (text, score)]`。2.x 的模型最高到 PP-OCRv4，传入 3.x 的参数不会报错，但也不会生效。
general:
  name:
    en: '`predict()`'
    zh: '`predict()`'
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/071177a88909e6ec1c90203f61d74899283535b2/docs/update/upgrade_notes.en.md
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/paddleocr.py
  - https://github.com/PaddlePaddle/PaddleOCR/pull/15429
examples:
  match:
    - 'AttributeError: ''PaddleOCR'' object has no attribute ''predict'''
    - |
      paddleocr 2.10.0
      AttributeError: 'list' object has no attribute 'save_to_img'
  no_match:
    - 'AttributeError: ''PaddleOCR'' object has no attribute ''predictor'''
