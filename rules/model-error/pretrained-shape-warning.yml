match:
  - text:
      - 'shape of model params (?P<layer>[a-z][\w.]+).{0,80}not matched with loaded params'
    report:
      - '(?P<no_training>inference model is saved to|INFO: (?:infer_img: |metric eval))'
    report_none:
      - 'train dataloader has'
  - text:
      - 'shape of model params (?P<layer>[a-z][\w.]+).{0,80}not matched with loaded params'
    report:
      - '(?P<no_training>tools[\\/]+(?:infer_\w+|eval|export_model)\.py)'
    report_none:
      - 'train dataloader has|train\.py|epoch: \['
  - text:
      - '(?:[^: ]|(?:警告|提示|报错|出现):) ?The shape of model params ?(?P<layer>[a-z][\w.]+)?.{0,80}not matched with loaded params'
supersedes: [pretrained-layers-skipped]
title:
  en: Some pretrained layers have another shape and were skipped
  zh: 部分预训练参数形状不同，已被跳过
advice:
  en: |
    {% if no_training %}
    A layer{% if layer %} ({{ layer }}){% endif %} has another shape in the weights file, so it was not loaded and holds random values, despite `load pretrain successful`. This run predicts, evaluates or exports, so nothing relearns the layer and the results are meaningless. Most likely the dictionary or class count is not the one that the weights were trained with.

    1. Use the same `character_dict_path`, `use_space_char` and `max_text_length` as in training; for official weights, the unedited config and dictionary listed with them.
    2. Compare the two shapes in the warning: the first is your config's, the second the weights'. A CTC output layer has one class for each dictionary line, one for the blank and one more with `use_space_char: true`, so a gap of 1 or 2 points to that option or to stray lines in the dictionary.
    3. If many backbone layers are listed, the weights are for another model or `scale`. Use the config that belongs to them.
    4. Run it again and check that the warning is gone. A model exported with this warning must be exported again.
    {% else %}
    This is a warning: a layer{% if layer %} ({{ layer }}){% endif %} has another shape in the weights file, so it starts from random values. When only the last layers are listed, that is expected in fine-tuning, most likely because your dictionary or class count differs.

    1. If you are training and only head or `fc` layers are listed, it is safe to ignore. Accuracy starts near 0 while they are relearned; keep the original dictionary to avoid that.
    2. If you are evaluating, predicting or exporting, do not ignore it. Use the same `character_dict_path`, `use_space_char` and `max_text_length` as in training.
    3. If many backbone layers are listed, the weights are for another model or `scale`. Use the config that belongs to them.
    {% endif %}
  zh: |
    {% if no_training %}
    某些层{% if layer %}（如 {{ layer }}）{% endif %}与权重文件中的形状不同，即使显示 `load pretrain successful`，这些层也没有加载，仍是随机值。这次运行的是预测、评估或导出，不会重新学习这些层，所以结果不可用。很可能是字典或类别数与训练这份权重时不一致。

    1. `character_dict_path`、`use_space_char`、`max_text_length` 都要与训练时一致；官方权重请使用与之配套、未经修改的配置和字典。
    2. 对比警告中的两个形状：前一个来自当前配置，后一个来自权重。CTC 输出层的类别数等于字典行数加 1（blank），`use_space_char: true` 时再加 1；只差 1 或 2 时，请检查该选项以及字典里是否有多余的行。
    3. 如果大量 backbone 层都不匹配，说明权重属于其他模型或其他 `scale`，请换成与权重配套的配置。
    4. 重新运行，确认警告消失。带着这条警告导出的模型需要重新导出。
    {% else %}
    这只是警告：某些层{% if layer %}（如 {{ layer }}）{% endif %}与权重文件中的形状不同，会改为随机初始化。如果只涉及最后几层，在微调时是正常现象，很可能是字典或类别数与预训练模型不同。

    1. 训练时如果只列出了 head 或 `fc` 层，可以忽略。这些层要重新学习，所以初期准确率接近 0；沿用原字典就不会这样。
    2. 评估、预测或导出时不能忽略，`character_dict_path`、`use_space_char`、`max_text_length` 都要与训练时一致。
    3. 如果大量 backbone 层都不匹配，说明权重属于其他模型或其他 `scale`，请换成与权重配套的配置。
    {% endif %}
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
    - |
      python tools/infer_rec.py -c my_rec.yml
      ppocr WARNING: The shape of model params head.fc.bias [6627] not matched with loaded params head.fc.bias [6625] !
  no_match:
    - |
      ppocr INFO: train dataloader has 20 iters
      ppocr WARNING: The shape of model params head.fc.bias [38] not matched with loaded params head.fc.bias [6625] !
      ppocr INFO: inference model is saved to ./output/latest/inference
