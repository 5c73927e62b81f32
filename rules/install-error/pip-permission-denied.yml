match:
  any:
    - 'Could not install packages due to an (OS|Environment)Error: \[(WinError (5|32)|Errno 13)\]'
title:
  en: pip cannot replace a file
  zh: pip 没有权限写入文件
advice:
  en: |
    {% if env.os in ('linux', 'macos') %}
    pip could not write to the environment, most likely because it belongs to the system or another user.

    1. Install into a virtual environment of your own: `python -m venv .venv && source .venv/bin/activate`.
    2. Outside a virtual environment, you can instead repeat the command with `--user`.
    {% else %}
    pip could not write to the environment. Most likely a running Python has the file open (typically `cv2.pyd` on Windows), or the environment belongs to another user.

    1. Close every Python process, notebook and IDE that uses this environment, then install again from a plain terminal.
    2. If the file is `cv2.pyd` and the command was `paddlex --install`, uninstall `opencv-python` first and reinstall it afterwards. Outside a virtual environment, add `--user` to that install.
    3. For a system-wide Python, install into a virtual environment of your own: `python -m venv .venv`.
    {% endif %}
  zh: |
    {% if env.os in ('linux', 'macos') %}
    pip 无法写入当前环境，很可能是该环境属于系统或其他用户。

    1. 改装到自己的虚拟环境：`python -m venv .venv && source .venv/bin/activate`。
    2. 不在虚拟环境中时，也可以在原命令后加上 `--user`。
    {% else %}
    pip 无法写入当前环境，很可能是文件正被运行中的 Python 占用（Windows 上常见的是 `cv2.pyd`），或者环境属于其他用户。

    1. 关闭所有使用该环境的 Python 进程、Notebook 和 IDE，再在普通终端里重新安装。
    2. 如果是执行 `paddlex --install` 时卡在 `cv2.pyd`，先卸载 `opencv-python`，之后再重新安装。不在虚拟环境中时，安装时请加上 `--user`。
    3. 如果用的是系统级 Python，请改装到自己的虚拟环境：`python -m venv .venv`。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/1803
  - https://github.com/PaddlePaddle/PaddleX/issues/2786
examples:
  match:
    - 'ERROR: Could not install packages due to an OSError: [WinError 5] 拒绝访问。: ''D:\\env\\Lib\\site-packages\\cv2\\cv2.pyd'''
  no_match:
    - 'ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device'
