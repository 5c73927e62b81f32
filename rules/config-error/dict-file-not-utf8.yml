kind: cause
confidence: likely
match:
  any:
    - 'codec can\W?t decode byte'
  all:
    - 'rec_postprocess\.py'
supersedes:
  - label-file-not-utf8
title:
  en: The dictionary is not saved as UTF-8
  zh: 字典文件不是 UTF-8 编码
advice:
  en: |
    PaddleOCR reads the character dictionary as UTF-8, and this one is most likely in GBK (ANSI) or UTF-16.

    1. Save it again as UTF-8 without a BOM, one character a line, keeping the order.
    2. Check that `rec_char_dict_path` or `Global.character_dict_path` names the text file and not a model file.
  zh: |
    PaddleOCR 按 UTF-8 读取字典，而这个文件很可能是 GBK（ANSI）或 UTF-16 编码。

    1. 另存为不带 BOM 的 UTF-8，每行一个字符，顺序保持不变。
    2. 确认 `rec_char_dict_path` 或 `Global.character_dict_path` 指向的是字典文本，而不是模型文件。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/postprocess/rec_postprocess.py
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.10/site-packages/paddleocr/ppocr/postprocess/rec_postprocess.py", line 222, in __init__
          line = line.decode("utf-8")
      UnicodeDecodeError: 'utf-8' codec can't decode byte 0xd6 in position 0: invalid continuation byte
  no_match:
    - 'UnicodeDecodeError: ''utf-8'' codec can''t decode byte 0xd6 in position 0'
