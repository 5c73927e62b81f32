kind: answer
match:
  like:
    - 'paddleocr-vl-1.5 用了 vllm 服务，为什么客户端还要下载 PP-DocLayoutV2'
    - 'PaddleOCR-VL 客户端也需要 GPU 吗'
    - 'PaddleOCR-VL 是端到端模型还是两阶段'
    - 'PaddleOCR VL 的版面检测是在哪里运行的'
    - '已经指定 vl_rec_server_url 了，paddleocr-vl 本地还是会加载一个模型并占用显卡'
    - 'paddleocr vl 的完整流程是不是先做版面分析，再对每个元素识别'
    - '调用远程的 PaddleOCR-VL-1.5 服务，本机为什么必须安装 paddlepaddle'
    - 'PP-DocLayoutV3 能不能也放到 vllm 里，PaddleOCRVL 客户端不想跑任何模型'
    - 'PaddleOCR-VL 的版面分析是 VL 模型自己做的还是另一个模型'
    - 'vllm 在 GPU 服务器上，paddleocr vl 客户端在一台 CPU 机器，发现客户端 CPU 还是跑满'
    - 'PaddleOCR-VL 日志里 Creating model PP-DocLayoutV3 是什么，我明明连的是远端，为什么本地建模型'
    - '使用 PaddleOCR-VL 必须搭配版面模型吗'
    - '关于 PaddleOCRVL 执行逻辑的问题，是先检测再识别吗，版面用的哪个模型'
    - 'paddleocr-vl-1.5 的 genai_server 里面是不是不包含版面检测'
    - 'PaddleOCR-VL-1.5 客户端仍然在本地推理，是配置没生效吗'
    - 'PaddleOCR-VL-1.5 一张图为什么向 vllm 发了几十个请求，是按版面切块的吗'
    - 'Why does the PaddleOCR-VL-1.5 client download PP-DocLayoutV2 when I use a vLLM server?'
    - 'Does the PaddleOCR VL client need a GPU?'
    - 'Is paddleocr-vl end-to-end or two-stage?'
    - 'I set vl_rec_backend to vllm-server but PaddleOCR-VL still loads a model locally'
    - 'Where does layout detection run in PaddleOCR-VL?'
    - 'Why is paddlepaddle required on the client if PaddleOCR-VL is served remotely?'
    - 'Can vLLM host the layout model of PaddleOCR VL too? My laptop still does heavy work.'
    - 'Does PaddleOCR-VL first detect the layout and then recognize each block?'
    - 'paddleocr-vl client still uses GPU memory with a remote backend'
    - 'Do I need PP-DocLayoutV3 to use PaddleOCRVL?'
    - '都填了远程地址，为啥本机还在下模型'
    - '调用方机器没有显卡，连上推理服务后还是加载了一个 DocLayout，必须的吗'
    - '服务端已经有模型了，客户端怎么又占了一两 G 显存'
    - '业务机只想发请求，不想装 paddle，版面那一步能不能也放到服务器'
    - '日志里出现 Creating model PP-DocLayoutV3，我明明用的是 vllm-server 后端，为什么'
    - '为什么要下载两个模型，0.9B 自己不会分版面吗'
    - '接了第三方平台的接口，本地依然要跑一个检测模型，是我配错了吗'
    - 'genai_server 里包含版面检测吗'
    - '指定 server_url 后客户端 CPU 还是很高，它在本地算什么'
    - '能不能做成纯客户端，本地一个权重都不放'
    - '镜像里起了推理服务，外面调用还得准备版面模型，这是设计如此吗'
    - '远程推理时 device 参数还有用吗，本机需要 GPU 吗'
    - 'PaddleOCR-VL 连远程 vllm 为什么本地还要装 paddlepaddle'
    - 'PaddleOCR-VL 的版面模型能不能用 vllm 一起加速'
    - 'paddleocr vl 客户端启动就去下载 PP-DocLayout，可以不下吗'
    - 'PaddleOCR-VL 前后端分离部署，版面检测应该放哪台机器'
    - 'VL 模型放在 GPU 服务器上，笔记本调用时仍然加载本地模型'
    - 'PaddleOCRVL 每个客户端进程都要初始化一份版面模型吗'
    - 'PaddleOCR-VL 用硅基流动的 key，为啥还要本地的 layout 模型'
    - 'PaddleOCR-VL 客戶端為什麼還要下載版面模型'
    - 'ppocr-vl 推理服务只管识别吗，版面必须在调用端做？'
    - 'PaddleOCR-VL 的 vllm 镜像里没找到 DocLayout，它是在哪运行的'
    - 'paddle vl 轻量客户端怎么做，不想带版面模型'
    - 'PaddleOCR-VL 配了 sglang 后端，本机显卡还是被占用，为什么'
    - 'I set the server URL, so why is a model still downloaded on my laptop?'
    - 'Client loads PP-DocLayout although inference is remote. Is that needed?'
    - 'Does the inference server include layout detection?'
    - 'Thin client without Paddle. Can the layout step run on the server as well?'
    - 'Why two models? I thought the VLM did everything.'
    - 'my app container has no gpu and it still run something local before calling vllm'
    - 'With a hosted endpoint the library creates a local model anyway'
    - 'The caller uses GPU memory even with the vllm-server backend, why?'
    - 'PaddleOCR-VL remote mode still needs local weights'
    - 'Can vLLM serve the layout model of PaddleOCR-VL too?'
    - 'Where does layout analysis run when PaddleOCR-VL uses a genai server?'
    - 'PaddleOCRVL downloads a second model on the client, why'
    - 'Use PaddleOCR-VL from a client without installing any model'
    - 'Does the PaddleOCR-VL client require a GPU if the server has one?'
    - 'Why does each PaddleOCR-VL worker load its own layout model when they share a server?'
    - 'PaddleOCR VL docker server is up but my script also pulls PP-DocLayoutV3'
  unlike:
    - 'paddleocr-vl 版面检测把表格分成了两块'
    - '希望 paddleocr-vl 提供 Go 客户端'
    - 'PaddleOCR-VL 的版面模型什么时候出新版'
    - 'PaddleOCRVL 为什么不在本地缓存识别结果'
    - 'Layout of this newspaper page is wrong in PaddleOCR VL'
    - 'Please add a Rust client for PaddleOCRVL'
  words:
    - [版面, layout, 客户端, client, 本机, 本地, local, 两阶段, 端到端, end-to-end, two-stage, 两个模型, 调用方, 调用端, 业务机, 客戶端, doclayout, caller, two models, second model, still download]
    - [不想, 还, 仍, 为什么, 流程, 先, 必须, 需要, 是不是, 哪, still, why, need, require, where, stage, first, 怎么又, 也要, 也得, 能不能, 可以不, 为啥, 為什麼, 依然, 吗, also, anyway, without, can the, does the, can vllm]
