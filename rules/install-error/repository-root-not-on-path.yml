match:
  - any:
      - 'No module named [''"]?(?P<module>ppocr|ppstructure)\b'
    none:
      - 'No module named [''"]?pp\w+\.\w'
  - any:
      - 'No module named [''"]?(?P<module>tools)\b'
    none:
      - 'No module named [''"]?tools\.\w'
    report:
      - 'ppocr|paddleocr[\\/]+|tools\.infer'
when: {frozen: false}
title:
  en: The repository's root is not on Python's path
  zh: 仓库根目录不在 Python 搜索路径中
advice:
  en: |
    {{ module }} is a folder of the repository, not a package to install with pip. Most likely the script was moved out of the clone, or is started in a way that leaves the clone's root off the import path.

    1. Keep the script in its place and run it from the repository's root, as in `python tools/train.py …`.
    2. For your own scripts, add the root to the path: {% if env.os == 'windows' %}`set PYTHONPATH=C:\path\to\PaddleOCR`{% else %}`export PYTHONPATH=/path/to/PaddleOCR`{% endif %}.
    3. For inference alone, use the pip package with `from paddleocr import PaddleOCR`. Its 3.x releases no longer contain `ppocr` or `tools`.
  zh: |
    {{ module }} 是仓库里的一个目录，不是用 pip 安装的包。很可能是脚本被移出了仓库，或者启动方式导致仓库根目录不在搜索路径中。

    1. 保持脚本位置不变，在仓库根目录运行，例如 `python tools/train.py …`。
    2. 自己写的脚本需要把根目录加入搜索路径：{% if env.os == 'windows' %}`set PYTHONPATH=C:\path\to\PaddleOCR`{% else %}`export PYTHONPATH=/path/to/PaddleOCR`{% endif %}。
    3. 如果只做推理，直接用 pip 包的 `from paddleocr import PaddleOCR` 即可。3.x 的 pip 包里已经没有 `ppocr` 和 `tools`。
general:
  module: {en: The missing module, zh: 缺少的模块}
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/2979
  - https://github.com/PaddlePaddle/PaddleOCR/issues/1024
examples:
  match:
    - 'ModuleNotFoundError: No module named ''ppocr'''
    - |
      import tools.infer.utility as utility
      ModuleNotFoundError: No module named 'tools'
  no_match:
    - 'ModuleNotFoundError: No module named ''ppocr.modeling.my_head'''
    - |
      import tools.infer.utility as utility
      ModuleNotFoundError: No module named 'tools.infer'
    - 'ModuleNotFoundError: No module named ''ppdet'''
