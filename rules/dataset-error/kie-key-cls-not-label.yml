match:
  - any:
      - 'KeyError: ''?label\b'
    report:
      - 'key_cls|info\[.label.\]|\b(?:kie|ser)\b|layoutx?lm[^''"]|vqa_?token|infer_kie|关键信息'
  - any:
      - 'Cannot found ''?key_cls''? in ann'
supersedes: [det-labels-used-for-rec]
title:
  en: A KIE box has no `label` field
  zh: KIE 标注缺少 `label` 字段
advice:
  en: |
    KIE training reads each box's class from `label`, and a box has none. Most likely the file comes from PPOCRLabel, which stores the class as `key_cls`.

    1. Replace `"key_cls":` with `"label":` in the training and evaluation label files. Keep the original for PPOCRLabel.
    2. Give unclassified boxes, including those marked `None`, the label `other`. The script below lists boxes that still have no label.
    3. List every class in the file at `class_path`.
  zh: |
    KIE 训练从 `label` 字段读取每个框的类别，而有的框没有这个字段。标注很可能来自 PPOCRLabel，它把类别存在 `key_cls` 中。

    1. 把训练集和验证集标注里的 `"key_cls":` 全部替换为 `"label":`，原文件留给 PPOCRLabel 继续使用。
    2. 没有类别的框（包括值为 `None` 的）请标为 `other`。下面的脚本会列出仍缺少类别的框。
    3. 所有类别都要写进 `class_path` 指向的文件。
script: |
  import json

  LABEL_FILE = "train_data/Label.txt"

  for n, line in enumerate(open(LABEL_FILE, encoding="utf-8"), 1):
      name, _, label = line.partition("\t")
      for box in json.loads(label or "[]"):
          if box.get("label") in (None, "", "None"):
              print(n, name, repr(box.get("transcription")))
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/data/imaug/label_ops.py
  - https://github.com/PFCCLab/PPOCRLabel/blob/v3.1.6/PPOCRLabel.py
examples:
  match:
    - |
      File "/home/user/PaddleOCR/ppocr/data/imaug/label_ops.py", line 1148, in __call__
          label = info['label']
      KeyError: 'label'
    - 'ValueError: Cannot found ''key_cls'' in ann.keys(), please check your training annotation.'
  no_match:
    - 'KeyError: ''label'''
    - |
      Namespace(rec_algorithm='SVTR_LCNet', rec_model_dir='rec', table=True, kie_algorithm='LayoutXLM', ser_dict_path='../train_data/XFUND/class_list_xfun.txt')
      KeyError: 'label'
