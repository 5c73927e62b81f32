match:
  any:
    - 'module ''?paddlex''? has no attribute ''?(?P<name>load_model|det|seg|cls|datasets|transforms|deploy)\b'
    - 'cannot import name ''?(?P<name>transforms|load_model|det|seg|cls|deploy)''? from ''?paddlex''?(?: |\.? ?\()'
    - 'No module named ''?(?P<name>paddlex\.(?:det|seg|cls|cv|deploy|transforms))\b'
  none:
    - 'partially initialized|is not a package|unknown location'
when: {paddlex: '>=3'}
title:
  en: The code is for PaddleX 1.x or 2.x, whose API is gone in 3.x
  zh: 代码基于 PaddleX 1.x 或 2.x，这些接口在 3.x 中已不存在
advice:
  en: |
    The code most likely comes from a PaddleX 1.x or 2.x project. PaddleX 3 is a rewrite and does not have {{ name }}.

    1. To run the old project or its models, install the PaddleX and PaddlePaddle releases that it was written for, in a separate environment. For 2.x code that is `python -m pip install "paddlex==2.1.0"`, with a PaddlePaddle of its time.
    2. To move to 3.x, predict with `paddlex.create_model(model_name=..., model_dir=...)` or `paddlex.create_pipeline(...)`, and train with `python main.py -c <module config>` in the PaddleX repository.
  zh: |
    这段代码很可能来自 PaddleX 1.x 或 2.x 的项目。PaddleX 3 是完全重写的版本，没有 {{ name }}。

    1. 要运行旧项目或旧模型，请在单独的环境中安装它对应的 PaddleX 和 PaddlePaddle。2.x 的代码可用 `python -m pip install "paddlex==2.1.0"`，并搭配同时期的 PaddlePaddle。
    2. 迁移到 3.x 时，推理使用 `paddlex.create_model(model_name=..., model_dir=...)` 或 `paddlex.create_pipeline(...)`，训练则在 PaddleX 仓库中执行 `python main.py -c <模块配置文件>`。
general:
  name:
    en: the module or function in the error
    zh: 报错中的模块或函数
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/2522
  - https://github.com/PaddlePaddle/PaddleX/issues/4743
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/__init__.py
examples:
  match:
    - 'AttributeError: module ''paddlex'' has no attribute ''load_model'''
    - 'ImportError: cannot import name ''transforms'' from ''paddlex'' (/opt/venv/lib/python3.11/site-packages/paddlex/__init__.py)'
    - 'ModuleNotFoundError: No module named ''paddlex.det'''
  no_match:
    - 'ModuleNotFoundError: No module named ''paddlex.det''; ''paddlex'' is not a package'
