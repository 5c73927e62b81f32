kind: cause
confidence: certain
match:
  any:
    - 'When input a list of images|\bdet must be false'
title:
  en: PaddleOCR 2.x detects text in one image at a time
  zh: PaddleOCR 2.x 的检测不支持批量输入
advice:
  en: |
    `ocr()` in PaddleOCR 2.x accepts a list only for recognition of cropped lines. With detection on, it logs this and exits.

    1. For whole pages, loop: `results = [ocr.ocr(img) for img in images]`.
    2. For cropped lines, pass a list of arrays with `det=False`; `rec_batch_num` sets the batch size.
  zh: |
    PaddleOCR 2.x 的 `ocr()` 只有在纯识别时才接受列表，开启检测时会打印这条信息并退出。

    1. 整页图片请逐张调用：`results = [ocr.ocr(img) for img in images]`。
    2. 已裁剪好的文本行可以传数组列表并设置 `det=False`，批大小由 `rec_batch_num` 控制。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/paddleocr.py
examples:
  match:
    - '[2024/05/01 10:00:00] ppocr ERROR: When input a list of images, det must be false'
    - 'ppocr ERROR: When input a list of images'
  no_match:
    - 'Can I input a list of images?'
