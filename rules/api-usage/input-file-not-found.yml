match:
  - any:
      - 'No such file or directory: ''?(?P<path>[^'']+\.(?:png|jpe?g|bmp|webp|tiff?|pdf))\b'
      - 'FileNotFoundError: (?P<path>[^''\[]+\.pdf)\b'
      - '(?:Invalid argument|Errno 22\][^:]+): ''(?P<path>[^'']+\.(?:png|jpe?g|bmp))'''
    all:
      - 'io[\\/]+readers\.py|batch_sampler|paddleocr\.py.{0,40}check_img'
  - any:
      - 'Not found any (?:img )?files? in path\b(?:: ?(?P<path>\S+))?'
  - any:
      - 'No such file or directory: ''?(?P<path>[^'']+\.(?:png|jpe?g|bmp|webp|tiff?|pdf))\b'
    none:
      - 'File "|\.py\b'
    report:
      - '\.(?:predict|ocr)\(|paddleocr \w+ (?:-i|--input)'
    report_none:
      - 'tools[\\/]+(?:train|eval)|PPOCRLabel'
title:
  en: The input file was not found
  zh: 找不到输入文件
advice:
  en: |
    There is no file at {{ path }}. Most likely the path is mistyped, or is relative and the working directory is not the one that you expect.

    1. Check the path from the same script with `print(os.path.abspath(path), os.path.exists(path))`, and pass an absolute path.
    {% if env.os not in ['linux', 'macos'] %}
    2. On Windows, write `r"D:\images\test.png"` or use forward slashes, since `\t` and `\n` in an ordinary string are escapes.
    {% endif %}
    3. The sample images in the documentation are not installed with the package, so download them or use your own. In Docker, use the path inside the container.
  zh: |
    找不到 {{ path }}。很可能是路径写错了，或者用了相对路径，而当前工作目录与预想的不同。

    1. 在同一个脚本里用 `print(os.path.abspath(path), os.path.exists(path))` 检查，并改用绝对路径。
    {% if env.os not in ['linux', 'macos'] %}
    2. Windows 路径请写成 `r"D:\images\test.png"` 或使用正斜杠，普通字符串中的 `\t`、`\n` 会被当作转义符。
    {% endif %}
    3. 文档中的示例图片不会随安装包提供，需要自行下载或换成自己的图片；在 Docker 中要使用容器内的路径。
general:
  path:
    en: the path in the error
    zh: 报错中的文件
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/utils/io/readers.py#L297
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.0.0/paddlex/inference/common/batch_sampler/image_batch_sampler.py#L59
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/utils/io/readers.py", line 85, in read_file
          with open(in_path, "rb") as f:
      FileNotFoundError: [Errno 2] No such file or directory: 'imgs/test.png'
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/utils/io/readers.py", line 85, in load_file
          doc = pdfium.PdfDocument(in_path)
      FileNotFoundError: /data/report.pdf
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/utils/io/readers.py", line 85, in read_file
          with open(in_path, "rb") as f:
      OSError: [Errno 22] Invalid argument: 'D:\test.png'
    - 'Exception: Not found any files in path: ./general_ocr_002.png'
    - |
      I call ocr.predict("scan.jpg") and get:

      FileNotFoundError: [Errno 2] No such file or directory: 'scan.jpg'
    - 'Not found any files in path'
    - |
      ocr.predict(path)
      [Errno 2] No such file or directory: 'imgs/test.png'
  no_match:
    - |
      result = ocr.predict("a.png")
      Traceback (most recent call last):
        File "main.py", line 8, in <module>
          image.save("out/result.jpg")
      FileNotFoundError: [Errno 2] No such file or directory: 'out/result.jpg'
    - |
      ocr.predict(img) works, but python tools/train.py gives:

      FileNotFoundError: [Errno 2] No such file or directory: 'train/1.jpg'
