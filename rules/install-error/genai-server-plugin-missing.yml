confidence: certain
match:
  any:
    - 'genai-\w+-server''? plugin is not available'
    - 'generative AI (?:\S+ )?engine plugins? (?:is|are) not available'
title:
  en: The dependencies of the VLM server are incomplete
  zh: VLM 推理服务的依赖没有装全
advice:
  en: |
    `genai_server` needs its engine and, on NVIDIA GPUs, `xformers` and `flash-attn`. At least one is missing, often because building `flash-attn` failed.

    1. In a Linux environment without `paddlepaddle-gpu`, run `paddleocr install_genai_server_deps vllm` (or `sglang`) and check that it ends without errors.
    2. Or use the official `paddleocr-genai-vllm-server` image. vLLM and SGLang do not run natively on Windows or macOS.
  zh: |
    `genai_server` 需要推理引擎本身，在 NVIDIA GPU 上还需要 `xformers` 和 `flash-attn`。现在至少缺少一个，常见情况是 `flash-attn` 编译失败。

    1. 在没有安装 `paddlepaddle-gpu` 的 Linux 环境中执行 `paddleocr install_genai_server_deps vllm`（或 `sglang`），并确认没有报错。
    2. 或直接使用官方的 `paddleocr-genai-vllm-server` 镜像。vLLM 和 SGLang 不能在 Windows、macOS 上原生运行。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/utils/deps.py#L267
  - https://github.com/PaddlePaddle/PaddleOCR/pull/16926
examples:
  match:
    - The 'genai-vllm-server' plugin is not available. Please install it first.
    - 'RuntimeError: The generative AI ''vllm-server'' engine plugin is not available. Please install it properly.'
