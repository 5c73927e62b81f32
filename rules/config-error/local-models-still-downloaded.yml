match:
  like:
    - '如何离线使用 PaddleOCR'
    - '内网环境怎么部署'
    - '指定了本地模型还是会去下载'
    - '离线部署模型应该放在哪里'
    - '服务器不能联网，怎么加载模型'
    - 'PP-StructureV3 离线运行'
    - '如何禁止自动下载模型，只用本地的'
    - '怎么指定本地模型路径'
    - '断网以后初始化不了，必须联网才能用吗'
    - '已经传了检测和识别的 model_dir，启动时仍然在下载 UVDoc 和方向分类模型'
    - '客户现场是纯内网，我在自己电脑上把模型下载好了，拷过去之后要怎么配置才不会再请求外网'
    - '生产机器没有网络，想提前把需要的权重都准备好，一共要哪几个模型，放哪个目录'
    - '手动从 modelscope 下载了模型并解压，代码里怎么写才能用上，现在每次还是自己重新下载'
    - '打 docker 镜像时想把模型内置进去，容器每次启动都重新下载一遍太慢了，而且线上无网'
    - '版面解析产线有十几个子模型，离线情况下要一个个指定路径吗，有没有统一的配置'
    - 'paddlex create_pipeline 怎么使用本地的模型，yaml 里 model_dir 是 null 就会联网'
    - '涉密环境无法访问外网，请问有完整的离线部署步骤吗'
    - '命令行方式运行能不能用本地路径的模型，不要下载'
    - '已经传了 text_detection_model_dir，运行时还是会联网下载模型'
    - '3.x 版本支持完全离线运行吗'
    - '手动下载的模型放到哪个文件夹才会被加载'
    - '政务内网里跑 OCR，初始化时总要访问外面的地址，有办法只读本地目录的模型吗'
    - 'Where do I put the model files on a server with no internet so that they are picked up?'
    - 'Offline usage'
    - 'How to run PaddleOCR without internet access?'
    - 'It still downloads models although I set the model dir'
    - 'Load models from a local path'
    - 'Deploying on an air-gapped server'
    - 'How to disable automatic model download'
    - 'I set text_detection_model_dir and the recognition one, but it keeps downloading other models at start-up.'
    - 'Our production machines are behind a firewall. Which files must I copy so that nothing is fetched at run time?'
    - 'I want to bake the weights into my Docker image so the container does not download them on every cold start.'
    - 'I downloaded the models by hand from Hugging Face. How do I make PPStructureV3 use them on a machine with no network?'
    - 'Can the pipeline work fully offline with pre-downloaded weights?'
    - 'On our intranet the constructor tries to reach the model hosts. How can I point it to local models only?'
    - 'What is the way to use local model folders with the paddlex pipeline config, we have no internet on the cluster'
    - '离线问题。开发机上好好的，拿到不能上网的工控机上就起不来，模型要怎么带过去'
    - '银行内网部署 OCR，需要提前准备哪些模型文件'
    - '模型我都下好了，为什么运行还要下载'
    - '怎么从本地加载模型'
    - '没网的电脑能用吗，模型怎么弄'
    - '医院局域网环境，PP-StructureV3 的模型如何一次性拷贝进去'
    - '配置里写了 det 和 rec 的路径，它又去下载 PP-LCNet 那两个模型'
    - '私有化部署不允许访问外部地址，模型怎么指定成本地的'
    - '求一份离线使用的示例代码'
    - '把模型放在项目的 models 目录下了，怎么让程序读这里而不要下载'
    - '表格识别产线离线怎么配，子模型太多不知道漏了哪个'
    - '隔离网环境运行 paddlex 产线，权重放哪'
    - '打包发给客户，客户电脑不联网，模型如何随程序一起带上'
    - '已经 git clone 了 huggingface 上的模型仓库，怎么用本地权重初始化'
    - 'k8s 集群没有外网出口，pod 起来就去拉模型，怎么改成挂载的本地目录'
    - 'PaddleOCR 是纯本地运行的吗，断网能不能跑'
    - '内网机器上 paddleocr 命令行怎么指定下载好的模型'
    - 'model_dir 指定了没用，日志显示还在下载官方模型'
    - '印章识别离线部署需要哪些模型'
    - '请问 v5 的离线模型包在哪，解压后放到什么位置'
    - '服务化部署在无网服务器上，yaml 里的模型路径怎么填'
    - '有网的机器上跑通了，想整体迁移到内网，除了 python 环境还要拷贝什么模型目录'
    - '本地已有模型如何跳过自动下载'
    - '離線環境如何載入模型，机器不能联网'
    - '公司电脑上不了网，手动下载的 tar 包模型怎么使用'
    - '所有模型都想走本地路径，有没有一个总的目录参数'
    - '现场设备不通网，第一次运行要下模型怎么办'
    - 'Using PaddleOCR on a machine with no connection. Which files must I copy?'
    - 'Models already downloaded but it downloads again on start, how do I point it at my folder'
    - 'On-prem installation in a bank, no outbound traffic allowed. How to supply the weights'
    - 'how to load model from disk, i dont want download every time'
    - 'PPStructureV3 offline: which of the many model dirs do I have to set'
    - 'I gave det and rec paths and it still tries to download an orientation model'
    - 'Ship the models with my application so that it works without internet'
    - 'Isolated HPC compute nodes cannot fetch models, can I prepare them on the login node'
    - 'Run fully offline'
    - 'Use a local copy of the Hugging Face repository in the pipeline'
    - 'Does the OCR need internet at run time, or can I keep the models locally'
    - 'Serverless function has no network, how do I bundle the models'
    - 'Example of initializing with local weights please'
    - 'Stop the pipeline from fetching official models, I have them all in a local directory'
    - 'Factory PC is offline. It worked on my laptop since the models were cached somewhere'
    - 'Table recognition in an offline environment, how to configure model paths in the yaml'
    - 'CLI usage with manually unpacked models and no internet'
    - 'Initialize without downloading anything, models are mounted in the container'
    - '内网的情况下这一步怎么执行。机器连接不了外网，初始化就要联网下模型'
    - 'Offline usage of paddleocr, how to make it load the local models'
    - '离线模型部署。小白请教，模型已经离线下载好了，create_model 还是会从网址上下载，怎么解决'
    - 'server 模型可以离线使用吗？我目前不可上网，运行就报错，一定需要联网吗'
    - '设置模型位置的问题，自己下载了 inference 模型解压放好，代码里也指定了目录'
    - 'Load models from a local directory, so that each new container does not re-download the files'
    - 'paddlex requires a network connection even though the model files are hosted locally'
    - '表格产线已经关了方向分类，预测时仍然去下载 doc_ori 模型'
    - 'PP-StructureV3 初始化用的都是本地模型，一遇到表格又联网下载'
    - 'The table pipeline still downloads PP-LCNet_x1_0_doc_ori although I gave its folder'
  unlike:
    - '模型下载链接失效了'
    - '文档有离线版可以下载使用吗'
    - '官网模型下载速度太慢'
    - '有没有安卓离线 SDK 可以购买使用'
    - 'The model download link in the docs is broken'
    - 'Is the online demo offline today? I cannot use it'
    - 'What network architecture does the model use?'
  words:
    - [离线, 内网, 断网, 联网, 外网, 无网, 没有网, 本地模型, 本地路径, 本地的, 本地目录, 自动下载, 重新下载, 仍然下载, 仍然在下载, 仍会下载, 还是下载, 还是会下载, 会去下载, 还会下载, 提前下载, 手动下载, 下载好,
       offline, internet, air-gap, airgap, intranet, no network, without network, local model, local path, local folder, local dir, firewall,
       still download, keeps download, tries to download, not download, automatic model download, auto download, pre-download, re-download, 不能上网, 上不了网, 不通网, 没网, 无法上网, 隔离, 局域网, 私有化, 不下载, 不要下载, 又去下载, 还要下载, 还在下载, 拷贝, 拷到, 本地加载, 本地权重, no connection, no outbound, isolated, locally stored, downloads again, downloading again, without download, already download, on-prem, from disk, local weights, local cop]
    - [模型, 部署, 使用, 运行, 权重, 初始化, model, deploy, use, usage, run, weights, 跑, ocr, 加载, 产线, load, work, pipeline]
