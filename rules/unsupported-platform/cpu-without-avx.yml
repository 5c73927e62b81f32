match:
  - any:
      - 'Your machine does(?:n''?t| not) support AVX|AVX is not support(?:ed)? on your machine|installed PaddlePaddle (?:is|with) avx core'
  - any:
      - 'DLL load failed.{0,60}(初始化例程失败|initialization routine failed)'
    report:
      - 'name [''"]?libpaddle[''"]? is not defined'
  - any:
      - 'DLL load failed with error code (3221225501|-1073741795)'
  - like:
      - 'CPU 不支持 AVX，import paddle 报错'
      - '没有 AVX 指令集的机器能用吗'
      - '有没有 noavx 版本的安装包'
      - '虚拟机缺少 avx，程序一启动就崩溃'
      - '赛扬工控机无 AVX，跑不起来怎么办'
      - '老服务器的 CPU 不支持 avx，3.x 还有对应的包吗'
      - '客户电脑不支持 AVX 指令，导入就闪退'
      - 'NAS 上的 J4125 没有 avx，怎么部署 OCR'
      - 'My CPU does not support AVX'
      - 'Is there a noavx wheel for Paddle 3?'
      - 'How to run PaddleOCR without AVX?'
      - 'The VM lacks AVX and importing paddle crashes'
      - 'Old Pentium with no AVX, any way to use it?'
      - 'Celeron doesn''t have AVX instructions so it fails at start'
    unlike:
      - 'CPU 不支持 AVX512，无法加速'
      - '没有 AVX2 速度会慢多少'
      - '有没有计划针对 AVX10 优化'
      - 'How much slower is it without AVX512?'
      - 'The kernel does not support AVX512 VNNI yet'
      - 'Benchmarks lack an AVX2 column'
    words:
      - [avx]
      - [不支持, 没有, 无, 缺, noavx, no avx, without, not support, lack, 'n''t']
    report_none: ['no[-_]?avx\S*\.whl']
supersedes: [libpaddle-dll-load-failed, dll-load-failed, illegal-instruction]
title:
  en: The CPU has no AVX
  zh: CPU 不支持 AVX 指令集
advice:
  en: |
    The official x86 wheels require AVX, and Paddle fails as it starts without it. Most likely this CPU or virtual machine has none, as with many Celeron, Pentium and Atom chips.

    1. Check {% if env.os == 'linux' %}with `grep -c avx /proc/cpuinfo`{% elif env.os == 'macos' %}with `sysctl -a | grep -i avx`{% else %}with CPU-Z or Coreinfo{% if not env.os %} (on Linux, `grep -c avx /proc/cpuinfo`){% endif %}{% endif %}. In a virtual machine, set the CPU type to `host` (passthrough).{% if env.os == 'macos' %} On Apple silicon, use an arm64 Python rather than an x86-64 one.{% endif %}
    2. If there is no AVX, use another machine, or run the models with ONNX Runtime, or build Paddle with `-DWITH_AVX=OFF`. Prebuilt `noavx` wheels exist only for old releases, at [paddlepaddle.org.cn/install/old](https://www.paddlepaddle.org.cn/install/old).
    {% if env.os not in ['linux', 'macos'] %}
    3. If the CPU does have AVX, update the [Microsoft Visual C++ Redistributable (x64)](https://aka.ms/vs/17/release/vc_redist.x64.exe). Windows 7 also needs Service Pack 1 to use AVX.
    {% endif %}
  zh: |
    官方 x86 安装包依赖 AVX 指令集，缺少它时 Paddle 一启动就会失败。很可能是 CPU 或虚拟机不支持 AVX，不少赛扬、奔腾和 Atom 处理器都是如此。

    1. {% if env.os == 'linux' %}用 `grep -c avx /proc/cpuinfo`{% elif env.os == 'macos' %}用 `sysctl -a | grep -i avx`{% else %}用 CPU-Z 或 Coreinfo{% if not env.os %}（Linux 上用 `grep -c avx /proc/cpuinfo`）{% endif %}{% endif %} 确认。虚拟机请把 CPU 类型设为 `host`（直通）。{% if env.os == 'macos' %}Apple 芯片请使用 arm64 版的 Python，不要用 x86-64 版。{% endif %}
    2. 确实不支持时，可以换一台机器，或改用 ONNX Runtime 推理，或者加 `-DWITH_AVX=OFF` 自行编译 Paddle。预编译的 `noavx` 包只有旧版本，见 [paddlepaddle.org.cn/install/old](https://www.paddlepaddle.org.cn/install/old)。
    {% if env.os not in ['linux', 'macos'] %}
    3. 如果 CPU 支持 AVX，请更新 [Microsoft Visual C++ Redistributable (x64)](https://aka.ms/vs/17/release/vc_redist.x64.exe)。Windows 7 还需要安装 SP1 才能使用 AVX。
    {% endif %}
ask:
  en: your CPU model
  zh: CPU 型号
sources:
  - https://github.com/PaddlePaddle/Paddle/blob/v3.3.1/python/paddle/base/core.py#L388
  - https://github.com/PaddlePaddle/PaddleNLP/issues/9509
  - https://github.com/PaddlePaddle/Paddle/issues/35033
examples:
  match:
    - 'Error: Your machine doesn''t support AVX, but the installed PaddlePaddle is avx core, you should reinstall paddlepaddle with no-avx core.'
    - |
      ImportError: DLL load failed while importing libpaddle: 动态链接库(DLL)初始化例程失败。

      During handling of the above exception, another exception occurred:

      NameError: name 'libpaddle' is not defined
    - 'ImportError: DLL load failed with error code 3221225501'
    - 'Error: AVX is not support on your machine'
    - 'the installed PaddlePaddle is avx core'
    - 'CPU 不支持 AVX，import paddle 报错'
  no_match:
    - 'CPU 不支持 AVX，import paddle 报错，装的是 paddlepaddle-2.4.2-noavx.whl'
