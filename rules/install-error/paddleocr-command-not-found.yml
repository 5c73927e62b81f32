match:
  any:
    - '\b(paddleocr|paddlex|PPOCRLabel): (command not found|not found|未找到命令)'
    - 'command not found: (paddleocr|paddlex|PPOCRLabel)\b'
    - '\b(paddleocr|paddlex|PPOCRLabel)[''"]? ?(is not recognized as|不是内部(?:或外部)?命令|项识别为)'
  none:
    - 'failed to (solve|resolve)|docker\.io/'
title:
  en: The command is not on PATH
  zh: 找不到命令
advice:
  en: |
    The shell cannot find the command. Most likely its package is not installed in the active environment, or pip's script folder is not on `PATH`.

    1. Activate the environment and check with `python -m pip show paddleocr` (or `paddlex`, `PPOCRLabel`). Cloning the repository or installing its `requirements.txt` does not create the command; `python -m pip install paddleocr` does.
    2. If it is installed, add pip's script folder to `PATH` and open a new terminal. `python -c "import sysconfig; print(sysconfig.get_path('scripts'))"` prints it; after `pip install --user` it is {% if env.os == 'windows' %}under `%APPDATA%\Python`{% else %}usually `~/.local/bin`{% endif %}.
  zh: |
    终端找不到这个命令，很可能是当前环境没有安装对应的包，或者 pip 的脚本目录不在 `PATH` 中。

    1. 激活环境后用 `python -m pip show paddleocr`（或 `paddlex`、`PPOCRLabel`）确认是否已安装。只克隆仓库或安装 `requirements.txt` 不会生成命令，需要执行 `python -m pip install paddleocr`。
    2. 如果已经安装，把脚本目录加入 `PATH` 并重新打开终端。该目录可用 `python -c "import sysconfig; print(sysconfig.get_path('scripts'))"` 查看；用 `pip install --user` 安装时{% if env.os == 'windows' %}在 `%APPDATA%\Python` 下{% else %}一般是 `~/.local/bin`{% endif %}。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/4492
  - https://github.com/PaddlePaddle/PaddleOCR/issues/2845
  - https://github.com/PaddlePaddle/PaddleOCR/issues/3363
examples:
  match:
    - 'bash: paddleocr: command not found'
    - 'zsh: command not found: paddleocr'
    - '''paddleocr'' 不是内部或外部命令，也不是可运行的程序'
    - '提示 paddleocr不是内部命令'
  no_match:
    - 'ERROR: failed to solve: docker.io/library/paddleocr: not found'
