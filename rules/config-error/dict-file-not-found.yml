kind: cause
confidence: likely
match:
  - any:
      - 'No such file or directory:? \W?(?P<path>[^\s\x27]*(?:ppocr_keys\w*|ppocr[\\/]+utils[\\/]+[^\s\x27]*dict\w*)\.txt)'
      - 'no such label file: ?(?P<path>[^\s,]+)'
  - any:
      - 'No such file or directory'
    all:
      - 'open\((?:character_dict_path|layout_dict_path)'
  - any:
      - 'No such file or directory:? \W?(?P<path>[^\s'']*(?:dict|keys)\w*\.txt)'
    none:
      - 'File "'
    report:
      - 'char(?:acter)?_dict_path|字典'
title:
  en: The dictionary file was not found
  zh: 找不到字典文件
advice:
  en: |
    {{ path }} could not be opened. Dictionary paths, the defaults included, are relative to the working directory, so the program was most likely started from another folder.

    1. Pass an absolute path: `rec_char_dict_path` for inference (the C++ demo too), `table_char_dict_path` and `layout_dict_path` for PP-Structure, `Global.character_dict_path` in a training config.
    2. Or run `tools/…` scripts from the repository's root, and `ppstructure/…` scripts from inside `ppstructure`.
    3. Check that the file exists in your version: the dictionaries are in `ppocr/utils` and `ppocr/utils/dict`.
    {% if env.frozen %}
    4. A PyInstaller bundle has them only when built with `--collect-all paddleocr`.
    {% endif %}
  zh: |
    无法打开 {{ path }}。字典路径（包括默认值）是相对当前工作目录的，很可能是启动程序的目录不对。

    1. 改用绝对路径：推理（含 C++ demo）用 `rec_char_dict_path`，PP-Structure 用 `table_char_dict_path` 和 `layout_dict_path`，训练配置中是 `Global.character_dict_path`。
    2. 或者在仓库根目录运行 `tools/…` 脚本，在 `ppstructure` 目录内运行其中的脚本。
    3. 确认当前版本中有这个文件，字典位于 `ppocr/utils` 和 `ppocr/utils/dict`。
    {% if env.frozen %}
    4. 用 PyInstaller 打包时，要加上 `--collect-all paddleocr` 才会带上字典。
    {% endif %}
general:
  path:
    en: The dictionary
    zh: 字典文件
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/11418
  - https://github.com/PaddlePaddle/PaddleOCR/issues/9700
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/tools/infer/utility.py
examples:
  match:
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''./ppocr/utils/ppocr_keys_v1.txt'''
    - 'no such label file: ../../ppocr/utils/ppocr_keys_v1.txt, exit the program...'
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.10/site-packages/paddleocr/ppocr/postprocess/rec_postprocess.py", line 239, in __init__
          with open(character_dict_path, "rb") as fin:
      FileNotFoundError: [Errno 2] No such file or directory: 'chars.txt'
    - '改了 character_dict_path 之后报 No such file or directory: ''./train_data/my_dict.txt'''
  no_match:
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''train_list.txt'''
    - |
      Traceback (most recent call last):
        File "app.py", line 8, in <module>
          main()
      FileNotFoundError: [Errno 2] No such file or directory: 'user_dict.txt'
      rec_char_dict_path 用的是默认值
