kind: answer
match:
  like:
    - '支持 ARM 架构吗'
    - '鲲鹏 920 加麒麟 V10 怎么部署'
    - 'aarch64 服务器如何安装 PaddleOCR'
    - '树莓派上能跑吗'
    - '飞腾 CPU 可以用 PP-OCRv5 吗'
    - '有没有 arm64 的 docker 镜像'
    - '客户要求信创环境，机器是 ARM 的没有显卡，3.x 能部署吗，有什么推荐方案'
    - '官网安装页面只有 x86，arm 的 linux 是不是要自己编译才能运行'
    - '国产化项目，统信系统加鲲鹏处理器，纯 CPU 运行 OCR 的步骤是什么'
    - '官方镜像在 aarch64 机器上起不来，有对应架构的吗'
    - 'PaddleX 适配 armv8 了吗'
    - '树莓派 5 想做离线文字识别，该怎么安装'
    - '麒麟 arm 版支持哪个 paddle 版本'
    - '云上的 ARM 实例能用吗'
    - 'PP-StructureV3 可以部署到飞腾 D2000 吗'
    - 'arm 工控机运行 OCR 有教程吗'
    - 'ARM64 Linux support'
    - 'Install PaddleOCR on a Raspberry Pi'
    - 'Is there an aarch64 wheel'
    - 'Docker image for arm64'
    - 'We want to move our OCR service to AWS Graviton. Does version 3 run there?'
    - 'My board has an ARM CPU and Ubuntu, no GPU. What is the recommended way to deploy PP-OCRv5?'
    - 'can paddleocr work on raspberry pi 5'
    - 'Run on Kunpeng 920 without an accelerator'
    - 'Do I need to compile Paddle to install on aarch64'
    - 'Deploy on an ARM server with CPU only'
    - '现在支持在 arm 端部署吗'
    - '是否支持统信和麒麟操作系统，有哪些部署方式'
    - '对华为服务器的支持。能在鲲鹏 920 CPU 上部署吗'
    - '请问 ARM 架构是否支持'
    - '部署是否支持国产化平台，比如 aarch64'
    - 'docker 基础镜像有没有 ARM 架构的，没有的话能在 ARM 服务器上源码编译吗'
    - 'ppstructure 可以在华为鲲鹏上部署嘛，能给个详细链接吗'
    - '端侧部署有 python 的 demo 么，想在树莓派上用'
  unlike:
    - '支持龙芯吗，不是 arm'
    - '可以给 ARM 的 CI 加一台机器吗'
    - 'ARM 编译文档的图片无法运行显示'
    - '鲲鹏认证证书可以提供吗'
    - 'Does warmup run on every epoch?'
    - 'Support for Windows on ARM laptops planned?'
    - 'Add an ARM runner to CI'
  words:
    - [arm, aarch64, 鲲鹏, 飞腾, 树莓派, 信创, kunpeng, phytium, raspberry, graviton, 麒麟]
    - [支持, 部署, 安装, 运行, 能用, 可以, 适配, 镜像, 跑, support, install, deploy, run, wheel, image, work]
when: {product: [ocr, structure], vendor: none, os: linux}
title:
  en: How to run on an ARM CPU
  zh: 如何在 ARM CPU 上运行
advice:
  en: |
    On 64-bit ARM Linux, use ONNX Runtime, because Paddle 3's own aarch64 wheels are reported to crash during inference on many machines. Run `python -m pip install -U "paddleocr>=3.7" onnxruntime`, then create `PaddleOCR(engine="onnxruntime")`. The ONNX models download by themselves.

    1. On a small board, name light models, such as `text_detection_model_name="PP-OCRv6_tiny_det", text_recognition_model_name="PP-OCRv6_tiny_rec"`. {{ shared.naming_drops_lang() }}
    2. The official CPU Docker images and the high-performance plugin are for x86-64. For a container, install the packages above on an arm64 Python image.
    3. The formula, seal and chart models have no official ONNX build, so leave them off in `PPStructureV3`.
  zh: |
    在 64 位的 ARM Linux 上建议使用 ONNX Runtime，因为不少用户反馈飞桨 3 的 aarch64 安装包在推理时会崩溃。执行 `python -m pip install -U "paddleocr>=3.7" onnxruntime`，然后创建 `PaddleOCR(engine="onnxruntime")`，ONNX 模型会自动下载。

    1. 在小型开发板上请指定轻量模型，例如 `text_detection_model_name="PP-OCRv6_tiny_det", text_recognition_model_name="PP-OCRv6_tiny_rec"`。{{ shared.naming_drops_lang() }}
    2. 官方的 CPU Docker 镜像和高性能推理插件面向 x86-64。需要容器时，可在 arm64 的 Python 镜像中安装上述依赖。
    3. 公式、印章和图表模型没有官方的 ONNX 版本，使用 `PPStructureV3` 时请关闭这些模块。
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/76725
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v3.7.0/paddleocr/_common_args.py
