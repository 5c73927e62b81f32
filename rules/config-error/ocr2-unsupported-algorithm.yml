kind: cause
confidence: certain
match:
  any:
    - '(?:det|rec)_algorithm must in'
title:
  en: The PaddleOCR class does not run this algorithm
  zh: PaddleOCR 类不支持该算法
advice:
  en: |
    The `PaddleOCR` class and the `paddleocr` command accept only `DB` for detection and `CRNN` or `SVTR_LCNet` for recognition, and exit on anything else.

    1. For a PP-OCR model, fine-tuned or not, leave `det_algorithm` and `rec_algorithm` unset.
    2. Run other algorithms (DB++, EAST, SAST, SVTR, SRN, SAR and so on) from the repository with `tools/infer/predict_system.py`, passing `--det_algorithm` or `--rec_algorithm` and the `--rec_image_shape` and `--rec_char_dict_path` used in training.
  zh: |
    `PaddleOCR` 类和 `paddleocr` 命令的检测只支持 `DB`，识别只支持 `CRNN` 和 `SVTR_LCNet`，传入其他值会直接退出。

    1. PP-OCR 系列模型（包括微调后的）不需要设置 `det_algorithm` 和 `rec_algorithm`。
    2. 其他算法（DB++、EAST、SAST、SVTR、SRN、SAR 等）请用仓库中的 `tools/infer/predict_system.py`，传入 `--det_algorithm` 或 `--rec_algorithm`，以及与训练一致的 `--rec_image_shape`、`--rec_char_dict_path`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/paddleocr.py
examples:
  match:
    - '[2024/03/01 10:00:00] ppocr ERROR: rec_algorithm must in [''CRNN'', ''SVTR_LCNet'']'
  no_match:
    - 'I set rec_algorithm=''CRNN'' and it is slow.'
