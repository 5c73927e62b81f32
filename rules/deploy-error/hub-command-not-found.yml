kind: cause
confidence: likely
match:
  any:
    - '\bhub: (?:command not found|not found|未找到命令)|command not found: hub\b|\bhub\W{1,3}(?:不是内部或外部命令|is not recognized as)'
title:
  en: The hub command is not installed or not on PATH
  zh: 找不到 hub 命令
advice:
  en: |
    `hub` comes from PaddleHub, which is most likely not installed in this environment, or whose scripts folder is not on `PATH`.

    1. Activate the environment and run `python -m pip install paddlehub`.
    2. If it is already installed, add the folder from `python -c "import sysconfig; print(sysconfig.get_path('scripts'))"` to `PATH`, or `~/.local/bin` after a user install.
  zh: |
    `hub` 命令来自 PaddleHub，很可能是当前环境没有安装，或其脚本目录不在 `PATH` 中。

    1. 激活环境后执行 `python -m pip install paddlehub`。
    2. 如果已经安装，把 `python -c "import sysconfig; print(sysconfig.get_path('scripts'))"` 输出的目录加入 `PATH`；用户级安装则是 `~/.local/bin`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/3304
  - https://github.com/PaddlePaddle/PaddleOCR/issues/6527
examples:
  match:
    - 'bash: hub: command not found'
  no_match:
    - 'bash: github: command not found'
