kind: cause
match:
  like:
    - 'PP-FormulaNet 转 onnx 后结果不对'
    - '公式识别的 onnx 模型和 paddle 输出不一致'
    - 'FormulaNet onnx 在 GPU 上第一次正常，之后全错'
    - '公式模型用 onnxruntime-gpu 推理输出异常'
    - 'PP-FormulaNet_plus-S 的 onnx 在 CPU 上对，GPU 上错'
    - '公式模型导出 onnx 精度下降'
    - 'onnx 版公式识别第二次调用就输出一长串无效 token'
    - 'paddle2onnx 转出的 FormulaNet 生成的 latex 是乱的'
    - '公式识别转 TensorRT 后结果错误'
    - '输入完全相同，FormulaNet 的 onnx 给出不同的 token'
    - 'PP-FormulaNet-S onnx 连续推理结果不稳定'
    - '公式 onnx 模型输出长度总是顶到上限'
    - '怎样正确导出公式识别的 onnx，现在结果对不上'
    - 'FormulaNet 用 CUDAExecutionProvider 数值爆炸'
    - '公式模型 onnx 部署后识别不准，原模型没问题'
    - 'onnx 的公式识别只有首张图是对的'
    - 'PP-FormulaNet_plus-M 转换成 onnx 以后输出重复'
    - '公式识别换 onnxruntime 后端效果变差'
    - 'FormulaNet 的 onnx 结果跟官方推理有差异'
    - 'PP-FormulaNet ONNX gives wrong output'
    - 'Formula model in onnxruntime is right only on the first GPU run'
    - 'FormulaNet tokens differ between ONNX and Paddle'
    - 'Garbage LaTeX after converting the formula model to ONNX'
    - 'PP-FormulaNet_plus works on the CPU provider but not with CUDA in ONNX Runtime'
    - 'TensorRT engine of FormulaNet returns nonsense'
    - 'Accuracy loss in exported formula recognition ONNX'
  unlike:
    - 'PP-OCRv5 转 onnx 后结果不一致'
    - '公式模型怎么转 onnx'
    - '公式识别结果不对'
    - 'FormulaNet 转 onnx 时报算子不支持'
    - 'Is there an ONNX file for the formula model'
  words:
    - [公式, formula, FormulaNet, PP-FormulaNet]
    - [onnx, paddle2onnx, TensorRT, CUDAExecutionProvider]
when: {product: [ocr, structure]}
title:
  en: PP-FormulaNet gives wrong output after conversion to ONNX
  zh: PP-FormulaNet 转成 ONNX 后结果不对
advice:
  en: |
    Run this model on Paddle Inference, for example with `FormulaRecognition(model_name="PP-FormulaNet_plus-S")` in PaddleOCR 3.x. In June 2025 a maintainer confirmed that `PP-FormulaNet_plus-S` gives wrong output under ONNX Runtime on a GPU, suspected the conversion, and advised against TensorRT too. Typically the first call is right and later ones are not.

    1. If you need ONNX, try `CPUExecutionProvider`, and compare with Paddle on your own pictures. It was reported correct for `PP-FormulaNet_plus-S`, but `PP-FormulaNet-S` has also been reported to differ.
    2. To ask for a fix, open an issue in Paddle2ONNX. The [earlier report](https://github.com/PaddlePaddle/Paddle2ONNX/issues/1593) there was closed as stale.
  zh: |
    请用 Paddle Inference 运行该模型，例如在 PaddleOCR 3.x 中使用 `FormulaRecognition(model_name="PP-FormulaNet_plus-S")`。维护者在 2025 年 6 月确认，`PP-FormulaNet_plus-S` 在 GPU 上用 ONNX Runtime 推理的结果不正确，怀疑是转换的问题，也不建议用 TensorRT。典型表现是第一次调用正确，之后出错。

    1. 必须用 ONNX 时，可以试试 `CPUExecutionProvider`，并用自己的图片和 Paddle 的结果对比。有反馈称 `PP-FormulaNet_plus-S` 这样是正确的，但也有人遇到 `PP-FormulaNet-S` 的结果不一致。
    2. 希望修复的话，请到 Paddle2ONNX 新提一个 issue，[之前的反馈](https://github.com/PaddlePaddle/Paddle2ONNX/issues/1593)已因长期无进展被关闭。
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/4238
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15125
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15231
