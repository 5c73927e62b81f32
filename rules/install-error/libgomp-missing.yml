confidence: certain
match:
  - any:
      - 'libgomp\.so\.1: ?(cannot open|无法打开)'
  - any:
      - |
        (?&cannot_find)libgomp\.so\.1
        |libgomp\.so\.1(?&is_missing)
    report_none:
      - '(?&traceback)'
supersedes: [shared-library-missing]
title:
  en: The OpenMP runtime libgomp is missing
  zh: 系统缺少 libgomp
advice:
  en: |
    Paddle's Linux wheels link to `libgomp.so.1`, GCC's OpenMP runtime, which slim Docker images leave out.

    1. Install it: {{ shared.system_packages(apt='libgomp1', yum='libgomp') }}. In a slim image, add {% if env.distro == 'redhat' %}`mesa-libGL`{% else %}`libgl1` and `libglib2.0-0`{% endif %} at the same time, for OpenCV.
    2. {{ shared.without_root(conda='libgomp') }}
  zh: |
    Paddle 的 Linux 安装包依赖 GCC 的 OpenMP 运行库 `libgomp.so.1`，精简版 Docker 镜像里没有它。

    1. 安装该库：{{ shared.system_packages(apt='libgomp1', yum='libgomp') }}。精简镜像建议同时安装 {% if env.distro == 'redhat' %}`mesa-libGL`{% else %}`libgl1` 和 `libglib2.0-0`{% endif %}，接下来 OpenCV 会用到。
    2. {{ shared.without_root(conda='libgomp') }}
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/57204
  - https://github.com/oobabooga/textgen/issues/6917
examples:
  match:
    - 'ImportError: libgomp.so.1: cannot open shared object file: No such file or directory'
    - 'libgomp.so.1 not found'
  no_match:
    - |
      libgomp.so.1 not found
      Traceback (most recent call last):
        File "demo.py", line 8, in <module>
      KeyError: 'name'
