match:
  any:
    - 'No module named [''"]?numpy\._core\b'
  none:
    - '_multiarray_umath'
when: {frozen: false}
title:
  en: The file was saved with NumPy 2
  zh: 文件是在 NumPy 2 下保存的
advice:
  en: |
    You are most likely loading a pickle, such as a `.pdparams` or `.states` checkpoint, that was saved under NumPy 2, and this NumPy is too old to read it.

    1. Run `python -m pip install numpy==1.26.4`. That release reads such files, still suits packages built for NumPy 1.x, and needs Python 3.9 or later.
    2. If the error comes from an import rather than from loading a file, reinstall NumPy with `--force-reinstall` and restart Python.
  zh: |
    很可能是正在加载的 pickle 文件（如 `.pdparams`、`.states`）是在 NumPy 2 下保存的，而当前的 NumPy 太旧，无法读取。

    1. 升级 NumPy：`python -m pip install numpy==1.26.4`。该版本能读取这类文件，也兼容基于 NumPy 1.x 编译的包，需要 Python 3.9 及以上。
    2. 如果不是加载文件，而是 import 时报错，请加 `--force-reinstall` 重装 NumPy 并重启 Python。
sources:
  - https://github.com/4DVLab/DexGrasp-Anything/issues/7
examples:
  match:
    - 'ModuleNotFoundError: No module named ''numpy._core'''
  no_match:
    - 'ModuleNotFoundError: No module named ''numpy._core._multiarray_umath'''
