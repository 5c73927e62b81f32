match:
  any:
    - |
      NCCL error.{0,80}(?:unhandled (?:cuda|system) error|internal error|invalid usage)|NCCL error ?\(\d\)
      |nccl(?:UnhandledCuda|System|Internal)Error
    - 'unhandled (?:cuda|system) error.{0,80}nccl_helper'
title:
  en: Communication between the GPUs failed
  zh: 多卡通信（NCCL）失败
advice:
  en: |
    NCCL could not connect the GPUs. The likely causes are too little shared memory in a container, an NCCL built for a newer CUDA than the driver supports, or a card that is full.

    1. Run again with `NCCL_DEBUG=INFO` and read the first `NCCL WARN` line in `log/workerlog.*`.
    2. In Docker, start the container with `--shm-size=8g` or `--ipc=host`. On Kubernetes, mount an `emptyDir` with `medium: Memory` as shared memory.
    3. Check that the CUDA version in the `NCCL version` line matches the wheel's, and that each card in `--gpus` is free and listed once.
    4. If the warning mentions P2P or a network interface, try `NCCL_P2P_DISABLE=1` or set `NCCL_SOCKET_IFNAME`.
  zh: |
    NCCL 无法在多张显卡之间建立通信。很可能是容器的共享内存太小、NCCL 对应的 CUDA 版本高于驱动支持的版本，或者某张卡的显存已满。

    1. 设置 `NCCL_DEBUG=INFO` 后重跑，查看 `log/workerlog.*` 中第一条 `NCCL WARN`。
    2. Docker 启动时加上 `--shm-size=8g` 或 `--ipc=host`。Kubernetes 中可为共享内存挂载 `medium: Memory` 的 `emptyDir`。
    3. 确认日志 `NCCL version` 一行中的 CUDA 版本与安装包一致，`--gpus` 中的卡都空闲且没有重复。
    4. 如果警告提到 P2P 或网卡，可以试试 `NCCL_P2P_DISABLE=1`，或设置 `NCCL_SOCKET_IFNAME`。
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/37803
  - https://github.com/PaddlePaddle/Paddle/issues/10608
examples:
  match:
    - 'OSError: (External) NCCL error(2), unhandled system error.'
    - 'paddle.fluid.core.EnforceNotMet: unhandled cuda error at [/paddle/paddle/fluid/platform/nccl_helper.h:93]'
  no_match:
    - |
      NCCL version 2.19.3+cuda12.3
      NCCL INFO comm 0x55d0 rank 0 nranks 2 cudaDev 0 - Init COMPLETE
