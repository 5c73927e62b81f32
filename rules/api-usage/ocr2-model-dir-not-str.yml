kind: cause
confidence: certain
match:
  - any:
      - 'Path\W* object has no attribute \W?startswith'
    all:
      - 'is_link|confirm_model_dir_url'
  - any:
      - 'Path\W* object has no attribute \W?startswith'
    report:
      - '\b(?:det|rec|cls)_model_dir ?='
    none:
      - 'File "'
title:
  en: A model folder was passed as a Path object
  zh: 模型目录传入了 Path 对象
advice:
  en: |
    PaddleOCR 2.x treats each `*_model_dir` as a string and received a `pathlib.Path`.

    1. Wrap each one: `det_model_dir=str(path)`.
  zh: |
    PaddleOCR 2.x 要求 `*_model_dir` 是字符串，而传入的是 `pathlib.Path`。

    1. 逐个转换即可：`det_model_dir=str(path)`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/utils/network.py
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.10/site-packages/paddleocr/ppocr/utils/network.py", line 179, in is_link
      AttributeError: 'PosixPath' object has no attribute 'startswith'
    - |
      ocr = PaddleOCR(det_model_dir=root / "det")
      AttributeError: 'PosixPath' object has no attribute 'startswith'
  no_match:
    - 'AttributeError: ''PosixPath'' object has no attribute ''startswith'''
    - |
      ocr = PaddleOCR(det_model_dir=root / "det")
      Traceback (most recent call last):
        File "app/store.py", line 8, in load
      AttributeError: 'PosixPath' object has no attribute 'startswith'
