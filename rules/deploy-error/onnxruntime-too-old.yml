kind: cause
confidence: certain
match:
  any:
    - 'Unsupported model IR version|Unknown model file format version'
    - 'Opset \d+ is under development and support'
title:
  en: ONNX Runtime is older than the model
  zh: ONNX Runtime 版本低于模型的要求
advice:
  en: |
    The model was written with a newer ONNX IR version or opset than this ONNX Runtime reads.

    1. Upgrade it: `pip install -U onnxruntime` (or `onnxruntime-gpu`, or the library in your C++ or C# project).
    2. If it cannot change, convert again with an older `onnx` package and a lower `--opset_version`. For the IR version alone, it is often enough to load the model with `onnx`, set `model.ir_version` to the supported maximum and save it.
    3. If this was a `[W]` line during conversion, only the optional optimisation was skipped. Check whether the `.onnx` file was written.
  zh: |
    模型的 ONNX IR 版本或 opset 高于当前 ONNX Runtime 支持的范围。

    1. 升级：`pip install -U onnxruntime`（或 `onnxruntime-gpu`，C++、C# 工程则更换对应的库）。
    2. 不能升级时，换用较旧的 `onnx` 包和较低的 `--opset_version` 重新转换。如果只是 IR 版本问题，通常用 `onnx` 加载模型、把 `model.ir_version` 改为支持的最大值再保存即可。
    3. 如果这是转换过程中的 `[W]` 日志，只是跳过了可选的优化步骤，请先看 `.onnx` 文件是否已生成。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15357
  - https://github.com/PaddlePaddle/Paddle2ONNX/issues/1150
examples:
  match:
    - '[ONNXRuntimeError] : 1 : FAIL : Unsupported model IR version: 11, max supported IR version: 10'
    - '[ONNXRuntimeError] : 1 : FAIL : Opset 19 is under development and support for this is limited.'
  no_match:
    - 'Which IR version does the model use?'
