match:
  text:
    - 'INFO: train from scratch .{0,300}(?:inference model is saved to|INFO: infer_img: )'
  report_none:
    - 'train dataloader has'
title:
  en: No weights were loaded
  zh: 没有加载任何权重
advice:
  en: |
    The log says `train from scratch` in a run that exports or predicts, so most likely no weights were loaded and the model is random.

    1. Pass the trained weights: `-o Global.pretrained_model=output/my_model/best_accuracy`. The log should then say `load pretrain successful`.
    2. Check the option's spelling, because a misspelled key is accepted silently. Use `-o` only once: a second one discards the first.
  zh: |
    导出或预测的日志里出现了 `train from scratch`，很可能没有加载任何权重，模型参数是随机的。

    1. 指定训练好的权重：`-o Global.pretrained_model=output/my_model/best_accuracy`，日志中应当出现 `load pretrain successful`。
    2. 检查参数名的拼写，写错了不会有任何提示。`-o` 只能写一次，写两次时前一个会被覆盖。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/utils/save_load.py
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/tools/program.py
examples:
  match:
    - |
      [2024/05/01 09:00:00] ppocr INFO: train from scratch
      [2024/05/01 09:00:02] ppocr INFO: inference model is saved to ./inference/det/inference
  no_match:
    - |
      [2024/05/01 09:00:00] ppocr INFO: train dataloader has 20 iters
      [2024/05/01 09:00:00] ppocr INFO: train from scratch
      [2024/05/01 09:00:02] ppocr INFO: inference model is saved to ./output/latest/inference
