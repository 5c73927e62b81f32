confidence: certain
match:
  any:
    - 'Engine ''?(?P<engine>onnxruntime|transformers)''? is unavailable because dependency'
title:
  en: The chosen inference engine is not installed
  zh: 所选的推理引擎没有安装
advice:
  en: |
    The `engine` setting selects {{ engine }}, which is a separate package and is not in this Python environment.

    {% if engine != 'transformers' %}
    1. For ONNX Runtime, run `python -m pip install onnxruntime`, or install `onnxruntime-gpu` instead for an NVIDIA GPU.
    {% endif %}
    {% if engine != 'onnxruntime' %}
    2. For Transformers, run `python -m pip install -U transformers`, and install the PyTorch build for your hardware.
    {% endif %}
    3. Or leave `engine` out to use PaddlePaddle.
  zh: |
    `engine` 指定了 {{ engine }}，它需要单独安装，而当前 Python 环境中没有。

    {% if engine != 'transformers' %}
    1. 使用 ONNX Runtime 请执行 `python -m pip install onnxruntime`；使用 NVIDIA GPU 时改装 `onnxruntime-gpu`。
    {% endif %}
    {% if engine != 'onnxruntime' %}
    2. 使用 Transformers 请执行 `python -m pip install -U transformers`，并安装与硬件匹配的 PyTorch。
    {% endif %}
    3. 也可以不传 `engine`，默认使用飞桨框架。
general:
  engine:
    en: the engine
    zh: 所选的引擎
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/engines/onnxruntime.py#L61
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/engines/transformers.py#L74
examples:
  match:
    - 'RuntimeError: Engine ''onnxruntime'' is unavailable because dependency ''onnxruntime'' is not installed.'
  no_match:
    - 'RuntimeError: Engine ''hpi'' is unavailable because dependency ''ultra-infer'' is not installed.'
