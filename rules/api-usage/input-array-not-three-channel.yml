match:
  - any:
      - 'not enough values to unpack \(expected 3, got [12]\)'
      - 'too many values to unpack \(expected 3'
    all:
      - '(?:text_(?:detection|recognition)|common[\\/]+vision|object_detection)[\\/]+processors\.py'
      - '= img\.shape'
  - any:
      - 'tuple index out of range'
    all:
      - '(?:text_(?:detection|recognition)|common[\\/]+vision)[\\/]+processors\.py'
      - 'img\.shape\[2\]'
  - any:
      - 'not enough values to unpack \(expected 3, got 2\)'
    none:
      - 'File "|\.py\b'
    report:
      - 'gr[ae]y|灰度|二值|threshold\('
      - '\.(?:predict|ocr)\('
    requires: {paddleocr: '>=3'}
title:
  en: The image array is not height × width × 3
  zh: 图像数组不是“高 × 宽 × 3”的形状
advice:
  en: |
    Most likely a grayscale or binarised array was passed. PaddleOCR 3.x uses arrays as they are, and its models need three channels.

    1. Print `img.shape`. If it is `(h, w)` or `(h, w, 1)`, convert it: `img = cv2.cvtColor(img, cv2.COLOR_GRAY2BGR)`.
    2. If it has one dimension, it is still encoded: use `cv2.imdecode(img, cv2.IMREAD_COLOR)`. If it has four, pass the batch as `list(img)`.
    3. Or pass the file's path, which is always read with three channels.
  zh: |
    很可能传入了灰度图或二值图数组。PaddleOCR 3.x 不会自动转换数组，而模型需要三通道图像。

    1. 打印 `img.shape`，如果是 `(h, w)` 或 `(h, w, 1)`，请先转换：`img = cv2.cvtColor(img, cv2.COLOR_GRAY2BGR)`。
    2. 如果是一维数组，说明还没解码，请用 `cv2.imdecode(img, cv2.IMREAD_COLOR)`；如果是四维的一批图像，请传 `list(img)`。
    3. 也可以直接传文件路径，它总是按三通道读取。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/text_detection/processors.py#L85
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/common/reader/image_reader.py
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/models/text_detection/processors.py", line 85, in resize
          src_h, src_w, _ = img.shape
      ValueError: not enough values to unpack (expected 3, got 2)
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/models/text_detection/processors.py", line 85, in resize
          src_h, src_w, _ = img.shape
      ValueError: too many values to unpack (expected 3)
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/models/text_recognition/processors.py", line 85, in resize_norm_img
          assert imgC == img.shape[2]
      IndexError: tuple index out of range
    - |
      paddleocr 3.2.0, ocr.predict(gray) fails:

      ValueError: not enough values to unpack (expected 3, got 2)
  no_match:
    - |
      paddleocr 3.2.0, ocr.predict(gray)
      Traceback (most recent call last):
        File "main.py", line 8, in <module>
          box, text, score = item
      ValueError: not enough values to unpack (expected 3, got 2)
