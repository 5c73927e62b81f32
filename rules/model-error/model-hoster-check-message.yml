kind: notice
match:
  any:
    - 'Connectivity check to the model hoster has been skipped'
    - 'To bypass this check, set \w*DISABLE_MODEL_SOURCE_CHECK'
    - 'Otherwise, only local models can be used'
title:
  en: PaddleX's test of the model hosts is not an error
  zh: PaddleX 检查模型源的提示不是报错
advice:
  en: |
    PaddleX is only reporting on its test of the model download hosts, which does not affect local models. From PaddleX 3.3.11, setting the environment variable `PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK=True` before the import skips the test, and a line then confirms that it was skipped.
  zh: |
    这只是 PaddleX 检查模型下载源时的提示，不影响本地模型的使用。从 PaddleX 3.3.11 起，在导入前设置环境变量 `PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK=True` 即可跳过检查，此时会打印一行“已跳过”的日志。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/utils/official_models.py#L895
examples:
  match:
    - 'What does this mean? Connectivity check to the model hoster has been skipped because `PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK` is enabled.'
    - 'What does this mean? To bypass this check, set `PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK` to `True`.'
    - 'What does this mean? Otherwise, only local models can be used.'
