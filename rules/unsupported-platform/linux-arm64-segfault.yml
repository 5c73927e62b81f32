match:
  - any:
      - '(?&segfault)|段错误 ?\(|(报|出现|发生)段错误'
    report:
      - 'TID 0x(?:ffff[0-9a-f]{8}|7[0-9a-f]{9})\)|aarch64|Termux|鲲鹏|飞腾|Kunpeng|Phytium|Raspberry|树莓派|Graviton'
      - '(?&paddle3_inference)'
    report_none:
      - '(?&arm_crash_of_another_kind)'
  - any:
      - '(?&segfault)|段错误 ?\(|(报|出现|发生)段错误'
    requires: {os: linux, arch: arm64, paddle: '>=3.0'}
    report_none:
      - '(?&arm_crash_of_another_kind)'
  - any:
      - '(?&segfault)|段错误 ?\(|(报|出现|发生)段错误'
    all:
      - 'SaveOrLoadPirParameters.{0,40}filesystem'
    when: {arch: arm64}
  - any:
      - '(?&segfault)'
    report:
      - '\b(?:arm64|armv8|aarch64)\b|Kirin|鲲鹏|飞腾'
      - '\b(?:linux|ubuntu|debian|UOS|kylin|openEuler)\b|麒麟|统信'
      - 'paddle(?:paddle|ocr)[^:]{0,12}:? ?(?:latest|最新)'
      - 'inference|predict|推理'
    report_none:
      - '(?&arm_crash_of_another_kind)'
  - any:
      - '(?&segfault)|段错误 ?\(|(报|出现|发生)段错误'
    report:
      - '\barm(?:64|v8)?\b|海思|RK35\d\d|Orange ?Pi'
      - '\b(?:linux|ubuntu|debian|UOS|kylin|openEuler)\b|麒麟|统信|dist-packages|/root/'
      - '(?&paddle3_inference)'
    report_none:
      - 'x86|amd64|mac ?os'
      - '(?&arm_crash_of_another_kind)'
    when: {arch: arm64}
when: {paddle: '>=3.0', paddleocr: '>=3.0'}
title:
  en: Paddle 3's Linux arm64 wheels crash during inference
  zh: Paddle 3 的 Linux arm64 安装包在推理时崩溃
advice:
  en: |
    This is most likely a known crash in the Linux aarch64 wheels of Paddle 3, seen on Kunpeng, Phytium and Docker on Apple silicon. It is reported on 3.0 to 3.2.2, and no fixed release is confirmed.

    1. Avoid Paddle's own inference engine: {% if env.caller == 'cpp' %}convert the models to ONNX and run them with ONNX Runtime.{% else %}{% if has('paddleocr>=3.7') %}run `python -m pip install onnxruntime`{% else %}run `python -m pip install -U "paddleocr>=3.7" onnxruntime`{% endif %} and pass `engine="onnxruntime"`.{% endif +%}
    2. On a Mac, run directly on macOS rather than in Docker. Otherwise use an x86-64 machine.
    3. You can also build Paddle from source on this machine. Turning off MKL-DNN has not helped others.
    4. If only large pictures crash, cap their size with {{ shared.cap_image_size() }}.
  zh: |
    这很可能是 Paddle 3 Linux aarch64 安装包的已知问题，鲲鹏、飞腾以及 Apple 芯片上的 Docker 都会遇到。3.0 至 3.2.2 均有反馈，目前还没有确认已修复的版本。

    1. 绕开 Paddle 自带的推理引擎：{% if env.caller == 'cpp' %}把模型转成 ONNX，改用 ONNX Runtime 推理。{% else %}{% if has('paddleocr>=3.7') %}执行 `python -m pip install onnxruntime`{% else %}执行 `python -m pip install -U "paddleocr>=3.7" onnxruntime`{% endif %}，并传入 `engine="onnxruntime"`。{% endif +%}
    2. 在 Mac 上请直接在 macOS 中运行，不要用 Docker；其他情况可以换用 x86-64 机器。
    3. 也可以尝试在本机从源码编译 Paddle。从已有反馈看，关闭 MKL-DNN 没有效果。
    4. 如果只有大图才崩溃，请用 {{ shared.cap_image_size() }} 限制尺寸。
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/78744
  - https://github.com/PaddlePaddle/PaddleOCR/pull/17824
  - https://github.com/PaddlePaddle/Paddle/issues/79358
  - https://github.com/PaddlePaddle/Paddle/issues/78616
  - https://github.com/PaddlePaddle/Paddle/issues/74510
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16609
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16279
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17452
examples:
  match:
    - 'PP-StructureV3 在鲲鹏 920 上报 FatalError: Segmentation fault is detected by the operating system.'
    - |
      Creating model: ('PP-OCRv5_server_det', None)
      FatalError: `Segmentation fault` is detected by the operating system.
        [SignalInfo: *** SIGSEGV (@0x0) received by PID 1 (TID 0xffff7488f120) from PID 0 ***]
    - |
      OS: Ubuntu 22.04 arm64
      paddlepaddle 3.2.2
      Segmentation fault (core dumped)
    - |
      C++ Traceback (most recent call last):
      4   paddle::AnalysisPredictor::SaveOrLoadPirParameters(bool)
      5   std::filesystem::__cxx11::path::~path()

      Error Message Summary:
      FatalError: `Segmentation fault` is detected by the operating system.
    - |
      Debian on arm64, PaddleOCR version: latest. Inference ends with:
      Segmentation fault (core dumped)
    - |
      麒麟 ARM 架构下运行
      Checking connectivity to the model hosters, this may take a while.
      段错误 (核心已转储)
    - |
      Kunpeng 920, paddleocr 3.2.0
      NPU: None
      FatalError: `Segmentation fault` is detected by the operating system.
    - 'PPOCRv5 on a Raspberry Pi 5 ends with Segmentation fault'
    - |
      paddleocr 3.0.1
      FatalError: `Segmentation fault` is detected by the operating system.
        [SignalInfo: *** SIGSEGV (@0x0) received by PID 812 (TID 0x7f9c2d41a0) from PID 0 ***]
  no_match:
    - |
      paddleocr 3.0.1
      FatalError: `Segmentation fault` is detected by the operating system.
        [SignalInfo: *** SIGSEGV (@0x0) received by PID 812 (TID 0x7f9c2d41a740) from PID 0 ***]
    - |
      Jetson Orin, Linux aarch64, paddlepaddle 3.0.0
      Segmentation fault (core dumped)
    - |
      树莓派上 import paddle
      Segmentation fault (core dumped)
    - '鲲鹏 aarch64，paddleocr 3.1.0，识别出的金额字段错误'
    - |
      Ubuntu x86_64, paddleocr 3.2.0; the ARM board is fine.
      Segmentation fault (core dumped)
    - |
      Ubuntu on ARM, paddleocr 3.2.0, device="npu:0"
      Segmentation fault (core dumped)
