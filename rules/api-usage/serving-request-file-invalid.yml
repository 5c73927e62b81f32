match:
  - any:
      - File type cannot be determined
      - Failed to decode image bytes
  - any:
      - 'errorMsg\W{1,6}(?:Invalid input file|Unsupported file type)'
      - 'Failed to read input file: '
    report:
      - 'errorMsg|--serve|serving|layout-parsing|fileType|服务'
  - any:
      - 'Incorrect padding|Invalid base64-encoded string'
      - 'Failed to load document \(PDFium: Data format error'
      - '''NoneType'' object has no attribute ''shape'''
    all:
      - 'serving[\\/]+infra[\\/]+utils\.py'
  - any:
      - 'POST /(?:ocr|[a-z]+-(?:parsing|recognition)) HTTP/1\.1"? 422'
    report:
      - 'paddlex --serve|paddleocr-vl-api|fileType'
  - any:
      - '\b422\W{1,3}(?:Invalid input file|Unsupported file type)'
title:
  en: The service could not read the `file` in the request
  zh: 服务无法读取请求中的 `file`
advice:
  en: |
    Most likely `file` and `fileType` do not agree, or `file` is not what the service expects: plain Base64 of the file, or a URL that the server can download.

    1. Set `fileType` to `0` for a PDF and `1` for an image. It is required with Base64.
    2. Send JSON with `base64.b64encode(data).decode("ascii")`: no `data:…;base64,` prefix, no local path and no multipart upload.
    3. For a URL, check with `curl` inside the container that it returns the file itself. Convert Office documents to PDF first.
    4. For a 422, read `errorMsg` in the response body: it names the rejected field. The service lists the fields that its version accepts at `/docs`.
  zh: |
    很可能是 `file` 与 `fileType` 不对应，或 `file` 的格式不对：它只能是文件内容的纯 Base64 编码，或服务端能下载的 URL。

    1. PDF 的 `fileType` 填 `0`，图片填 `1`；传 Base64 时必须指定。
    2. 用 JSON 发送 `base64.b64encode(data).decode("ascii")` 的结果，不要带 `data:…;base64,` 前缀，也不能传本地路径或用表单上传。
    3. 传 URL 时，在容器内用 `curl` 确认返回的是文件本身。Office 文档需要先转成 PDF。
    4. 返回 422 时请查看响应体中的 `errorMsg`，其中写明了哪个字段不合法。当前版本接受哪些字段，可以在服务的 `/docs` 页面查看。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/serving/basic_serving/_pipeline_apps/_common/ocr.py#L77
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/serving/basic_serving/_app.py#L249
  - https://github.com/PaddlePaddle/PaddleX/issues/4145
examples:
  match:
    - '{"logId": "a1", "errorCode": 422, "errorMsg": "File type cannot be determined"}'
    - 'ValueError: Failed to decode image bytes'
    - '{"logId": "a1", "errorCode": 422, "errorMsg": "Invalid input file"}'
    - |
      paddlex --serve --pipeline OCR
      ERROR: Failed to read input file: Incorrect padding
    - |
      Traceback (most recent call last):
        File "/usr/local/lib/python3.10/site-packages/paddlex/inference/serving/infra/utils.py", line 120, in file_to_images
          return base64.b64decode(file)
      binascii.Error: Incorrect padding
    - |
      Traceback (most recent call last):
        File "/usr/local/lib/python3.10/site-packages/paddlex/inference/serving/infra/utils.py", line 120, in file_to_images
          doc = pdfium.PdfDocument(bytes_)
      pypdfium2._helpers.misc.PdfiumError: Failed to load document (PDFium: Data format error).
    - |
      Traceback (most recent call last):
        File "/usr/local/lib/python3.10/site-packages/paddlex/inference/serving/infra/utils.py", line 120, in file_to_images
          return ImageInfo(width=image.shape[1], height=image.shape[0])
      AttributeError: 'NoneType' object has no attribute 'shape'
    - |
      paddlex --serve --pipeline OCR
      INFO:     10.0.0.2:55267 - "POST /ocr HTTP/1.1" 422 Unprocessable Entity
    - '请求返回 422 Invalid input file'
  no_match:
    - 'binascii.Error: Incorrect padding'
