kind: answer
match:
  like:
    - 'PaddleX 的插件怎么安装'
    - '训练版面检测要装哪个插件'
    - 'wheel 安装和插件安装有什么区别'
    - '只做推理需要安装插件吗'
    - 'paddlex --install 后面应该写什么'
    - 'PaddleXXX 指的是什么插件'
    - 'pip 装了 paddlex 还要装插件才能训练吗'
    - '二次开发需要安装哪些插件'
    - '访问不了 GitHub 怎么装 PaddleX 插件'
    - '能用本地已有的 PaddleDetection 仓库作为插件吗'
    - '插件被安装到哪个目录了'
    - '必须把所有插件都装上吗'
    - '微调文本识别模型应该安装什么插件'
    - 'paddlex --install 能换成 gitee 源吗'
    - '时序模型训练对应哪个插件'
    - 'How to install PaddleX training plugins'
    - 'Which plugin do I need to fine-tune layout detection'
    - 'Do I need plugins just for inference'
    - 'Wheel mode or plugin mode, which should I install'
    - 'What does paddlex --install PaddleOCR do'
    - 'Can paddlex --install use my local clone'
    - 'Where does PaddleX put its plugin repositories'
    - 'Is pip install paddlex enough for training or is a plugin required'
    - 'Install the PaddleDetection plugin without access to GitHub'
    - 'Must I install every plugin'
  unlike:
    - '高性能推理插件怎么安装'
    - '服务化部署插件怎么装'
    - 'paddle2onnx 插件安装'
    - '安装插件时报依赖冲突'
    - '插件装完后 paddlex 命令报错'
    - '完全没有网络的机器怎么离线安装插件'
    - 'How to install the hpi-gpu plugin'
    - 'paddlex --install fails with an error'
    - 'Is there a Dify plugin'
  words:
    - [插件, plugin, plug-in, --install]
when: {paddleocr: '>=3', paddlex: '>=3'}
title:
  en: How to install PaddleX's training plugins, and which you need
  zh: PaddleX 训练插件怎么安装，需要装哪个
advice:
  en: |
    Plugins are needed only to train, evaluate or export, not for inference. Install PaddlePaddle first, then install the plugin from a clone of PaddleX:

    ```sh
    git clone https://github.com/PaddlePaddle/PaddleX.git
    cd PaddleX
    pip install -e ".[base]"
    paddlex --install PaddleOCR
    ```

    1. Name only those that you need: `PaddleOCR` for text, table-structure and formula models, `PaddleDetection` for layout, cell and object detection, `PaddleClas` for orientation and classification, `PaddleSeg` for semantic segmentation, `PaddleTS` for time series.
    2. If GitHub is unreachable, clone from `https://gitee.com/paddlepaddle/PaddleX.git` and add `--platform gitee.com` to the last command.
    3. Plugins go into `paddlex/repo_manager/repos`. To use your own clone, put it there under the plugin's name, with its `.git` folder, and add `--use_local_repos`.
  zh: |
    只有训练、评估和导出才需要插件，推理不需要。先装好 PaddlePaddle，再在克隆的 PaddleX 中安装插件：

    ```sh
    git clone https://github.com/PaddlePaddle/PaddleX.git
    cd PaddleX
    pip install -e ".[base]"
    paddlex --install PaddleOCR
    ```

    1. 只装需要的即可：文本、表格结构、公式模型用 `PaddleOCR`，版面、单元格和目标检测用 `PaddleDetection`，方向和分类模型用 `PaddleClas`，语义分割用 `PaddleSeg`，时序模型用 `PaddleTS`。
    2. 访问不了 GitHub 时，从 `https://gitee.com/paddlepaddle/PaddleX.git` 克隆，并给最后一条命令加上 `--platform gitee.com`。
    3. 插件位于 `paddlex/repo_manager/repos`。想使用自己克隆的仓库，请连同 `.git` 目录一起以插件名放到该目录下，并加上 `--use_local_repos`。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/00bb23937ade120caf97afdac193c66c4707fdc5/docs/installation/installation.en.md
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/repo_manager/core.py#L92
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/repo_manager/repo.py#L121
