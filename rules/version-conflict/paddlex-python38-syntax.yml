match:
  any:
    - '''?type''? object is not subscriptable'
    - No module named '?zoneinfo
  all:
    - '(?:paddlex|modelscope)[\\/]'
when:
  python: '<3.9'
supersedes:
  - python-module-missing
title:
  en: This paddlex or modelscope release does not run on Python 3.8
  zh: 当前 paddlex 或 modelscope 无法在 Python 3.8 上运行
advice:
  en: |
    Most likely you are on Python 3.8. Several releases of paddlex and its dependency modelscope install there but use features of Python 3.9, such as `list[int]` annotations.

    1. Create an environment with Python 3.10 to 3.12 and install PaddlePaddle and paddleocr there.
    2. If you must keep 3.8, use the releases that restored support for it: `python -m pip install -U paddleocr "paddlex>=3.5.2" "modelscope<1.29.2"`.
  zh: |
    很可能是在用 Python 3.8。paddlex 及其依赖 modelscope 的一些版本虽然能装上，却用到了 Python 3.9 才有的特性，例如 `list[int]` 这种类型标注。

    1. 新建 Python 3.10～3.12 的环境，重新安装 PaddlePaddle 和 paddleocr。
    2. 必须用 3.8 的话，请安装已恢复兼容的版本：`python -m pip install -U paddleocr "paddlex>=3.5.2" "modelscope<1.29.2"`。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.0.0/paddlex/inference/models/common/vlm/generation/utils.py#L89
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15517
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/conda/lib/python3.8/site-packages/paddlex/inference/models/common/vlm/generation/utils.py", line 120, in <module>
          eos_token_id: Union[int, list[int], list[list[int]]],
      TypeError: 'type' object is not subscriptable
    - |
      Traceback (most recent call last):
        File "/opt/conda/lib/python3.8/site-packages/modelscope/hub/utils/utils.py", line 120, in <module>
          import zoneinfo
      ModuleNotFoundError: No module named 'zoneinfo'
  no_match:
    - 'TypeError: ''type'' object is not subscriptable'
