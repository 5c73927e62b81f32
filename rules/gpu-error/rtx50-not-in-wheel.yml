match:
  - any:
      - 'your current GPU is 120|compute capability in your current machine is 120'
  - any:
      - 'no kernel image\b|CUDA error ?\(?209\b|RuntimeError: Unsupported GPU architecture|Mismatched GPU Architecture'
    none:
      - 'CUDA kernel errors might be asynchronously reported'
    requires: {compute_capability: '==12.0'}
  - any:
      - 'Unsupported GPU architecture'
    report_none:
      - 'nvcc|compute_\d|cmake'
    requires: {compute_capability: '==12.0'}
  - like:
      - '支持 RTX 50 系列显卡吗'
      - '5090 显卡跑不了'
      - '50 系显卡应该装哪个版本的 paddle'
      - 'RTX 5060 无法使用 GPU 推理'
      - '推理时提示不支持 RTX 50 系列显卡'
      - 'Blackwell 架构适配了吗'
      - '5070 Ti 怎么安装 GPU 版'
      - '新买的 5080，CUDA 是 12.8，官网只看到 11.8 和 12.6 的包，该装哪一个'
      - 'Windows 笔记本 5060，装了 cu126 的包用不了，说架构不兼容'
      - 'sm_120 有对应的安装包吗'
      - '公司服务器换成 5090D 以后原来的环境不能训练了，需要升级到什么版本'
      - 'RTX 5080 似乎仍然不支持，CUDA 12.6'
      - 'RTX 50 series support'
      - 'paddlepaddle-gpu is not working on RTX 5070'
      - 'Which wheel do I need for an RTX 5090?'
      - 'Is Blackwell sm_120 supported?'
      - 'Since the new card, Paddle is not supported because of its compute capability being 120.'
      - 'I have a 5060 Ti with CUDA 12.8 and cannot find a compatible build. How should I install it?'
      - 'Cannot run PaddleOCR on my 5080 laptop GPU'
      - '刚配的 5070 电脑，照官网装完 GPU 版用不了'
      - '5060 笔记本能跑 paddleocr 吗'
      - '50 系卡到底支不支持，装哪个包'
      - '从 3080 换成 5080，以前的代码跑不起来了'
      - 'RTX5090 在 linux 下怎么安装飞桨'
      - '5060Ti 16G 想训练模型，框架用什么版本'
      - 'WSL 里 5070Ti 不能用 GPU，CPU 是好的'
      - 'Blackwell 显卡有正式版的安装包了吗'
      - '5090D 配 CUDA 12.8 应该选哪个源安装'
      - '租的 5090 云主机 PP-OCRv5 跑不了'
      - '請問 RTX 5070 可以用嗎，要裝哪一版'
      - '50系显卡 windows 安装求助'
      - 'Upgraded to a 5080 and OCR no longer runs on the GPU'
      - 'Is there a build for the RTX 5060 laptop card?'
      - 'How to install Paddle for 50 series on Ubuntu'
      - 'Does training work on a 5090? Which version?'
      - 'rtx 5070 ti not compatible, what cuda package i should use'
      - 'Blackwell GPU under WSL, which wheel to install'
      - 'Can I use PP-OCRv5 with an RTX 5050?'
      - 'Same environment works on a 4090 but not on the new 5090'
    unlike:
      - 'RTX 5090 上竖排文字无法识别'
      - '5090 和 4090 哪个性价比高，装机求推荐'
      - '高性能推理插件什么时候支持 5090'
      - 'TensorRT support for the RTX 5090 on the roadmap?'
      - 'Please publish benchmarks run on a 5090'
      - 'Does it support 120 languages?'
    words:
      - ['5050', '5060', '5070', '5080', '5090', '50系', '50 系', rtx50, rtx 50, '50 series', '50-series', blackwell, sm_120, sm120, '120']
      - [支持, 兼容, 适配, 安装, 装, 版本, 跑不, 用不了, 无法, 不能, support, compatib, install, wheel, version, work, build, run, 用, 跑, 能, 识别不了, use]
    report_none: ['Runtime API Version: ?(?:12\.9|13)|\bcu1(?:29|3\d)\b|vllm|fastdeploy|use_tensorrt\W{1,3}true|enable_hpi|nvcc fatal']
supersedes: [gpu-arch-not-in-wheel, rtx50-empty-result]
title:
  en: RTX 50 cards need the CUDA 12.9 build of Paddle
  zh: RTX 50 系显卡需要 CUDA 12.9 版的 Paddle
advice:
  en: |
    RTX 50 cards (Blackwell, `sm_120`) need Paddle 3.2 or later, built for CUDA 12.9. Wheels for CUDA 12.6 or older lack their kernels, and so did some 3.1 wheels for CUDA 12.9.

    {{ shared.rtx50_steps() }}
  zh: |
    RTX 50 系显卡（Blackwell，`sm_120`）需要 CUDA 12.9 版的 Paddle 3.2 及以上。CUDA 12.6 及以下的安装包都没有对应的 kernel，部分 3.1 的 CUDA 12.9 安装包也没有。

    {{ shared.rtx50_steps() }}
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/76037
  - https://github.com/PaddlePaddle/Paddle/issues/73687
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16200
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15089
  - https://github.com/PaddlePaddle/Paddle/issues/72672
examples:
  match:
    - 'Mismatched GPU Architecture: The installed PaddlePaddle package was compiled for 75 80 86 89 ,but your current GPU is 120 Solution: Install the correct wheel package'
    - |
      GPU: RTX 5090
      RuntimeError: Unsupported GPU architecture
    - 'RTX 5080 推理报 CUDA error 209'
    - 'RTX 5090 报错 Unsupported GPU architecture'
    - '5090 显卡跑不了'
  no_match:
    - |
      GPU: RTX 5090
      RuntimeError: CUDA error: no kernel image is available for execution on the device CUDA kernel errors might be asynchronously reported at some other API call
    - |
      RTX 5090
      nvcc fatal : Unsupported gpu architecture 'compute_120'
    - '5090 显卡跑不了，装的是 cu129 的包'
