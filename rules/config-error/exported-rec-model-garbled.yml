match:
  text:
    - '(?:自己训练|导出|export_model|转换?[为成]? ?(?:inference|推理|推断))[^。]{0,50}乱码'
  report:
    - '识别|rec_model_dir|predict_(?:rec|system)'
  report_none:
    - 'OCRv[56]|OCR-VL|paddlex|StructureV3|text_(?:detection|recognition)_model|paddleocr[ =:v]{1,3}3\.|release/3'
    - 'Traceback \(most recent|(?-i:[a-z]Error): '
    - 'c\+\+|cpp|控制台|终端|cmd|excel|docx|txt文件|日志|可视化|onnx|android'
title:
  en: 'The recognition model is decoded with the wrong dictionary'
  zh: '识别模型解码时用错了字典'
advice:
  en: |
    A recognition model outputs only positions in its dictionary. PaddleOCR 2.x does not take the dictionary from the exported model, so the garbled text most likely comes from the default one.

    1. Pass the file named by `character_dict_path` in training as `--rec_char_dict_path`, or `rec_char_dict_path=` in Python, with the same lines in the same order and the same `use_space_char`.
    2. If the scores are also near zero, the weights were not loaded. Export again with `Global.pretrained_model` and the config that they were trained with, and check the log for `not in model` warnings.
  zh: |
    识别模型输出的只是字典中的序号。PaddleOCR 2.x 不会从导出的模型里读取字典，乱码很可能是用了默认字典造成的。

    1. 把训练时 `character_dict_path` 指定的文件传给 `--rec_char_dict_path`（Python 中为 `rec_char_dict_path=`），内容和顺序都不能变，`use_space_char` 也要一致。
    2. 如果置信度也接近 0，说明权重没有加载成功。请用训练时的配置并指定 `Global.pretrained_model` 重新导出，留意日志中有没有 `not in model` 警告。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/841
  - https://github.com/PaddlePaddle/PaddleOCR/issues/2314
  - https://github.com/PaddlePaddle/PaddleOCR/issues/2397
examples:
  match:
    - '识别模型导出后，推理结果全是乱码'
  no_match:
    - 'PP-OCRv5 识别模型导出后全是乱码'
    - |
      识别模型导出后全是乱码
      KeyError: 'name'
    - '识别结果导出到 excel 后是乱码'
