kind: answer
match:
  like:
    - 'PaddleOCR-VL 支持 T4 吗'
    - 'V100 能部署 PaddleOCR-VL-1.5 吗'
    - 'PaddleOCR-VL 支持哪些显卡'
    - 'paddleocr-vl 对显卡算力有什么要求'
    - '我们只有 2080Ti，PaddleOCR-VL-1.5 可以用 vllm 加速吗'
    - 'P40 这种老显卡能不能跑 paddleocr vl'
    - 'PaddleOCR-VL 必须 CUDA 12.6 吗，服务器驱动只到 12.2，不方便升级'
    - 'CUDA 11.8 环境可以装 PaddleOCRVL 吗'
    - '算力 7.5 的卡怎么部署 PaddleOCR-VL，文档说不推荐'
    - 'Tesla T4 上 paddleocr vl 应该用哪个后端才能稳定跑'
    - '1080ti 支持 PaddleOCR-VL 不'
    - 'V100 不支持 bf16 和 flash attention，paddleocr-vl 还有办法用吗'
    - '请问 PaddleOCRVL 在 cuda12.4 下能跑吗'
    - '计算能力 6.1 的显卡可以运行 paddleocr vl 吗'
    - '公司都是 V100 32G，想上 PaddleOCR-VL-1.5，有什么部署建议'
    - 'GTX 1660 能本地跑 PaddleOCR-VL 吗'
    - 'Does PaddleOCR-VL run on a T4?'
    - 'PaddleOCR-VL on V100, is it supported?'
    - 'Which GPUs are compatible with paddleocr-vl?'
    - 'Minimum compute capability required by PaddleOCR-VL'
    - 'Can I deploy PaddleOCR-VL with vLLM on RTX 2080 Ti?'
    - 'My driver supports only CUDA 12.2. Will paddleocr-vl work?'
    - 'Is it possible to use PaddleOCR-VL on Pascal cards like the P100 in Kaggle?'
    - 'Running PaddleOCRVL on Colab T4, which backend should I choose?'
    - 'Does paddleocr-vl require CUDA 12.6 or is 11.8 fine?'
    - 'PaddleOCR VL support for older GPUs without bfloat16'
    - '单位只有 T4，能部署吗'
    - 'V100 上能不能用 vllm 加速'
    - '2080Ti 跑得了吗，文档说要算力 8 以上'
    - '驱动只到 CUDA 11.8，升不了级，有办法跑吗'
    - 'P40 这种老卡支持不支持'
    - '对显卡型号有什么要求，20 系可以吗'
    - 'PaddleOCR-VL 在 Tesla T4 上推荐用哪种后端部署'
    - 'PaddleOCR-VL 1080Ti 能用吗'
    - 'paddleocr vl 必须 CUDA 12.6 吗，我们是 12.2'
    - 'PaddleOCR-VL 算力 7.5 的显卡可以跑官方镜像吗'
    - 'VL 模型支持哪些显卡'
    - 'PaddleOCR-VL 1660S 行不行'
    - 'Can I run it on the free Colab T4?'
    - 'Is the V100 supported by the vLLM backend?'
    - 'We are stuck on CUDA 11, is deployment possible?'
    - 'Minimum compute capability required'
    - 'PaddleOCR-VL on a GTX 1080, does it work?'
    - 'Which backend should I use for PaddleOCR-VL on an RTX 2080 Ti?'
    - 'Does PaddleOCR VL support Turing cards?'
    - 'PaddleOCR-VL with an old Tesla P100, any way to run?'
  unlike:
    - 'paddleocr-vl-1.5 什么时候出 CUDA 13 的镜像'
    - 'T4 上 paddleocr-vl 这张表识别错了一列'
    - 'PaddleOCR-VL-1.5 能在 V100 上微调吗'
    - 'paddleocr-vl-1.5 文档里的 CUDA 链接失效'
    - 'Please publish a CUDA 13 image for PaddleOCR-VL'
    - 'Sharing my paddleocr-vl benchmark numbers on T4'
  words:
    - [T4, V100, '2080', '2070', '2060', '1080', '1060', '1660', P40, P100, P4, 算力, 老显卡, 旧显卡, 哪些显卡, 计算能力, cuda, turing, volta, pascal, compute capab, older gpu, which gpu, 老卡, '1070', '1650', '20系', '20 系', '10系', '10 系', titan, old gpu, old card, tesla]
    - [支持, 能, 可以, 部署, 要求, 必须, 跑, support, run, work, requir, compatib, deploy, possible, 能用, 行不行, 用不了, use, ok]
requires: {product: vl}
title:
  en: Which NVIDIA cards and CUDA versions run PaddleOCR-VL
  zh: PaddleOCR-VL 支持哪些英伟达显卡和 CUDA 版本
advice:
  en: |
    The default local backend needs compute capability 7.0 and CUDA 11.8 or later, so a T4, V100 or RTX 20 card runs plain `PaddleOCRVL()`, though slowly. The fast backends (vLLM, SGLang, FastDeploy) need 8.0 (RTX 30, A10, A100 and later) and a driver for CUDA 12.6, as do the official server images.

    1. vLLM can start on a T4 or V100, but is prone to timeouts and running out of memory there, and is not recommended.
    2. Cards below 7.0, such as the P40, P100 and GTX 10 series, are supported by neither the default backend nor the fast ones.
    3. On an older card or driver, the `llama-cpp-server` backend is the one to try (PaddleOCR 3.4.1 or later).
  zh: |
    默认的本地后端要求算力 7.0、CUDA 11.8 及以上，因此 T4、V100、RTX 20 系列可以直接运行 `PaddleOCRVL()`，只是较慢。加速后端（vLLM、SGLang、FastDeploy）和官方推理服务镜像要求算力 8.0 及以上（RTX 30、A10、A100 起），且驱动支持 CUDA 12.6。

    1. vLLM 在 T4、V100 上可以启动，但容易超时或显存溢出，官方不推荐。
    2. P40、P100、GTX 10 系列等算力低于 7.0 的显卡，上述后端都不支持。
    3. 显卡或驱动较旧时，可以尝试 `llama-cpp-server` 后端（PaddleOCR 3.4.1 及以上）。
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/pipeline_usage/PaddleOCR-VL.html
  zh: https://www.paddleocr.ai/latest/version3.x/pipeline_usage/PaddleOCR-VL.html
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/main/docs/version3.x/pipeline_usage/PaddleOCR-VL.md
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16823
