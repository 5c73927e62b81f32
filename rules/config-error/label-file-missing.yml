match:
  - any:
      - '(?:No such file or directory|Is a directory|Permission denied|Invalid argument): ?''?(?P<path>[^''\s]*)'
    all:
      - 'get_image_info_list'
  - any:
      - 'No such file or directory:? ?[''"]?(?P<path>[^''"\s]*train_data[\\/][^''"\s]*\.txt)'
    none:
      - 'File "|(?:dict|keys|class|char)\w*\.txt'
    report_none:
      - 'gen_ocr_train_val_test|划分'
  - any:
      - 'No such file or directory:? ?''?(?P<path>[^''\s]*(?:(?:train|val|test|eval)(?:_list|_label)?|rec_gt\w*|label)\.txt)'
    report:
      - '训练|微调|\btrain(?:ing)?\b|fine-?tun'
    report_none:
      - 'File "[^"]+", line \d|gen_ocr_train_val_test|划分|paddlex|(?&sibling_toolkit)'
supersedes: [input-file-not-found]
title:
  en: '`label_file_list` names a file that cannot be opened'
  zh: '`label_file_list` 中的标注文件打不开'
advice:
  en: |
    Most likely an entry of `label_file_list`, {{ path }}, does not lead to a readable file. It is resolved from the working directory, not from `data_dir` or the config's folder.

    1. Correct `label_file_list` under both `Train.dataset` and `Eval.dataset`. The shipped configs name example files that are not in the repository.
    2. Give the label file itself, not its folder. Use an absolute path, or run the command from the PaddleOCR root.
    {% if env.os not in ('linux', 'macos') %}
    3. On Windows, write the path with `/` and without double quotes, since `"\t"` and `"\n"` are escapes in YAML. Also check that the file is not really named `train.txt.txt`.
    {% endif %}
  zh: |
    很可能是 `label_file_list` 中的 {{ path }} 没有指向一个可读取的文件。这个路径相对于执行命令的目录，与 `data_dir` 和配置文件所在目录无关。

    1. 同时检查 `Train.dataset` 和 `Eval.dataset` 下的 `label_file_list`。官方配置里写的只是示例路径，仓库中并没有这些文件。
    2. 要填标注文件本身，而不是它所在的目录。建议用绝对路径，或在 PaddleOCR 根目录下执行命令。
    {% if env.os not in ('linux', 'macos') %}
    3. Windows 路径请用 `/`，不要加双引号，否则 `"\t"`、`"\n"` 会被 YAML 转义。另外确认文件名不是 `train.txt.txt`。
    {% endif %}
general:
  path:
    en: the one in the error
    zh: 某个路径
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/data/simple_dataset.py
examples:
  match:
    - |
      File "/home/user/PaddleOCR/ppocr/data/simple_dataset.py", line 83, in get_image_info_list
          with open(file, "rb") as f:
      FileNotFoundError: [Errno 2] No such file or directory: './train_data/val_list.txt'
    - '[Errno 2] No such file or directory: ''./train_data/rec/rec_gt_train.txt'''
    - '训练时提示 No such file or directory: D:/data/val_list.txt'
  no_match:
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''result.txt'''
    - 'No such file or directory: ''./train_data/my_dict.txt'''
    - 'No such file or directory: ''./train_data/XFUND/class_list_xfun.txt'''
    - '划分训练集时报错 No such file or directory: ''./train_data/rec_gt.txt'''
    - 'PaddleClas 训练时提示 No such file or directory: dataset/flowers/train_list.txt'
