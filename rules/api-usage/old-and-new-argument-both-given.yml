confidence: certain
match:
  any:
    - '(?P<old>use_angle_cls|(?:det|rec|cls)_\w+)''? and ''?(?:--)?(?P<new>(?:use_)?text\w+)''? are mutually exclusive'
title:
  en: One setting was given under both its 2.x and its 3.x name
  zh: 同一个设置同时使用了 2.x 和 3.x 的参数名
advice:
  en: |
    The call passes {{ old }} and {{ new }}, which are the same setting. PaddleOCR 3.x refuses to take both, even with equal values.

    1. Remove {{ old }} and keep {{ new }}.
    2. If your own call has only one of them, look for the other in a wrapper, a defaults dictionary or a third-party package.
  zh: |
    {{ old }} 只是 {{ new }} 的旧名字，PaddleOCR 3.x 不允许两者同时出现，即使取值相同。

    1. 删掉 {{ old }}，只保留 {{ new }}。
    2. 如果自己的代码里只写了一个，请检查封装函数、默认参数字典或第三方库是否传入了另一个。
general:
  old:
    en: the 2.x name
    zh: 2.x 的旧参数
  new:
    en: its 3.x replacement
    zh: 对应的 3.x 参数
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v3.7.0/paddleocr/_pipelines/ocr.py#L164
examples:
  match:
    - 'ValueError: `use_angle_cls` and `use_textline_orientation` are mutually exclusive.'
    - '`--det_model_dir` and `--text_detection_model_dir` are mutually exclusive.'
  no_match:
    - 'ValueError: shuffle and batch_sampler are mutually exclusive'
