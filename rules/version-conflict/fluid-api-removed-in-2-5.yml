match:
  any:
    - 'module [''"]?paddle\.fluid[\w.]*[''"]? has no attribute'
    - 'No module named [''"]?paddle\.fluid\.(dataloader|layers\.|contrib|dygraph\.|clip|regularizer|initializer|optimizer)'
    - 'cannot import name \S+ from [''"]?paddle\.fluid'
  none:
    - '(module|from) [''"]?paddle\.fluid\.(core|libpaddle)|partially initialized|paddle[\\/]+_*init_*\.py'
  report_none:
    - 'python(2\.?7|3\.?[56])[\\/]'
when: {paddle: '>=2.5'}
title:
  en: Paddle 2.5 removed much of paddle.fluid
  zh: Paddle 2.5 移除了 paddle.fluid 的大部分接口
advice:
  en: |
    The code was most likely written for Paddle 2.4 or earlier. Paddle 2.5 removed much of `paddle.fluid`, and 2.6 removed the rest.

    {% if not has('paddle>=2.5') %}
    1. Check `paddle.__version__`. If it is below 2.5, the code needs a newer Paddle instead: install the release that its README names.
    {% endif %}
    2. Upgrade the project or package in the last frame, if it has a newer release.
    3. Otherwise install Paddle 2.4.2 on Python 3.10 or earlier, from [paddlepaddle.org.cn/install/old](https://www.paddlepaddle.org.cn/install/old). Use an older one if the project's README names it.
    4. In your own code, use the 2.x names, such as `paddle.static.data`, `paddle.nn` and `paddle.io`.
  zh: |
    这段代码很可能是为 Paddle 2.4 及更早版本写的。Paddle 2.5 移除了 `paddle.fluid` 的大部分接口，2.6 则全部移除。

    {% if not has('paddle>=2.5') %}
    1. 先查看 `paddle.__version__`。如果低于 2.5，则是 Paddle 比代码旧，请安装项目 README 要求的版本。
    {% endif %}
    2. 如果报错堆栈最后一层的项目或包有新版本，请先升级它。
    3. 否则请在 Python 3.10 及以下安装 Paddle 2.4.2，下载地址见 [paddlepaddle.org.cn/install/old](https://www.paddlepaddle.org.cn/install/old)；如果项目的 README 指定了更早的版本，以它为准。
    4. 自己的代码请改用 2.x 的接口，如 `paddle.static.data`、`paddle.nn`、`paddle.io`。
sources:
  - https://github.com/PaddlePaddle/PaddleRec/issues/970
  - https://github.com/PaddlePaddle/PaddleX/issues/1720
examples:
  match:
    - 'AttributeError: module ''paddle.fluid.layers'' has no attribute ''data'''
    - 'ModuleNotFoundError: No module named ''paddle.fluid.dataloader'''
    - 'ImportError: cannot import name ''in_dygraph_mode'' from ''paddle.fluid.framework'''
  no_match:
    - 'AttributeError: module ''paddle.fluid.core_avx'' has no attribute ''ProcessGroupNCCL'''
    - |
      Traceback (most recent call last):
        File "/usr/lib/python3.6/site-packages/ppocr/data/reader.py", line 40, in run
          fluid.io.DataLoader.from_generator()
      AttributeError: module 'paddle.fluid.io' has no attribute 'DataLoader'
