match:
  text:
    - '训练(?:的|好的)?(?:模型|引擎)[^。,]{0,12}[和与跟][^。,]{0,18}(?:推理|推断|inference|预测) ?(?:的)?(?:模型|引擎)[^。,]{0,24}(?:不一致|不一样|不同|相差|差[别距异](?:很|较|比较)大)'
    - '(?:转|导出)[换化]?[为成出]?了? ?(?:inference|推理|推断) ?(?:识别|检测)?(?:模型)? ?(?:之?后|与原模型|, ?(?:推理|预测))[^。]{0,20}(?:结果|效果)[^。,]{0,10}(?:不一致|不一样|不同|相差|变差|错误|出错|不对)'
    - 'different (?:output|result)s? (?:of|from|between|with) (?:the )?(?:inference model and (?:the )?train\w* model|train\w* model and (?:the )?inference model)'
    - 'after (?:export|convert)ing [^.?]{0,40}inference model,? (?:the |its )?accuracy (?:\w+ly )?(?:decrease[sd]|drop(?:s|ped)|crashe[sd])'
  report_none:
    - 'OCRv[56]|OCR-VL|paddlex|StructureV3|text_(?:detection|recognition)_model|paddleocr[ =:v]{1,3}3\.|release/3'
    - 'Traceback \(most recent|(?-i:[a-z]Error): '
    - 'onnx|\.nb\b|tensorrt|有什么(?:不同|区别)|乱码'
title:
  en: 'Inference does not use the training config'
  zh: '推理时没有沿用训练配置'
advice:
  en: |
    Export saves only the network. In PaddleOCR 2.x, `predict_*.py` and `PaddleOCR()` apply their own defaults before and after it, so most likely those differ from your training config.

    1. For recognition, pass the training values as `rec_char_dict_path`, `use_space_char`, `rec_algorithm` and `rec_image_shape`. The height is 48 from PP-OCRv3 and 32 before, and the shape that `export_model.py` exports must have the same height.
    2. For detection, match `DetResizeForTest` in `Eval`. Left empty, it means `--det_limit_type=min --det_limit_side_len=736`, whereas inference defaults to `max` and 960.
    3. Copy `thresh`, `box_thresh` and `unclip_ratio` from `PostProcess` to `det_db_thresh`, `det_db_box_thresh` and `det_db_unclip_ratio`.
    4. Export with the config and the weights that you tested (`-o Global.pretrained_model=...`; without weights the model is random), and check that the export log says that they were loaded, with no `not in model` warnings.
  zh: |
    导出只保存网络本身。PaddleOCR 2.x 的 `predict_*.py` 和 `PaddleOCR()` 使用各自默认的前后处理参数，很可能与你的训练配置不一致。

    1. 识别模型：`rec_char_dict_path`、`use_space_char`、`rec_algorithm`、`rec_image_shape` 都要与训练一致。PP-OCRv3 起高度为 48，之前为 32，`export_model.py` 导出时的输入高度也必须相同。
    2. 检测模型：与 `Eval` 中的 `DetResizeForTest` 对齐。它留空时相当于 `--det_limit_type=min --det_limit_side_len=736`，而推理默认是 `max` 和 960。
    3. 把 `PostProcess` 的 `thresh`、`box_thresh`、`unclip_ratio` 分别传给 `det_db_thresh`、`det_db_box_thresh`、`det_db_unclip_ratio`。
    4. 导出时的配置和权重要与测试时相同（用 `-o Global.pretrained_model=...` 指定，不指定权重会导出随机参数），并确认导出日志显示加载成功，没有 `not in model` 警告。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/2470
  - https://github.com/PaddlePaddle/PaddleOCR/issues/2080
  - https://github.com/PaddlePaddle/PaddleOCR/issues/6510
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/tools/infer/utility.py
  - https://github.com/PaddlePaddle/PaddleOCR/issues/11548
examples:
  match:
    - '训练模型和推理模型效果不一致'
    - '检测模型转inference模型之后，预测效果变差了'
    - 'I get different results from the trained model and the inference model'
    - 'After exporting the trained model to an inference model, the accuracy significantly decreases.'
    - '把识别训练模型导出为推理模型，预测结果不对'
  no_match:
    - 'PP-OCRv5 训练模型和推理模型效果不一致'
    - |
      训练模型和推理模型效果不一致
      KeyError: 'name'
    - '训练模型和推理模型有什么不同？'
    - '微调之后效果很不好'
    - 'I want to export my rec model. Will the accuracy decrease after export?'
