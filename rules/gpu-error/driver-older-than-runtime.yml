match:
  - any:
      - 'CUDA error ?\(?(?:35|222)\b|driver version is insufficient|cudaErrorInsufficientDriver'
      - 'provided PTX was compiled with an unsupported toolchain|cudaErrorUnsupportedPtxVersion'
  - any:
      - 'cudaGetDeviceCount failed.{0,80}error code ?: ?35\b'
supersedes: [no-gpu-visible]
title:
  en: The NVIDIA driver is too old for this CUDA build
  zh: NVIDIA 驱动版本低于安装包的 CUDA 要求
advice:
  en: |
    {% if env.vendor %}
    {{ shared.cuda_build_on_other_card() }}
    {% else %}
    Most likely the NVIDIA driver is older than the CUDA version that this build uses. Error 35 also appears when there is no driver at all.

    1. Compare the "CUDA Version" in `nvidia-smi`, which is the newest that the driver supports, with the CUDA that Paddle was built for (see {{ shared.built_for() }}). If the driver's is lower, update the driver (on the host, when using Docker) and reboot.
    {% if env.caller == 'cpp' or has('paddle<3') or (has('paddleocr<3') and not has('paddle>=3')) %}
    2. If the driver has to stay as it is, choose a build for an older CUDA on the [installation page](https://www.paddlepaddle.org.cn/install/quick).
    {% elif not has('compute_capability>=9') %}
    2. If the driver has to stay as it is, uninstall Paddle and install the CUDA 11.8 build: `python -m pip install paddlepaddle-gpu=={{ recommended.paddle }} -i https://www.paddlepaddle.org.cn/packages/stable/{{ recommended.cuda_old }}/`.
    {% endif %}
    3. If `nvidia-smi` itself fails, install the driver or start Docker with `--gpus all`. Without an NVIDIA card, use the CPU build of Paddle.
    {% endif %}
  zh: |
    {% if env.vendor %}
    {{ shared.cuda_build_on_other_card() }}
    {% else %}
    很可能是 NVIDIA 驱动太旧，不支持安装包所用的 CUDA 版本。完全没有驱动时也会报 35 号错误。

    1. 对比 `nvidia-smi` 中的 “CUDA Version”（驱动支持的最高版本）和 Paddle 编译时所用的 CUDA（见 {{ shared.built_for() }}）。如果前者更低，升级显卡驱动（Docker 场景升级宿主机）并重启。
    {% if env.caller == 'cpp' or has('paddle<3') or (has('paddleocr<3') and not has('paddle>=3')) %}
    2. 不能升级驱动时，在[安装页面](https://www.paddlepaddle.org.cn/install/quick)选择 CUDA 版本更低的安装包。
    {% elif not has('compute_capability>=9') %}
    2. 不能升级驱动时，卸载 Paddle 后改装 CUDA 11.8 版：`python -m pip install paddlepaddle-gpu=={{ recommended.paddle }} -i https://www.paddlepaddle.org.cn/packages/stable/{{ recommended.cuda_old }}/`。
    {% endif %}
    3. 如果 `nvidia-smi` 本身就报错，请安装驱动，或用 `--gpus all` 启动 Docker。没有 NVIDIA 显卡则改用 CPU 版 Paddle。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/35564
  - https://github.com/PaddlePaddle/Paddle/issues/54454
  - https://github.com/PaddlePaddle/Paddle/issues/55779
  - https://github.com/PaddlePaddle/Paddle/issues/22576
examples:
  match:
    - 'ExternalError: Cuda error(35), CUDA driver version is insufficient for CUDA runtime version.'
    - 'OSError: (External) CUDA error(222), the provided PTX was compiled with an unsupported toolchain..'
    - 'Error: cudaGetDeviceCount failed in paddle::platform::GetCUDADeviceCountImpl, error code : 35'
    - 'CUDA driver version is insufficient'
    - '运行报 cuda error 35'
  no_match:
    - 'OSError: (External) CUDA error(3), initialization error.'
