match:
  - any:
      - 'Image read Error: \S*[^\x00-\x7f]\S*\.(?:png|jpe?g|bmp|tiff?|webp)'
  - any:
      - 'Image read Error\b'
    report:
      - '中文(?:路径|文件名|目录|名)|(?:路径|文件名).{0,6}中文|(?:chinese|non-?ascii|unicode|cyrillic).{0,20}(?:path|file ?name)'
when: {os: windows, paddlex: '<3.3.5', paddleocr: '<3.4'}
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
examples:
  match:
    - 'Exception: Image read Error: D:\扫描件\发票.jpg'
    - |
      Windows 11 上使用中文路径就报错
      Exception: Image read Error: D:\scans\????.jpg
  no_match:
    - 'Exception: Image read Error: D:\scans\invoice.jpg'
