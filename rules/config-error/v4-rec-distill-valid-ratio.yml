match:
  any:
    - 'KeyError: ?''?valid_+ratio'
supersedes: [keep-keys-not-produced]
title:
  en: No transform produces `valid_ratio`
  zh: 预处理中没有生成 `valid_ratio` 的步骤
advice:
  en: |
    `KeepKeys` asks for `valid_ratio`, which the resize step creates, and this config most likely has none. The `ch_PP-OCRv4_rec_distill.yml` shipped with 2.7 has that fault. Do not just delete the key: the images would still differ in size.

    1. Fine-tune with the plain config instead: {% if has('paddleocr>=3') %}`PP-OCRv4_mobile_rec.yml` or `PP-OCRv4_server_rec.yml`{% else %}`ch_PP-OCRv4_rec.yml`, or `ch_PP-OCRv4_rec_hgnet.yml` for the server model{% endif %}. Adding a resize to the distillation config only leads to further errors.
    2. If you changed `MultiScaleDataSet` to `SimpleDataSet` in a plain config, remove the `sampler` and add `RecResizeImg` with `image_shape: [3, 48, 320]` before `KeepKeys`.
  zh: |
    `KeepKeys` 需要的 `valid_ratio` 由 resize 步骤生成，而这份配置很可能没有该步骤。2.7 自带的 `ch_PP-OCRv4_rec_distill.yml` 就有这个问题。不要只是删掉这个键，那样图片尺寸仍然不一致。

    1. 改用非蒸馏的配置微调：{% if has('paddleocr>=3') %}`PP-OCRv4_mobile_rec.yml` 或 `PP-OCRv4_server_rec.yml`{% else %}`ch_PP-OCRv4_rec.yml`，服务端模型用 `ch_PP-OCRv4_rec_hgnet.yml`{% endif %}。只给蒸馏配置补上 resize 还会遇到别的报错。
    2. 如果是自己把 `MultiScaleDataSet` 改成了 `SimpleDataSet`，请删掉 `sampler`，并在 `KeepKeys` 之前加上 `RecResizeImg`（`image_shape: [3, 48, 320]`）。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/11149
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16423
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/data/simple_dataset.py
examples:
  match:
    - 'KeyError: ''valid_ratio'''
  no_match:
    - 'KeyError: ''ratio_list'''
