match:
  - any:
      - data type '?bfloat16'? not understood
    report:
      - 'Paddle[-_ ]?OCR[-_ ]?VL|ocr[-_ ]?vl|genai[-_]|paddle[-_ ]?vl|vlm.? worker|vlm-server|safetensors'
title:
  en: The bfloat16 weights could not be read
  zh: 无法读取 bfloat16 权重
advice:
  en: |
    The weights were read through NumPy, which has no bfloat16. The likely reason is a PaddlePaddle or safetensors too old to load them directly. No fix is confirmed in the public reports.

    {% if not has('paddle>=3.2') %}
    1. Use PaddlePaddle 3.2 or later (`paddlepaddle-gpu` for a GPU).
    {% endif %}
    2. Upgrade the rest: `python -m pip install -U "safetensors>=0.7.0" "paddleocr[doc-parser]" paddlex`.
  zh: |
    权重是经由 NumPy 读取的，而 NumPy 没有 bfloat16 类型。很可能是 PaddlePaddle 或 safetensors 版本偏低，无法直接加载。公开反馈中还没有经过确认的解决办法。

    {% if not has('paddle>=3.2') %}
    1. 使用 PaddlePaddle 3.2 及以上版本（GPU 为 `paddlepaddle-gpu`）。
    {% endif %}
    2. 升级其余依赖：`python -m pip install -U "safetensors>=0.7.0" "paddleocr[doc-parser]" paddlex`。
ask:
  en: 'the output of `pip list | grep -iE "paddle|safetensors"`'
  zh: '`pip list | grep -iE "paddle|safetensors"` 的输出'
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16757
examples:
  match:
    - |
      PaddleOCR-VL
      TypeError: data type 'bfloat16' not understood
