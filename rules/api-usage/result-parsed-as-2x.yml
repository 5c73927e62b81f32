match:
  - any:
      - 'string index out of range'
      - 'KeyError: [01]\b'
      - 'too many values to unpack \(expected 2'
      - 'could not convert string to float'
      - 'Unknown format code ''?f''? for object of type ''?str'
    all:
      - '\w\[1\]\[[01]\]|\bline\[[01]\]|res\w*\[0\]\[\d\]|, \(\w+, \w+\)(?: in | = )|\w+, \w+ = line\b'
    none:
      - 'paddlex[\\/]+inference|ppocr[\\/]'
    requires: {paddleocr: '>=3'}
  - text:
      - '''?n''?,? ''?a''?,? ''?o''?,? ''?t''?,? ''?o''?,? ''?e''?,? ''?e''?,? ''?e\b'
    report:
      - 'paddle'
  - any:
      - 'string index out of range|could not convert string to float: \W?[a-z]'''
    report:
      - '\w\[1\]\[[01]\]'
    requires: {paddleocr: '>=3'}
    none:
      - 'File "'
title:
  en: The result is read in the 2.x format, which 3.x no longer returns
  zh: 仍在按 2.x 的格式解析 3.x 的识别结果
advice:
  en: |
    The code most likely expects the 2.x result, a list of `[box, (text, score)]`. PaddleOCR 3.x returns one dictionary-like result for each page, so `for line in result[0]` walks over its keys and `line[1][0]` is a letter of a key's name.

    1. Read the fields by name: `for res in ocr.predict(img): print(res["rec_texts"], res["rec_scores"], res["rec_polys"])`.
    2. To keep the rest of your code, rebuild the old shape: `lines = [[p.tolist(), (t, s)] for p, t, s in zip(res["rec_polys"], res["rec_texts"], res["rec_scores"])]`.
    3. To keep the 2.x code as it is, or if it belongs to a third-party package, install the last 2.x release instead: `python -m pip install "paddleocr==2.10.0"`.
  zh: |
    代码很可能仍按 2.x 的 `[box, (text, score)]` 列表解析结果。PaddleOCR 3.x 每页返回一个类似字典的对象，`for line in result[0]` 遍历到的是键名，`line[1][0]` 取到的只是键名里的一个字母。

    1. 按字段名读取：`for res in ocr.predict(img): print(res["rec_texts"], res["rec_scores"], res["rec_polys"])`。
    2. 不想改动后续代码的话，可以转换回旧格式：`lines = [[p.tolist(), (t, s)] for p, t, s in zip(res["rec_polys"], res["rec_texts"], res["rec_scores"])]`。
    3. 如果不想改代码，或者这段代码来自第三方库，可以改装 2.x 的最后一个版本：`python -m pip install "paddleocr==2.10.0"`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/071177a88909e6ec1c90203f61d74899283535b2/docs/update/upgrade_notes.en.md
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/ocr/pipeline.py
examples:
  match:
    - |
      paddleocr 3.1.0
      Traceback (most recent call last):
        File "main.py", line 8, in <module>
          score = line[1][1]
      IndexError: string index out of range
    - |
      paddleocr 3.1.0
      Traceback (most recent call last):
        File "main.py", line 8, in <module>
          first = result[0][0]
      KeyError: 0
    - |
      paddleocr 3.3.0
      Traceback (most recent call last):
        File "main.py", line 8, in <module>
          for box, (text, score) in result[0]:
      ValueError: too many values to unpack (expected 2)
    - |
      paddleocr 3.3.0
      Traceback (most recent call last):
        File "main.py", line 8, in <module>
          value = float(line[1][0])
      ValueError: could not convert string to float: 'n'
    - |
      paddleocr 3.3.0
      Traceback (most recent call last):
        File "main.py", line 8, in <module>
          print(f"{line[1][0]:.2f}")
      ValueError: Unknown format code 'f' for object of type 'str'
    - 'After upgrading PaddleOCR every image gives [''n'', ''a'', ''o'', ''t'', ''o'', ''e'', ''e'', ''e'', ''e'', ''e'']'
    - |
      paddleocr 3.1.0
      scores = [line[1][1] for line in result]
      IndexError: string index out of range
  no_match:
    - |
      paddleocr 2.7.3
      Traceback (most recent call last):
        File "main.py", line 8, in <module>
          score = line[1][1]
      IndexError: string index out of range
    - |
      paddleocr 3.3.0
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/pipelines/layout_parsing/utils.py", line 85, in format_line
          last = span[1][0]
      IndexError: string index out of range
    - |
      paddleocr 3.1.0
      scores = [line[1][1] for line in result]
      Traceback (most recent call last):
        File "app/store.py", line 8, in load
      IndexError: string index out of range
