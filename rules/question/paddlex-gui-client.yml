kind: answer
match:
  like:
    - 'PaddleX 3 有图形界面吗'
    - 'PaddleX GUI 在哪里下载'
    - 'PaddleX 桌面客户端还更新吗'
    - '官网找不到 PaddleX GUI 的安装包了'
    - 'PaddleX 可视化客户端的下载链接失效'
    - '不会写代码，PaddleX 有没有本地点点鼠标就能训练的界面'
    - 'PaddleX GUI 2.1 支持 40 系显卡吗'
    - '新版 PaddleX 为什么没有 GUI 了'
    - 'PaddleX GUI 什么时候出 3.0'
    - 'PaddleX GUI 的源码开放吗'
    - '想要离线的 PaddleX 图形化训练工具，数据不能上云'
    - '以前用的 PaddleX 客户端，现在用什么代替'
    - '求一份 PaddleX GUI 的 Windows 安装程序'
    - 'PaddleX GUI 是不是停止维护了'
    - 'pip 装完 paddlex 怎么打开可视化界面'
    - 'PaddleX GUI 里能训练新出的模型吗'
    - 'PaddleX 客户端下载页面打不开'
    - '希望继续维护 PaddleX 桌面版'
    - 'PaddleX 3.x 本地部署有没有前端页面可以训练'
    - 'Is there a GUI for PaddleX 3'
    - 'Where can I download the PaddleX desktop client'
    - 'The PaddleX GUI download link is dead'
    - 'Is the PaddleX GUI still maintained'
    - 'Can I train in PaddleX through a graphical interface on my own PC'
    - 'Will the PaddleX GUI support newer graphics cards'
    - 'What replaced the old PaddleX GUI application'
  unlike:
    - 'PaddleX 服务化部署的客户端怎么调用'
    - 'PaddleX 高稳定性部署 client 请求超时'
    - 'PaddleX GUI 导出的模型怎么用 C++ 部署'
    - 'PaddleX 的可视化结果怎么保存'
    - 'PPOCRLabel 界面打不开'
    - 'My PyQt GUI freezes when PaddleX predicts'
    - 'Where is the PaddleX installation guide'
  words:
    - [GUI, 客户端, 界面, 桌面版, 图形化, 前端, desktop, graphical]
  report:
    - 'paddle ?x'
    - '\bgui\b|_gui|xgui|可视化的?(?:客户端|界面)|图形|桌面|前端页面|本地.{0,15}界面|paddle ?x ?客户端|desktop|graphical'
title:
  en: Whether PaddleX still has a desktop GUI
  zh: PaddleX 还有图形化客户端吗
advice:
  en: |
    PaddleX 3 has no desktop client. The old PaddleX GUI was a closed-source program for PaddleX 1 and 2, and it is no longer maintained.

    1. To train and deploy without code, use the [zero-code pipelines on AI Studio](https://aistudio.baidu.com/pipeline/mine). They run in the cloud, so you upload your data.
    2. To keep the data on your machine, train from a clone of PaddleX, which takes one command: `python main.py -c MODEL.yaml -o Global.mode=train -o Global.dataset_dir=my_data`. The configs are in `paddlex/configs/modules`, and each module's tutorial names the plugin to install first.
  zh: |
    PaddleX 3 没有桌面客户端。旧的 PaddleX GUI 是面向 PaddleX 1 和 2 的闭源程序，已不再维护。

    1. 想不写代码完成训练和部署，可以用[星河社区的零代码产线](https://aistudio.baidu.com/pipeline/mine)。它在云端运行，需要上传数据。
    2. 数据不能离开本机时，克隆 PaddleX 后用一条命令即可训练：`python main.py -c MODEL.yaml -o Global.mode=train -o Global.dataset_dir=my_data`。配置文件在 `paddlex/configs/modules` 下，需要先安装的插件见各模块的教程。
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/2157
  - https://github.com/PaddlePaddle/PaddleX/issues/1525
  - https://github.com/PaddlePaddle/PaddleX/issues/4925
examples:
  match:
    - 'PaddleX GUI 在哪里下载'
  no_match:
    - 'Where is the PaddleX installation guide'
