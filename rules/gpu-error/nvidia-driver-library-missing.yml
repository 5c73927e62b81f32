match:
  - any:
      - 'libcuda\.so(?:\.1)?: cannot open shared object|dynamic library:? \(?(?:libcuda\.so|nvcuda\.dll)'
    none:
      - 'Could not load dynamic library \S+ dlerror'
  - any:
      - |
        (?&cannot_find)libcuda\.so(?:\.1)?
        |libcuda\.so(?:\.1)?(?&is_missing)
        |ImportError: ?libcuda\.so(?:\.1)?(?:[^\w.:]|\z)
    report_none:
      - '(?&traceback)|dlerror|onnxruntime|cmake|/bin/ld'
supersedes: [shared-library-missing, no-gpu-visible]
title:
  en: The NVIDIA driver library is not available
  zh: 找不到 NVIDIA 驱动库
advice:
  en: |
    {% if env.vendor %}
    {{ shared.cuda_build_on_other_card() }}
    {% else %}
    The GPU build needs `libcuda`, which comes with the NVIDIA driver, not with CUDA or pip. Most likely this machine or container has no access to a driver.

    1. Run `nvidia-smi` in the same place. In Docker, install the NVIDIA Container Toolkit and start the container with `--gpus all`. No GPU is available during `docker build`, so do not import Paddle there. On Kubernetes, request `nvidia.com/gpu` for the container.
    2. If `nvidia-smi` works, find the library with `ldconfig -p | grep libcuda` and add its folder to `LD_LIBRARY_PATH` (on WSL, `/usr/lib/wsl/lib`). If only `libcuda.so.1` exists, link `libcuda.so` to it.
    3. Without an NVIDIA card, change to the CPU build: {{ shared.replace_paddle(gpu=false) }}.
    {% endif %}
  zh: |
    {% if env.vendor %}
    {{ shared.cuda_build_on_other_card() }}
    {% else %}
    GPU 版 Paddle 需要 `libcuda`，它随 NVIDIA 驱动安装，CUDA 和 pip 都不提供。很可能是当前机器或容器里访问不到显卡驱动。

    1. 在同一环境中运行 `nvidia-smi`。Docker 需要安装 NVIDIA Container Toolkit，并用 `--gpus all` 启动容器；`docker build` 阶段没有 GPU，不要在其中导入 Paddle。Kubernetes 中要给容器申请 `nvidia.com/gpu`。
    2. 如果 `nvidia-smi` 正常，用 `ldconfig -p | grep libcuda` 找到该库，把目录加入 `LD_LIBRARY_PATH`（WSL 下是 `/usr/lib/wsl/lib`）。只有 `libcuda.so.1` 时，补一个 `libcuda.so` 软链接。
    3. 没有 NVIDIA 显卡的话，改用 CPU 版：{{ shared.replace_paddle(gpu=false) }}。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/44599
  - https://github.com/PaddlePaddle/Paddle/issues/33540
examples:
  match:
    - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
    - 'libcuda.so.1 not found'
    - 'ImportError: libcuda.so.1'
  no_match:
    - 'W tensorflow/stream_executor/platform/default/dso_loader.cc:64] Could not load dynamic library ''libcuda.so.1''; dlerror: libcuda.so.1: cannot open shared object file: No such file or directory'
    - |
      libcuda.so.1 not found
      Traceback (most recent call last):
        File "demo.py", line 8, in <module>
      KeyError: 'name'
