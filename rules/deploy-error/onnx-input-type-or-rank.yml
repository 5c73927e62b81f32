kind: cause
confidence: likely
match:
  any:
    - 'Unexpected input data type'
    - 'Invalid rank for input'
    - 'Invalid (?:Feed )?Input Name ?:|Required inputs \(.{0,80}are missing from input feed'
title:
  en: The input does not match the ONNX model's signature
  zh: 输入与 ONNX 模型的定义不符
advice:
  en: |
    The array's name, type or number of dimensions is not what the model declares, most likely because a preprocessing step is missing.

    1. Print `[(i.name, i.shape, i.type) for i in session.get_inputs()]` and feed every input under that name.
    2. PP-OCR models take normalised `float32` data as batch, channel, height, width: `x.transpose(2, 0, 1)[None].astype("float32")`. Convert last, since normalising can produce `float64`.
  zh: |
    输入的名称、类型或维数与模型定义不一致，很可能是漏了某一步预处理。

    1. 打印 `[(i.name, i.shape, i.type) for i in session.get_inputs()]`，按其中的名称提供所有输入。
    2. PP-OCR 模型需要归一化后的 NCHW `float32` 数据：`x.transpose(2, 0, 1)[None].astype("float32")`。类型转换放在最后，因为归一化可能得到 `float64`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/tools/infer/predict_rec.py
examples:
  match:
    - '[ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Unexpected input data type. Actual: (tensor(double)) , expected: (tensor(float))'
    - '[ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid rank for input: x Got: 3 Expected: 4'
    - '[ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid Feed Input Name:image'
    - 'onnx 推理报错 Unexpected input data type'
  no_match:
    - 'What is the input name of the model?'
