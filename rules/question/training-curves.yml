kind: answer
match:
  like:
    - '怎么查看训练的 loss 曲线'
    - 'use_visualdl 设为 true 没有生成日志'
    - '训练过程支持 tensorboard 吗'
    - '如何画出 acc 变化曲线'
    - 'VisualDL 里看不到训练数据'
    - '训练日志怎么接入 wandb'
    - '训练完没有 vdl 文件夹'
    - '写论文需要损失和精度随 epoch 变化的曲线图，训练结束后从哪里能拿到'
    - '开了 visualdl 之后日志提示已经被移除，现在用什么看训练过程'
    - '只有一个 train.log，有办法转成折线图吗'
    - '想实时监控微调时的 loss 曲线判断有没有收敛'
    - '按老教程启动 visualdl，页面是空的，训练是正常的'
    - '检测训练的 hmean 曲线在哪里看'
    - '多次训练的曲线想放在一起对比'
    - '新版本训练还支持 VisualDL 吗'
    - '验证集精度曲线怎么输出'
    - 'How to plot the training loss curve?'
    - 'use_visualdl has no effect'
    - 'TensorBoard support for training'
    - 'How do I log metrics to wandb?'
    - 'I finished fine-tuning and need accuracy and loss graphs for my report. Where are they saved?'
    - 'VisualDL shows nothing and no vdl folder is created by train.py'
    - 'Is there a way to watch the training curves live?'
    - 'Can I make a chart from train.log?'
    - 'The log says VisualDL is deprecated, what replaces it?'
    - 'Plot validation accuracy per epoch'
  unlike:
    - '曲线文字怎么训练检测'
    - '折线图里的数字识别精度不高'
    - '训练文档里的曲线图片挂了'
    - 'VisualDL 的日志组件有安全漏洞'
    - 'Training on curved text'
    - 'Accuracy on this chart photo is low'
    - 'Static graph training raises a warning'
  words:
    - [曲线, visualdl, vdl, tensorboard, wandb, 折线, curve, plot, graph, chart]
    - [训练, loss, acc, 精度, 日志, use_visualdl, train, log, metric]
when: {product: ocr}
title:
  en: How to see the loss and accuracy curves
  zh: 如何查看训练的 loss 和精度曲线
advice:
  en: |
    Set `Global.use_wandb: true` and install `wandb` to get live curves. VisualDL has been removed from PaddleOCR's training code (2.10 has none), so `use_visualdl` only prints a warning.

    1. To upload nothing, run {{ shared.set_variable(name='WANDB_MODE', value='offline') }} first. You then see no curves until you run `wandb sync`.
    2. For a finished run, plot from `train.log` in `save_model_dir`: the step lines hold `global_step` and `loss`, and the `cur metric` lines hold the validation figures.
    3. `print_batch_step` and `eval_batch_step` decide how many points there are.
  zh: |
    设置 `Global.use_wandb: true` 并安装 `wandb` 即可实时查看曲线。PaddleOCR 的训练代码已经移除了 VisualDL（2.10 中已没有），`use_visualdl` 只会打印一条警告。

    1. 不想上传数据的话，先执行 {{ shared.set_variable(name='WANDB_MODE', value='offline') }}，但这样要等执行 `wandb sync` 之后才能看到曲线。
    2. 已经训练完的，可以解析 `save_model_dir` 下的 `train.log` 自行绘图：每步日志中有 `global_step` 和 `loss`，`cur metric` 行是验证集指标。
    3. 曲线上点的多少由 `print_batch_step` 和 `eval_batch_step` 决定。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/tools/program.py
  - https://github.com/PaddlePaddle/PaddleOCR/blob/ab8612c2a2bfde8996183346b38da9f32f6af6c6/docs/version2.x/ppocr/model_train/recognition.md
