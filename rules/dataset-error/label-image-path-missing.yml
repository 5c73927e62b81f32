confidence: certain
match:
  - any:
      - 'Exception: (?P<image>[^!]{1,200}\.(?:jpe?g|png|bmp|tiff?|webp|gif)) does not exist!'
      - '(?P<image>[^\s''"]+\.(?:jpe?g|png|bmp|tiff?|webp|gif)) does not exist!'
    none:
      - '(?:FileNotFound|Value|Assertion)Error: \S+ does not exist'
  - any:
      - 'does not exist!'
    all:
      - 'format\(img_path\)|(?:simple|pubtab|pgnet)_dataset\.py'
supersedes: [det-labels-used-for-rec, input-file-not-found]
title:
  en: An image named in the label file does not exist
  zh: 标注文件中的图片路径不存在
advice:
  en: |
    The loader joins `data_dir` with the path on each label line, and {{ image }} is not a file. Such samples are skipped; if all of them are, training ends in a `RecursionError`.

    1. Compare that path with where the image really is. A repeated or missing folder means that `data_dir` is at the wrong level: PPOCRLabel's paths already start with the image folder's name. Relative paths start from the directory where you run the command.
    2. Run the script below for `Train` and `Eval`. It shows hidden differences in file names: letter case, the extension, a trailing space, `\` on Linux, or a BOM (`\ufeff`) on line 1.
    3. If it prints the label as part of the path, the line has a space where the tab should be. Remove lines whose images were deleted.
  zh: |
    加载器会把 `data_dir` 和标注行里的路径拼在一起，而 {{ image }} 并不存在。这样的样本会被跳过；如果全部如此，训练最终会报 `RecursionError`。

    1. 把这个路径和图片的实际位置对比一下。目录多了或少了一层，就是 `data_dir` 的层级不对：PPOCRLabel 导出的路径已经带了图片文件夹名。相对路径以执行命令的目录为起点。
    2. 对 `Train` 和 `Eval` 分别运行下面的脚本，可以看出文件名里不易察觉的差异：大小写、后缀、末尾空格、Linux 下的 `\`，或第一行的 BOM（`\ufeff`）。
    3. 如果输出的路径里连着标签，说明该行用了空格而不是 Tab。图片已删除的行请一并删掉。
general:
  image:
    en: the resulting path
    zh: 拼出的路径
script: |
  import json, os

  DATA_DIR = "train_data"
  LABEL_FILE = "train_data/train_list.txt"

  for n, line in enumerate(open(LABEL_FILE, encoding="utf-8"), 1):
      name = json.loads(line)["filename"] if line.startswith("{") else line.rstrip("\n").split("\t")[0]
      path = os.path.join(DATA_DIR, name)
      if name and not os.path.isfile(path):
          print(n, repr(path))
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/data/simple_dataset.py
examples:
  match:
    - 'Exception: ./train_data/rec/rec/word_7.jpg does not exist!'
    - |
      File "/home/user/PaddleOCR/ppocr/data/simple_dataset.py", line 154, in __getitem__
          raise Exception("{} does not exist!".format(img_path))
      Exception: ./train_data/word_7 does not exist!
  no_match:
    - 'Exception: The pipeline (OCR) does not exist! Please use a pipeline name or a config file path!'
    - 'FileNotFoundError: ./demo/a.jpg does not exist!'
