kind: cause
confidence: likely
match:
  any:
    - 'No creator found for \w+ node|Cannot recognize input model|Unable to read the model'
  report:
    - 'openvino|\bovc\b|OpConversionFailure'
title:
  en: OpenVINO cannot read the Paddle model
  zh: OpenVINO 无法读取该 Paddle 模型
advice:
  en: |
    OpenVINO's Paddle reader most likely does not support this model's format or one of its operators.

    1. Convert the model to ONNX with `paddle2onnx` and give OpenVINO the `.onnx` file. Do this for any model with `inference.json`.
    2. Use the float model: `slim` models contain `fake_quantize` operators that the reader rejects.
    3. To read a `.pdmodel` directly, upgrade OpenVINO and keep the `.pdiparams` of the same name beside it.
  zh: |
    很可能是 OpenVINO 的 Paddle 前端不支持该模型的格式或其中的某个算子。

    1. 先用 `paddle2onnx` 转成 ONNX，再交给 OpenVINO。`inference.json` 格式的模型都建议这样做。
    2. 请使用浮点模型，`slim` 量化模型中的 `fake_quantize` 算子不受支持。
    3. 要直接读取 `.pdmodel`，请升级 OpenVINO，并保证同名的 `.pdiparams` 在同一目录。
sources:
  - https://github.com/sdcb/mini-openvino-paddleocr/issues/3
  - https://github.com/openvinotoolkit/openvino/issues/25139
examples:
  match:
    - 'FrontEnd API failed with OpConversionFailure: No creator found for fake_quantize_dequantize_moving_average_abs_max node.'
  no_match:
    - 'Unable to read the model list in the docs'
