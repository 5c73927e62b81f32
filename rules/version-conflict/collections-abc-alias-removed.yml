confidence: certain
match:
  any:
    - 'cannot import name [''"]?(Mapping|MutableMapping|Sequence|Iterable|Callable)[''"]? from [''"]?collections\b'
    - 'module [''"]?collections[''"]? has no attribute [''"]?(Mapping|MutableMapping|Sequence|Iterable|Callable)\b'
title:
  en: The code is too old for Python 3.10
  zh: 代码不兼容 Python 3.10 及以上
advice:
  en: |
    Python 3.10 removed aliases such as `collections.Mapping`, and the package in the last frame still uses them. With PaddleOCR that is usually `attrdict`.

    1. If it is `attrdict`, replace it: `python -m pip uninstall -y attrdict`, then `python -m pip install attrdict3`.
    2. Otherwise upgrade that package, or change `collections` to `collections.abc` on that line, or use Python 3.9.
  zh: |
    Python 3.10 移除了 `collections.Mapping` 等别名，而报错堆栈最后一层的包仍在使用。在 PaddleOCR 中通常是 `attrdict`。

    1. 如果是 `attrdict`，换成兼容版本：先 `python -m pip uninstall -y attrdict`，再 `python -m pip install attrdict3`。
    2. 如果是其他包，可以升级它，或把那一行的 `collections` 改成 `collections.abc`，或者改用 Python 3.9。
sources:
  - https://github.com/l3uddz/plex_dupefinder/issues/63
  - https://github.com/LAION-AI/Open-Assistant/issues/16
examples:
  match:
    - 'ImportError: cannot import name ''Mapping'' from ''collections'' (/usr/lib/python3.10/collections/__init__.py)'
    - 'AttributeError: module ''collections'' has no attribute ''Sequence'''
  no_match:
    - 'AttributeError: module ''collections'' has no attribute ''OrderDict'''
