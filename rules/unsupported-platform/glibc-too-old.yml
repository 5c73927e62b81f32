confidence: certain
match:
  - any:
      - '(?P<version>GLIBC_2\.(?P<minor>\d+))[''"]? ?(not found|未找到|找不到)'
  - any:
      - '(?&cannot_find)(?P<version>GLIBC_2\.(?P<minor>\d+))'
    report_none:
      - '(?&traceback)'
title:
  en: The system's glibc is too old
  zh: 系统的 glibc 版本太旧
advice:
  en: |
    The library needs {{ version }}, which is newer than this system's glibc. {% if minor and minor|int > 28 %}It was built on a newer system: Ubuntu 20.04 has glibc 2.31, and 22.04 has 2.35.{% else %}Paddle 3's Linux wheels need up to glibc 2.28, and CentOS 7 has 2.17.{% endif %} Do not replace the system's glibc in place. A mistake there stops every program on the machine.

    1. Run it in Docker, with Paddle's image or `python:3.10-slim`, or move to a system with that glibc{% if not minor or minor|int <= 28 %}, such as Ubuntu 20.04 or Rocky Linux 8{% endif %}. `ldd --version` shows what you have.
    {% if minor and minor|int > 28 %}
    2. Or install an older release of the package named after `required by`, or build it on this machine.
    {% elif not has('paddle<3') and env.distro != 'debian' and env.product not in ('vl', 'other') %}
    2. To stay on CentOS 7, use the 2.x line: {% if env.build == 'gpu' %}`python -m pip install paddlepaddle-gpu=={{ recommended.paddle2 }}`{% else %}`python -m pip install paddlepaddle=={{ recommended.paddle2 }}`{% endif %} with `python -m pip install "paddleocr=={{ recommended.paddleocr2 }}"`.
    {% endif %}
  zh: |
    该库需要 {{ version }}，比当前系统的 glibc 更新。{% if minor and minor|int > 28 %}它是在更新的系统上编译的：Ubuntu 20.04 的 glibc 是 2.31，22.04 是 2.35。{% else %}Paddle 3 的 Linux 安装包最高需要 glibc 2.28，而 CentOS 7 只有 2.17。{% endif %}不要直接替换系统的 glibc，一旦出错整台机器的程序都无法运行。

    1. 建议在 Docker 中运行（飞桨官方镜像或 `python:3.10-slim`），或者换用{% if not minor or minor|int <= 28 %} Ubuntu 20.04、Rocky Linux 8 等{% endif %}更新的系统。当前版本可用 `ldd --version` 查看。
    {% if minor and minor|int > 28 %}
    2. 也可以把 `required by` 后面那个库所属的包降级，或在本机重新编译它。
    {% elif not has('paddle<3') and env.distro != 'debian' and env.product not in ('vl', 'other') %}
    2. 如果必须留在 CentOS 7 上，可以使用 2.x：{% if env.build == 'gpu' %}`python -m pip install paddlepaddle-gpu=={{ recommended.paddle2 }}`{% else %}`python -m pip install paddlepaddle=={{ recommended.paddle2 }}`{% endif %} 搭配 `python -m pip install "paddleocr=={{ recommended.paddleocr2 }}"`。
    {% endif %}
general:
  version: {en: a glibc version, zh: 某个 glibc 版本}
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/73523
  - https://github.com/PaddlePaddle/Paddle/issues/29959
examples:
  match:
    - 'ImportError: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34'' not found (required by /opt/app/libocr.so)'
    - 'ImportError: /lib64/libm.so.6: version `GLIBC_2.27'' not found'
    - 'import paddle 提示找不到GLIBC_2.27'
  no_match:
    - |
      import paddle 提示找不到GLIBC_2.27
      Traceback (most recent call last):
        File "demo.py", line 8, in <module>
      KeyError: 'name'
