confidence: certain
match:
  - any:
      - 'KeyError: ''(?-i:[BI])-(?P<label>[^'']*)'''
    report:
      - 'label_ops|When parsing line|\b(?:kie|ser)\b|layoutx?lm[^''"]|vqa_?token|infer_kie|关键信息'
  - any:
      - 'KeyError: ''?(?P<label>[^''\s]+)'
    all:
      - 'label2classid_map\['
  - any:
      - 'KeyError: (?-i:[BI])-(?P<label>\w+)'
    report:
      - '\b(?:kie|ser)\b|关键信息'
supersedes: [det-labels-used-for-rec]
title:
  en: A KIE label is not in the class list
  zh: KIE 标注中的类别不在类别列表里
advice:
  en: |
    A box is labelled {{ label }}, which is not in the class list at `class_path`. Every image with such a box is skipped.

    1. Add the class to that file, one name a line, or correct the label. The script below lists all unknown labels. Unclassified boxes should be `other`.
    2. Check that `class_path` points at your own list, not XFUND's, and that the file is UTF-8 without a BOM or blank lines.
    3. For LayoutXLM, set `num_classes` to 2n-1, where n counts the classes including `OTHER`. For SDMGR, each `label` must be spelled as in the class list, not given as its number.
  zh: |
    有标注框的类别是 {{ label }}，但 `class_path` 指向的类别列表里没有它。含有这种框的图片都会被跳过。

    1. 把该类别加入类别文件（每行一个），或改正标注。下面的脚本会列出所有未知类别。无需抽取的框请标为 `other`。
    2. 确认 `class_path` 指向你自己的类别文件而不是 XFUND 的，并且文件是不带 BOM 的 UTF-8、没有空行。
    3. LayoutXLM 的 `num_classes` 要设为 2n-1，n 是包含 `OTHER` 在内的类别数。SDMGR 的 `label` 要与类别文件中的写法一致，不能填序号。
general:
  label:
    en: with a class
    zh: 某个值
script: |
  import json

  LABEL_FILE = "train_data/train.json"
  CLASS_FILE = "train_data/class_list.txt"

  known = {c.strip().upper() for c in open(CLASS_FILE, encoding="utf-8")} | {"OTHER", "OTHERS", "IGNORE"}
  for n, line in enumerate(open(LABEL_FILE, encoding="utf-8"), 1):
      name, _, label = line.partition("\t")
      unknown = {str(box.get("label")).upper() for box in json.loads(label or "[]")} - known
      if unknown:
          print(n, name, sorted(unknown))
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/data/imaug/label_ops.py
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/utils/utility.py
examples:
  match:
    - 'SER training: KeyError: ''B-INVOICE_NO'''
    - |
      File "/home/user/PaddleOCR/ppocr/data/imaug/label_ops.py", line 427, in __call__
          labels.append(self.label2classid_map[ann['label']])
      KeyError: 1
    - 'SER 训练报错 KeyError: B-DATE'
  no_match:
    - 'Fine-tuning ERNIE for named entities: KeyError: ''B-ORG'''
