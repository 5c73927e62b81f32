confidence: certain
match:
  any:
    - 'Not supported input file type'
    - 'Only PDF and image files ended with suffix'
title:
  en: The input does not end in a supported extension
  zh: 输入的扩展名不在支持范围内
advice:
  en: |
    PaddleX chooses how to read a string from the text after its last dot. This one does not end in a listed image extension or `.pdf`, and is not an existing folder, so it was skipped.

    1. Give temporary files an extension, as in `NamedTemporaryFile(suffix=".png")`. If you meant a folder, check its path.
    2. A URL with a query string, such as a signed link, fails this test. Download it first and pass the local file.
    3. Convert GIF or HEIC images to PNG, and Word or PowerPoint files to PDF. Decode Base64 to a NumPy array with `cv2.imdecode`.
  zh: |
    PaddleX 根据字符串最后一个点之后的内容判断文件类型。这个输入既不以支持的图片扩展名或 `.pdf` 结尾，也不是已存在的目录，因此被跳过了。

    1. 临时文件要带扩展名，例如 `NamedTemporaryFile(suffix=".png")`；如果传的是目录，请检查路径是否正确。
    2. 带查询参数的 URL（如签名链接）无法通过这项检查，请先下载，再传本地文件。
    3. GIF、HEIC 请先转成 PNG，Word、PPT 请先转成 PDF；Base64 数据请用 `cv2.imdecode` 解码成 NumPy 数组。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/common/batch_sampler/image_batch_sampler.py#L148
examples:
  match:
    - 'Not supported input file type! Only PDF and image files ended with suffix `bmp, dib, jpeg, jpg, png, pdf` are supported! But received `a.gif`.'
    - '提示 Only PDF and image files ended with suffix jpg, png, jpeg, bmp, pdf are supported'
    - 'Not supported input file type'
  no_match:
    - 'RuntimeError: Unsupported file format.'
