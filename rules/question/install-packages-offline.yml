kind: answer
match:
  like:
    - '如何离线安装 PaddleOCR'
    - '内网服务器怎么装依赖包'
    - '有没有离线安装包'
    - 'PaddleX 插件能离线安装吗'
    - 'paddlepaddle-gpu 的 whl 在哪下载，机器不能联网'
    - '无网环境 pip 装不了怎么办'
    - '客户现场完全断网，只能用 U 盘拷文件，飞桨和 OCR 的依赖太多了，怎么一次下全'
    - '服务器不通外网，paddlex --install serving 这个插件该怎么装'
    - '手动下载了一个 whl，离线安装时又提示缺别的包'
    - '能把装好的 conda 环境整个搬到内网吗'
    - '求一份完整的离线依赖清单'
    - '在 Windows 上下载的安装包能拿到内网 Linux 用吗'
    - '保密机器没有网，如何准备 pip 包'
    - 'GPU 版离线安装需要带哪些 nvidia 依赖'
    - '内网没有 pip 源如何安装飞桨'
    - '离线环境安装步骤，依赖怎么处理'
    - 'Install PaddleOCR on an air-gapped server'
    - 'Offline pip installation'
    - 'Where to download wheels for a machine without internet'
    - 'Install PaddleX plugins offline'
    - 'Our production host has no network, so pip cannot reach any index. How do I collect all the dependencies beforehand?'
    - 'I copied one wheel to the intranet machine but it asks for many more packages.'
    - 'how install paddlepaddle gpu without internet'
    - 'Offline installer with all packages'
    - 'Move a conda environment with paddle to an offline host'
    - 'List of wheels needed for an offline setup'
  unlike:
    - '离线文档有没有安装包可以下载'
    - '联网安装时 pip 下载很慢'
    - '有没有离线的桌面软件安装包'
    - '内网穿透插件怎么配置'
    - 'Is there an offline copy of the docs package?'
    - 'pip is slow on my internet connection'
    - 'The package index seems offline today'
  words:
    - [离线, 内网, 断网, 外网, 联网, 没有网, 无网, offline, air-gap, airgap, air gap, internet, intranet, no network]
    - [安装包, 依赖, whl, wheel, pip, 插件, conda, 离线安装, 离线包, package, dependenc, plugin, install]
title:
  en: How to install the packages on a machine with no network
  zh: 如何在无法联网的机器上安装依赖包
advice:
  en: |
    Collect the wheels on a connected machine with the same system, CPU type and Python version. Install everything there in a clean environment, then run `pip list --format=freeze > requirements.txt` and `pip wheel -r requirements.txt -w wheels`. Copy both over and run `pip install --no-index --find-links wheels -r requirements.txt`.

    1. For `paddlepaddle-gpu`, give `pip wheel` the Paddle index that you installed from, with `--extra-index-url`.
    2. PaddleX's training plugins clone repositories, so for those move the whole environment, or a Docker image with `docker save`.
    3. Models are not in the wheels. Run your pipeline once while connected, and copy {% if has('paddleocr<3') %}`~/.paddleocr`{% else %}`~/.paddlex`{% endif %} too.
  zh: |
    请在一台系统、CPU 架构和 Python 版本都相同的联网机器上准备安装包。先在干净的环境中装好全部依赖，再执行 `pip list --format=freeze > requirements.txt` 和 `pip wheel -r requirements.txt -w wheels`。把两者拷到目标机器后执行 `pip install --no-index --find-links wheels -r requirements.txt`。

    1. 使用 `paddlepaddle-gpu` 时，通过 `--extra-index-url` 给 `pip wheel` 加上安装时所用的飞桨源。
    2. PaddleX 的训练插件需要克隆仓库，这种情况请整体迁移环境，或用 `docker save` 迁移镜像。
    3. 安装包不包含模型。请在联网时先运行一次产线，再把 {% if has('paddleocr<3') %}`~/.paddleocr`{% else %}`~/.paddlex`{% endif %} 一并拷过去。
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/54534
  - https://github.com/PaddlePaddle/PaddleX/issues/4272
  - https://github.com/PaddlePaddle/PaddleOCR/issues/727
