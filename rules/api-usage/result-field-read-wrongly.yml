match:
  - any:
      - '''?(?:OCR|Text(?:Det|Rec)|Det|Topk|PaddleOCRVL|LayoutParsing)Result(?:V2)?''? object has no attribute ''?(?P<name>rec_\w+|dt_\w+|texts?|txts|boxes|scores?|res|to_(?:dict|json)|\w+_res(?:_list)?|label_names)\b'
  - any:
      - 'KeyError: ''(?P<name>res)'''
    all:
      - '\[["'']res["'']\]'
    none:
      - 'paddlex[\\/]|ppstructure[\\/]'
    requires: {paddleocr: '>=3'}
title:
  en: The fields of a 3.x result are dictionary keys
  zh: 3.x 结果中的字段要按字典的键读取
advice:
  en: |
    The result is a dictionary, and most likely the code reads {{ name }} in a way that it does not support. Its fields are keys, not attributes, and the outer `res` level that `print()` shows exists only in `res.json`.

    1. List the fields with `print(res.keys())`, and read one with brackets, such as `res["rec_texts"]` in the OCR pipeline.
    2. For plain lists and numbers, use `res.json["res"]`.
  zh: |
    结果对象本质上是字典，很可能是读取 {{ name }} 的方式不对。各字段是键而不是属性；`print()` 输出中最外层的 `res` 只存在于 `res.json` 中。

    1. 先用 `print(res.keys())` 查看有哪些字段，再用方括号读取，例如 OCR 产线的 `res["rec_texts"]`。
    2. 需要普通的列表和数字时，使用 `res.json["res"]`。
general:
  name:
    en: the field
    zh: 该字段
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/common/result/base_result.py
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/ocr/result.py
examples:
  match:
    - 'AttributeError: ''OCRResult'' object has no attribute ''rec_texts'''
    - |
      paddleocr 3.2.0
      Traceback (most recent call last):
        File "main.py", line 8, in <module>
          data = result[0]["res"]
      KeyError: 'res'
  no_match:
    - |
      paddleocr 3.2.0
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/pipelines/ocr/result.py", line 85, in _to_json
          data = item["res"]
      KeyError: 'res'
