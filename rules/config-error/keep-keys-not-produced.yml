confidence: certain
match:
  - any:
      - 'KeyError: ''?(?P<key>\w+)'
    all:
      - 'data_list\.append\(data\[key\]\)'
  - any:
      - 'KeyError: ''?(?P<key>label_(?:sar|ctc|gtc))\b'
    none:
      - 'File "'
supersedes: [det-labels-used-for-rec, eval-batch-shape-mismatch, kie-key-cls-not-label]
title:
  en: '`KeepKeys` lists a field that no transform produces'
  zh: '`KeepKeys` 中的字段没有对应的预处理来生成'
advice:
  en: |
    `keep_keys` includes {{ key }}, but no earlier step in `transforms` creates it. A step was removed or swapped without updating the list.

    1. Compare `transforms` with the shipped config, for both `Train` and `Eval`, and restore the missing step.
    2. Match the keys to the label encoder. `CTCLabelEncode` gives `label`; `MultiLabelEncode` gives `label_ctc` and `label_sar`, or `label_gtc` when `gtc_encode` is set. DB's maps come from `MakeBorderMap` and `MakeShrinkMap`, and `shape` from `DetResizeForTest`.
  zh: |
    `keep_keys` 里有 {{ key }}，但 `transforms` 前面的步骤都不会生成它，通常是删改了某个步骤却没有同步修改这个列表。

    1. 把 `Train` 和 `Eval` 的 `transforms` 与官方配置对比，补回缺少的步骤。
    2. 字段要与标签编码方式对应：`CTCLabelEncode` 生成 `label`；`MultiLabelEncode` 生成 `label_ctc` 和 `label_sar`，设置了 `gtc_encode` 时则是 `label_gtc`。DB 的各种 map 来自 `MakeBorderMap` 和 `MakeShrinkMap`，`shape` 来自 `DetResizeForTest`。
general:
  key:
    en: a field
    zh: 某个字段
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/data/imaug/operators.py
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/data/imaug/label_ops.py
examples:
  match:
    - |
      File "/home/user/PaddleOCR/ppocr/data/imaug/operators.py", line 123, in __call__
          data_list.append(data[key])
      KeyError: 'label_sar'
    - '训练报错 KeyError: ''label_sar'''
  no_match:
    - |
      Traceback (most recent call last):
        File "app.py", line 8, in <module>
          main()
      KeyError: 'label_ctc'
