confidence: certain
match:
  - any:
      - '(?P<library>lib(gthread-2\.0|glib-2\.0|SM|ICE|Xext|Xrender|X11|xcb)\.so[\d.]*): ?(cannot open|无法打开)'
  - any:
      - |
        (?&cannot_find)lib(?:gthread-2\.0|glib-2\.0|SM|Xext|Xrender)\.so[\d.]*
        |lib(?:gthread-2\.0|glib-2\.0|SM|Xext|Xrender)\.so[\d.]*(?&is_missing)
        |ImportError: ?lib(?:gthread-2\.0|glib-2\.0|SM|Xext|Xrender)\.so[\d.]*(?:[^\w.:]|\z)
    report_none:
      - '(?&traceback)'
supersedes: [shared-library-missing]
title:
  en: A system library that OpenCV needs is missing
  zh: 系统缺少 OpenCV 依赖的库
advice:
  en: |
    {{ library }} is not installed. The desktop build of OpenCV needs it, and servers and slim Docker images leave it out.

    1. Install the whole set: {{ shared.system_packages(apt='libgl1 libglib2.0-0 libsm6 libxext6 libxrender1 libxcb1', yum='mesa-libGL glib2 libSM libXext libXrender libxcb') }}.
    2. {{ shared.without_root(conda='libgl libglib xorg-libsm xorg-libxext xorg-libxrender libxcb') }}
  zh: |
    系统里没有 {{ library }}。桌面版 OpenCV 依赖它，而服务器和精简版 Docker 镜像通常不带。

    1. 一次装齐：{{ shared.system_packages(apt='libgl1 libglib2.0-0 libsm6 libxext6 libxrender1 libxcb1', yum='mesa-libGL glib2 libSM libXext libXrender libxcb') }}。
    2. {{ shared.without_root(conda='libgl libglib xorg-libsm xorg-libxext xorg-libxrender libxcb') }}
general:
  library: {en: A GLib or X11 library, zh: GLib 或 X11 相关的库}
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16287
  - https://github.com/PaddlePaddle/Paddle/issues/2112
  - https://github.com/PaddlePaddle/Paddle/issues/57204
examples:
  match:
    - 'ImportError: libgthread-2.0.so.0: cannot open shared object file: No such file or directory'
    - '缺少 libSM.so.6'
    - 'ImportError: libgthread-2.0.so.0'
  no_match:
    - |
      缺少 libSM.so.6
      Traceback (most recent call last):
        File "demo.py", line 8, in <module>
      KeyError: 'name'
