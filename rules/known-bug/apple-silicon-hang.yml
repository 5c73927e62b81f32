match:
  - text:
      - '卡住|卡死|无响应|没有?反应|\b(hangs?|hanging|freez(es?|ing)|(is|gets) (frozen|stuck)|stuck (at|forever|indefinitely))\b'
    report:
      - '\bM[1-4]\b|Apple silicon|macOS-[\d.]+-arm64|M ?系列'
      - '\bmac(os|book|mini|\b)|apple|苹果'
      - 'ppocr DEBUG|paddleocr --image_dir|\.ocr\('
    report_none:
      - 'PyMuPDF wheel|Building wheel|Traceback \(most recent|\.predict\(|paddlex|PP-OCRv[56]|paddle(paddle|ocr)?[ =:]{1,3}v?3\.\d|aarch64'
      - '(不会|没有|不再)卡[住死]|(not|n''t|never) (hang|freeze)|(下载|download).{0,20}(卡[住死]|stuck|hang)'
  - text:
      - '(?:识别|推理|预测|ocr\(\))[^。,]{0,16}(?:卡住|卡死|死循环|死锁)|cpu[^。]{0,12}(?:99|100)[\d.]*%[^。]{0,30}(?:未见|没有?|不出)结果'
      - '(?:hangs|freezes) (?:when|while) (?:invoking|calling|running) (?:the )?(?:paddle)?ocr\b|PaddleOCR (?:freezes|hangs) on\b'
    report:
      - '(?:\bmac\w*|apple|苹果)[^。,]{0,16}\bM[1-4]\b|\bM[1-4] ?(?:芯片|air\b|pro\b|max\b|mac)|Apple silicon'
    report_none:
      - 'Building wheel|Traceback \(most recent|\.predict\(|paddlex|PP-OCRv[56]|paddle(paddle|ocr)?[ =:]{1,3}v?3\.\d|aarch64|docker|(不会|没有|不再)卡[住死]|(下载|download).{0,20}(卡[住死]|stuck|hang)'
title:
  en: Paddle 2.x hangs on Apple silicon
  zh: Paddle 2.x 在 Apple 芯片上卡死
advice:
  en: |
    This is most likely a known hang in Paddle 2.x on Apple silicon, with one core at 100% and no error. The old OpenBLAS in those wheels is the suspect, and Paddle 3 uses Apple's Accelerate instead.

    1. Upgrade the framework: `python -m pip install paddlepaddle==3.0.0`. To keep the 2.x API, use it with `python -m pip install "paddleocr==2.10.0"`.
    2. Check that Python is native: `python -c "import platform; print(platform.machine())"` should print `arm64`.
  zh: |
    这很可能是 Paddle 2.x 在 Apple 芯片上的已知问题，表现为单核占满、没有任何报错。原因疑似安装包自带的旧版 OpenBLAS，Paddle 3 已改用 Apple 的 Accelerate。

    1. 升级框架：`python -m pip install paddlepaddle==3.0.0`。想保留 2.x 的接口，可以搭配 `python -m pip install "paddleocr==2.10.0"`。
    2. 确认 Python 是原生版本：`python -c "import platform; print(platform.machine())"` 应输出 `arm64`。
sources:
  - https://github.com/PaddlePaddle/Paddle/pull/64408
  - https://github.com/PaddlePaddle/PaddleOCR/issues/11706
  - https://github.com/PaddlePaddle/Paddle/issues/63344
  - https://github.com/PaddlePaddle/PaddleOCR/issues/14086
examples:
  match:
    - |
      macOS 14, Apple M2, paddlepaddle 2.6.1
      result = ocr.ocr("a.jpg") hangs forever at 100% CPU
    - 'M3 芯片的电脑识别时一直卡住不动，paddlepaddle 2.6.2'
    - 'The process hangs when calling ocr on an Apple M1 Max with Paddle 2.5.1.'
  no_match:
    - |
      macOS 14, Apple M2
      paddleocr --image_dir a.jpg is not available because pip is stuck at Building wheel for PyMuPDF
    - |
      macOS 14, Apple M2, paddlepaddle 2.6.1
      ocr.ocr("a.jpg") misses small text
    - |
      macOS 14, Apple M2
      I am stuck: how do I sort the boxes from ocr.ocr("a.jpg")?
    - |
      macOS 14, Apple M2
      ocr.ocr("a.jpg") 下载模型时卡住
    - 'M3 芯片，paddleocr 3.2.0，识别大图时卡住'
