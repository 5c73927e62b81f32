match:
  any:
    - 'but the model for doc [\w ]+ is not initialized'
    - 'the input params for model settings are invalid'
    - '''?_\w+Pipeline(?:V2)?''? object has no attribute ''?(?:doc_preprocessor_pipeline|textline_orientation_model|doc_ori_classify_model|doc_unwarping_model|seal_recognition_pipeline|table_recognition_pipeline|formula_recognition_pipeline|layout_det_model|region_detection_model)\b'
  report_none:
    - 'the models for [\w ]+ are not initiali[sz]ed'
title:
  en: A module was switched on at prediction, but was never loaded
  zh: 预测时开启了创建产线时未加载的模块
advice:
  en: |
    Most likely the call asks for a module that was off when the pipeline was created. Models are loaded only at creation, so `predict()` or a request can turn a module off but cannot turn one on.

    1. In Python, enable it in the constructor, as in `PPStructureV3(use_seal_recognition=True)`. Document preprocessing is enabled by `use_doc_orientation_classify=True` or `use_doc_unwarping=True`.
    2. With the `paddlex` command or a server, export the config file (`paddlex --get_pipeline_config PP-StructureV3 --save_path .`, with your pipeline's name), set the module's `use_*` switch to `True` in it, and pass that file to `--pipeline`.
    3. If you do not need the module, leave its switch out of the call.
  zh: |
    很可能是这次调用要使用的模块在创建产线时是关闭的。模型只在创建产线时加载，所以 `predict()` 或请求参数只能关闭模块，不能临时开启。

    1. 使用 Python 时在初始化时开启，例如 `PPStructureV3(use_seal_recognition=True)`；文档预处理通过 `use_doc_orientation_classify=True` 或 `use_doc_unwarping=True` 开启。
    2. 使用 `paddlex` 命令或服务化部署时，先导出配置文件（`paddlex --get_pipeline_config PP-StructureV3 --save_path .`，换成所用的产线名），把其中对应的 `use_*` 开关改为 `True`，再把该文件传给 `--pipeline`。
    3. 不需要该模块的话，调用时不要传这个开关。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/ocr/pipeline.py#L198
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/configs/pipelines/PP-StructureV3.yaml
examples:
  match:
    - 'Set use_doc_unwarping, but the model for doc unwarping is not initialized.'
    - '{''error'': ''the input params for model settings are invalid!''}'
    - 'AttributeError: ''_OCRPipeline'' object has no attribute ''textline_orientation_model'''
  no_match:
    - |
      Set use_seal_recognition, but the models for seal recognition are not initialized.
      {'error': 'the input params for model settings are invalid!'}