when: {paddleocr: '>=3'}
title:
  en: Running offline needs every model on disk
  zh: 离线运行需要把每个模型都放到本地
advice:
  en: |
    Run your code once on a machine with a network, then copy `~/.paddlex/official_models` to the same place on the offline machine. A pipeline loads several models, and downloads each one that is neither there nor given its own `*_model_dir`.

    1. To use your own folders, find the log lines `Creating model: ('…', None)`: `None` marks a model with no folder. Pass `*_model_dir` with its `*_model_name` for each{% if env.product == 'vl' %}, including `layout_detection_model_dir` beside `vl_rec_model_dir`{% endif %}.
    {% if env.product != 'vl' %}
    2. Turn off the ones that you do not need in the constructor: `use_doc_orientation_classify=False, use_doc_unwarping=False, use_textline_orientation=False`.
    {% endif %}
    {% if env.product == 'structure' %}
    3. Table recognition loads its own `PP-LCNet_x1_0_doc_ori` on first use, whatever `use_doc_orientation_classify` says. For upright tables, call `predict()` with `use_table_orientation_classify=False`. Otherwise set the `model_dir` of `TableOrientationClassify` in the exported config.
    {% endif %}
    4. For many models, call `pipeline.export_paddlex_config_to_yaml("p.yaml")`, fill in each `model_dir`, and load it with `paddlex_config="p.yaml"`.
    {% if not has('paddlex>=3.4') and not has('paddleocr>=3.4') %}
    5. PaddleX 3.2 and the first 3.3 releases need a model host even for a cached model, so upgrade or give every folder.
    {% endif %}
  zh: |
    先在能联网的机器上把代码运行一次，再把 `~/.paddlex/official_models` 拷贝到离线机器的相同位置。一条产线会加载多个模型，既不在该目录、又没有单独指定 `*_model_dir` 的都会联网下载。

    1. 想用自己的目录时，查看日志中的 `Creating model: ('…', None)`，`None` 表示该模型没有指定目录。请逐个传入 `*_model_dir` 和对应的 `*_model_name`{% if env.product == 'vl' %}，除 `vl_rec_model_dir` 外还有 `layout_detection_model_dir`{% endif %}。
    {% if env.product != 'vl' %}
    2. 用不到的模型可以在初始化时关闭：`use_doc_orientation_classify=False, use_doc_unwarping=False, use_textline_orientation=False`。
    {% endif %}
    {% if env.product == 'structure' %}
    3. 表格识别在首次使用时会另外加载一份 `PP-LCNet_x1_0_doc_ori`，不受 `use_doc_orientation_classify` 控制。表格都是正向的，就在 `predict()` 中传入 `use_table_orientation_classify=False`；否则请在导出的配置中填写 `TableOrientationClassify` 的 `model_dir`。
    {% endif %}
    4. 模型较多时，用 `pipeline.export_paddlex_config_to_yaml("p.yaml")` 导出配置，填好每个 `model_dir`，再通过 `paddlex_config="p.yaml"` 加载。
    {% if not has('paddlex>=3.4') and not has('paddleocr>=3.4') %}
    5. PaddleX 3.2 和最早的 3.3 版本即使已有缓存也要求能连上模型平台，请升级，或为每个模型指定目录。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/configs/pipelines/OCR.yaml
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16188
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16620
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/utils/official_models.py
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/table_recognition/pipeline_v2.py#L1173
examples:
  match:
    - 'paddleocr 3.3.0，已经传了 text_detection_model_dir，运行时还是会联网下载模型'
  no_match:
    - 'paddleocr 2.7.3，指定了本地模型还是会去下载'
