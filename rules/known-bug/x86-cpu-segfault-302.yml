match:
  any:
    - 'Segmentation fault|段错误'
  report:
    - server_det
  requires:
    paddleocr: '==3.0.2'
  report_none:
    - 'aarch64|arm64|鲲鹏|飞腾|paddlepaddle[-_]gpu'
title:
  en: paddleocr 3.0.2 crashes on the CPU with the server detection model
  zh: paddleocr 3.0.2 在 CPU 上使用 server 检测模型会崩溃
advice:
  en: |
    This is likely a regression in paddleocr 3.0.2: MKL-DNN is never turned on, and several users saw `PP-OCRv5_server_det` crash or stall on the plain CPU path. The exact fault was not established.

    1. Move off 3.0.2: `python -m pip install -U paddleocr paddlex`.
    2. Use less memory: `text_detection_model_name="PP-OCRv5_mobile_det"`, with `text_det_limit_type="max"` and `text_det_limit_side_len=960`.
  zh: |
    这很可能是 paddleocr 3.0.2 的回归问题：该版本实际上无法启用 MKL-DNN，多位用户反馈 `PP-OCRv5_server_det` 在普通 CPU 模式下会段错误或长时间无结果，具体原因尚未定位。

    1. 不要停留在 3.0.2：`python -m pip install -U paddleocr paddlex`。
    2. 降低内存占用：改用 `text_detection_model_name="PP-OCRv5_mobile_det"`，并设置 `text_det_limit_type="max"`、`text_det_limit_side_len=960`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15738
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15782
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15796
examples:
  match:
    - |
      paddleocr 3.0.2
      Creating model: ('PP-OCRv5_server_det', None)
      FatalError: `Segmentation fault` is detected by the operating system.
  no_match:
    - |
      paddleocr 3.0.2, aarch64
      Creating model: ('PP-OCRv5_server_det', None)
      FatalError: `Segmentation fault` is detected by the operating system.
