kind: notice
match:
  text:
    - '\broot logger.{0,40}\b(?:level|modified|changed|reset)'
    - '(?:导入|引入|import|初始化|调用|create_pipeline).{0,30}(?:日志|logg(?:ing|er)).{0,16}(?:不打印|不输出|打不出|失效|被修改|被改)'
  report:
    - 'paddle(?:ocr|x)'
title:
  en: Importing Paddle changes the root logger's level
  zh: 导入 Paddle 会改变根 logger 的级别
advice:
  en: |
    Importing the Paddle framework, which can happen as late as the creation of a pipeline, resets Python's root logger to `WARNING`, so your own `INFO` lines disappear.

    1. Configure logging after creating the pipeline, with `logging.basicConfig(level=logging.INFO, force=True)`, or give your own logger an explicit level.
    {% if not has('paddleocr<3') and not has('paddleocr>=3.6') %}
    2. From 3.6, PaddleX restores the level when it imports Paddle: `python -m pip install -U paddleocr paddlex`.
    {% endif %}
  zh: |
    导入飞桨框架时（可能发生在创建产线的时候）会把 Python 根 logger 的级别重置为 `WARNING`，因此自己的 `INFO` 日志就不再输出了。

    1. 在创建产线之后再配置日志：`logging.basicConfig(level=logging.INFO, force=True)`；或者给自己的 logger 显式设置级别。
    {% if not has('paddleocr<3') and not has('paddleocr>=3.6') %}
    2. 从 3.6 起，PaddleX 导入飞桨后会恢复原来的级别：`python -m pip install -U paddleocr paddlex`。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/PaddleX/pull/5124
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17344
examples:
  match:
    - 'PaddleOCR() modifies the Python root logger level'
    - '导入 PaddleOCR 后，我自己项目中的 info 日志不打印了'
  no_match:
    - 'PaddleOCR 的日志怎么关闭？'
