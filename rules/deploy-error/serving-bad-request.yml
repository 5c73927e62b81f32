kind: cause
confidence: likely
match:
  any:
    - 'Failed to preprocess: (?:\W{1,2}image\W|image[''",]|Incorrect padding)'
title:
  en: The request to Paddle Serving is malformed
  zh: 发给 Paddle Serving 的请求格式不对
advice:
  en: |
    The pipeline most likely did not find a base64 image under the key `image`. Its format differs from the hub service's.

    1. POST `{"key": ["image"], "value": ["<base64>"]}` to `/ocr/prediction`, as `pipeline_http_client.py` does, without a `data:image/…` prefix.
  zh: |
    Pipeline 很可能没有在 `image` 这个 key 下取到 base64 图片。它的请求格式与 hub 服务不同。

    1. 参照 `pipeline_http_client.py`，向 `/ocr/prediction` POST `{"key": ["image"], "value": ["<base64>"]}`，不要带 `data:image/…` 前缀。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/3403
examples:
  match:
    - '{"err_no":8,"err_msg":"(data_id=0 log_id=0) [det|0] Failed to preprocess: ''image''","key":[],"value":[]}'
    - 'Failed to preprocess: image, key: []'
  no_match:
    - 'Failed to preprocess images quickly enough'
