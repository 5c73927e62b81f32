match:
  - any:
      - '\b(type|ABCMeta)[''"]? object is not subscriptable'
    all:
      - '(site|dist)-packages|ppocr'
    none:
      - '(paddlex|modelscope)[\\/]+'
    when: {python: '<3.9'}
  - any:
      - 'unsupported operand type\(s\) for \|: [''"]?(type|types\.GenericAlias|_GenericAlias)[''"]? and'
      - 'cannot import name [''"]?(Literal|Protocol|TypedDict|Annotated|TypeAlias|ParamSpec)[''"]? from [''"]?typing\b'
      - 'future feature annotations is not defined'
  - any:
      - 'No module named [''"]?numpy\.typing'
    requires: {python: '<3.7'}
when: {python: '<3.10'}
title:
  en: The package needs a newer Python
  zh: 依赖包需要更新的 Python
advice:
  en: |
    The code in the last frame uses typing features that this Python does not have, so the interpreter is most likely too old for that package's release.

    1. Create an environment with Python 3.10 and install again: `conda create -n paddle python=3.10`.
    2. If you cannot change Python, install an older release of the package in the last frame.
  zh: |
    报错位置的代码用到了当前 Python 不支持的类型注解特性，很可能是 Python 版本对这个包来说太旧了。

    1. 新建 Python 3.10 环境后重新安装：`conda create -n paddle python=3.10`。
    2. 如果不能更换 Python，请把报错堆栈最后一层的那个包降到较早的版本。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/8724
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15517
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/env/lib/python3.8/site-packages/paddlenlp/utils/misc.py", line 40, in <module>
          def names() -> list[str]:
      TypeError: 'type' object is not subscriptable
    - |
      Traceback (most recent call last):
        File "/opt/env/lib/python3.9/site-packages/paddlex/utils/misc.py", line 40, in <module>
          def load(path: str | None):
      TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'
    - 'ImportError: cannot import name ''Literal'' from ''typing'''
    - |
      Python 3.6.9
      ModuleNotFoundError: No module named 'numpy.typing'
    - 'SyntaxError: future feature annotations is not defined'
  no_match:
    - |
      Traceback (most recent call last):
        File "/opt/env/lib/python3.8/site-packages/paddlex/utils/misc.py", line 40, in <module>
          def names() -> list[str]:
      TypeError: 'type' object is not subscriptable
    - |
      Python 3.8.10
      ModuleNotFoundError: No module named 'numpy.typing'
