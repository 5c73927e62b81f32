match:
  any:
    - '(No matching distribution found for|satisfies the requirement) paddlepaddle'
  report:
    - '32 bit \(Intel\)|Python3\d+-32\b|\bi686\b|\barmv7l\b|cp3\d+m?-win32\.whl|\b32 ?位的? ?python|32-bit python'
  report_none:
    - '64 bit \(AMD64\)|不是 ?32|not (a )?32'
supersedes: [no-matching-paddle-wheel]
title:
  en: PaddlePaddle needs a 64-bit Python
  zh: PaddlePaddle 需要 64 位 Python
advice:
  en: |
    Your Python is most likely 32-bit, and PaddlePaddle has only 64-bit wheels.

    1. Confirm with `python -c "import platform; print(platform.architecture()[0])"`.
    2. Install a 64-bit Python 3.9–3.13, create a new environment with it and install again. A 32-bit operating system, including 32-bit Raspberry Pi OS, has to be replaced first.
  zh: |
    你的 Python 很可能是 32 位的，而 PaddlePaddle 只提供 64 位安装包。

    1. 用 `python -c "import platform; print(platform.architecture()[0])"` 确认。
    2. 安装 64 位的 Python 3.9–3.13，新建环境后重新安装。如果操作系统本身是 32 位（包括 32 位树莓派系统），需要先换成 64 位系统。
sources:
  - https://github.com/PaddlePaddle/docs/pull/959
  - https://github.com/PaddlePaddle/Paddle/issues/10933
examples:
  match:
    - |
      Python 3.10.4 [MSC v.1929 32 bit (Intel)] on win32
      ERROR: No matching distribution found for paddlepaddle
  no_match:
    - |
      确认过不是32位python
      ERROR: No matching distribution found for paddlepaddle
