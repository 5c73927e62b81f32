match:
  - any:
      - '(?:No matching distribution found for|satisfies the requirement) ultra[-_]infer'
      - 'only CUDA versions? 11\S*(?: and 12\S*)? (?:are|is) supported by the high-performance'
  - text:
      - '(?:无法|没法|不能)安装[^。,]{0,12}(?:hpi-[cg]pu|ultra[-_]infer)'
    report:
      - '\barm|aarch64|windows|mac ?os'
    report_none:
      - 'Traceback \(most recent|\w(?:Error|Exception): '
supersedes:
  - no-matching-paddle-wheel
  - hpi-plugin-not-installed
title:
  en: The high-performance plugin has no build for this platform
  zh: 高性能推理插件没有适用于当前平台的安装包
advice:
  en: |
    The plugin (`ultra-infer`) is built only for Linux x86-64 with Python 3.8 to 3.12, on the CPU or with CUDA 11 or 12, and for Ascend NPUs. Most likely you are on Windows, macOS, an ARM CPU, Python 3.13 or later, or CUDA 13.

    {% if env.os not in ['linux', 'macos'] %}
    1. On Windows, install it inside WSL 2 or a Linux Docker container.
    {% endif %}
    {% if env.os not in ['windows', 'macos'] %}
    2. On x86-64 Linux, use Python 3.10 to 3.12 and, for a GPU, a Paddle build for CUDA 11.8 or 12.6.
    {% endif %}
    3. Otherwise skip the plugin and leave `enable_hpi` off. PaddleOCR runs without it.
  zh: |
    高性能推理插件（`ultra-infer`）只提供 Linux x86-64、Python 3.8～3.12 的 CPU 和 CUDA 11/12 版本，以及昇腾 NPU 版本。你的环境很可能是 Windows、macOS、ARM CPU、Python 3.13 及以上或 CUDA 13。

    {% if env.os not in ['linux', 'macos'] %}
    1. Windows 上请在 WSL 2 或 Linux Docker 容器中安装。
    {% endif %}
    {% if env.os not in ['windows', 'macos'] %}
    2. x86-64 Linux 上请使用 Python 3.10～3.12，GPU 需搭配 CUDA 11.8 或 12.6 版的 Paddle。
    {% endif %}
    3. 其他情况请不要安装该插件，也不要开启 `enable_hpi`，PaddleOCR 没有它也能正常运行。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/hpip_links.html
  - https://github.com/PaddlePaddle/PaddleX/issues/4798
  - https://github.com/PaddlePaddle/PaddleX/issues/4251
examples:
  match:
    - 'ERROR: No matching distribution found for ultra-infer-python'
    - Currently, only CUDA versions 11.x and 12.x are supported by the high-performance inference plugin.
    - 'arm 架构上无法安装高性能推理插件 hpi-cpu'
  no_match:
    - |
      arm 架构上无法安装 hpi-cpu
      KeyError: 'name'
