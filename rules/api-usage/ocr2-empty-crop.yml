kind: cause
confidence: likely
match:
  - any:
      - 'division by zero'
    all:
      - 'predict_(?:det|rec|cls)\.py'
      - 'shape\[0\]|float\(h\)|/ h\b'
  - any:
      - '!ssize\.empty\(\)'
    all:
      - 'predict_(?:rec|cls)\.py'
title:
  en: An image with no width or height was passed in
  zh: 传入了宽或高为 0 的图片
advice:
  en: |
    PaddleOCR most likely received an empty array, which is what a crop gives when its coordinates are reversed, negative or outside the image.

    1. Print `img.shape` before the call, and skip crops where `img.size == 0`.
    2. Crop rows first, `img[y1:y2, x1:x2]`, with the coordinates clipped to the image.
  zh: |
    PaddleOCR 收到的很可能是空数组。裁剪坐标顺序颠倒、为负数或超出图片范围时就会这样。

    1. 调用前打印 `img.shape`，跳过 `img.size == 0` 的图。
    2. 裁剪时先行后列，即 `img[y1:y2, x1:x2]`，并把坐标限制在图片范围内。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/tools/infer/predict_cls.py
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/tools/infer/predict_det.py
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.10/site-packages/paddleocr/tools/infer/predict_cls.py", line 238, in __call__
          width_list.append(img.shape[1] / float(img.shape[0]))
      ZeroDivisionError: float division by zero
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.10/site-packages/paddleocr/tools/infer/predict_rec.py", line 191, in resize_norm_img
      cv2.error: OpenCV(4.11.0) resize.cpp:4208: error: (-215:Assertion failed) !ssize.empty() in function 'resize'
  no_match:
    - 'ZeroDivisionError: float division by zero'
