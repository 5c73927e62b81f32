match:
  - any:
      - 'division by zero'
    all:
      - 'text_(?:detection|recognition)[\\/]+processors\.py'
      - 'in resize|\.shape'
  - any:
      - 'Text recognition requires images with positive height and width'
title:
  en: The image has zero height or width
  zh: 图像的高或宽为 0
advice:
  en: |
    An image with no pixels reached the model. Most likely it is a crop whose coordinates are reversed, negative or outside the picture.

    1. Crop rows first, as `img[y1:y2, x1:x2]`, with the coordinates clipped to the image and `y1 < y2`, `x1 < x2`.
    2. Skip crops for which `crop.size == 0`.
    3. If you passed a whole image or PDF, the pipeline made the empty crop itself. Please attach that file.
  zh: |
    模型收到了一张没有像素的图像。很可能是裁剪时坐标顺序写反、出现负数或超出了原图范围。

    1. 裁剪时先行后列，即 `img[y1:y2, x1:x2]`，坐标要限制在图像范围内，且 `y1 < y2`、`x1 < x2`。
    2. 跳过 `crop.size == 0` 的裁剪结果。
    3. 如果传入的是完整的图片或 PDF，说明空图是产线内部裁出来的，请附上该文件。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/text_detection/processors.py#L156
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/text_recognition/processors.py#L39
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/models/text_detection/processors.py", line 85, in resize_image_type0
          ratio = float(limit_side_len) / h
      ZeroDivisionError: float division by zero
    - 'ValueError: Text recognition requires images with positive height and width; got shape (0, 120, 3).'
  no_match:
    - 'ZeroDivisionError: float division by zero'
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/models/text_detection/processors.py", line 85, in unclip
          distance = area * unclip_ratio / length
      ZeroDivisionError: float division by zero
