kind: cause
confidence: certain
match:
  any:
    - 'tensorrt_subgraph_pass\W* has not been registered|To use Paddle-TensorRT, please compile with'
title:
  en: This Paddle build has no TensorRT support
  zh: 当前 Paddle 不带 TensorRT 支持
advice:
  en: |
    TensorRT was requested, but this Paddle was built without it. Installing TensorRT does not change that.

    1. To run without it, set {% if has('paddleocr>=3') %}`use_tensorrt=False`{% else %}`--use_tensorrt=False`{% endif %}.
    2. To use it, take a GPU wheel, Docker image or C++ inference library whose name mentions TensorRT (`trt`), and install that TensorRT version.
    3. When building from source, pass `-DWITH_TENSORRT=ON -DTENSORRT_ROOT=…` and check that `version.txt` then lists TensorRT.
  zh: |
    配置中开启了 TensorRT，但当前 Paddle 编译时没有带上它，单独安装 TensorRT 也无济于事。

    1. 不需要加速时，设置 {% if has('paddleocr>=3') %}`use_tensorrt=False`{% else %}`--use_tensorrt=False`{% endif %}。
    2. 需要时，请换用名称中带 TensorRT（`trt`）的 GPU 安装包、Docker 镜像或 C++ 预测库，并安装对应版本的 TensorRT。
    3. 源码编译请加上 `-DWITH_TENSORRT=ON -DTENSORRT_ROOT=…`，并确认生成的 `version.txt` 中有 TensorRT。
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/34689
  - https://github.com/PaddlePaddle/Paddle/issues/56127
examples:
  match:
    - 'ValueError: (InvalidArgument) Pass tensorrt_subgraph_pass has not been registered.'
  no_match:
    - '--- Running IR pass [tensorrt_subgraph_pass]'
