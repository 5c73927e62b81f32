match:
  any:
    - retrieved vectorstore is empty
title:
  en: PP-ChatOCR could not build its vector store
  zh: PP-ChatOCR 没能建立向量库
advice:
  en: |
    Building the embeddings raised a `ValueError`, which PaddleX swallows. Most likely the embedding service returned no vectors: with `api_type: openai`, LangChain sends token ids rather than text, and many compatible servers do not accept them.

    1. Call `OpenAIEmbeddings(model=..., base_url=..., api_key=..., tiktoken_enabled=False).embed_documents(["test"])` from `langchain_openai` with the values in `retriever_config`, to see the real error.
    2. Use the Qianfan retriever (`api_type: qianfan`), or skip retrieval for short documents with `use_vector_retrieval=False` in `chat()`.
  zh: |
    生成向量时抛出了 `ValueError`，但被 PaddleX 忽略了。很可能是向量服务没有返回结果：`api_type: openai` 时 LangChain 发送的是 token id 而不是文本，不少兼容服务并不支持。

    1. 用 `retriever_config` 里的参数直接调用 `langchain_openai` 的 `OpenAIEmbeddings(model=..., base_url=..., api_key=..., tiktoken_enabled=False).embed_documents(["test"])`，查看真正的报错。
    2. 改用千帆的向量服务（`api_type: qianfan`）；文档不长时也可以在 `chat()` 中传 `use_vector_retrieval=False` 跳过检索。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/components/retriever/base.py#L140
  - https://github.com/PaddlePaddle/PaddleX/issues/4321
examples:
  match:
    - The retrieved vectorstore is empty,will empty vector.
