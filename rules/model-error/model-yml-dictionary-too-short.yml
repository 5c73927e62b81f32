match:
  any:
    - 'list index out of range'
  all:
    - 'text_recognition[\\/]+processors\.py'
    - 'self\.character\['
title:
  en: The dictionary in `inference.yml` is shorter than the model's output
  zh: '`inference.yml` 中的字典比模型的输出类别少'
advice:
  en: |
    The recogniser predicted a character beyond the end of `PostProcess.character_dict` in its `inference.yml`. Most likely that file was edited, comes from another model, or was exported with another dictionary.

    1. Export the model again with the `Global.character_dict_path` that it was trained with, and keep the exported files together.
    2. For an official model, restore its original `inference.yml`. Removing entries does not restrict the characters; filter the output or fine-tune instead.
  zh: |
    识别模型输出的字符序号超出了 `inference.yml` 中 `PostProcess.character_dict` 的长度。很可能是该文件被改过、来自别的模型，或者导出时用了另一份字典。

    1. 使用训练时的 `Global.character_dict_path` 重新导出，导出的几个文件要配套使用。
    2. 官方模型请恢复原始的 `inference.yml`。删减字典并不能限制识别的字符范围，应对结果做过滤，或重新微调。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/text_recognition/processors.py#L232
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/models/text_recognition/processors.py", line 85, in <listcomp>
          self.character[text_id] for text_id in text_index[batch_idx][selection]
      IndexError: list index out of range
  no_match:
    - 'IndexError: list index out of range'
