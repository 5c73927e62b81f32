match:
  - text:
      - '(?:仍然?|还是|依然|依旧|还)(?:会|要|在|去){0,2}(?:联网|自动|重新|从网[上络])?下载'
      - '\b(?:still|keeps?) (?:tries to |trying to )?download'
    report:
      - '(?:text_detection|text_recognition|layout_detection|vl_rec)_model_dir'
    report_none:
      - 'Traceback \(most recent|\w(?:Error|Exception): '
title:
  en: Models without a local folder are still downloaded
  zh: 没有指定本地目录的模型仍会联网下载
advice:
  en: |
    A pipeline loads several models, and each one without its own `*_model_dir` is downloaded. Most likely the orientation or unwarping models are the ones left out.

    1. Find the log lines `Creating model: ('…', None)`. `None` marks a model with no local folder.
    2. Pass `*_model_name` and `*_model_dir` for each, such as `doc_orientation_classify_model_dir`, `doc_unwarping_model_dir` and `textline_orientation_model_dir`. Or turn them off in the constructor: `use_doc_orientation_classify=False, use_doc_unwarping=False, use_textline_orientation=False`.
    3. Or run once with a network and copy `~/.paddlex/official_models` to the same place on the target machine.
  zh: |
    一条产线会加载多个模型，没有单独指定 `*_model_dir` 的都会联网下载。很可能漏掉了方向分类或图像矫正模型。

    1. 查看日志中的 `Creating model: ('…', None)`，`None` 表示该模型没有指定本地目录。
    2. 为这些模型逐个传入 `*_model_name` 和 `*_model_dir`，例如 `doc_orientation_classify_model_dir`、`doc_unwarping_model_dir`、`textline_orientation_model_dir`；用不到的可以在初始化时关闭：`use_doc_orientation_classify=False, use_doc_unwarping=False, use_textline_orientation=False`。
    3. 也可以联网运行一次，再把 `~/.paddlex/official_models` 拷贝到目标机器的相同位置。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/configs/pipelines/OCR.yaml
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16188
examples:
  match:
    - '已经传了 text_detection_model_dir，运行时还是会联网下载模型'
    - 'I set text_detection_model_dir but it is still downloading models.'
  no_match:
    - |
      I set text_detection_model_dir but it is still downloading models.
      KeyError: 'name'
    - '换了网络以后还是会下载失败'
