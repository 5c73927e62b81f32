kind: cause
confidence: likely
match:
  any:
    - '(?:No such file|找不到|缺少|FileNotFoundError).{0,80}.{0,80}Cython[\\/]+Utility[\\/]'
title:
  en: The bundle lacks Cython's utility files
  zh: 打包时漏掉了 Cython 的 Utility 文件
advice:
  en: |
    Importing Paddle pulls in setuptools and, through it, Cython, which reads template files from `Cython/Utility`. The packager most likely left them out.

    1. Build again with `--collect-data Cython` (Nuitka: `--include-package-data=Cython`), or copy `site-packages/Cython/Utility` to the path in the error.
  zh: |
    导入 Paddle 时会经由 setuptools 导入 Cython，后者需要读取 `Cython/Utility` 下的模板文件，而打包时很可能漏掉了它们。

    1. 加上 `--collect-data Cython` 重新打包（Nuitka 为 `--include-package-data=Cython`），或把 `site-packages/Cython/Utility` 复制到报错中的路径。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15100
examples:
  match:
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''D:\\app\\_internal\\Cython\\Utility\\CppSupport.cpp'''
    - '打包后找不到 Cython\Utility\CppSupport.cpp'
  no_match:
    - 'ModuleNotFoundError: No module named ''Cython'''
