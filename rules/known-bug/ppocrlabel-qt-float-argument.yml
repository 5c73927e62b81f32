match:
  - any:
      - '(?:setValue|draw(?:Line|Rect|Text|Ellipse|Pixmap))\(.{0,120}argument \d has unexpected type ''?float'
    report:
      - 'OCR ?Label|canvas\.py|shape\.py|标注'
  - any:
      - 'argument \d has unexpected type ''?float'
    report:
      - 'PPOCRLabel'
title:
  en: PPOCRLabel passes floats to Qt, which Python 3.10 and later reject
  zh: PPOCRLabel 向 Qt 传了浮点数，在 Python 3.10 及以上会闪退
advice:
  en: |
    From Python 3.10, PyQt no longer converts floats to integers, and older PPOCRLabel releases rely on that when drawing, scrolling and zooming. That is most likely this crash.

    1. Upgrade with `pip install -U PPOCRLabel`, preferably in a new environment, because PPOCRLabel 3.x brings in PaddleOCR 3.x.
    2. To keep this release, wrap the arguments on the traceback's last line in `int(...)`, or run it on Python 3.9.
  zh: |
    从 Python 3.10 起，PyQt 不再自动把浮点数转成整数，而旧版 PPOCRLabel 在画框、滚动、缩放时依赖这一行为，闪退很可能就是这个原因。

    1. 执行 `pip install -U PPOCRLabel` 升级。PPOCRLabel 3.x 会同时安装 PaddleOCR 3.x，建议新建环境。
    2. 不想升级的话，把 Traceback 最后一行的参数用 `int(...)` 包起来，或改用 Python 3.9。
sources:
  - https://github.com/PFCCLab/PPOCRLabel/issues/36
  - https://github.com/PaddlePaddle/PaddleOCR/issues/9532
  - https://github.com/PFCCLab/PPOCRLabel/commit/3e6bd235821a5df1a40f4fa15ac595f8560c2c34
examples:
  match:
    - 'PPOCRLabel closes on scrolling: TypeError: setValue(self, a0: int): argument 1 has unexpected type ''float'''
    - |
      File "libs/canvas.py", line 596, in paintEvent
      TypeError: arguments did not match any overloaded call:
        drawRect(self, rect: QRectF): argument 1 has unexpected type 'float'
    - 'PPOCRLabel 画框时闪退：argument 1 has unexpected type ''float'''
  no_match:
    - |
      Traceback (most recent call last):
        File "my_gui.py", line 30, in show_progress
      TypeError: setValue(self, a0: int): argument 1 has unexpected type 'float'
    - 'TypeError: argument 1 has unexpected type ''float'''
