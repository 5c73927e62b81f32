confidence: certain
match:
  any:
    - '''?(?:LayoutBlock|PaddleOCRVLBlock)''? object (?:is not subscriptable|has no attribute ''?(?:get|keys|items|block_(?:label|content|bbox))\b)'
title:
  en: The blocks in `parsing_res_list` are objects, not dictionaries
  zh: '`parsing_res_list` 中的元素是对象，不是字典'
advice:
  en: |
    `res["parsing_res_list"]` holds block objects. The `block_label`, `block_content` and `block_bbox` keys that the documentation shows exist only in the JSON form.

    1. Use the attributes: `block.label`, `block.content` and `block.bbox`.
    2. Or loop over `res.json["res"]["parsing_res_list"]`, whose items are dictionaries with the documented keys.
  zh: |
    `res["parsing_res_list"]` 里存放的是区块对象，文档中的 `block_label`、`block_content`、`block_bbox` 等键只存在于 JSON 形式的结果中。

    1. 直接读取属性：`block.label`、`block.content`、`block.bbox`。
    2. 或者遍历 `res.json["res"]["parsing_res_list"]`，其中的元素就是文档所述的字典。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/layout_parsing/result_v2.py#L266
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/paddleocr_vl/result.py#L86
examples:
  match:
    - 'TypeError: ''LayoutBlock'' object is not subscriptable'
    - 'AttributeError: ''PaddleOCRVLBlock'' object has no attribute ''get'''
  no_match:
    - 'TypeError: ''NoneType'' object is not subscriptable'
