kind: cause
confidence: likely
match:
  any:
    - 'cannot import name \W?OrderedDict\W? from \W?typing'
supersedes:
  - python-too-old-for-code
title:
  en: This Python is too old for a dependency
  zh: Python 版本过旧，依赖无法导入
advice:
  en: |
    `typing.OrderedDict` arrived in Python 3.7.2, and this Python is older, as in some old Paddle images. A dependency imports it; with PaddleHub that is most likely GitPython.

    1. Use Python 3.7.2 or later, or a newer image.
    2. Or install an older release of the package in the last frame, such as `pip install "GitPython<3.1.19"`.
  zh: |
    `typing.OrderedDict` 从 Python 3.7.2 才有，而当前 Python 更旧，一些旧的 Paddle 镜像就是如此。某个依赖用到了它；使用 PaddleHub 时很可能是 GitPython。

    1. 改用 Python 3.7.2 及以上版本，或更新的镜像。
    2. 或者降级报错最后一帧所在的包，例如 `pip install "GitPython<3.1.19"`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/3565
  - https://github.com/PaddlePaddle/PaddleFormers/issues/1569
examples:
  match:
    - 'ImportError: cannot import name ''OrderedDict'' from ''typing'''
  no_match:
    - 'ImportError: cannot import name ''Literal'' from ''typing'''
