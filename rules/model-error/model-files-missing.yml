match:
  any:
    - 'No Paddle model files were found(?: in ''(?P<own_folder>[^'']+)'')?'
    - 'No valid PaddlePaddle model found'
    - 'No valid model files were found for engine ''?paddle_static'
    - 'Predictor''? object has no attribute ''?_pp_option'
title:
  en: The model folder lacks the model or its weights
  zh: 模型目录中缺少模型结构或权重文件
advice:
  en: |
    The folder has its `inference.yml`, but PaddleX did not find both `inference.json` (or `inference.pdmodel`) and `inference.pdiparams` beside it. Most likely a download, copy or export was incomplete.

    {% if not own_folder %}
    1. For an official model, delete its folder under `~/.paddlex/official_models` (the last `Creating model` line names it) and run again to download it again. {{ shared.recopy_model() }}
    {% endif %}
    2. For your own folder, check that both files are there under exactly those names. A training checkpoint (`.pdparams`) must be exported with `tools/export_model.py` first.
    3. If the folder holds only `inference.onnx`, pass `engine="onnxruntime"`, which needs paddleocr 3.7 or later.
  zh: |
    目录中有 `inference.yml`，但 PaddleX 没有同时找到 `inference.json`（或 `inference.pdmodel`）和 `inference.pdiparams`。很可能是下载、拷贝或导出不完整。

    {% if not own_folder %}
    1. 如果是官方模型，删除 `~/.paddlex/official_models` 下对应的目录（模型名见最后一条 `Creating model` 日志），再次运行即可重新下载。{{ shared.recopy_model() }}
    {% endif %}
    2. 自己的模型目录请确认这两个文件都在，且文件名完全一致。训练权重（`.pdparams`）要先用 `tools/export_model.py` 导出。
    3. 如果目录中只有 `inference.onnx`，请传入 `engine="onnxruntime"`（需要 paddleocr 3.7 及以上）。
ask:
  en: a listing of the model folder, with file sizes
  zh: 模型目录下的文件列表和文件大小
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/utils/model_paths.py
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.3.4/paddlex/inference/models/base/predictor/base_predictor.py#L159
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16767
examples:
  match:
    - 'ValueError: No Paddle model files were found in ''models/det''.'
    - 'RuntimeError: No valid PaddlePaddle model found'
    - 'ValueError: No valid model files were found for engine ''paddle_static''.'
    - 'AttributeError: ''TextRecPredictor'' object has no attribute ''_pp_option''. Did you mean: ''pp_option''?'
    - 'No Paddle model files were found(?: in ''(?P<own_folder>[^'']+)'')?'
  no_match:
    - 'RuntimeError: No valid ONNX model found'
