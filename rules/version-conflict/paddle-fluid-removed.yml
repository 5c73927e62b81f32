match:
  - any:
      - 'No module named [''"]?paddle\.fluid\b'
      - 'module [''"]?paddle[''"]? has no attribute [''"]?fluid\b'
      - 'cannot import name [''"]?fluid[''"]? from [''"]?paddle\b'
    none:
      - 'No module named [''"]?paddle\.fluid\.\w|is not a package|partially initialized|ImportError: No module named paddle\.fluid'
  - any:
      - 'cannot import name [''"]?fluid[''"]?(?&message_ends)'
    report_none:
      - '(?&traceback)|import name \S+ from'
  - any:
      - '(?:没有|找不到|缺少) ?paddle\.fluid(?:[^.\w]|\z)|paddle ?(?:中|里)?没有 ?fluid'
    report_none:
      - '(?&traceback)'
when: {frozen: false, paddle: '>=2.6'}
title:
  en: Paddle 2.6 removed paddle.fluid
  zh: Paddle 2.6 移除了 paddle.fluid
advice:
  en: |
    The code that calls `paddle.fluid` is most likely older than your framework: Paddle 2.6 removed that module.

    1. Upgrade the package in the last frame.{% if env.product != 'other' %} For PaddleOCR that is `python -m pip install "paddleocr=={{ recommended.paddleocr2 }}"`, or a clone of `release/2.8` or later. In `tools/infer/utility.py`, changing `paddle.fluid.core.is_compiled_with_rocm()` to `paddle.is_compiled_with_rocm()` is enough.{% endif +%}
    2. For code that was never updated, such as Paddle Serving or PaddleX 2, install a Paddle that still has it: {% if has('python>=3.12') %}2.5.2, which has no wheel for your Python and so needs an environment with Python 3.11 or earlier{% elif env.build == 'gpu' %}`python -m pip install paddlepaddle-gpu==2.5.2`{% elif env.os == 'windows' %}`python -m pip install paddlepaddle==2.5.2 -f https://www.paddlepaddle.org.cn/whl/windows/mkl/avx/stable.html`{% elif env.os == 'macos' %}[`paddlepaddle==2.5.2`](https://www.paddlepaddle.org.cn/install/old){% else %}`python -m pip install paddlepaddle==2.5.2 -f https://www.paddlepaddle.org.cn/whl/linux/mkl/avx/stable.html`{% endif %}. Code that uses `fluid.layers` needs 2.4.2.
    3. In your own code, move to the public `paddle.*` API. `paddle.base` holds only part of the old module.
  zh: |
    调用 `paddle.fluid` 的代码很可能比当前框架旧，Paddle 2.6 已经移除了这个模块。

    1. 升级报错堆栈最后一层所在的包。{% if env.product != 'other' %}PaddleOCR 请用 `python -m pip install "paddleocr=={{ recommended.paddleocr2 }}"`，或 `release/2.8` 及之后的源码；如果报错在 `tools/infer/utility.py`，把 `paddle.fluid.core.is_compiled_with_rocm()` 改成 `paddle.is_compiled_with_rocm()` 即可。{% endif +%}
    2. Paddle Serving、PaddleX 2 等不再更新的代码，只能安装仍保留该模块的 Paddle：{% if has('python>=3.12') %}2.5.2 没有适用于你的 Python 的安装包，需要另建 Python 3.11 及以下的环境{% elif env.build == 'gpu' %}`python -m pip install paddlepaddle-gpu==2.5.2`{% elif env.os == 'windows' %}`python -m pip install paddlepaddle==2.5.2 -f https://www.paddlepaddle.org.cn/whl/windows/mkl/avx/stable.html`{% elif env.os == 'macos' %}[`paddlepaddle==2.5.2`](https://www.paddlepaddle.org.cn/install/old){% else %}`python -m pip install paddlepaddle==2.5.2 -f https://www.paddlepaddle.org.cn/whl/linux/mkl/avx/stable.html`{% endif %}。用到 `fluid.layers` 的代码需要 2.4.2。
    3. 自己的代码请迁移到 `paddle.*` 公开接口，`paddle.base` 只保留了原模块的一部分。
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/62967
  - https://github.com/PaddlePaddle/PaddleOCR/issues/13280
  - https://github.com/PaddlePaddle/Paddle/issues/60628
examples:
  match:
    - 'ModuleNotFoundError: No module named ''paddle.fluid'''
    - 'AttributeError: module ''paddle'' has no attribute ''fluid''. Did you mean: ''flip''?'
    - 'ImportError: cannot import name ''fluid'' from ''paddle'''
    - 'cannot import name ''fluid'''
    - '提示没有paddle.fluid模块'
  no_match:
    - 'ModuleNotFoundError: No module named ''paddle.fluid.dataloader'''
    - 'ImportError: No module named paddle.fluid'
    - |
      paddlepaddle 1.8.5
      ModuleNotFoundError: No module named 'paddle.fluid'
    - |
      cannot import name 'fluid'
      Traceback (most recent call last):
        File "demo.py", line 8, in <module>
      KeyError: 'name'
    - |
      提示没有paddle.fluid模块
      Traceback (most recent call last):
        File "demo.py", line 8, in <module>
      KeyError: 'name'
