kind: cause
confidence: certain
match:
  any:
    - 'paddlex\.utils\.deps\W* has no attribute \W?(?:BASE_)?DEP_SPECS'
title:
  en: The packaging script is for another PaddleX version
  zh: 打包脚本与 PaddleX 版本不对应
advice:
  en: |
    The packaging guide's script reads PaddleX's list of dependencies, which is `DEP_SPECS` in PaddleX 3.0 and `BASE_DEP_SPECS` by 3.3. Your copy uses the name that your version lacks.

    1. Change `paddlex.utils.deps.DEP_SPECS` to `paddlex.utils.deps.BASE_DEP_SPECS` in the script, or the reverse on an old PaddleX.
  zh: |
    打包指南中的脚本要读取 PaddleX 的依赖列表，它在 PaddleX 3.0 中叫 `DEP_SPECS`，到 3.3 已改名为 `BASE_DEP_SPECS`。你的脚本用的名字与所装版本不符。

    1. 把脚本中的 `paddlex.utils.deps.DEP_SPECS` 改为 `paddlex.utils.deps.BASE_DEP_SPECS`；旧版 PaddleX 则反过来。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/utils/deps.py#L81
  - https://github.com/PaddlePaddle/PaddleOCR/blob/09a41dddddd3489a71cf8ace459aa80918c10cdb/docs/version3.x/deployment/packaging.md
examples:
  match:
    - 'AttributeError: module ''paddlex.utils.deps'' has no attribute ''DEP_SPECS'''
  no_match:
    - 'What is DEP_SPECS for?'
