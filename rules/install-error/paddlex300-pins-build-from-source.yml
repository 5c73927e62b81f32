match:
  - any:
      - 'Failed building wheel for|Could not build wheels for|subprocess-exited-with-error|metadata-generation-failed'
    report:
      - 'paddle(x|ocr)(\[[\w,]+\])?( ?== ?|-)3\.0\.[01]\b'
      - '(numpy-1\.2[46]\.4|pandas-1\.5\.3|tokenizers-0\.19\.1)\.tar\.gz|wheels? for (pandas|numpy|tokenizers)|cpython-31\d[\\/]+pandas'
  - text:
      - 'pandas\S* (?:is )?incompatible with python 3\.1[23]'
    report:
      - 'paddle(x|ocr)(\[[\w,]+\])?( ?== ?|-)3\.0\.[01]\b'
  - text:
      - 'build[\\/]+lib\.[\w.-]+-cpython-31[23][\\/]+pandas'
    report:
      - 'paddle(x|ocr)(\[[\w,]+\])?( ?== ?|-)3\.0\.[01]\b'
    report_none:
      - 'Successfully installed'
supersedes: [wheel-build-failed, msvc-build-tools-missing]
title:
  en: PaddleX 3.0.0 and 3.0.1 pin packages that have no wheel for this Python
  zh: PaddleX 3.0.0、3.0.1 限定的依赖在当前 Python 上没有预编译包
advice:
  en: |
    pip is most likely compiling a package that PaddleX 3.0.0 and 3.0.1 pin. `pandas<=1.5.3` has no wheel for Python 3.12 or later, and `numpy==1.26.4` and `tokenizers==0.19.1` have none for 3.13.

    1. Upgrade, since later releases dropped those pins: `python -m pip install -U paddleocr paddlex`.
    2. To stay on that release, use Python 3.11 or 3.10.
  zh: |
    pip 很可能正在从源码编译 PaddleX 3.0.0、3.0.1 限定的旧依赖：`pandas<=1.5.3` 在 Python 3.12 及以上没有预编译包，`numpy==1.26.4` 和 `tokenizers==0.19.1` 在 3.13 上也没有。

    1. 后续版本已经放开这些限制，升级即可：`python -m pip install -U paddleocr paddlex`。
    2. 如果必须使用该版本，请改用 Python 3.11 或 3.10。
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/4080
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15307
  - https://github.com/PaddlePaddle/Paddle/issues/73068
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15489
examples:
  match:
    - |
      Collecting numpy==1.26.4 (from paddlex==3.0.0)
        Using cached numpy-1.26.4.tar.gz (15.8 MB)
        error: subprocess-exited-with-error
    - 'Installing paddlex==3.0.0 fails: pandas<=1.5.3 is incompatible with python 3.12'
    - |
      pip install paddleocr==3.0.0 报错
      creating build\lib.win-amd64-cpython-312\pandas\tests\io
  no_match:
    - |
      creating build\lib.win-amd64-cpython-312\pandas\tests\io
      Successfully installed paddleocr-3.0.0
