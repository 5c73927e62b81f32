match:
  - text:
      - '内存(?:占用|使用|消耗|需求)?(?:过大|过高|太大|太高|暴涨|爆了|爆满|被?占满)|(?:占用|消耗|吃掉)了?(?:超过|近|约)? ?\d\d+ ?GB?(?:以上)?的?内存'
      - '\b(?:allocates|requires|uses|consumes|takes|needs) (?:over |about |up to |~)?\d\d+ ?GB (?:of )?RAM'
    report:
      - '\bcpu\b|cpu[^ -~]'
      - 'PP-OCRv[56]|\.predict\(|create_pipeline|Structure[-_ ]?V3|paddle(?:ocr|x)\W{0,4}v?3\.[\dx]'
    report_none:
      - 'Traceback \(most recent|\w(?:Error|Exception): |train\.py|训练|\btraining\b|OCR[-_ ]?VL|显存|paddlepaddle[-_]gpu|(?:一直|持续|不断|逐渐)在?(?:增|涨|上)'
title:
  en: CPU detection at full resolution needs a great deal of RAM
  zh: CPU 上按原图尺寸做检测会占用大量内存
advice:
  en: |
    PaddleOCR 3 does not shrink ordinary scans before detection, and on the CPU the server detector takes about 5 GB for each megapixel. Most likely that is the peak that you see.

    1. Cap the input: `text_det_limit_side_len=960, text_det_limit_type="max"`. In `TextDetection` and in config files, the names are `limit_side_len` and `limit_type`; `"min"` never shrinks an image.
    2. Use the small detector: `text_detection_model_name="PP-OCRv5_mobile_det"`.
    3. If it is still high, compare with `enable_mkldnn=False`, and turn off the modules that you do not need.
  zh: |
    PaddleOCR 3 默认不会在检测前缩小普通扫描件，而 server 检测模型在 CPU 上每百万像素约需 5 GB 内存。很可能这就是内存峰值的来源。

    1. 限制输入尺寸：`text_det_limit_side_len=960, text_det_limit_type="max"`。`TextDetection` 和配置文件中对应 `limit_side_len` 和 `limit_type`；设为 `"min"` 时不会缩小图片。
    2. 换用轻量检测模型：`text_detection_model_name="PP-OCRv5_mobile_det"`。
    3. 仍然偏高的话，可以试试 `enable_mkldnn=False`，并关闭用不到的模块。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17955
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16168
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/configs/pipelines/OCR.yaml#L29
examples:
  match:
    - 'paddleocr 3.1.0，用 CPU 识别一页 PDF，内存占用过大'
    - 'PaddleOCR 3.2 on the CPU allocates ~43 GB RAM for one page.'
  no_match:
    - 'paddleocr 3.1.0，用 CPU 训练时内存占用过大'
    - 'PaddleOCR 3.2 on the CPU: my laptop has 32 GB RAM.'