requires: {product: vl}
title:
  en: Why the PaddleOCR-VL client still loads a layout model
  zh: 为什么 PaddleOCR-VL 客户端仍会加载版面模型
advice:
  en: |
    Layout detection always runs on the client, by design. PaddleOCR-VL has two stages. A separate layout model (PP-DocLayoutV3, or V2 in the first version) finds and orders the regions, then the 0.9B model reads each crop. `vl_rec_server_url` moves only the second stage to the server, so the client still downloads and runs the layout model. A CPU can do that, but a GPU is recommended.

    1. For a client with no models and no Paddle, deploy the full service (section 4 of the guide) and call `POST /layout-parsing`.
    2. If the inputs are already single elements, `PaddleOCRVL(use_layout_detection=False)` does not load the layout model.
    3. To avoid the download, give a local copy in `layout_detection_model_dir`.
  zh: |
    这是正常的，版面检测始终在客户端运行。PaddleOCR-VL 分两个阶段：先由独立的版面模型（PP-DocLayoutV3，初代为 V2）检测区域并排序，再由 0.9B 模型逐块识别。`vl_rec_server_url` 只是把第二阶段交给服务端，所以客户端仍要下载并运行版面模型；CPU 也能跑，但建议使用 GPU。

    1. 如果希望客户端不装模型和 Paddle，请按教程第 4 节部署完整服务，调用 `POST /layout-parsing`。
    2. 如果输入本身就是单个元素，`PaddleOCRVL(use_layout_detection=False)` 不会加载版面模型。
    3. 不想联网下载时，用 `layout_detection_model_dir` 指定本地的版面模型。
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/pipeline_usage/PaddleOCR-VL.html
  zh: https://www.paddleocr.ai/latest/version3.x/pipeline_usage/PaddleOCR-VL.html
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/main/docs/version3.x/pipeline_usage/PaddleOCR-VL.md
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17712
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17058
