kind: answer
match:
  like:
    - '本地数据校验通过，星河产线上却失败'
    - '零代码产线数据校验失败，日志里没有错误'
    - '日志显示 Check dataset passed，页面却提示校验失败'
    - 'AI Studio 提交数据集时任务创建失败'
    - '模型产线校验卡在提交任务这一步'
    - '官方示例数据集在平台上也校验不过'
    - '校验最后一步变红，原因写的是未知'
    - '产线排完队就直接失败，昨天同样的数据还能训'
    - '星河社区上传数据集一直校验不成功，本地是好的'
    - '零代码产线创建任务失败'
    - '在线产线数据校验未完成，也不给原因'
    - '平台提示数据校验失败，未知原因，请在本地定位'
    - '数据格式没问题，云端就是过不了校验'
    - '以前成功过的数据集现在产线里提交不了'
    - 'aistudio 的数据校验功能是不是坏了'
    - '脚本校验正常，网页上完成那一步失败'
    - '零代码训练任务没开始就显示失败，没有日志'
    - '换了几个数据集，产线校验都在提交阶段报失败'
    - '开源 PaddleX 能过校验而线上产线不能'
    - 'Dataset check passes locally but fails on AI Studio'
    - 'Zero-code pipeline says validation failed with no error in the log'
    - 'The AI Studio pipeline cannot create the task'
    - 'Even the sample dataset is rejected by the online pipeline'
    - 'Log ends with Check dataset passed but the web page shows failure'
    - 'My zero-code job fails straight after queueing, with an unknown reason'
  unlike:
    - '本地运行 check_dataset 报找不到标注文件'
    - '数据校验的命令怎么写'
    - '零代码产线怎么收费'
    - '零代码产线训练的模型怎么部署'
    - 'AI Studio 的 API 调用失败'
    - 'check_dataset raises an error on my machine'
  words:
    - [校验, 任务, 提交, 排完队, check, validation, task, job, rejected]
    - [失败, 不过, 不了, 不成功, 未完成, 没完成, 不能, 坏了, 出错, 未知, fail, cannot, rejected]
  report: ['零代码|星河|ai ?studio|pp-pipeline-exec|zero.code|模型产线|[在线]线产线|线上产线']
  report_none: ['(?&traceback)|(?&exception)']
title:
  en: Why an AI Studio zero-code pipeline fails on data that passes locally
  zh: 数据没问题，星河零代码产线为什么仍然失败
advice:
  en: |
    If the log ends with `Check dataset passed !`, or the task fails while it is being submitted, the fault is most likely on the platform and not in your data. Some earlier cases cleared after a while, or once the platform's team had fixed them.

    1. Confirm the data with open-source PaddleX: `python main.py -c MODEL.yaml -o Global.mode=check_dataset -o Global.dataset_dir=my_data`. If this or the platform's log shows an error, fix that first.
    2. Submit the official sample dataset. If that fails too, try again later.
    3. If it keeps failing, post the pipeline's id (`p-…`) and its log here, so that the maintainers can pass it on.
  zh: |
    如果日志以 `Check dataset passed !` 结尾，或者任务在提交阶段就失败，很可能是平台故障，而不是数据的问题。以往的类似情况，有的过一段时间自行恢复，有的由平台方修复。

    1. 用开源 PaddleX 确认数据：`python main.py -c MODEL.yaml -o Global.mode=check_dataset -o Global.dataset_dir=my_data`。如果这里或平台日志中有报错，请先解决该报错。
    2. 提交一次官方示例数据集。如果同样失败，请稍后再试。
    3. 一直失败时，请在这里贴出产线 id（`p-…`）和日志，方便维护者转给平台方。
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/3779
  - https://github.com/PaddlePaddle/PaddleX/issues/3961
  - https://github.com/PaddlePaddle/PaddleX/issues/4394
  - https://github.com/PaddlePaddle/PaddleX/issues/3929
  - https://github.com/PaddlePaddle/PaddleX/issues/4375
examples:
  match:
    - '零代码产线数据校验失败，日志里没有错误'
  no_match:
    - '零代码产线数据校验失败 AssertionError: no images folder'
