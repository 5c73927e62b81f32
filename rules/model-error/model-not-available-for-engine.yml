confidence: certain
match:
  any:
    - 'No valid model files were found for engine ''?(?:onnxruntime|transformers|paddle_dynamic)'
    - 'Model ''?[\w.-]+''? does not support engine ''?\w+'
    - 'Official model source does not provide (?:a ''?\w+''? package|any of the requested packages)'
title:
  en: The model is not available in the format that this engine needs
  zh: 模型没有该推理引擎所需的格式
advice:
  en: |
    Each `engine` loads its own model format, and one of the pipeline's models is not available in it. The last `Creating model` line names that model.

    1. Leave `engine` out, so that it is chosen to fit the model.
    2. For a local folder, supply the matching file: `inference.onnx` for `onnxruntime`, `model.safetensors` for `transformers`, or `inference.json` with `inference.pdiparams` for `paddle_static`. Without `*_model_dir`, the right official package is downloaded where one exists.
    3. If the model belongs to a module that you do not need, turn that module off with its `use_*` switch.
  zh: |
    每种 `engine` 加载的模型格式不同，而产线中有一个模型没有对应的格式。具体是哪个模型，见最后一条 `Creating model` 日志。

    1. 不传 `engine`，程序会根据模型自动选择。
    2. 使用本地目录时要提供对应的文件：`onnxruntime` 需要 `inference.onnx`，`transformers` 需要 `model.safetensors`，`paddle_static` 需要 `inference.json` 和 `inference.pdiparams`。不传 `*_model_dir` 时，只要官方提供了该格式就会自动下载。
    3. 如果该模型属于用不到的模块，用对应的 `use_*` 开关关闭即可。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/engines/_base.py#L113
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/utils/model_paths.py
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/utils/official_models.py#L610
examples:
  match:
    - 'ValueError: No valid model files were found for engine ''onnxruntime''.'
    - 'ValueError: Model ''PP-FormulaNet_plus-L'' does not support engine ''paddle_dynamic''. Supported engines: [''paddle_static''].'
    - 'ValueError: Official model source does not provide a ''safetensors'' package for model ''PP-OCRv3_mobile_det''.'
  no_match:
    - 'ValueError: No valid model files were found for engine ''paddle_static''.'
