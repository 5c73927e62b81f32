match:
  any:
    - 'No module named [''"]?(?P<module>_bz2|_lzma|_ctypes|_sqlite3|_ssl)\b'
when: {frozen: false}
title:
  en: Python was built without part of its standard library
  zh: Python 编译时缺少标准库模块
advice:
  en: |
    {{ module }} is part of Python itself, so pip cannot install it. This Python was most likely compiled, by hand or by pyenv, without the development headers for it.

    1. Install the headers: `apt-get install -y libbz2-dev liblzma-dev libffi-dev libsqlite3-dev libssl-dev`, or `yum install -y bzip2-devel xz-devel libffi-devel sqlite-devel openssl-devel`.
    2. Then compile and install Python again. A Python from conda or the distribution avoids the problem.
  zh: |
    {{ module }} 是 Python 自带的模块，不能用 pip 安装。这个 Python 很可能是在缺少相应开发包的情况下编译的（手动或通过 pyenv）。

    1. 先安装开发包：`apt-get install -y libbz2-dev liblzma-dev libffi-dev libsqlite3-dev libssl-dev`，或 `yum install -y bzip2-devel xz-devel libffi-devel sqlite-devel openssl-devel`。
    2. 然后重新编译安装 Python。也可以直接改用 conda 或系统自带的 Python。
general:
  module: {en: The missing module, zh: 缺少的模块}
sources:
  - https://github.com/python/cpython/issues/116224
  - https://github.com/pyenv/pyenv/issues/3071
examples:
  match:
    - 'ModuleNotFoundError: No module named ''_bz2'''
