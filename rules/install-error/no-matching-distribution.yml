match:
  any:
    - '(?:No matching distribution found for|satisfies the requirement) (?P<requirement>[a-z][\w.\[\]<>=!~,*+-]*)'
    - 'Ignored the following versions that require a different python version'
  report_none:
    - '(?:found for|the requirement) (?:paddlepaddle|ultra)'
title:
  en: 'pip finds no usable release of a package'
  zh: 'pip 找不到可用的软件包版本'
advice:
  en: |
    pip found no release of {{ requirement }} that it can install here. Most likely that version does not exist for your Python and platform, or pip is too old to recognise its wheels.

    1. Upgrade pip, then repeat the install with `--prefer-binary`: `python -m pip install -U pip setuptools wheel`.
    2. Use a supported Python. 64-bit 3.10 has wheels for the dependencies of both PaddleOCR 2.10 and 3.x: `conda create -n paddle python=3.10`. PaddleOCR 2.7 and later need at least 3.8, and the pins in older releases have no wheels for recent Pythons.
    3. If the error says `from versions: none`, check the name and try again without `-i` and with `--isolated`, since your index may not carry it. `cv2`, `PIL` and `yaml` install as `opencv-python`, `Pillow` and `PyYAML`.
    4. If the pin is in your own requirements file, choose a version from the list in the error.
  zh: |
    pip 找不到能在当前环境安装的 {{ requirement }}。很可能是该版本不支持你的 Python 版本或平台，或者 pip 太旧，识别不了它的 wheel。

    1. 先升级 pip，再加上 `--prefer-binary` 重新安装：`python -m pip install -U pip setuptools wheel`。
    2. 换用受支持的 Python。PaddleOCR 2.10 和 3.x 的依赖在 64 位 Python 3.10 上都有 wheel：`conda create -n paddle python=3.10`。PaddleOCR 2.7 起至少需要 3.8，而更早版本锁定的依赖没有适用于新版 Python 的 wheel。
    3. 如果提示 `from versions: none`，请检查包名，并去掉 `-i`、加上 `--isolated` 再试，当前的源可能没有收录。`cv2`、`PIL`、`yaml` 对应的包名是 `opencv-python`、`Pillow`、`PyYAML`。
    4. 如果版本是你自己的依赖文件锁定的，请从报错列出的版本中另选一个。
general:
  requirement:
    en: a required package
    zh: 某个依赖
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/4117
  - https://github.com/PaddlePaddle/PaddleOCR/issues/10601
  - https://github.com/PaddlePaddle/PaddleOCR/issues/11169
examples:
  match:
    - 'ERROR: No matching distribution found for scikit-image==0.17.2'
    - 'ERROR: Ignored the following versions that require a different python version: 10.0.0 Requires-Python >=3.8'
  no_match:
    - 'ERROR: No matching distribution found for paddleocr==9.9'
    - |
      ERROR: Ignored the following versions that require a different python version: 3.0.0 Requires-Python >=3.8
      ERROR: No matching distribution found for paddlepaddle==3.0.0
