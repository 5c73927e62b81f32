kind: symptom
match:
  any:
    - 'Segmentation fault|段错误'
  report:
    - server_det
  requires:
    paddleocr: '==3.0.2'
  report_none:
    - 'aarch64|arm64|鲲鹏|飞腾|paddlepaddle[-_]gpu'
supersedes:
  - segmentation-fault
title:
  en: paddleocr 3.0.2 crashes on the CPU with the server detection model
  zh: paddleocr 3.0.2 在 CPU 上使用 server 检测模型会崩溃
advice:
  en: |
    Several users saw `PP-OCRv5_server_det` crash on the CPU with paddleocr 3.0.2, and one with 3.0.1 too. The cause was not established. With the mobile model, one user's crash became a long stall.

    1. Move off 3.0.2: `python -m pip install -U paddleocr paddlex`.
    2. Use less memory: `text_detection_model_name="PP-OCRv5_mobile_det"`, with `text_det_limit_type="max"` and `text_det_limit_side_len=960`. {{ shared.naming_drops_lang() }}
  zh: |
    多位用户反馈 paddleocr 3.0.2 在 CPU 上使用 `PP-OCRv5_server_det` 会段错误，3.0.1 也有一例，原因尚未定位。有用户换成 mobile 模型后不再崩溃，但长时间没有结果。

    1. 不要停留在 3.0.2：`python -m pip install -U paddleocr paddlex`。
    2. 降低内存占用：改用 `text_detection_model_name="PP-OCRv5_mobile_det"`，并设置 `text_det_limit_type="max"`、`text_det_limit_side_len=960`。{{ shared.naming_drops_lang() }}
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
