match:
  - when: {os: windows, paddlex: '<3.3.5', paddleocr: '<3.4'}
    any:
      - 'Image read Error: \S*[^\x00-\x7f]\S*\.(?:png|jpe?g|bmp|tiff?|webp)'
  - when: {os: windows, paddlex: '<3.3.5', paddleocr: '<3.4'}
    any:
      - 'Image read Error\b'
    report:
      - '中文(?:路径|文件名|目录|名)|(?:路径|文件名).{0,6}中文|(?:chinese|non-?ascii|unicode|cyrillic).{0,20}(?:path|file ?name)'
  - when: {os: windows, paddlex: '<3.3.5', paddleocr: '<3.4'}
    any:
      - 'Image read Error\b'
    report:
      - '(?:input ?= ?|predict\()r?["''][^"'']{0,80}[^\x00-\x7f][^"'']{0,80}\.(?:png|jpe?g|bmp)'
    report_none:
      - 'Image read Error: '
  - text:
      - '(?:不支持|无法(?:读取|识别|ocr)) ?中文(?:路径|文件名)|中文(?:路径|文件名)(?:的?图片)?[就都]?会?(?:报错|无法读取)'
    report:
      - '\.predict\(|in predict\b|paddleocr\W{1,4}v?3\.\d'
      - '图片|图像|文件名'
    report_none:
      - '模型[^。,]{0,8}中文|中文[^。,]{0,8}模型|用户名|train\.py|PPOCRLabel|cpp_infer|\w(?:Error|Exception): '
    requires: {os: windows, paddleocr: '>=3,<3.3'}
  - when: {os: windows, paddlex: '<3.3.5', paddleocr: '<3.4'}
    any:
      - 'imread_\(''[^'']*[^\x00-\x7f][^'']*''\): can''t open/read file'
    report:
      - 'paddlex[\\/]+inference|paddleocr[\\/]+_(?:pipelines|models)'
supersedes: [input-image-unreadable]
title:
  en: Older PaddleX cannot read non-ASCII image paths on Windows
  zh: 旧版 PaddleX 在 Windows 上读不了含中文的图片路径
advice:
  en: |
    The path most likely contains Chinese or other non-ASCII characters. PaddleX before 3.3.5 reads images with `cv2.imread`, which cannot open such paths on Windows.

    1. Upgrade, which fixes it: `python -m pip install -U paddleocr paddlex`.
    2. Or read the image yourself and pass the array: `ocr.predict(cv2.imdecode(np.fromfile(path, dtype=np.uint8), cv2.IMREAD_COLOR))`.
    3. Or move the file to a path with only ASCII letters and digits.
  zh: |
    很可能是图片路径中含有中文等非 ASCII 字符。3.3.5 之前的 PaddleX 用 `cv2.imread` 读图，它在 Windows 上打不开这类路径。

    1. 升级即可解决：`python -m pip install -U paddleocr paddlex`。
    2. 也可以自己读图后传入数组：`ocr.predict(cv2.imdecode(np.fromfile(path, dtype=np.uint8), cv2.IMREAD_COLOR))`。
    3. 或者把文件移到纯英文路径下，文件名也不要含中文。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.3.5/paddlex/inference/utils/io/readers.py
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.3.4/paddlex/inference/utils/io/readers.py
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16324
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16330
  - https://github.com/PaddlePaddle/PaddleX/issues/4093
examples:
  match:
    - 'Exception: Image read Error: D:\扫描件\发票.jpg'
    - |
      Windows 11 上使用中文路径就报错
      Exception: Image read Error: D:\scans\????.jpg
    - |
      Image read Error
      pipeline.predict(input=r"D:\data\截图_01.png")
    - 'win11，paddleocr 3.2.0，传入中文文件名会报错'
    - |
      [ WARN:0@26.395] global loadsave.cpp:241 cv::findDecoder imread_('D:\测试\a.png'): can't open/read file: check file path/integrity
      Traceback (most recent call last):
        File "D:\env\Lib\site-packages\paddleocr\_pipelines\ocr.py", line 250, in predict
  no_match:
    - 'Exception: Image read Error: D:\scans\invoice.jpg'
    - 'win11，paddleocr 3.2.0，模型放在中文路径报错，图片没问题'
    - |
      predict("截图.png") works.
      Exception: Image read Error: b.png
