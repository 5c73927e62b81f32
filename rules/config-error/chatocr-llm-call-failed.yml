match:
  - any:
      - The call to the large model failed
      - Failed to call Qianfan API
      - '(?:api_key|base_url) cannot be empty when api_type'
  - any:
      - '大模型调用失败|Large model invocation failed|Error code: 40[13]'
    report:
      - 'ChatOCR|Doc_?Translation|chat_bot'
title:
  en: The call to the language model service failed
  zh: 调用大模型服务失败
advice:
  en: |
    PP-ChatOCR and PP-DocTranslation call an external language model, and that request failed. Most likely the API key is missing or still the placeholder, or the account cannot use the configured model.

    1. Read the HTTP error logged just before: 401 is the key, 403 is permission or billing, 404 is the model name or URL.
    2. Set `api_key`, `base_url` and `model_name` in each config that you use: `chat_bot_config`, `retriever_config` and `mllm_chat_bot_config`. They are separate services.
    3. Test the same values with a plain `openai` client. Remove keys before posting any log.
  zh: |
    PP-ChatOCR 和 PP-DocTranslation 需要调用外部大模型服务，这次请求失败了。很可能是 API Key 没填或仍是示例占位符，也可能是账号无权使用所配置的模型。

    1. 先看紧挨着的 HTTP 报错：401 是 Key 无效，403 是权限或欠费，404 是模型名或地址不对。
    2. 用到的 `chat_bot_config`、`retriever_config`、`mllm_chat_bot_config` 是各自独立的服务，都要分别填好 `api_key`、`base_url` 和 `model_name`。
    3. 用同样的参数通过 `openai` 客户端单独测试一次。贴日志前请删掉 Key。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/components/chat_server/openai_bot_chat.py#L160
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16882
examples:
  match:
    - 'Exception: The call to the large model failed.'
    - 'ERROR: Failed to call Qianfan API. Status code: 401'
    - 'ValueError: api_key cannot be empty when api_type is openai.'
    - 'PP-ChatOCRv4 报错 {''mllm_res'': ''大模型调用失败''}'
  no_match:
    - 'openai.AuthenticationError: Error code: 401'
