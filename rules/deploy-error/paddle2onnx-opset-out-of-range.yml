kind: cause
confidence: certain
match:
  any:
    - 'Opset Version must be between \d+ and (?P<top>\d+)'
    - 'Due to opset version, the model exporting is aborted'
title:
  en: The ONNX opset does not suit the model or the converter
  zh: ONNX opset 版本不合适
advice:
  en: |
    The opset is lower than the model needs, or higher than this paddle2onnx can write ({{ top }}).

    1. Remove `--opset_version` and leave `--enable_auto_update_opset` on, so that the converter picks the lowest that works.
    2. If the model itself needs a higher one, as deformable convolution in DB++ needs 19, upgrade paddle2onnx. Version 2.1 goes up to 21.
  zh: |
    opset 低于模型的要求，或超过了当前 paddle2onnx 支持的上限（{{ top }}）。

    1. 去掉 `--opset_version`，并保持 `--enable_auto_update_opset` 开启，由转换器自动选择。
    2. 如果模型本身需要更高版本（如 DB++ 的可变形卷积需要 19），请升级 paddle2onnx，2.1 最高支持到 21。
general:
  top:
    en: see the message
    zh: 见报错
sources:
  - https://github.com/PaddlePaddle/Paddle2ONNX/issues/1453
examples:
  match:
    - '[ERROR] The Opset Version must be between 7 and 18'
    - '[ERROR] Due to opset version, the model exporting is aborted.'
  no_match:
    - '[Paddle2ONNX] Opset version will change to 14 from 11'
