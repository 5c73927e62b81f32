match:
  any:
    - 'FLAGS_cudnn_batchnorm_spatial_persistent cannot set its value'
title:
  en: Mixed precision sets a cuDNN flag that this build lacks
  zh: 混合精度设置了当前 Paddle 不支持的 cuDNN 选项
advice:
  en: |
    With mixed precision on, the script sets a flag that only CUDA builds of Paddle have, so most likely this is a CPU build or one for another device.

    1. Turn it off: `-o Global.use_amp=False` in PaddleOCR.
    2. To train on an NVIDIA GPU, replace `paddlepaddle` with `paddlepaddle-gpu`; `paddle.is_compiled_with_cuda()` must return `True`.
  zh: |
    开启混合精度后，脚本会设置一个只有 CUDA 版 Paddle 才有的选项，你安装的很可能是 CPU 版或其他硬件的版本。

    1. 关闭混合精度，PaddleOCR 中加上 `-o Global.use_amp=False`。
    2. 要用 NVIDIA GPU 训练，请卸载 `paddlepaddle` 改装 `paddlepaddle-gpu`，并确认 `paddle.is_compiled_with_cuda()` 返回 `True`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/pull/7835
examples:
  match:
    - 'ValueError: Flag FLAGS_cudnn_batchnorm_spatial_persistent cannot set its value through this function.'
