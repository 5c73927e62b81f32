match:
  any:
    - 'No module named [''"]?(?P<module>setuptools|distutils|pkg_resources)\b'
  none:
    - 'pip-build-env|No module named [''"]?(setuptools|distutils)\.\w'
when: {frozen: false}
title:
  en: setuptools is missing from the environment
  zh: 环境中缺少 setuptools
advice:
  en: |
    {{ module }} comes from `setuptools`, which this environment most likely lacks. Since Python 3.12, new environments do not include it and `distutils` has left the standard library, but Paddle and some dependencies still import them.

    1. Install it: {% if module == 'pkg_resources' %}`python -m pip install "setuptools<81"`. The limit matters, because the newest releases dropped `pkg_resources`{% else %}`python -m pip install setuptools`{% endif %}.
    2. With uv or Poetry, add it to the project's dependencies so that the next sync keeps it.
  zh: |
    {{ module }} 由 `setuptools` 提供，而当前环境很可能没有安装它。从 Python 3.12 起，新建的环境不再自带 `setuptools`，标准库也移除了 `distutils`，但 Paddle 和部分依赖仍会导入它们。

    1. 安装即可：{% if module == 'pkg_resources' %}`python -m pip install "setuptools<81"`（最新版已移除 `pkg_resources`，所以要限定版本）{% else %}`python -m pip install setuptools`{% endif %}。
    2. 使用 uv 或 Poetry 时请把它加入项目依赖，否则下次同步会被删掉。
general:
  module: {en: The missing module, zh: 缺少的模块}
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15501
  - https://github.com/PaddlePaddle/Paddle/blob/v2.6.2/python/paddle/utils/cpp_extension/cpp_extension.py#L21
examples:
  match:
    - 'ModuleNotFoundError: No module named ''setuptools'''
    - 'ModuleNotFoundError: No module named ''distutils'''
  no_match:
    - 'ModuleNotFoundError: No module named ''distutils.msvccompiler'''
