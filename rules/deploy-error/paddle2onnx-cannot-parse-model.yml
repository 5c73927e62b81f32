kind: cause
confidence: likely
match:
  any:
    - 'Failed to parse paddlepaddle model|Failed to load program of PaddlePaddle model|Paddle model parsing failed'
supersedes:
  - export-json-instead-of-pdmodel
title:
  en: paddle2onnx cannot read this model format
  zh: paddle2onnx 无法解析该模型格式
advice:
  en: |
    The converter most likely received a format that it cannot read: Paddle 3's `inference.json` given to paddle2onnx 1.x, or a training checkpoint.

    1. For `inference.json`, install `"paddle2onnx>=2.0.2rc3"` with Paddle 3 and check `paddle2onnx --version`. Pass `--model_filename inference.json --params_filename inference.pdiparams`. On Windows it needs a nightly Paddle, so Linux or WSL is easier.
    2. `.pdparams` and `.pdopt` files are checkpoints. Run `tools/export_model.py` first.
    3. FastDeploy 1.x has the old converter built in. Convert to ONNX separately and load that file.
  zh: |
    很可能是传入了转换器不支持的格式：把 Paddle 3 的 `inference.json` 交给了 paddle2onnx 1.x，或者传的是训练权重。

    1. 对于 `inference.json`，请在 Paddle 3 环境中安装 `"paddle2onnx>=2.0.2rc3"`，用 `paddle2onnx --version` 确认，并传入 `--model_filename inference.json --params_filename inference.pdiparams`。Windows 下需要 nightly 版 Paddle，用 Linux 或 WSL 更方便。
    2. `.pdparams`、`.pdopt` 是训练权重，需先用 `tools/export_model.py` 导出。
    3. FastDeploy 1.x 内置的是旧版转换器，请先单独转成 ONNX 再加载。
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/4875
  - https://github.com/PaddlePaddle/Paddle2ONNX/issues/862
  - https://github.com/PaddlePaddle/FastDeploy/issues/4406
examples:
  match:
    - '[Paddle2ONNX] Failed to parse paddlepaddle model from read content.'
    - '[Paddle2ONNX] Failed to parse paddlepaddle model'
  no_match:
    - '[Paddle2ONNX] Start to parse PaddlePaddle model...'
