match:
  - any:
      - '(No matching distribution found for|satisfies the requirement) paddlepaddle'
    report:
      - 'Alpine Linux|python:\S*alpine|FROM \S*alpine|musllinux'
  - any:
      - 'Error (loading shared library ld-linux-x86-64|relocating \S*paddle)'
supersedes: [no-matching-paddle-wheel]
title:
  en: PaddlePaddle does not run on Alpine
  zh: PaddlePaddle 不支持 Alpine
advice:
  en: |
    This is most likely Alpine or another musl system. PaddlePaddle's Linux wheels need glibc, so pip ignores them, and they do not load if forced.

    1. Use a glibc base image such as `python:3.10-slim`.
    2. Add the libraries that Paddle and OpenCV need there: `apt-get update && apt-get install -y libgomp1 libgl1 libglib2.0-0`.
  zh: |
    当前系统很可能是 Alpine 等基于 musl 的发行版。PaddlePaddle 的 Linux 安装包依赖 glibc，pip 不会选用，强行安装也无法加载。

    1. 换成基于 glibc 的镜像，例如 `python:3.10-slim`。
    2. 再补上 Paddle 和 OpenCV 需要的系统库：`apt-get update && apt-get install -y libgomp1 libgl1 libglib2.0-0`。
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/29530
examples:
  match:
    - |
      FROM python:3.10-alpine
      ERROR: No matching distribution found for paddlepaddle
    - 'ImportError: Error loading shared library ld-linux-x86-64.so.2: No such file or directory'
  no_match:
    - |
      image: redis:7-alpine
      ERROR: No matching distribution found for paddlepaddle
