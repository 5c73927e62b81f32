match:
  any:
    - 'Illegal (hardware )?instruction'
    - '\bSIGILL\b'
    - '非法指令'
    - '0xC000001D|-1073741795|\b3221225501\b'
  none:
    - 'CUDA error|cudaErrorIllegalInstruction|illegal instruction was encountered'
title:
  en: The CPU lacks an instruction that the wheel uses
  zh: CPU 不支持安装包用到的指令集
advice:
  en: |
    The process ran a machine instruction that this CPU does not have. {% if env.arch == 'arm64' %}Most likely an x86 image is running under emulation, or Paddle or OpenBLAS was built for a newer ARM core.{% else %}Most likely the CPU or virtual machine lacks AVX, which the official x86 wheels require; some CPUs that have AVX but no AVX2 crash too.{% endif %}

    {% if env.arch == 'arm64' %}
    1. In Docker, use an arm64 image if `uname -m` prints `x86_64` or Paddle reports `with_avx: ON`, since emulation often lacks AVX. Otherwise try `export OPENBLAS_CORETYPE=ARMV8` before starting Python.
    {% endif %}
    {% if env.arch != 'arm64' %}
    2. Check for `avx` and `avx2` {% if env.os == 'windows' %}with CPU-Z or Coreinfo{% elif env.os == 'macos' %}with `sysctl -a | grep -i avx`{% else %}with `grep -o 'avx[^ ]*' /proc/cpuinfo | sort -u`{% endif %}. In a virtual machine, set the CPU type to `host` (passthrough): the default QEMU CPU hides them.
    {% endif %}
    3. Run `python -X faulthandler -c "import paddle; paddle.utils.run_check()"`. If that passes and only inference crashes, turn MKL-DNN off{% if env.product != 'other' %} with `enable_mkldnn=False`{% endif %}.
    4. If the CPU really lacks them, use another machine, or run the models with ONNX Runtime, or build Paddle on this machine with {% if env.arch == 'arm64' %}`-DWITH_ARM=ON`{% else %}`-DWITH_AVX=OFF`{% endif %}.
  zh: |
    进程执行了当前 CPU 不支持的指令。{% if env.arch == 'arm64' %}很可能是正在模拟运行 x86 镜像，或者 Paddle、OpenBLAS 是针对更新的 ARM 核心编译的。{% else %}很可能是 CPU 或虚拟机不支持 AVX 指令集，而官方 x86 安装包依赖 AVX；部分只有 AVX、没有 AVX2 的 CPU 也会崩溃。{% endif %}

    {% if env.arch == 'arm64' %}
    1. 在 Docker 中，如果 `uname -m` 输出 `x86_64`，或 Paddle 显示 `with_avx: ON`，请换用 arm64 镜像，模拟环境往往没有 AVX。其他情况可以在启动 Python 前试试 `export OPENBLAS_CORETYPE=ARMV8`。
    {% endif %}
    {% if env.arch != 'arm64' %}
    2. {% if env.os == 'windows' %}用 CPU-Z 或 Coreinfo{% elif env.os == 'macos' %}用 `sysctl -a | grep -i avx`{% else %}用 `grep -o 'avx[^ ]*' /proc/cpuinfo | sort -u`{% endif %} 查看是否有 `avx` 和 `avx2`。虚拟机请把 CPU 类型设为 `host`（直通），QEMU 默认的 CPU 会屏蔽这些指令集。
    {% endif %}
    3. 执行 `python -X faulthandler -c "import paddle; paddle.utils.run_check()"`。如果能通过、只在推理时崩溃，试试关闭 MKL-DNN{% if env.product != 'other' %}（`enable_mkldnn=False`）{% endif %}。
    4. 如果 CPU 确实不支持，可以换一台机器，或改用 ONNX Runtime 推理，或者在本机加 {% if env.arch == 'arm64' %}`-DWITH_ARM=ON`{% else %}`-DWITH_AVX=OFF`{% endif %} 从源码编译 Paddle。
ask:
  en: your CPU model and flags, and the Paddle version
  zh: CPU 型号、指令集列表和 Paddle 版本
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/58
  - https://github.com/PaddlePaddle/PaddleDetection/issues/9488
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15911
examples:
  match:
    - |
      >>> import paddle
      Illegal instruction (core dumped)
    - '*** SIGILL (@0x7f4adaac38a6) received by PID 31500 (TID 0x7f4b1e5ca700) from PID 0; stack trace: ***'
    - '非法指令 (核心已转储)'
    - 'Process finished with exit code -1073741795 (0xC000001D)'
  no_match:
    - 'OSError: (External) CUDA error(715), an illegal instruction was encountered.'
