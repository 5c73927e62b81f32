kind: cause
confidence: likely
match:
  any:
    - 'shape of X = \[\d+, (?P<got>\d+), \d+\] and the shape of Y = \[1, (?P<want>\d+), \d+\]'
  report:
    - 'predict_rec|predict_system|rec_model_dir'
    - 'svtr(?:[^_]|_(?:tiny|small|base|large))|pos_embed'
supersedes:
  - broadcast-shape-mismatch
title:
  en: An SVTR model received an input of another size
  zh: SVTR 模型的输入尺寸与训练时不一致
advice:
  en: |
    An SVTR backbone has a fixed position embedding{% if want and got %} ({{ want }} patches, where the input gave {{ got }}){% endif %}, so it accepts only its training size. The default preprocessing most likely widened the input for a long line.

    1. Run `tools/infer/predict_rec.py` or `predict_system.py` with `--rec_algorithm=SVTR`, which resizes every line to a fixed size, and `--rec_image_shape` set to the training shape, such as `3,48,320`.
    2. The `PaddleOCR` class does not accept that algorithm. For it, or for lines of any width, fine-tune a PP-OCR recogniser (`SVTR_LCNet` or `SVTR_HGNet`).
  zh: |
    SVTR 骨干网络的位置编码长度固定{% if want and got %}（为 {{ want }}，而输入对应 {{ got }}）{% endif %}，只能接受训练时的尺寸。很可能是默认预处理遇到长文本时加宽了输入。

    1. 运行 `tools/infer/predict_rec.py` 或 `predict_system.py` 时加上 `--rec_algorithm=SVTR`（会缩放到固定尺寸），并把 `--rec_image_shape` 设为训练尺寸，如 `3,48,320`。
    2. `PaddleOCR` 类不支持该算法。要用它或需要任意宽度输入，请改为微调 PP-OCR 识别模型（`SVTR_LCNet` 或 `SVTR_HGNet`）。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/tools/infer/predict_rec.py
  - https://github.com/PaddlePaddle/PaddleOCR/issues/12440
  - https://github.com/PaddlePaddle/PaddleOCR/issues/10426
examples:
  match:
    - |
      Running predict_rec.py on my rec_svtrnet model:
      ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [1, 2148, 192] and the shape of Y = [1, 960, 192].
  no_match:
    - 'ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [8, 20, 64] and the shape of Y = [1, 30, 64].'
    - |
      Namespace(rec_algorithm='SVTR_LCNet', rec_model_dir='rec', table=True, kie_algorithm='LayoutXLM', ser_dict_path='../train_data/XFUND/class_list_xfun.txt')
      ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [1, 21, 120] and the shape of Y = [1, 96, 120].
