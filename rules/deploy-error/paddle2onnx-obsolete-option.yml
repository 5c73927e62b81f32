kind: cause
confidence: likely
match:
  - any:
      - 'unrecognized arguments:.{0,80}--(?:input_shape_dict|enable_dev_version)'
  - any:
      - 'Attribute \(head_number\) should be in AttributeMap'
    report:
      - 'onnx'
title:
  en: An obsolete paddle2onnx option was used
  zh: 使用了已废弃的 paddle2onnx 参数
advice:
  en: |
    The command most likely follows an old tutorial. `--input_shape_dict` failed on some models in paddle2onnx 0.9, and current releases have neither it nor `--enable_dev_version`.

    1. Remove those options. PP-OCRv3 and later models already have dynamic input shapes.
    2. If an older model comes out with a fixed shape, export it again with a recent `tools/export_model.py` before converting.
  zh: |
    命令很可能来自旧教程。`--input_shape_dict` 在 paddle2onnx 0.9 中对部分模型会出错，新版本已移除该参数和 `--enable_dev_version`。

    1. 去掉这些参数即可。PP-OCRv3 及之后的模型本身就是动态输入。
    2. 如果旧模型转出来是固定尺寸，请先用较新的 `tools/export_model.py` 重新导出。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/5438
  - https://github.com/PaddlePaddle/PaddleOCR/issues/12743
examples:
  match:
    - 'paddle2onnx: error: unrecognized arguments: --input_shape_dict={''x'':[-1,3,-1,-1]}'
    - 'paddle2onnx fails with NotFoundError: Attribute (head_number) should be in AttributeMap.'
  no_match:
    - 'Does paddle2onnx take --input_shape_dict?'
    - 'NotFoundError: Attribute (head_number) should be in AttributeMap.'
