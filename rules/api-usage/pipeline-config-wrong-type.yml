confidence: certain
match:
  any:
    - '''?(?:str|PosixPath|WindowsPath)''? object has no attribute ''?(?:copy|endswith)\b'
  all:
    - '_merge_dicts|paddlex[\\/]+inference[\\/]+pipelines[\\/]+__init__\.py'
    - 'd1\.copy\(\)|config\.copy\(\)|pipeline\.endswith\('
title:
  en: The pipeline file was passed as the wrong type or argument
  zh: 产线配置文件的传入方式不对
advice:
  en: |
    The path of a pipeline file must be a plain string, in the argument meant for a path. A `pathlib.Path` is not accepted, and PaddleX's `config=` takes only a dictionary.

    1. In PaddleOCR, write `PaddleOCR(paddlex_config=str(path))`.
    2. In PaddleX, write `create_pipeline(pipeline=str(path))`.
  zh: |
    产线配置文件的路径必须是普通字符串，并且要传给接收路径的参数。不支持 `pathlib.Path`，PaddleX 的 `config=` 也只接受字典。

    1. PaddleOCR 中请写 `PaddleOCR(paddlex_config=str(path))`。
    2. PaddleX 中请写 `create_pipeline(pipeline=str(path))`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v3.7.0/paddleocr/_pipelines/base.py#L100
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/__init__.py#L150
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddleocr/_pipelines/base.py", line 85, in _merge_dicts
          res = d1.copy()
      AttributeError: 'PosixPath' object has no attribute 'copy'
  no_match:
    - 'AttributeError: ''str'' object has no attribute ''copy'''
