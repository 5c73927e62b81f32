kind: cause
confidence: likely
match:
  any:
    - 'not find (?:model|params) file path ?\S*(?:v2\.0|PP-OCRv\d)\w*[\\/]+(?:model|params)(?:[^\w./\\]|\z)'
    - 'not find (?:model|params) file path ?\S*v1\.1\w*[\\/]+inference\.pd'
supersedes:
  - model-dir-not-found
title:
  en: PaddleOCR 1.x and 2.x model formats are mixed
  zh: PaddleOCR 1.x 与 2.x 的代码和模型混用
advice:
  en: |
    The code and the model are most likely from different generations. PaddleOCR 1.x (the `develop` and `release/1.1` branches) loads files named `model` and `params`; 2.x loads `inference.pdmodel` and `inference.pdiparams`.

    1. Use a 2.x branch, such as `release/2.7`, with v2.0 or PP-OCRv2 and later models. A clone from a mirror may default to an old branch: check with `git branch`.
    2. To keep a v1.1 model, run it with `release/1.1`. Renaming the files is not enough.
  zh: |
    很可能是代码和模型不是同一代。PaddleOCR 1.x（`develop`、`release/1.1` 分支）加载的是 `model` 和 `params`，2.x 加载的是 `inference.pdmodel` 和 `inference.pdiparams`。

    1. 使用 2.x 分支（如 `release/2.7`），搭配 v2.0 或 PP-OCRv2 及之后的模型。从镜像仓库克隆的默认分支可能较旧，可用 `git branch` 确认。
    2. 如果必须用 v1.1 模型，请切到 `release/1.1` 分支，仅改文件名不行。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/1625
  - https://github.com/PaddlePaddle/PaddleOCR/issues/3352
  - https://github.com/PaddlePaddle/PaddleOCR/issues/2415
examples:
  match:
    - 'not find model file path inference/ch_ppocr_mobile_v2.0_det_infer/model'
    - 'root INFO: not find model file path ./inference/ch_ppocr_mobile_v1.1_det_infer//inference.pdmodel'
  no_match:
    - 'not find model file path ./inference/ch_PP-OCRv3_det_infer/model.onnx'
