match:
  - any:
      - 'cannot import name \S+ from ''?paddlex\.(?:utils|inference)\b'
      - 'No module named ''?paddlex\.(?:utils|inference)\.\w'
    none:
      - 'partially initialized|DEP_SPECS'
    report_none:
      - 'No module named .{0,400}(?:pyinstaller|nuitka)|(?:pyinstaller|nuitka).{0,400}No module named'
title:
  en: The installed PaddleX does not match the code that calls it
  zh: 已安装的 PaddleX 与调用它的代码版本不配套
advice:
  en: |
    The code imports a part of PaddleX that this copy does not have. Most likely `paddleocr`, or your own script, was written for another PaddleX release, or two copies are mixed.

    1. Upgrade both together: `python -m pip install -U paddleocr paddlex`. To stay on an older paddleocr, install the paddlex with the same minor version.
    2. Run `python -c "import paddlex; print(paddlex.__version__, paddlex.__file__)"`. A cloned or copied `paddlex` folder in the project hides the installed one.
    3. For a packaged program, delete `build` and `dist` and build again from that environment.
  zh: |
    代码导入了当前这份 PaddleX 中不存在的内容。很可能是 `paddleocr` 或你的脚本对应的是另一个版本的 PaddleX，或者环境中混有两份 PaddleX。

    1. 两个包一起升级：`python -m pip install -U paddleocr paddlex`。想保留旧版 paddleocr，就安装次版本号相同的 paddlex。
    2. 执行 `python -c "import paddlex; print(paddlex.__version__, paddlex.__file__)"`。项目中克隆或拷贝的 `paddlex` 目录会盖过已安装的那份。
    3. 如果是打包后的程序，请删除 `build` 和 `dist`，在该环境中重新打包。
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/4159
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17042
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.2.0/paddlex/utils/deps.py
examples:
  match:
    - 'ImportError: cannot import name ''DependencyError'' from ''paddlex.utils.deps'''
    - 'ModuleNotFoundError: No module named ''paddlex.inference.utils.benchmark'''
  no_match:
    - 'ImportError: cannot import name ''logging'' from ''paddlex.utils'' (partially initialized)'
    - |
      After pyinstaller:
      ModuleNotFoundError: No module named 'paddlex.inference.utils'
      No module named 'paddlex.inference.models'
