match:
  - any:
      - 'module [''"]?paddle[''"]? has no attribute [''"]?(utils|__version__|version)\b'
      - 'from [''"]?paddle[''"]? \(unknown location\)'
    none:
      - 'partially initialized'
  - any:
      - 'module [''"]?paddle[''"]? has no attribute [''"]?(device|nn|io|distributed|(?-i:Tensor)|to_tensor|static|inference|is_compiled_with_cuda)\b'
    none:
      - 'partially initialized'
    when: {paddle: '>=2.1'}
    report_none:
      - 'paddle(paddle)?(-gpu)?[ =:]{1,3}(1\.[4-8]|2\.0)\b'
  - any:
      - 'cannot import name \S+ from [''"]?paddle\.[\w.]+'
    all:
      - 'paddle[\\/]+_*init_*\.py|-> ?\d+ import paddle\b'
    none:
      - 'partially initialized'
  - any:
      - 'cannot import name [''"]?forward_complete_op_role'
supersedes: [paddle-too-old-for-code]
title:
  en: The paddle package is incomplete or mixed
  zh: paddle 包不完整或混有多个版本
advice:
  en: |
    The `paddle` that Python imports is most likely incomplete or a mixture of two installations. The CPU package, the GPU package and PyPI's unrelated `paddle` all write to the same folder.

    1. Remove all three: `python -m pip uninstall -y paddle paddlepaddle paddlepaddle-gpu`. Then delete any `paddle` folder left in `site-packages`.
    2. Install exactly one, with the command from [paddlepaddle.org.cn](https://www.paddlepaddle.org.cn/install/quick), and restart Python or the notebook kernel.
    3. Make sure that there is no `paddle` folder or `paddle.py` beside your script: `python -c "import paddle; print(paddle.__path__)"` should point into `site-packages`.
  zh: |
    Python 导入的 `paddle` 很可能不完整，或者混有两次安装的文件。CPU 版、GPU 版以及 PyPI 上无关的 `paddle` 包都会写入同一个目录。

    1. 把三者全部卸载：`python -m pip uninstall -y paddle paddlepaddle paddlepaddle-gpu`，再手动删除 `site-packages` 下残留的 `paddle` 目录。
    2. 按 [paddlepaddle.org.cn](https://www.paddlepaddle.org.cn/install/quick) 的命令只安装其中一个版本，然后重启 Python 或 Notebook 内核。
    3. 确认脚本旁边没有 `paddle` 目录或 `paddle.py`：`python -c "import paddle; print(paddle.__path__)"` 应当指向 `site-packages`。
ask:
  en: the output of `python -m pip list` and of `python -c "import paddle; print(paddle.__path__)"`
  zh: '`python -m pip list` 和 `python -c "import paddle; print(paddle.__path__)"` 的输出'
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/47344
  - https://github.com/PaddlePaddle/PaddleFormers/issues/2254
  - https://github.com/PaddlePaddle/Paddle/issues/71947
examples:
  match:
    - 'AttributeError: module ''paddle'' has no attribute ''utils'''
    - 'ImportError: cannot import name ''inference'' from ''paddle'' (unknown location)'
    - 'AttributeError: module ''paddle'' has no attribute ''device'''
    - |
      Traceback (most recent call last):
        File "/opt/env/lib/python3.10/site-packages/paddle/__init__.py", line 38, in <module>
          from .base import core
      ImportError: cannot import name 'capture_backward_subgraph_guard' from 'paddle.base.framework'
    - 'ImportError: cannot import name ''forward_complete_op_role'' from ''paddle.distributed.passes.pass_utils'''
  no_match:
    - 'AttributeError: partially initialized module ''paddle'' has no attribute ''utils'''
    - 'AttributeError: partially initialized module ''paddle'' has no attribute ''nn'''
    - |
      paddlepaddle 1.8.5
      AttributeError: module 'paddle' has no attribute 'Tensor'
    - |
      Traceback (most recent call last):
        File "/opt/env/lib/python3.10/site-packages/paddle/__init__.py", line 38, in <module>
          from .base import core
      ImportError: cannot import name 'core' from 'paddle.base' (partially initialized)
