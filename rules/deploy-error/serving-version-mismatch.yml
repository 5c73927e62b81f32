kind: cause
confidence: likely
match:
  any:
    - '(?:pre|post)process\(\) (?:takes \d positional arguments but \d were given|missing 1 required positional argument: \W?log_id)'
    - 'load_model_config\(\) got an unexpected keyword argument'
  report:
    - 'serving|web_service|Failed to p|failed to init op'
title:
  en: The Paddle Serving packages and the example differ in version
  zh: Paddle Serving 各组件与示例代码版本不一致
advice:
  en: |
    The service script and the Paddle Serving packages are most likely from different releases.

    1. Install the same version of `paddle-serving-server` (or `-server-gpu`), `paddle-serving-client` and `paddle-serving-app`, the one in your branch's `deploy/pdserving` README.
    2. From Serving 0.7, the method is `postprocess(self, input_dicts, fetch_dict, data_id, log_id)`. Older releases have no `data_id`.
  zh: |
    服务脚本与 Paddle Serving 的各个包很可能不是同一版本。

    1. `paddle-serving-server`（或 `-server-gpu`）、`paddle-serving-client`、`paddle-serving-app` 要安装同一版本，以所用分支 `deploy/pdserving` 的 README 为准。
    2. Serving 0.7 起方法签名为 `postprocess(self, input_dicts, fetch_dict, data_id, log_id)`，更早的版本没有 `data_id`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/4741
  - https://github.com/PaddlePaddle/PaddleOCR/issues/3986
examples:
  match:
    - '[det|0] Failed to postprocess: postprocess() takes 4 positional arguments but 5 were given'
    - '[det|0] failed to init op: load_model_config() got an unexpected keyword argument ''use_mkldnn'''
  no_match:
    - 'TypeError: postprocess() takes 2 positional arguments but 3 were given'
