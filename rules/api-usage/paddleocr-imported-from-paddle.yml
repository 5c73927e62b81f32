match:
  any:
    - 'cannot import name [''"]?(PaddleOCR|draw_ocr|PPStructure\w*)[''"]? from [''"]?paddle\b'
    - 'No module named [''"]?(?-i:paddlepaddle|PaddleOCR|paddleOCR)[''"]?( |\b)'
  none:
    - 'No module named [''"]?PaddleOCR\.'
    - '(?-i:(?:from|import) PaddleOCR\.\w)'
supersedes: [python-module-missing, paddle-install-damaged, paddle-too-old-for-code]
title:
  en: The import uses the wrong module name
  zh: import 的模块名写错了
advice:
  en: |
    Most likely the module's name is wrong. The framework is imported as `paddle` and the OCR package as `paddleocr`, both in lower case. `paddlepaddle` is only the name for pip.

    1. Write `import paddle` and `from paddleocr import PaddleOCR`.
    2. If `paddleocr` is then not found, install it with `python -m pip install paddleocr`.
  zh: |
    很可能是模块名写错了。飞桨框架的导入名是 `paddle`，OCR 包的导入名是 `paddleocr`，都是小写；`paddlepaddle` 只是 pip 包名。

    1. 请写成 `import paddle` 和 `from paddleocr import PaddleOCR`。
    2. 如果随后提示找不到 `paddleocr`，执行 `python -m pip install paddleocr`。
sources:
  - https://github.com/YaoFANGUK/video-subtitle-remover/issues/68
examples:
  match:
    - 'ImportError: cannot import name ''PaddleOCR'' from ''paddle'''
    - 'ModuleNotFoundError: No module named ''paddlepaddle'''
  no_match:
    - 'ModuleNotFoundError: No module named ''PaddleOCR.tools'''
    - |
      Traceback (most recent call last):
        File "main.py", line 85, in <module>
          from PaddleOCR.tools.infer import utility
      ModuleNotFoundError: No module named 'PaddleOCR'
