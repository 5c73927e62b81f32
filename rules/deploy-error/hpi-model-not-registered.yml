confidence: certain
match:
  any:
    - '(?:Reason: ''?|'')(?P<model>[\w.+-]+)''? is not a known model'
    - '(?P<model>[\w.+-]+[_-][\w.+-]+) is not a known model'
supersedes:
  - hpi-no-backend-suggested
title:
  en: High-performance inference has no entry for this model
  zh: 高性能推理尚未收录该模型
advice:
  en: |
    High-performance inference picks its backend from a table built into paddlex, and that table has no entry for {{ model }} with your device and Paddle version. The model itself is fine.

    1. Turn high-performance inference off: `enable_hpi=False`, or drop `--use_hpip` in PaddleX. Ordinary inference does not need it.
    {% if not has('paddlex>=3.7.2') %}
    2. Models are added release by release, often only for Paddle 3.1 and later, so upgrading may help: `python -m pip install -U paddleocr paddlex`.
    {% endif %}
    3. Or name the backend yourself under that module in the pipeline config file: `hpi_config: {auto_config: false, backend: onnxruntime}`. `use_hpip: false` there exempts just that module.
  zh: |
    高性能推理依据 paddlex 内置的一张表来选择后端，而在你的设备和 Paddle 版本下，表里没有 {{ model }}。模型本身没有问题。

    1. 关闭高性能推理：设置 `enable_hpi=False`，PaddleX 则去掉 `--use_hpip`，普通推理不受影响。
    {% if not has('paddlex>=3.7.2') %}
    2. 模型是随版本陆续加入的，而且往往只针对 Paddle 3.1 及以上，可以升级后再试：`python -m pip install -U paddleocr paddlex`。
    {% endif %}
    3. 也可以在产线配置文件的对应模块下手动指定后端：`hpi_config: {auto_config: false, backend: onnxruntime}`；或写 `use_hpip: false`，只对该模块关闭。
general:
  model:
    en: this model
    zh: 这个模型
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/runners/hpi/backend.py#L131
examples:
  match:
    - 'RuntimeError: No inference backend and configuration could be suggested. Reason: ''latin_PP-OCRv5_mobile_rec'' is not a known model.'
    - 'PP-OCRv5_server_det is not a known model'
  no_match:
    - 'This is not a known model limitation, is it?'
