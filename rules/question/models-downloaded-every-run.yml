kind: answer
match:
  like:
    - '每次运行都要重新下载模型'
    - '模型明明下好了，启动时还是再下一遍'
    - '为什么每回都出现 Fetching files 的进度条'
    - '3.2.0 反复下载官方模型'
    - '缓存目录里已经有文件，程序仍然去 modelscope 拉取'
    - '脚本每执行一次就联网下一次，太浪费时间'
    - '怎么避免重复下载模型'
    - '模型缓存不生效'
    - 'official_models 里的文件没变，日志却总在 Downloading'
    - '命令行每跑一张图都先下五个模型'
    - '容器一重启模型就得重下'
    - '升级之后次次启动都在下载权重，以前只下一回'
    - '第二次运行为什么还要下载'
    - '服务每次拉起都连 huggingface 取模型，经常超时'
    - '能不能只下载一次，以后直接用缓存'
    - '初始化 PaddleOCR 总是重复拉模型文件'
    - 'docker run 一次就下载一次模型，如何保留'
    - '已缓存的模型被一遍遍下载'
    - '每次创建产线都显示下载进度，是真的又下了吗'
    - 'Models are downloaded again on every run'
    - 'Cached model is fetched each time I start the script'
    - 'Why does the download progress bar appear at every launch'
    - '3.2.0 keeps re-downloading the official models'
    - 'How do I make it download only once'
    - 'Each new container pulls all the weights again'
    - 'The files are already in official_models, yet every call contacts Hugging Face'
    - 'Model cache is ignored on the second run'
  unlike:
    - '指定了本地模型路径，离线机器上还是要联网'
    - '模型下载太慢'
    - '模型下载失败'
    - '怎么修改模型的下载目录'
    - '每次调用都重新加载模型很慢'
    - 'I gave model_dir but it still downloads another model'
    - 'Where can I download the model'
  words:
    - [下载, 重下, 下一遍, 下一次, 拉取, 拉模型, 取模型, 缓存, download, re-download, redownload, fetch, pull, cache]
    - [每次, 每回, 每跑, 每执行, 每调用, 每运行, 次次, 重复, 反复, 重新, 重下, 再下, 一次, 一遍, 总在, 第二次, 已经有, 不生效, again, every, each, keeps, once, second, repeated, redownload]
  report_none: ['_model_dir ?=']
when: {paddleocr: '>=3', task: [inference, serving]}
title:
  en: Why the models are downloaded again on every run
  zh: 为什么每次运行都重新下载模型
advice:
  en: |
    {% if has('paddlex>=3.2.1') or has('paddleocr>=3.3') %}
    This version downloads an official model only when its folder is missing from `~/.paddlex/official_models`, so most likely that folder does not survive between runs. The line `Model files already exist` means that nothing was downloaded.
    {% else %}
    They may not really be downloaded again. PaddleX 3.2.0 and earlier announce a download at every start even when the model is in `~/.paddlex/official_models`, and some of those releases also check it against the host (`Fetching … files`). From 3.2.1 the folder is used as it is, so on an older release run `python -m pip install -U paddleocr paddlex`. If whole models are fetched each time, most likely that folder does not survive between runs.
    {% endif %}

    1. In a container, mount `~/.paddlex` as a volume, or run the pipeline once while building the image.
    2. If the user or home folder changes between runs, set the environment variable `PADDLE_PDX_CACHE_HOME` to a fixed folder before the import.
  zh: |
    {% if has('paddlex>=3.2.1') or has('paddleocr>=3.3') %}
    这个版本只在 `~/.paddlex/official_models` 下没有对应目录时才下载官方模型，所以很可能是该目录没有保留下来。日志中的 `Model files already exist` 表示并没有下载。
    {% else %}
    不一定真的重新下载了。PaddleX 3.2.0 及更早的版本即使 `~/.paddlex/official_models` 下已有模型，每次启动也会打印下载提示，部分版本还会和托管平台核对一遍（`Fetching … files`）。从 3.2.1 起已有的目录会直接使用，版本较旧的话请执行 `python -m pip install -U paddleocr paddlex`。如果确实重新下载了，很可能是该目录没有保留下来。
    {% endif %}

    1. 在容器中，把 `~/.paddlex` 挂载为数据卷，或在构建镜像时先运行一次产线。
    2. 如果每次运行的用户或主目录不同，在导入之前把环境变量 `PADDLE_PDX_CACHE_HOME` 设为固定目录。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.2.1/paddlex/inference/utils/official_models.py
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.2.0/paddlex/inference/utils/official_models.py#L403
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16323
examples:
  match:
    - '每次运行都要重新下载模型，paddleocr 3.2.0'
  no_match:
    - '每次运行都要重新下载模型 PaddleOCR(text_detection_model_dir="det")'
