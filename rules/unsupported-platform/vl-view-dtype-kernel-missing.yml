match:
  any:
    - kernel view_dtype is not registered
title:
  en: Paddle cannot load these weights on this accelerator
  zh: Paddle 无法在该加速卡上加载这份权重
advice:
  en: |
    Loading safetensors weights uses the `view_dtype` kernel, which is not available here. Most likely you are running PaddleOCR-VL locally on an Ascend NPU or another plug-in device.

    1. Use the official images for your hardware (tags with `huawei-npu` for Ascend), which run the VL model in a vLLM server, and connect with `vl_rec_backend="vllm-server"`.
    2. If you did not mean to load a VL model, as with PP-StructureV3, use paddlex 3.4.3 or later with `use_chart_recognition=False`.
  zh: |
    加载 safetensors 权重要用到 `view_dtype` 算子，而当前环境下它不可用。很可能是在昇腾 NPU 等插件式硬件上直接本地运行 PaddleOCR-VL。

    1. 请使用对应硬件的官方镜像（昇腾的标签带 `huawei-npu`），由 vLLM 服务运行 VL 模型，再通过 `vl_rec_backend="vllm-server"` 连接。
    2. 如果本来不需要多模态模型（例如 PP-StructureV3），请使用 paddlex 3.4.3 及以上并设置 `use_chart_recognition=False`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16990
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17647
examples:
  match:
    - 'RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), uint8) of kernel `view_dtype` is not registered.'
  no_match:
    - 'RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), float16) of kernel `conv2d` is not registered.'
