match:
  any:
    - 'Max retries exceeded|Read timed out|\b40[34] Client Error'
  all:
    - '_download_from_url'
title:
  en: The input URL could not be downloaded
  zh: 无法下载作为输入的 URL
advice:
  en: |
    The input is a URL, and PaddleX could not fetch it. Most likely this machine cannot reach that host or the link needs a login; the models are not involved.

    1. Download the file some other way and pass its local path. The documentation's examples use a URL only for convenience.
    2. Behind a proxy, set `HTTPS_PROXY` before starting Python.
  zh: |
    输入是一个 URL，而 PaddleX 没能把它下载下来。很可能是本机访问不了该地址，或链接需要登录，与模型无关。

    1. 用其他方式下载文件，再传入本地路径。文档示例使用 URL 只是为了方便。
    2. 需要通过代理上网时，在启动 Python 前设置 `HTTPS_PROXY`。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/common/batch_sampler/image_batch_sampler.py
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/common/batch_sampler/image_batch_sampler.py", line 85, in _download_from_url
          download(in_path, save_path, overwrite=True)
      requests.exceptions.HTTPError: 403 Client Error: Forbidden for url: https://example.com/a.png
  no_match:
    - 'requests.exceptions.HTTPError: 403 Client Error: Forbidden for url: https://example.com/a.png'
