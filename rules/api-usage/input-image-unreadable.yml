match:
  - any:
      - 'Image read Error\b(?:: (?P<path>\S+))?'
  - any:
      - '!buf\.empty\(\) in function ''?(?:cv::)?imdecode'
    all:
      - 'io[\\/]+readers\.py'
title:
  en: OpenCV could not read the input image
  zh: OpenCV 无法读取输入图像
advice:
  en: |
    OpenCV got no image from {{ path }}. Most likely the file is empty, damaged or not in the format that its extension says{% if not has('paddlex>=3.3.5') and not has('paddleocr>=3.4') %}, or the path is wrong{% endif %}.

    {% if not has('paddlex>=3.3.5') and not has('paddleocr>=3.4') %}
    1. Check the path with `os.path.exists(path)` and make it absolute. On Windows, PaddleX before 3.3.5 also fails on paths with Chinese or other non-ASCII characters.
    {% endif %}
    2. Open it with `PIL.Image.open(path).load()`. If that fails too, fetch it again: a failed download often leaves an HTML page under the image's name. Convert HEIC or AVIF files to PNG.
    3. If your program has just written the file, as with an upload, close or flush it before calling `predict()`.
  zh: |
    OpenCV 没能从 {{ path }} 读出图像。很可能是文件为空、已损坏，或实际格式与扩展名不符{% if not has('paddlex>=3.3.5') and not has('paddleocr>=3.4') %}，也可能是路径不对{% endif %}。

    {% if not has('paddlex>=3.3.5') and not has('paddleocr>=3.4') %}
    1. 用 `os.path.exists(path)` 检查路径，并改用绝对路径。在 Windows 上，3.3.5 之前的 PaddleX 也读不了含中文的路径。
    {% endif %}
    2. 用 `PIL.Image.open(path).load()` 试着打开。同样失败就重新获取文件：下载失败时保存下来的往往是网页。HEIC、AVIF 图片请先转成 PNG。
    3. 如果文件是程序刚写入的（如上传的图片），请先关闭或 flush，再调用 `predict()`。
general:
  path:
    en: the input file
    zh: 输入文件
ask:
  en: the image, or the output of `python -c "from PIL import Image; print(Image.open('your.png'))"`
  zh: 这张图片，或 `python -c "from PIL import Image; print(Image.open('your.png'))"` 的输出
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/common/reader/image_reader.py#L59
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.3.0/paddlex/inference/utils/io/readers.py
examples:
  match:
    - 'Exception: Image read Error: scans/page1.png'
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/utils/io/readers.py", line 85, in read_file
          return cv2.imdecode(img_array, flags=self.flags)
      cv2.error: OpenCV(4.10.0) /io/opencv/modules/imgcodecs/src/loadsave.cpp:813: error: (-215:Assertion failed) !buf.empty() in function 'imdecode_'
  no_match:
    - 'cv2.error: OpenCV(4.6.0) loadsave.cpp:816: error: (-215:Assertion failed) !buf.empty() in function ''imdecode_'''
