match:
  any:
    - 'Broadcast dimension mismatch'
  all:
    - 'db_fpn\.py|det_db_head\.py'
  report:
    - 'tools[\\/]+(?:train|eval|program)\.py'
  report_none:
    - 'tools[\\/]+infer[\\/]|In user code|\.predict\(|\.ocr\('
supersedes: [broadcast-shape-mismatch]
title:
  en: The detection input size is not a multiple of 32
  zh: 检测模型的输入尺寸不是 32 的倍数
advice:
  en: |
    DB's neck adds feature maps from several scales, and two of them differ in size. Most likely a height or width in the config is not a multiple of 32.

    1. Use multiples of 32 for `EastRandomCropData.size`, such as `[640, 640]` or `[960, 960]`. It is a crop size and need not match your images.
    2. Do the same for `DetResizeForTest.image_shape`, or use `limit_side_len`, which rounds for you.
  zh: |
    DB 的 Neck 需要把不同尺度的特征图相加，而其中两个的尺寸对不上。很可能是配置里的高或宽不是 32 的倍数。

    1. `EastRandomCropData.size` 请用 32 的倍数，例如 `[640, 640]`、`[960, 960]`。它是随机裁剪的大小，不需要与原图一致。
    2. `DetResizeForTest.image_shape` 同理，或者改用会自动取整的 `limit_side_len`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/206
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/data/imaug/operators.py
examples:
  match:
    - |
      File "/home/user/PaddleOCR/tools/program.py", line 290, in train
          preds = model(images)
        File "/home/user/PaddleOCR/ppocr/modeling/necks/db_fpn.py", line 178, in forward
          out4 = in4 + F.upsample(in5, scale_factor=2, mode="nearest", align_mode=1)
      ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [8, 96, 63, 63] and the shape of Y = [8, 96, 64, 64].
  no_match:
    - |
      After tools/train.py I ran tools/infer/predict_det.py
        File "/home/user/PaddleOCR/ppocr/modeling/necks/db_fpn.py", line 178, in forward
          out4 = in4 + F.upsample(in5, scale_factor=2, mode="nearest", align_mode=1)
      ValueError: (InvalidArgument) Broadcast dimension mismatch.
