match:
  any:
    - 'No such file or directory: ''?[^'']*\.paddlex[\\/]+official_models[\\/]+(?P<model>[\w.-]+)[\\/]+[\w.-]+\.(?:yml|json|pdiparams|safetensors)'
    - 'No Paddle model files were found in ''?[^'']*\.paddlex[\\/]+official_models[\\/]+(?P<model>[\w.-]*\w)'
supersedes: [model-dir-lacks-inference-yml, model-files-missing]
title:
  en: A model in PaddleX's cache is incomplete
  zh: PaddleX 缓存中的模型不完整
advice:
  en: |
    The cached folder of {{ model }} lacks a file, most likely after an interrupted download or copy. PaddleX only checks that the folder exists, so it never repairs it.

    1. Delete that model's folder under {% if env.os == 'windows' %}`%USERPROFILE%\.paddlex\official_models`{% else %}`~/.paddlex/official_models`{% endif %} and run again to download it again. If you pass that path as `*_model_dir`, leave the argument out for this run. {{ shared.recopy_model() }}
    2. If the download keeps breaking, set the environment variable `PADDLE_PDX_MODEL_SOURCE` to `bos` or `modelscope`. Let one process finish downloading before you start several workers.
    3. If you copied the model in by hand, its files must be directly in that folder, not in a nested `*_infer` folder.
  zh: |
    {{ model }} 的缓存目录中缺少文件，很可能是下载或拷贝中途中断了。PaddleX 只检查目录是否存在，不会自动修复。

    1. 删除 {% if env.os == 'windows' %}`%USERPROFILE%\.paddlex\official_models`{% else %}`~/.paddlex/official_models`{% endif %} 下该模型的目录，再次运行即可重新下载。如果把这个路径传给了 `*_model_dir`，这一次请先去掉该参数。{{ shared.recopy_model() }}
    2. 下载反复中断时，把环境变量 `PADDLE_PDX_MODEL_SOURCE` 设为 `bos` 或 `modelscope`。多进程部署前，先用单个进程把模型下载完。
    3. 手动拷贝的模型，文件要直接放在该目录下，不能多套一层 `*_infer` 目录。
general:
  model:
    en: the model in the error
    zh: 报错中的模型
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/utils/official_models.py
examples:
  match:
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''/root/.paddlex/official_models/PP-OCRv5_server_det/inference.yml'''
    - 'ValueError: No Paddle model files were found in ''/root/.paddlex/official_models/UVDoc''.'
  no_match:
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''models/det/inference.yml'''
