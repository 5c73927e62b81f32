match:
  - any:
      - 'Your machine does(?:n''?t| not) support AVX|AVX is not support(?:ed)? on your machine|installed PaddlePaddle (?:is|with) avx core'
  - any:
      - 'DLL load failed.{0,60}(初始化例程失败|initialization routine failed)'
    report:
      - 'name [''"]?libpaddle[''"]? is not defined'
  - any:
      - 'DLL load failed with error code (3221225501|-1073741795)'
  - text:
      - '(?:CPU|处理器|虚拟机|服务器|机器) ?不支持 ?AVX(?:[^-\w ]| [^\d]|\z)'
    report_none:
      - 'Traceback \(most recent|已经?解决|\b(?:solved|fixed)\b|\w(?:Error|Exception): |no[-_]?avx'
    report:
      - '报错|失败|崩溃|闪退|无法|跑不[了起]'
supersedes: [libpaddle-dll-load-failed, dll-load-failed, illegal-instruction]
title:
  en: The CPU has no AVX
  zh: CPU 不支持 AVX 指令集
advice:
  en: |
    Paddle's core fails as it starts, most likely because this CPU or virtual machine has no AVX. The official x86 wheels require it, and many Celeron, Pentium and Atom chips lack it.

    1. Check {% if env.os == 'linux' %}with `grep -c avx /proc/cpuinfo`{% elif env.os == 'macos' %}with `sysctl -a | grep -i avx`{% else %}with CPU-Z or Coreinfo{% endif %}. In a virtual machine, set the CPU type to `host` (passthrough).{% if env.os == 'macos' %} On Apple silicon, use an arm64 Python rather than an x86-64 one.{% endif %}
    2. If there is no AVX, use another machine, run the models with ONNX Runtime, or build Paddle with `-DWITH_AVX=OFF`. Prebuilt `noavx` wheels exist only for old releases, at [paddlepaddle.org.cn/install/old](https://www.paddlepaddle.org.cn/install/old).
    {% if env.os not in ['linux', 'macos'] %}
    3. If the CPU does have AVX, update the [Microsoft Visual C++ Redistributable (x64)](https://aka.ms/vs/17/release/vc_redist.x64.exe). Windows 7 also needs Service Pack 1 to use AVX.
    {% endif %}
  zh: |
    Paddle 核心库在初始化时就失败了，很可能是 CPU 或虚拟机不支持 AVX。官方 x86 安装包依赖该指令集，而不少赛扬、奔腾和 Atom 处理器都没有。

    1. {% if env.os == 'linux' %}用 `grep -c avx /proc/cpuinfo`{% elif env.os == 'macos' %}用 `sysctl -a | grep -i avx`{% else %}用 CPU-Z 或 Coreinfo{% endif %} 确认。虚拟机请把 CPU 类型设为 `host`（直通）。{% if env.os == 'macos' %}Apple 芯片请使用 arm64 版的 Python，不要用 x86-64 版。{% endif %}
    2. 确实不支持时，可以换一台机器、改用 ONNX Runtime 推理，或者加 `-DWITH_AVX=OFF` 自行编译 Paddle。预编译的 `noavx` 包只有旧版本，见 [paddlepaddle.org.cn/install/old](https://www.paddlepaddle.org.cn/install/old)。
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
    - 'CPU不支持AVX，import paddle 报错'
  no_match:
    - |
      CPU不支持AVX，import paddle 报错
      Traceback (most recent call last):
        File "demo.py", line 8, in <module>
      KeyError: 'name'
    - 'CPU 不支持 AVX512，无法加速'
    - 'CPU 不支持 AVX2，无法加速'
    - 'CPU不支持AVX可以用吗，能不能出个版本'
