match:
  - text:
      - '(?:not supported|(?:cannot|can.t|unable to) (?:run|use|install) (?:CUDA|(?:the )?GPU|paddlepaddle-gpu)) on (?:NVIDIA )?(?:DGX Spark|Jetson)'
      - '(?:DGX Spark|Jetson|JetPack)[^。]{0,80}(?:没有找到|找不到|装不上|无法安装)[^。,]{0,32}(?:包|whl|wheel|paddlepaddle-gpu)|(?:DGX Spark|Jetson)[^。,]{0,24}无法(?:使用|调用) ?GPU'
    report_none:
      - 'Traceback \(most recent|\w(?:Error|Exception): '
  - any:
      - '(?:satisfies the requirement|No matching distribution found for) paddlepaddle[-_]gpu'
    report:
      - 'DGX Spark|Jetson|JetPack'
supersedes: [no-matching-paddle-wheel, paddle-gpu-wheel-not-on-pypi]
title:
  en: Paddle's usual GPU wheels are not built for ARM
  zh: 飞桨常规的 GPU 安装包不支持 ARM
advice:
  en: |
    The `paddlepaddle-gpu` wheels on PyPI and Paddle's CUDA indexes are for x86-64. On a Jetson or DGX Spark, pip most likely finds nothing, or only the CPU build.

    1. On a Jetson, use the wheel for your exact JetPack and Python from Paddle Inference's download page, if there is one, as for JetPack 5.1.2.
    2. Otherwise build Paddle from source on the device with CUDA turned on.
    3. Or avoid Paddle's engine: recent PaddleOCR releases accept `engine="transformers"` with a CUDA build of PyTorch, and 3.7 accepts `engine="onnxruntime"`.
  zh: |
    PyPI 和飞桨各 CUDA 源中的 `paddlepaddle-gpu` 都是 x86-64 版本。在 Jetson、DGX Spark 上，pip 很可能找不到安装包，或者只能装到 CPU 版。

    1. Jetson 请到 Paddle Inference 的下载页查找与 JetPack、Python 版本完全对应的 wheel（例如 JetPack 5.1.2）。
    2. 没有对应的包时，需要在设备上开启 CUDA 从源码编译 Paddle。
    3. 也可以绕开 Paddle 的推理引擎：较新的 PaddleOCR 支持 `engine="transformers"`（需要 CUDA 版 PyTorch），3.7 还支持 `engine="onnxruntime"`。
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/72578
  - https://github.com/PaddlePaddle/Paddle/issues/76215
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17327
  - https://github.com/PaddlePaddle/PaddleOCR/issues/18120
examples:
  match:
    - 'PaddleOCR cannot run CUDA on NVIDIA Jetson Orin NX'
    - 'DGX Spark 上没有找到支持 cuda13.0 的包'
    - |
      Jetson Orin
      ERROR: No matching distribution found for paddlepaddle-gpu
  no_match:
    - |
      PaddleOCR cannot run CUDA on NVIDIA Jetson Orin NX
      KeyError: 'name'
    - 'How fast is PP-OCRv5 on a Jetson?'
