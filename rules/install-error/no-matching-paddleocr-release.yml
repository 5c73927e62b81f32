match:
  any:
    - '(No matching distribution found for|satisfies the requirement) (?P<requirement>paddle(ocr|x)\b[^ (]*)'
  none:
    - 'paddle(ocr|x)-\w'
supersedes: [no-matching-distribution]
title:
  en: The index does not offer that release
  zh: 当前 pip 源里没有该版本
advice:
  en: |
    pip found no {{ requirement }}. Most likely the index does not carry it: a mirror can lag behind a release, and Paddle's own index is meant for the framework.

    1. Install from PyPI itself: `python -m pip install --isolated -U paddleocr`, with `paddlex` or a version as needed.
    2. Pick a version from the list in the error. Branch names and Git tags do not always have a package of the same number.
    3. Check `python -VV`. Current releases need Python 3.8 or later.
  zh: |
    pip 没有找到 {{ requirement }}，很可能是当前源里没有：镜像源同步新版本会有延迟，飞桨官方源则主要用于安装框架。

    1. 直接从 PyPI 安装：`python -m pip install --isolated -U paddleocr`（按需换成 `paddlex` 或指定版本）。
    2. 从报错列出的版本中选择。分支名和 Git 标签不一定有同号的 pip 包。
    3. 用 `python -VV` 确认版本，目前的发行版需要 Python 3.8 及以上。
general:
  requirement: {en: such release, zh: 该版本}
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15272
examples:
  match:
    - 'ERROR: Could not find a version that satisfies the requirement paddleocr==3.0.0 (from versions: 2.7.0.3, 2.10.0)'
  no_match:
    - 'ERROR: No matching distribution found for paddlex-hpi'
