match:
  - any:
      - '(?:Failed building wheel for|Failed to build|Could not build wheels for) \W?flash[-_]attn'
  - any:
      - 'No module named ''?torch\b|CUDA_HOME environment variable is not set|Getting requirements to build wheel did not run|subprocess-exited-with-error'
    report:
      - 'flash_attn-[\d.]+(?:post\d)?\.tar\.gz|Collecting flash[-_]attn'
  - text:
      - '(?:跑满|占满|耗尽)[^。,]{0,8}内存|内存[^。,]{0,4}(?:跑满|占满|耗尽|爆)'
    report:
      - 'Collecting flash[-_]attn|Building wheels? for[^.]{0,24} flash[-_]attn'
supersedes:
  - wheel-build-failed
  - python-module-missing
  - genai-server-plugin-missing
title:
  en: '`flash-attn` could not be built from source'
  zh: '`flash-attn` 源码编译失败'
advice:
  en: |
    PyPI has only the source of `flash-attn`. Its build most likely failed because pip's isolated build cannot see torch, because `nvcc` is missing, or because the parallel compilers used up the RAM.

    1. Install a prebuilt `flash-attn` 2.8.2 wheel (2.8.3 for RTX 50) that matches your Python, CUDA and torch 2.8, then run `paddleocr install_genai_server_deps vllm` again.
    2. To compile it, install the CUDA toolkit and torch first, then run `MAX_JOBS=4 pip install flash-attn==2.8.2 --no-build-isolation`.
    3. Or use the official `paddleocr-genai-vllm-server` image, which includes it.
  zh: |
    PyPI 上的 `flash-attn` 只有源码包。编译失败很可能是因为 pip 的隔离构建环境里没有 torch，或者机器上没有 `nvcc`。并行编译也可能耗尽内存。

    1. 先安装与 Python、CUDA、torch 2.8 匹配的 `flash-attn` 2.8.2 预编译包（RTX 50 系用 2.8.3），再重新执行 `paddleocr install_genai_server_deps vllm`。
    2. 要自己编译，请先装好 CUDA Toolkit 和 torch，再执行 `MAX_JOBS=4 pip install flash-attn==2.8.2 --no-build-isolation`。
    3. 也可以直接使用官方的 `paddleocr-genai-vllm-server` 镜像，里面已经装好。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17331
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/paddlex_cli.py#L376
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17023
examples:
  match:
    - 'ERROR: Failed building wheel for flash-attn'
    - |
      Collecting flash-attn==2.8.2
        Using cached flash_attn-2.8.2.tar.gz (8.2 MB)
        error: subprocess-exited-with-error
      ModuleNotFoundError: No module named 'torch'
    - |
      安装到最后一步把 64G 内存跑满了
      Collecting flash-attn==2.8.2
