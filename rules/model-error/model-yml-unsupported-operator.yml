match:
  - any:
      - 'KeyError: ''(?P<operator>\w+)'''
      - 'AssertionError'
    all:
      - 'text_(?:detection|recognition)[\\/]+predictor\.py'
      - '_FUNC_MAP'
  - any:
      - 'Exception'
    all:
      - 'text_(?:detection|recognition)[\\/]+predictor\.py.{0,30}build_postprocess.{0,20}raise Exception\(\)'
title:
  en: The model's `inference.yml` uses a step that PaddleX does not implement
  zh: 模型的 `inference.yml` 用到了 PaddleX 不支持的处理步骤
advice:
  en: |
    The exported `inference.yml` lists {{ operator }}, which the 3.x API cannot build. Most likely the model was trained from another algorithm's config, or with changed `Eval` transforms: the API covers only the steps of its official models.

    1. Compare `PreProcess` and `PostProcess` with the official model's `inference.yml`. Detection must end in `DBPostProcess`, and recognition must use `RecResizeImg` and `CTCLabelDecode`.
    2. If the network is an official one and only an extra step differs, remove that step from the file.
    3. Otherwise run the model with the repository's `tools/infer/predict_det.py` or `predict_rec.py`, giving `--det_algorithm` or `--rec_algorithm`.
  zh: |
    导出的 `inference.yml` 中包含 {{ operator }}，3.x 接口无法构建它。模型很可能是用其他算法的配置训练的，或者改动过 `Eval` 的 transforms，而该接口只实现了官方模型用到的步骤。

    1. 对照官方模型的 `inference.yml` 检查 `PreProcess` 和 `PostProcess`：检测的后处理必须是 `DBPostProcess`，识别必须使用 `RecResizeImg` 和 `CTCLabelDecode`。
    2. 如果网络结构与官方一致，只是多了某个步骤，把它从文件中删掉即可。
    3. 否则请改用仓库中的 `tools/infer/predict_det.py` 或 `predict_rec.py`，并指定 `--det_algorithm` 或 `--rec_algorithm`。
general:
  operator:
    en: a pre- or post-processing step
    zh: 某个前处理或后处理步骤
ask:
  en: the model's `inference.yml`, without its dictionary
  zh: 模型的 `inference.yml`（可省略字典部分）
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/text_recognition/predictor.py#L145
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/text_detection/predictor.py#L111
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/models/text_detection/predictor.py", line 85, in _build
          func = self._FUNC_MAP[tf_key]
      KeyError: 'Resize'
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/models/text_recognition/predictor.py", line 85, in _build
          assert tf_key in self._FUNC_MAP
      AssertionError
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/models/text_recognition/predictor.py", line 85, in build_postprocess
          raise Exception()
      Exception
  no_match:
    - 'KeyError: ''Resize'''
