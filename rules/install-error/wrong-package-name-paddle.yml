match:
  - any:
      - |
        No module named ['"]?(common|dual|tight|prox)\b|subprocess-exited-with-error
        |metadata-generation-failed|Command errored out
    report:
      - 'import common, dual, tight|\bpaddle-1\.0\.2\.tar\.gz'
  - any:
      - 'No module named [''"]?(common|dual|tight|prox)\b'
    report:
      - 'pip3? install paddle[^\w-]'
  - any:
      - 'module [''"]?paddle[''"]? has no attribute|cannot import name \S+ from [''"]?paddle\b'
    report:
      - '(?:[^\w-])paddle(==| +)1\.(0\.2|1\.\d\d)\b'
  - any:
      - 'module [''"]?paddle[''"]? has no attribute|cannot import name \S+ from [''"]?paddle\b'
    report:
      - '\bpaddle: ?1\.0\.2\b'
      - 'paddleocr'
supersedes: [wheel-build-failed, paddle-not-installed, paddle-install-damaged, paddle-too-old-for-code]
title:
  en: The pip package is paddlepaddle, not paddle
  zh: pip 包名是 paddlepaddle，不是 paddle
advice:
  en: |
    You most likely installed `paddle` from PyPI, which is an unrelated project. The framework is imported as `paddle` but installed as `paddlepaddle`. Do not install `common`, `dual`, `tight` or `prox`. They belong to the other project.

    1. Remove it, with any framework files that it overwrote: `python -m pip uninstall -y paddle paddlepaddle paddlepaddle-gpu`.
    2. Install the framework: {{ shared.install_paddle() }}. Commands for other hardware are at [paddlepaddle.org.cn](https://www.paddlepaddle.org.cn/install/quick).
  zh: |
    你很可能安装了 PyPI 上的 `paddle`，那是一个无关的项目。飞桨的导入名是 `paddle`，pip 包名却是 `paddlepaddle`。不需要安装 `common`、`dual`、`tight`、`prox`，它们属于那个无关项目。

    1. 把它和可能被它覆盖的框架一起卸载：`python -m pip uninstall -y paddle paddlepaddle paddlepaddle-gpu`。
    2. 安装飞桨框架：{{ shared.install_paddle() }}。其他硬件的安装命令见 [paddlepaddle.org.cn](https://www.paddlepaddle.org.cn/install/quick)。
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/41213
  - https://github.com/PaddlePaddle/PaddleOCR/issues/13246
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17115
examples:
  match:
    - |
      Using cached paddle-1.0.2.tar.gz (579 kB)
      error: subprocess-exited-with-error
    - |
      pip install paddle 报错
      ModuleNotFoundError: No module named 'common'
    - |
      pip freeze:
      paddle==1.1.10
      paddleocr==3.3.2
      AttributeError: module 'paddle' has no attribute 'device'
    - |
      Paddle: 1.0.2 PaddleOCR: 2.6.1
      ImportError: cannot import name 'inference' from 'paddle'
  no_match:
    - 'ModuleNotFoundError: No module named ''common'''
