kind: answer
match:
  like:
    - 'PP-OCRv5 如何使用 TensorRT 加速'
    - '支持哪个版本的 TensorRT'
    - '怎么开启 fp16 推理'
    - '模型可以转成 trt engine 吗'
    - 'CUDA 12.6 能用 TensorRT 10 吗，支持不'
    - 'use_tensorrt 参数怎么用'
    - '想在 T4 上用半精度跑识别，只设置 precision 好像没起作用，还需要开启什么'
    - '我们的推理框架统一是 TensorRT，检测和识别模型要怎么转过去'
    - 'PP-StructureV3 支持 trt 吗'
    - '用 trtexec 转 OCR 模型时动态 shape 该如何设置'
    - 'TensorRT 需要单独安装吗，对应什么版本'
    - '3.x 的 tensorrt 部署教程在哪'
    - 'GPU 推理可以用 FP16 吗'
    - 'PaddleX 产线如何设置 trt_fp16'
    - 'PP-OCRv6 有 TensorRT 部署方案吗'
    - '怎样让 OCR 使用 trt 子图引擎'
    - 'How to use TensorRT with PP-OCRv5'
    - 'Which TensorRT version is supported'
    - 'Enable FP16 inference'
    - 'Convert the OCR models to a TensorRT engine'
    - 'I set precision to fp16 on my GPU but nothing changes. What else do I have to enable?'
    - 'We deploy everything with TensorRT 10 and CUDA 12. Can PaddleOCR use that?'
    - 'how build trt engine for det and rec model'
    - 'Run PP-StructureV3 with TensorRT'
    - 'Does PaddleOCR 3 support half precision'
    - 'Dynamic shapes to use with trtexec for OCR'
    - '不是内置了 trt 加速吗，想在工程里给 ocr 模型开启 tensorrt 需要做什么'
  unlike:
    - 'TensorRT 文档链接怎么失效了'
    - '给某个算子增加 TensorRT converter 支持'
    - 'fp16 的 matmul 单测如何写'
    - 'TensorRT 的许可证可以商用吗'
    - 'Add a TensorRT converter to support this op'
    - 'How is fp16 rounding implemented in the kernel?'
    - 'TensorRT version in the docs table has a typo'
  words:
    - [tensorrt, trt, fp16, 半精度, half precision]
    - [怎么, 如何, 支持, 版本, 开启, 使用, 转, 部署, 可以, 设置, how, support, version, enable, use, convert, deploy, run, build]
when: {product: [ocr, structure], paddleocr: '>=3', task: [inference, export, serving]}
title:
  en: How to use TensorRT or FP16
  zh: 如何使用 TensorRT 或 FP16
advice:
  en: |
    Pass `device="gpu", use_tensorrt=True, precision="fp16"`. `precision` has no effect without `use_tensorrt`. TensorRT must be installed separately, and the supported set is Paddle for CUDA 11.8 with TensorRT 8.6.1.6: install its Python wheel and add its `lib` folder to {{ shared.library_path() }}.

    1. The first start builds the engines, which can take minutes. Models that TensorRT cannot handle run as usual.
    2. For TensorRT 10 or your own runtime, export with `paddlex --paddle2onnx` and build the engine from the ONNX file. Take the shape ranges from `trt_dynamic_shapes` in the model's `inference.yml`.
  zh: |
    传入 `device="gpu", use_tensorrt=True, precision="fp16"`。不开启 `use_tensorrt` 时，`precision` 不起作用。TensorRT 需要单独安装，官方支持的组合是 CUDA 11.8 版飞桨加 TensorRT 8.6.1.6：安装它的 Python 包，并把 `lib` 目录加入 {{ shared.library_path() }}。

    1. 首次启动需要构建引擎，可能耗时数分钟。TensorRT 不支持的模型仍按普通方式运行。
    2. 使用 TensorRT 10 或自己的推理框架时，先用 `paddlex --paddle2onnx` 导出，再从 ONNX 文件构建引擎。形状范围可参考模型 `inference.yml` 中的 `trt_dynamic_shapes`。
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/inference_deployment/local_inference/high_performance_inference.html
  zh: https://www.paddleocr.ai/latest/version3.x/inference_deployment/local_inference/high_performance_inference.html
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v3.7.0/paddleocr/_common_args.py
  - https://github.com/PaddlePaddle/PaddleOCR/blob/main/docs/version3.x/inference_deployment/local_inference/high_performance_inference.md
