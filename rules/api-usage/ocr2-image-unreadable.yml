kind: cause
confidence: likely
match:
  - any:
      - 'error in loading image\b'
    report_none:
      - 'tools[\\/]+train\.py'
  - any:
      - 'NoneType\W* object has no attribute \W?(?:shape|copy)'
    all:
      - 'alpha_to_color|ori_im = img\.copy\(\)'
  - any:
      - '!buf\.empty\(\)'
    all:
      - 'img_decode|check_img|base64_to_cv2|imdecode\(np_arr'
supersedes: [no-text-result-is-none]
title:
  en: The image could not be decoded
  zh: 图片无法解码
advice:
  en: |
    The image reached PaddleOCR as `None` or as nothing at all, most likely because OpenCV could not read it.

    1. Check that the file opens in a viewer and is not empty, an HTML error page or a renamed HEIC. Save it again as PNG or JPEG.
    2. `cv2.imread` returns `None` for a wrong path, and on Windows for a path with Chinese characters. Use `cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR)`.
    3. Bytes must be the file's own content: decode base64 first, and rewind an upload that has already been read.
  zh: |
    PaddleOCR 拿到的图片是 `None` 或空数据，很可能是 OpenCV 没能读出这张图。

    1. 确认文件能用看图软件打开，不是空文件、HTML 错误页或改了后缀的 HEIC，必要时另存为 PNG 或 JPEG。
    2. 路径错误，或 Windows 下路径含中文时，`cv2.imread` 会返回 `None`。请改用 `cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR)`。
    3. 传 bytes 时必须是图片文件本身的内容：base64 要先解码，已读取过的上传文件要先 `seek(0)`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/paddleocr.py
  - https://github.com/PaddlePaddle/Paddle/issues/34923
examples:
  match:
    - '[2024/05/01 10:00:00] ppocr ERROR: error in loading image:scan.png'
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.10/site-packages/paddleocr/ppocr/utils/utility.py", line 186, in alpha_to_color
      AttributeError: 'NoneType' object has no attribute 'shape'
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.10/site-packages/paddleocr/paddleocr.py", line 172, in img_decode
      cv2.error: OpenCV(4.11.0) loadsave.cpp:993: error: (-215:Assertion failed) !buf.empty() in function 'imdecode_'
    - |
      result = ocr.ocr(path)
      ppocr ERROR: error in loading image:scan.png
      Traceback (most recent call last):
        File "main.py", line 85, in <module>
          for line in result:
      TypeError: 'NoneType' object is not iterable
    - '识别时提示 error in loading image'
  no_match:
    - 'AttributeError: ''NoneType'' object has no attribute ''shape'''
    - |
      python tools/train.py -c det.yml
      ERROR: error in loading image: a.jpg
