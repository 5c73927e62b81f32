kind: cause
confidence: likely
match:
  - any:
      - '(?:No such file|找不到|缺少).{0,80}.{0,80}paddlex[\\/]+\.version'
  - any:
      - 'pipeline ?\([^)]+\) ?does not exist'
      - 'No such file or directory.{0,80}.{0,80}paddlex[\\/]+(?:configs|repo_apis|utils)[\\/]'
    requires:
      frozen: true
  - any:
      - 'pipeline ?\([^)]+\) ?does not exist'
    report:
      - '(?&bundled)'
    report_none:
      - 'docker|镜像|conda.pack|\bwhl\b|\bwheel\b|cpp_infer|ppocr\.exe'
supersedes:
  - pipeline-name-unknown
title:
  en: The bundle lacks PaddleX's data files
  zh: 打包时漏掉了 PaddleX 的数据文件
advice:
  en: |
    PaddleX reads its `.version` file and its pipeline configs from its own package, and the packager most likely copied only the Python code.

    1. Build again with `--collect-data paddlex --collect-binaries paddle` (Nuitka: `--include-package-data=paddlex --include-package-data=paddleocr`).
    2. Add `--copy-metadata` (Nuitka: `--include-distribution-metadata=`) for `paddlex` and each of its installed dependencies, or the next error will be `requires additional dependencies`. The packaging guide has a script that does this.
  zh: |
    PaddleX 需要读取包内的 `.version` 和产线配置文件，而打包时很可能只带上了 Python 代码。

    1. 加上 `--collect-data paddlex --collect-binaries paddle` 重新打包（Nuitka 为 `--include-package-data=paddlex --include-package-data=paddleocr`）。
    2. 同时为 `paddlex` 及其已安装的各项依赖加上 `--copy-metadata`（Nuitka 为 `--include-distribution-metadata=`），否则接下来会报 `requires additional dependencies`。官方打包指南中有现成的脚本。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/09a41dddddd3489a71cf8ace459aa80918c10cdb/docs/version3.x/deployment/packaging.md
  - https://github.com/PaddlePaddle/PaddleX/issues/4264
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17850
examples:
  match:
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''C:\\Temp\\_MEI3275\\paddlex\\.version'''
    - |
      Traceback (most recent call last):
        File "main.py", line 116, in <module>
        File "PyInstaller\loader\pyimod02_importers.py", line 152, in exec_module
      Exception: The pipeline (OCR) does not exist! Please use a pipeline name or a config file path!
    - |
      Traceback (most recent call last):
        File "main.py", line 116, in <module>
        File "PyInstaller\loader\pyimod02_importers.py", line 152, in exec_module
      FileNotFoundError: [Errno 2] No such file or directory: '/app/_internal/paddlex/configs/pipelines/OCR.yaml'
    - '用 PyInstaller 打包后运行报错 the pipeline(OCR）does not exist'
    - '找不到 _internal\paddlex\.version'
    - '打包后运行报错 The pipeline (OCR) does not exist'
  no_match:
    - 'Exception: The pipeline (OCR2) does not exist! Please use a pipeline name or a config file path!'
    - 'Docker 镜像打包后运行报错 The pipeline (OCR) does not exist'
