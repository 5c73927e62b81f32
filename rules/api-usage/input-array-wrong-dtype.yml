match:
  - any:
      - 'func != 0 in function ''?(?:cv::hal::)?resize'
      - 'src data type = \w+ is not supported'
      - 'Unsupported depth of input image'
    all:
      - 'paddlex[\\/]+inference'
  - any:
      - 'func != 0 in function ''?(?:cv::hal::)?resize'
    report:
      - '\.predict\('
    none:
      - 'File "'
title:
  en: The image array is not `uint8`
  zh: 图像数组的类型不是 `uint8`
advice:
  en: |
    OpenCV cannot convert or resize an array of this type. Most likely it is `int64`, as `np.array` makes from a list, `float64`, or `bool`, as a one-bit image gives.

    1. Print `img.dtype`, and convert it with `img.astype(np.uint8)`. The values must run from 0 to 255, so multiply a boolean image by 255.
    2. For a PIL image, call `image.convert("RGB")` before making the array.
  zh: |
    OpenCV 无法转换或缩放这种类型的数组。它很可能是 `int64`（用 `np.array` 从列表创建时的默认类型）、`float64` 或 `bool`（来自二值图）。

    1. 打印 `img.dtype`，并用 `img.astype(np.uint8)` 转换。像素值应在 0 到 255 之间，布尔图像要再乘以 255。
    2. PIL 图像请先调用 `image.convert("RGB")`，再转成数组。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/text_detection/processors.py#L185
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/models/text_detection/processors.py", line 85, in resize_image_type0
          img = cv2.resize(img, (int(resize_w), int(resize_h)))
      cv2.error: OpenCV(4.10.0) resize.cpp:4030: error: (-215:Assertion failed) func != 0 in function 'resize'
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/models/text_detection/processors.py", line 85, in resize_image_type0
          img = cv2.resize(img, (int(resize_w), int(resize_h)))
      cv2.error: OpenCV(4.10.0) :-1: error: (-5:Bad argument) in function 'resize' > Overload resolution failed: >  - src data type = bool is not supported
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/common/reader/image_reader.py", line 54, in read
          img = cv2.cvtColor(img, cv2.COLOR_BGR2RGB)
      cv2.error: OpenCV(4.10.0) color.simd_helpers.hpp:94: error: (-2:Unspecified error) in function 'CvtHelper'
      > Unsupported depth of input image:
      >     'VDepth::contains(depth)'
    - |
      result = ocr.predict(array)
      cv2.error: (-215:Assertion failed) func != 0 in function 'resize'
  no_match:
    - 'cv2.error: (-215:Assertion failed) func != 0 in function ''resize'''
    - |
      result = ocr.predict(array)
      Traceback (most recent call last):
        File "app/store.py", line 8, in load
      cv2.error: (-215:Assertion failed) func != 0 in function 'resize'
