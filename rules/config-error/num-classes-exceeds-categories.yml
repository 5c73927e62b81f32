match:
  - any:
      - 'KeyError: \d+'
    all:
      - 'label_to_cat_id_map|in get_det_res'
title:
  en: The model has more classes than the dataset
  zh: 模型的类别数多于数据集的类别数
advice:
  en: |
    The detector predicted a class that the annotation file does not list. Most likely `num_classes` is larger than the number of `categories` in it.

    1. Set `num_classes` (`Train.num_classes` in PaddleX) to the number of categories, without a background class. The shipped value suits only the demo dataset.
    2. Give the training and validation files the same `categories` list.
  zh: |
    检测模型预测出了标注文件中没有的类别，很可能是 `num_classes` 大于标注文件中 `categories` 的数量。

    1. 把 `num_classes`（PaddleX 中为 `Train.num_classes`）设为实际类别数，不含背景类。配置文件的默认值只适用于示例数据集。
    2. 训练集和验证集的 `categories` 列表要保持一致。
sources:
  - https://github.com/PaddlePaddle/PaddleDetection/issues/4167
  - https://github.com/PaddlePaddle/PaddleX/issues/4365
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/app/PaddleDetection/ppdet/metrics/json_results.py", line 30, in get_det_res
          category_id = label_to_cat_id_map[int(num_id)]
      KeyError: 2
  no_match:
    - 'KeyError: 2'
