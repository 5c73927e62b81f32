kind: cause
confidence: certain
match:
  any:
    - '\d+ ops are not supported on \W?(?P<target>\w+)'
title:
  en: Paddle Lite does not support some of the model's operators
  zh: Paddle Lite 不支持模型中的部分算子
advice:
  en: |
    This version of Paddle Lite has no implementation of the listed operators for {{ target }}.

    1. Upgrade `opt` and the device's library together. `matmul_v2` needs 2.8, and `quantize_linear` needs 2.13.
    2. Check `--valid_targets`: phones use `arm`. If the operators are still missing, use a mobile model that is not quantised, or deploy through ONNX.
  zh: |
    当前版本的 Paddle Lite 在 {{ target }} 上没有实现报错中列出的算子。

    1. 同时升级 `opt` 和设备上的预测库。`matmul_v2` 需要 2.8，`quantize_linear` 需要 2.13。
    2. 检查 `--valid_targets`，手机应为 `arm`。仍不支持时，请换用未量化的 mobile 模型，或改走 ONNX 部署。
general:
  target:
    en: this target
    zh: 该平台
sources:
  - https://github.com/PaddlePaddle/Paddle-Lite/issues/10325
  - https://github.com/PaddlePaddle/Paddle-Lite/issues/5351
examples:
  match:
    - 'Error: This model is not supported, because 2 ops are not supported on ''arm''. These unsupported ops are: ''dequantize_linear, quantize_linear'''
  no_match:
    - 'Which ops are supported on arm?'
