match:
  any:
    - no attribute '?chart_recognition_model
title:
  en: Chart recognition was requested but not loaded
  zh: 图表解析模型没有加载
advice:
  en: |
    Most likely `use_chart_recognition=True` was given only to `predict()` or in a request. From paddlex 3.4.3, PP-StructureV3 loads the chart model only if that switch is on when the pipeline is created.

    1. Create the pipeline with `PPStructureV3(use_chart_recognition=True)`, or set `use_chart_recognition: True` in the config file of the service.
    2. If the error comes from `close()` after a failed start, fix the earlier error instead.
  zh: |
    很可能是只在 `predict()` 或服务请求里传了 `use_chart_recognition=True`。从 paddlex 3.4.3 起，PP-StructureV3 只有在创建产线时开启该开关才会加载图表模型。

    1. 创建时写成 `PPStructureV3(use_chart_recognition=True)`；服务化部署则在产线配置文件中设置 `use_chart_recognition: True`。
    2. 如果是初始化失败后在 `close()` 中报的错，请先解决前面那条报错。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.4.3/paddlex/inference/pipelines/layout_parsing/pipeline_v2.py#L214
examples:
  match:
    - 'AttributeError: ''_LayoutParsingPipelineV2'' object has no attribute ''chart_recognition_model'''
