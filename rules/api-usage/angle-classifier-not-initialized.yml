kind: notice
confidence: certain
match:
  any:
    - 'Since the angle classifier is not initialized'
title:
  en: The angle classifier warning is harmless
  zh: 方向分类器未初始化的提示不影响使用
advice:
  en: |
    This is only a warning. `ocr()` asks for the angle classifier by default, but the object was created without one, so that step is skipped.

    1. To read upside-down lines, create it with `PaddleOCR(use_angle_cls=True)`.
    2. Otherwise call `ocr.ocr(img, cls=False)`, and the warning goes.
  zh: |
    这只是警告。`ocr()` 默认会使用方向分类器，但创建对象时没有加载它，所以跳过了这一步。

    1. 需要识别倒置文字时，用 `PaddleOCR(use_angle_cls=True)` 创建对象。
    2. 否则调用 `ocr.ocr(img, cls=False)` 即可消除提示。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/paddleocr.py
examples:
  match:
    - 'What does this mean: ppocr WARNING: Since the angle classifier is not initialized, it will not be used during the forward process'
  no_match:
    - 'How do I train the angle classifier?'
