confidence: certain
match:
  any:
    - '(?P<version>GLIBC_2\.\d+)[''"]? ?(not found|未找到|找不到)'
title:
  en: The system's glibc is too old
  zh: 系统的 glibc 版本太旧
advice:
  en: |
    The library needs {{ version }}, which is newer than this system's glibc. Paddle 3's Linux wheels need up to glibc 2.28, and CentOS 7 has 2.17.

    1. Run it in Docker, with Paddle's image or `python:3.10-slim`, or move to a newer system such as Ubuntu 20.04 or Rocky Linux 8. `ldd --version` shows what you have.
    {% if not has('paddle<3') %}
    2. To stay on CentOS 7, use the 2.x line: {% if env.build == 'gpu' %}`python -m pip install paddlepaddle-gpu==2.6.2`{% else %}`python -m pip install paddlepaddle==2.6.2`{% endif %} with `python -m pip install "paddleocr==2.10.0"`.
    {% endif %}
    3. Do not replace the system's glibc in place. A mistake there stops every program on the machine.
  zh: |
    该库需要 {{ version }}，比当前系统的 glibc 更新。Paddle 3 的 Linux 安装包最高需要 glibc 2.28，而 CentOS 7 只有 2.17。

    1. 建议在 Docker 中运行（飞桨官方镜像或 `python:3.10-slim`），或者换用 Ubuntu 20.04、Rocky Linux 8 等更新的系统。当前版本可用 `ldd --version` 查看。
    {% if not has('paddle<3') %}
    2. 如果必须留在 CentOS 7 上，可以使用 2.x：{% if env.build == 'gpu' %}`python -m pip install paddlepaddle-gpu==2.6.2`{% else %}`python -m pip install paddlepaddle==2.6.2`{% endif %} 搭配 `python -m pip install "paddleocr==2.10.0"`。
    {% endif %}
    3. 不要直接替换系统的 glibc，一旦出错整台机器的程序都无法运行。
general:
  version: {en: a glibc version, zh: 某个 glibc 版本}
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/73523
  - https://github.com/PaddlePaddle/Paddle/issues/29959
examples:
  match:
    - 'ImportError: /lib64/libm.so.6: version `GLIBC_2.27'' not found'
