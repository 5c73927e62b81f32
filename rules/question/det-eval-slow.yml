kind: answer
match:
  like:
    - '检测模型训练很快，评估却特别慢'
    - 'det 训练到 eval 阶段 GPU 利用率变成 0'
    - '验证集才两百张，评估要十几分钟'
    - '文本检测 eval 一张图好几秒'
    - '每轮结束后的验证比训练本身还久'
    - 'PP-OCRv5 检测微调，时间都耗在评估上'
    - 'eval model 进度条走得非常慢'
    - '检测评估能放到 GPU 上算吗'
    - '怎么加快检测训练中的验证'
    - '文档图片框很多，评估慢得受不了'
    - 'paddlex 训练文本检测，每个 epoch 都要等很久的 eval'
    - 'DB 模型评估时显卡闲着，只有一个核在跑'
    - 'tools/eval.py 评估检测模型耗时过长'
    - '计算 hmean 为什么这么慢'
    - '检测训练的 eval batch 只能是 1，太慢了'
    - 'server_det 验证速度只有每秒零点几张'
    - '评估期间 CPU 和 GPU 占用都很低，却迟迟不结束'
    - '能不能少评估几次，检测验证太费时间'
    - '密集文本的检测评估耗时'
    - 'Evaluation during detection training is very slow'
    - 'GPU usage drops to zero while the det model is evaluated'
    - 'Validation takes longer than the training epoch for text detection'
    - 'eval model needs several seconds per image'
    - 'How to speed up DB evaluation'
    - 'Computing hmean on dense documents takes ages'
    - 'Can detection evaluation run on the GPU'
  unlike:
    - '训练每一步都很慢，GPU 利用率低'
    - '评估时显存不足'
    - '评估的 hmean 一直是 0'
    - '检测模型推理很慢'
    - '识别模型评估很慢'
    - 'Training is slow because of the data loader'
    - 'How do I evaluate my detector'
  words:
    - [评估, 验证, eval, validation, hmean]
    - [慢, 久, 耗, 分钟, 秒, 时间, 利用率, 加快, 迟迟, 闲, GPU, slow, long, time, second, speed, ages]
  report: ['检测|\bdet\b|_det|det_|detect|\bdb(?:net)?\b|hmean']
when: {product: ocr}
title:
  en: Why evaluating a text detector is slow
  zh: 文本检测模型的评估为什么很慢
advice:
  en: |
    Post-processing and the metric run on the CPU, so the GPU is often idle. The metric compares every predicted box with every labelled box in a Python loop, one picture at a time, which can take seconds on a dense page. No option moves it to the GPU.

    1. Evaluate less often: raise the second number of `Global.eval_batch_step`. In PaddleX, raise `Train.eval_interval`, which is counted in epochs.
    2. Train with a small validation list, and evaluate the full set once at the end.
    3. If the pictures are large, give `DetResizeForTest` under `Eval` the options `limit_side_len: 960` and `limit_type: max`, and remove its `image_shape` if it has one. This can change the score, so use the size that you will deploy with.
  zh: |
    后处理和指标计算都在 CPU 上，所以 GPU 经常空闲。计算指标时会逐张图片、用 Python 循环把每个预测框和每个标注框两两比较，文字密集的页面可能要好几秒。没有参数可以把它放到 GPU 上。

    1. 降低评估频率：调大 `Global.eval_batch_step` 的第二个数。在 PaddleX 中则调大 `Train.eval_interval`，单位是 epoch。
    2. 训练时只用一小份验证集，结束后再对完整的验证集评估一次。
    3. 图片很大时，给 `Eval` 下的 `DetResizeForTest` 加上 `limit_side_len: 960` 和 `limit_type: max`，原有 `image_shape` 的话要删掉。这可能改变指标，请与部署时的尺寸保持一致。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/14fce808fff80b466cc4c0e70b0a481a395b4115/ppocr/metrics/eval_det_iou.py
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/modules/text_detection/trainer.py#L29
  - https://github.com/PaddlePaddle/PaddleOCR/issues/18054
  - https://github.com/PaddlePaddle/PaddleX/issues/4564
examples:
  match:
    - '文本检测模型训练很快，评估却特别慢'
  no_match:
    - '识别模型训练很快，评估却特别慢'
