match:
  any:
    - '(?:train|eval|main)\.py: error: unrecognized arguments: --(?:gpus|selected_gpus|devices|log_dir)\b'
supersedes: [command-arguments-unrecognized]
title:
  en: A launcher option was given to the training script
  zh: 把启动器的参数传给了训练脚本
advice:
  en: |
    `--gpus` and `--log_dir` belong to `paddle.distributed.launch`. Most likely one was written after the script's name, where it goes to the script.

    1. Put it before the script: `python -m paddle.distributed.launch --gpus 0,1 tools/train.py -c config.yml`.
    2. Without the launcher, choose the card with `CUDA_VISIBLE_DEVICES`.
  zh: |
    `--gpus`、`--log_dir` 是 `paddle.distributed.launch` 的参数，很可能是写在了脚本名后面，被传给了训练脚本。

    1. 把它放到脚本名前面：`python -m paddle.distributed.launch --gpus 0,1 tools/train.py -c config.yml`。
    2. 不使用启动器时，用 `CUDA_VISIBLE_DEVICES` 指定显卡。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/3327
examples:
  match:
    - 'train.py: error: unrecognized arguments: --gpus 2,3'
