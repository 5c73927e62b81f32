match:
  - any:
      - 'CUDA error ?\(?(?:100|38)\b|no CUDA-capable device|cudaErrorNoDevice'
      - 'Cannot use GPU because there is no GPU detected|there is no GPU detected on your machine'
      - 'Device fallback is disabled and the specified device \(GPU\) is not available'
      - 'Not found GPU in current device'
      - 'received id is: ?\d+\. GPU count is: ?0'
  - any:
      - 'your CUDA device is not set properly|Compiled with WITH_GPU, but no GPU found'
    report_none:
      - '(?&traceback)|Error Message Summary|(?&exception)'
      - 'Segmentation fault|Illegal instruction|段错误|非法指令|被 ?kill|已杀死|准确率|识别(?:率|不准|效果)|漏检|\baccura'
  - any:
      - 'The NVIDIA Driver was not detected'
    report_none:
      - '(?&traceback)|(?&exception)'
title:
  en: The GPU build of Paddle sees no GPU
  zh: GPU 版 Paddle 没有检测到显卡
advice:
  en: |
    {% if env.vendor %}
    {{ shared.cuda_build_on_other_card() }}
    {% else %}
    CUDA reports no usable GPU to this process. The likely causes are a container without GPU access, a wrong `CUDA_VISIBLE_DEVICES`, or a driver that is missing or too old.

    1. Run `nvidia-smi` in the same shell or container. If it fails, install the driver and reboot, or start Docker with `--gpus all`. In a hosted notebook, choose a GPU runtime. On Kubernetes, request `nvidia.com/gpu` for the container.
    2. Unset `CUDA_VISIBLE_DEVICES` or set it to `0`, and check that the script does not set it. An empty value, `-1` or a card that does not exist hides every GPU.
    3. Check that the CUDA version in `nvidia-smi` is at least the one that Paddle was built for (see {{ shared.built_for() }}).
    4. Without an NVIDIA card, use the CPU build of Paddle{% if env.task != 'training' and env.product != 'other' and env.caller != 'cpp' %} and {{ shared.use_cpu() }}{% endif %}.
    {% endif %}
  zh: |
    {% if env.vendor %}
    {{ shared.cuda_build_on_other_card() }}
    {% else %}
    CUDA 在当前进程中找不到可用的显卡。很可能是容器没有挂载 GPU、`CUDA_VISIBLE_DEVICES` 设置有误，或者驱动未安装、版本过低。

    1. 在同一个终端或容器中运行 `nvidia-smi`。如果失败，请安装驱动并重启，或用 `--gpus all` 启动 Docker；在线 notebook 要选择 GPU 环境。Kubernetes 中要给容器申请 `nvidia.com/gpu`。
    2. 取消 `CUDA_VISIBLE_DEVICES` 或把它设为 `0`，并检查脚本里是否设置过。空值、`-1` 或不存在的卡号都会屏蔽所有显卡。
    3. 确认 `nvidia-smi` 显示的 CUDA 版本不低于 Paddle 编译时所用的版本（见 {{ shared.built_for() }}）。
    4. 没有 NVIDIA 显卡的话，改用 CPU 版 Paddle{% if env.task != 'training' and env.product != 'other' and env.caller != 'cpp' %} 并设置 {{ shared.use_cpu() }}{% endif %}。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/33540
  - https://github.com/PaddlePaddle/Paddle/issues/17857
  - https://github.com/PaddlePaddle/PaddleX/issues/3745
examples:
  match:
    - 'OSError: (External) CUDA error(100), no CUDA-capable device is detected.'
    - 'Cannot use GPU because there is no GPU detected on your machine.'
    - 'RuntimeError: Device fallback is disabled and the specified device (GPU) is not available.'
    - 'W0903 14:54:33.872156 29663 init.cc:141] Compiled with WITH_GPU, but no GPU found in runtime.'
    - 'ValueError: (InvalidArgument) Device id must be less than GPU count, but received id is: 0. GPU count is: 0.'
    - 'WARNING: The NVIDIA Driver was not detected.  GPU functionality will not be available.'
    - '报错 no CUDA-capable device'
    - 'ValueError: Not found GPU in current device. Please check your device or set args.use_gpu as False'
  no_match:
    - |
      W0903 14:54:33.872156 29663 init.cc:141] Compiled with WITH_GPU, but no GPU found in runtime.
      KeyError: 'image'
    - |
      UserWarning: You are using GPU version Paddle, but your CUDA device is not set properly. CPU device will be used by default.
      竖排文字识别效果不好
    - |
      WARNING: The NVIDIA Driver was not detected.
      KeyError: 'name'
