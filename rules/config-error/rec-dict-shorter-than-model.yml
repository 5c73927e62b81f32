kind: cause
confidence: likely
match:
  any:
    - 'list index out of range'
  all:
    - 'self\.character\[|rec_postprocess\.py\W+line \d+, in (?:decode|<listcomp>)'
  none:
    - 'table_postprocess|paddlex[\\/]'
title:
  en: The dictionary does not match the recognition model
  zh: 字典与识别模型不匹配
advice:
  en: |
    The recogniser predicted a character beyond the end of the dictionary, so the dictionary is most likely not the one that the model was trained with. Only images that contain such a character fail.

    1. Set `rec_char_dict_path` to the file named by `Global.character_dict_path` in the training config. The 2.x Chinese models use `ppocr_keys_v1.txt`, the English PP-OCRv3 and v4 models `en_dict.txt`, and PP-OCRv5 `ppocrv5_dict.txt`. With only `rec_model_dir` given, the dictionary still follows `lang`.
    2. Give `use_space_char` the value used in training, and copy the dictionary as a file: pasting it can lose the line that holds a space.
    3. A shorter dictionary cannot restrict a trained model to, say, digits. Filter the results, or fine-tune with that dictionary.
  zh: |
    识别模型输出的字符序号超出了字典长度，很可能是所用字典与训练时的不一致。只有识别到这类字符的图片才会报错。

    1. 把 `rec_char_dict_path` 设为训练配置中 `Global.character_dict_path` 对应的文件。2.x 中文模型用 `ppocr_keys_v1.txt`，英文 PP-OCRv3、v4 用 `en_dict.txt`，PP-OCRv5 用 `ppocrv5_dict.txt`。只传 `rec_model_dir` 时，字典仍由 `lang` 决定。
    2. `use_space_char` 要与训练时一致。字典请直接拷贝文件，复制粘贴容易丢掉只有一个空格的那一行。
    3. 换成更短的字典并不能让模型只识别数字等字符，请对结果做过滤，或用该字典微调。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/5577
  - https://github.com/PaddlePaddle/PaddleOCR/issues/7316
  - https://github.com/PaddlePaddle/PaddleOCR/issues/1165
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.10/site-packages/paddleocr/ppocr/postprocess/rec_postprocess.py", line 220, in <listcomp>
          self.character[text_id]
      IndexError: list index out of range
  no_match:
    - 'IndexError: list index out of range'
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.10/site-packages/paddleocr/ppocr/postprocess/table_postprocess.py", line 226, in decode
          text = self.character[char_idx]
      IndexError: list index out of range
