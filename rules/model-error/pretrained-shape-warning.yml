match:
  - text:
      - '(?:[^: ]|(?:警告|提示|报错|出现):) ?The shape of model params ?(?P<layer>[a-z][\w.]+)?.{0,80}not matched with loaded params'
  - text:
      - 'shape of model params (?P<layer>[a-z][\w.]+).{0,80}not matched with loaded params'
    report:
      - 'inference model is saved to|INFO: (?:infer_img: |metric eval)'
    report_none:
      - 'train dataloader has'
supersedes: [pretrained-layers-skipped]
title:
  en: Some pretrained layers have another shape and were skipped
  zh: 部分预训练参数形状不同，已被跳过
advice:
  en: |
    This is a warning: a layer{% if layer %} ({{ layer }}){% endif %} has another shape in the weights file, so it starts from random values. When only the last layers are listed, that is expected in fine-tuning, most likely because your dictionary or class count differs.

    1. If you are training and only head or `fc` layers are listed, it is safe to ignore. Accuracy starts near 0 while they are relearned; keep the original dictionary to avoid that.
    2. If you are evaluating, predicting or exporting, do not ignore it. Use the same `character_dict_path`, `use_space_char` and `max_text_length` as in training.
    3. If many backbone layers are listed, the weights are for another model or `scale`. Use the config that belongs to them.
  zh: |
    这只是警告：某些层{% if layer %}（如 {{ layer }}）{% endif %}与权重文件中的形状不同，会改为随机初始化。如果只涉及最后几层，在微调时是正常现象，很可能是字典或类别数与预训练模型不同。

    1. 训练时如果只列出了 head 或 `fc` 层，可以忽略。这些层要重新学习，所以初期准确率接近 0；沿用原字典就不会这样。
    2. 评估、预测或导出时不能忽略，`character_dict_path`、`use_space_char`、`max_text_length` 都要与训练时一致。
    3. 如果大量 backbone 层都不匹配，说明权重属于其他模型或其他 `scale`，请换成与权重配套的配置。
general:
  layer:
    en: in the log
    zh: 日志中所列
ask:
  en: all of these warnings, the config and the name of the weights
  zh: 全部警告内容、配置文件和权重名称
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/utils/save_load.py
  - https://github.com/PaddlePaddle/PaddleOCR/issues/541
examples:
  match:
    - 微调时提示 The shape of model params head.fc.bias [38] not matched with loaded params，有影响吗
    - |
      ppocr WARNING: The shape of model params head.fc.bias [38] not matched with loaded params head.fc.bias [6625] !
      ppocr INFO: inference model is saved to ./inference/rec/inference
  no_match:
    - |
      ppocr INFO: train dataloader has 20 iters
      ppocr WARNING: The shape of model params head.fc.bias [38] not matched with loaded params head.fc.bias [6625] !
      ppocr INFO: inference model is saved to ./output/latest/inference
