kind: cause
confidence: likely
match:
  - any:
      - 'Failed to postprocess: \W{0,2}(?P<name>[\w/]+\.(?:tmp_\d+|lod)[\w.]*)'
      - 'Fetch names should not be empty or out of saved fetch list'
  - any:
      - 'invalid arg list: ?\[[^\]]{0,30}fetch_list'
title:
  en: Paddle Serving asks for an output that the model does not have
  zh: Paddle Serving 要取的输出名与模型不一致
advice:
  en: |
    The service looks up {{ name }}, which is most likely not an output of your converted model. Output names change from one export to another.

    1. Read the `alias_name` under `fetch_var` in the model's `serving_server_conf.prototxt`.
    2. Use it in `fetch_list` in `config.yml` and wherever `web_service.py` reads `fetch_dict`, then restart.
    3. If the missing name ends in `.lod`, the script expects a variable-length output that this model does not give. Use the example from the same release as the model.
  zh: |
    服务要读取 {{ name }}，但它很可能不是你转换后模型的输出。不同的导出，输出名会不同。

    1. 查看模型目录下 `serving_server_conf.prototxt` 中 `fetch_var` 的 `alias_name`。
    2. 把 `config.yml` 的 `fetch_list` 以及 `web_service.py` 中读取 `fetch_dict` 的地方都改成该名称，再重启服务。
    3. 如果缺少的名称以 `.lod` 结尾，说明脚本需要变长输出而该模型没有，请使用与模型同一版本的示例代码。
general:
  name:
    en: an output name
    zh: 某个输出名
sources:
  - https://github.com/PaddlePaddle/Serving/issues/1368
  - https://github.com/PaddlePaddle/Serving/issues/1698
  - https://github.com/PaddlePaddle/PaddleOCR/issues/1248
  - https://github.com/PaddlePaddle/Serving/issues/1884
examples:
  match:
    - '{''err_no'': 8, ''err_msg'': "(data_id=0 log_id=0) [det|0] Failed to postprocess: ''save_infer_model/scale_0.tmp_1''", ''key'': [], ''value'': []}'
    - 'INFO: Fetch names should not be empty or out of saved fetch list.'
    - 'CustomException: error_msg: invalid arg list: [''fetch_list'']'
    - 'Failed to postprocess: save_infer_model/scale_0.tmp_1'
  no_match:
    - 'fetch_list: ["sigmoid_0.tmp_0"]'
