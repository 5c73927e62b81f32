match:
  - any:
      - 'backbone only support|when model typ[se] is det'
    report:
      - 'PPLCNetNew|v4_det_cml'
  - any:
      - 'object of type ''int'' has no len'
    all:
      - 'len\(in_channels\)|db_fpn\.py'
    report:
      - 'OCRv4|PPLCNet'
supersedes: [config-component-unsupported]
title:
  en: The PP-OCRv4 detection config has the wrong backbone settings
  zh: PP-OCRv4 检测配置的骨干网络设置有误
advice:
  en: |
    Most likely this is the `ch_PP-OCRv4_det_cml.yml` shipped with 2.7. It names a backbone, `PPLCNetNew`, that does not exist, and lacks the `det: true` that makes the real one return several feature maps.

    1. In the `Backbone` of both `Student` and `Student2`, set `name: PPLCNetV3` and add `det: true`.
    2. Set `Global.cal_metric_during_train: false`, which detection needs.
    3. For ordinary fine-tuning, `ch_PP-OCRv4_det_student.yml` is simpler and needs no teacher.
  zh: |
    很可能用的是 2.7 自带的 `ch_PP-OCRv4_det_cml.yml`。其中的骨干网络 `PPLCNetNew` 并不存在，而且缺少让骨干网络输出多尺度特征的 `det: true`。

    1. 在 `Student` 和 `Student2` 的 `Backbone` 中都改为 `name: PPLCNetV3`，并加上 `det: true`。
    2. 设置 `Global.cal_metric_during_train: false`，检测任务不能开启它。
    3. 只是普通微调的话，用 `ch_PP-OCRv4_det_student.yml` 更简单，也不需要教师模型。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/pull/11258
  - https://github.com/PaddlePaddle/PaddleOCR/issues/10685
examples:
  match:
    - |
      python tools/train.py -c configs/det/ch_PP-OCRv4/ch_PP-OCRv4_det_cml.yml
      AssertionError: when model typs is det, backbone only support ['MobileNetV3', 'ResNet']
    - |
      Training PP-OCRv4 detection:
      File "/home/user/PaddleOCR/ppocr/modeling/necks/db_fpn.py", line 230, in __init__
          for i in range(len(in_channels)):
      TypeError: object of type 'int' has no len()
  no_match:
    - |
      With my own backbone:
      File "ppocr/modeling/necks/db_fpn.py", line 230, in __init__
          for i in range(len(in_channels)):
      TypeError: object of type 'int' has no len()
