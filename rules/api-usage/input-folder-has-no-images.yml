match:
  any:
    - 'Not found any file in (?P<path>\S+)'
  none:
    - 'any file in path\b'
title:
  en: The input folder holds no supported files
  zh: 输入目录中没有支持的文件
advice:
  en: |
    PaddleX found no file with a supported extension in {{ path }}. Most likely it is the wrong folder, or its files are of another type.

    1. List the folder from the same script with `os.listdir(path)`. In Docker, check that the volume is mounted there.
    2. Use `.jpg`, `.png` or `.bmp` files, and pass a PDF by its own path.
  zh: |
    PaddleX 在 {{ path }} 中没有找到扩展名受支持的文件。很可能是目录不对，或者其中的文件是其他格式。

    1. 在同一个脚本里用 `os.listdir(path)` 查看目录内容；使用 Docker 时确认目录已正确挂载。
    2. 图片请使用 `.jpg`、`.png` 或 `.bmp` 格式，PDF 请直接传入文件路径。
general:
  path:
    en: the input folder
    zh: 输入目录
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/common/batch_sampler/image_batch_sampler.py#L95
examples:
  match:
    - 'Exception: Not found any file in ./scans'
    - 'Not found any file in ./scans'
  no_match:
    - 'Exception: Not found any file in path: ./scans'
