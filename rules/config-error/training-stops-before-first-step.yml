match:
  text:
    - '(?:卡在|卡住|不动了|没有?反应|(?:自动|直接)(?:退出|终止|结束)|进程就?结束|不再?训练)'
    - '\b(?:stuck|hangs|freezes|(?:exits|stops) (?:silently|without))\b'
  report:
    - 'an evaluation is run every \d+ iterations'
  report_none:
    - 'Traceback \(most recent|(?-i:[a-z]Error): |ppocr ERROR|root ERROR|0xC0000|Killed|Segmentation'
    - 'epoch: \[\d|eval model:|distributed\.launch|多卡'
title:
  en: 'Training stalls or exits before its first log line'
  zh: '训练在打印第一条日志前卡住或退出'
advice:
  en: |
    That log line is the last one before the first batches run. Most likely the batch is too large for this machine, so that it is very slow or runs out of memory, or no sample can be loaded.

    1. Set `Train.loader.batch_size_per_card` to 4 (and `first_bs`, if the config has a sampler), `num_workers: 0` and `Global.print_batch_step: 1`. If steps appear, raise the batch size gradually while watching memory.
    2. On a CPU, one step of a large model can take minutes, and nothing is printed until `print_batch_step` of them have run.
    3. If there is still nothing, check the labels. Samples that the encoder rejects, such as text longer than `max_text_length` or with no character in the dictionary, are redrawn without a message.
  zh: |
    这行日志之后就开始跑第一批数据了。很可能是 batch 对这台机器来说太大，导致极慢或内存、显存不足；也可能是没有一条样本能读取成功。

    1. 把 `Train.loader.batch_size_per_card` 调小到 4（配置里有 sampler 时还要改 `first_bs`），并设置 `num_workers: 0`、`Global.print_batch_step: 1`。能正常打印后，再观察内存和显存逐步调大。
    2. 用 CPU 训练大模型时一步可能要几分钟，而且要跑满 `print_batch_step` 步才会打印。
    3. 仍然没有输出时请检查标注。文本超过 `max_text_length`、字符全都不在字典里等样本会被直接丢弃并重新抽取，不会有提示。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/9321
  - https://github.com/PaddlePaddle/PaddleOCR/issues/9724
  - https://github.com/PaddlePaddle/PaddleOCR/issues/1520
examples:
  match:
    - |
      训练卡住，没有报错
      ppocr INFO: During the training process, after the 0th iteration, an evaluation is run every 2000 iterations
    - |
      Training is stuck here:
      ppocr INFO: During the training process, after the 0th iteration, an evaluation is run every 2000 iterations
  no_match:
    - |
      训练卡住
      an evaluation is run every 2000 iterations
      KeyError: 'name'
    - |
      loss 卡在 3 不降
      an evaluation is run every 2000 iterations
      ppocr INFO: epoch: [3/100], global_step: 90
