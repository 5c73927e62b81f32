match:
  - any:
      - 'KeyError: ''?Global\b'
    all:
      - 'config\["Global"\]\["model_name"\]|paddlex[\\/]+inference'
  - any:
      - 'KeyError: ''?Global\b'
    none:
      - 'File "|\.py\b'
    report:
      - '_model_dir|create_(?:model|pipeline)|inference|推理'
    requires: {paddleocr: '>=3'}
title:
  en: The model's `inference.yml` does not name the model
  zh: 模型的 `inference.yml` 中没有模型名
advice:
  en: |
    PaddleX reads `Global.model_name` from the model's `inference.yml`, and this one has no `Global` section. Most likely it was exported with 2.x code, or from a training config that has no `model_name`.

    1. Add a `Global:` line at the top of `inference.yml`, and under it an indented `model_name: PP-OCRv5_mobile_rec`, naming the official model that yours was trained from.
    2. Pass the same name as `*_model_name`, beside `*_model_dir`.
    3. For later exports, put `model_name` under `Global` in the training config and use the 3.x code.
    4. Architectures that are not in the 3.x model list, such as PP-OCRv2, should be run with the repository's `tools/infer` scripts instead.
  zh: |
    PaddleX 要从模型的 `inference.yml` 中读取 `Global.model_name`，而这个文件里没有 `Global`。模型很可能是用 2.x 代码导出的，或者训练配置里没有写 `model_name`。

    1. 在 `inference.yml` 开头加一行 `Global:`，下一行缩进写 `model_name: PP-OCRv5_mobile_rec`（换成训练时所基于的官方模型名）。
    2. 传 `*_model_dir` 的同时，把同一个名称传给 `*_model_name`。
    3. 以后导出前，在训练配置的 `Global` 下写好 `model_name`，并使用 3.x 的代码。
    4. PP-OCRv2 等不在 3.x 模型列表中的结构，请改用仓库中的 `tools/infer` 脚本推理。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16617
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.0.0/paddlex/inference/models/__init__.py
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17422
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/models/__init__.py", line 85, in create_predictor
          model_name == config["Global"]["model_name"]
      KeyError: 'Global'
    - 'paddleocr 3.2.0，用微调后的模型推理报错 KeyError: ''Global'''
  no_match:
    - |
      paddleocr 3.2.0, exporting an inference model
      Traceback (most recent call last):
        File "tools/program.py", line 80, in preprocess
          use_gpu = config["Global"]["use_gpu"]
      KeyError: 'Global'
