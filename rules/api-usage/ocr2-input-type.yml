kind: cause
confidence: likely
match:
  - any:
      - 'AssertionError'
    all:
      - 'assert isinstance\(img, ?\(np\.ndarray, ?list'
  - any:
      - 'assert isinstance\(img, ?\(np\.ndarray, ?list'
  - any:
      - '(?:str|Image|ImageFile)\W* object has no attribute \W?(?:copy|shape)'
    all:
      - 'ori_im = img\.copy|predict_(?:det|system)\.py'
title:
  en: PaddleOCR 2.x does not accept this type of input
  zh: PaddleOCR 2.x 不支持这种输入类型
advice:
  en: |
    `ocr()` takes a path as `str`, image bytes or a NumPy array. It most likely received `None`, a PIL image or a `pathlib.Path`.

    1. Print `type(img)`. `None` means that `cv2.imread` failed: the path is wrong or, on Windows, contains Chinese characters.
    2. Convert a `Path` with `str(path)`, and a PIL image with `cv2.cvtColor(np.array(img.convert("RGB")), cv2.COLOR_RGB2BGR)`.
    3. Call `ocr.ocr(img)`. Calling the object itself, as in `ocr(img)`, accepts only an array.
  zh: |
    `ocr()` 只接受 `str` 路径、图片 bytes 或 NumPy 数组，而传入的很可能是 `None`、PIL 图片或 `pathlib.Path`。

    1. 先打印 `type(img)`。如果是 `None`，说明 `cv2.imread` 读取失败：路径有误，或 Windows 下路径含中文。
    2. `Path` 用 `str(path)` 转换；PIL 图片用 `cv2.cvtColor(np.array(img.convert("RGB")), cv2.COLOR_RGB2BGR)` 转换。
    3. 请调用 `ocr.ocr(img)`。直接写 `ocr(img)` 时只能传数组。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/paddleocr.py
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.10/site-packages/paddleocr/paddleocr.py", line 220, in ocr
          assert isinstance(img, (np.ndarray, list, str, bytes))
      AssertionError
    - '运行到 assert isinstance(img, (np.ndarray, list, str)) 就报错'
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.10/site-packages/paddleocr/tools/infer/predict_system.py", line 207, in __call__
          ori_im = img.copy()
      AttributeError: 'str' object has no attribute 'copy'
    - 'assert isinstance(img,(np.ndarray,list'
  no_match:
    - 'AttributeError: ''str'' object has no attribute ''copy'''
