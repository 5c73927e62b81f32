match:
  - any:
      - 'Could not fetch URL \S+ There was a problem confirming the ssl certificate'
  - any:
      - '(No matching distribution found for|satisfies the requirement) \S+'
    report:
      - 'after connection broken by .{0,20}(SSLError|ProxyError|NewConnectionError|ConnectTimeoutError|ReadTimeoutError)'
    report_none:
      - 'from versions: \d'
  - any:
      - 'Read timed out|read operation timed out|check_hostname requires server_hostname'
    all:
      - 'pip[\\/]+_vendor'
  - any:
      - 'THESE PACKAGES DO NOT MATCH THE HASHES'
supersedes: [no-matching-paddle-wheel, no-matching-paddleocr-release, model-download-no-network, model-download-ssl-or-proxy, no-matching-distribution]
title:
  en: pip cannot download from the package index
  zh: pip 无法从软件源下载
advice:
  en: |
    pip's connection to the index failed or was cut short, most likely because of a proxy or an unstable network. A `No matching distribution` line after that does not mean that the package is missing.

    1. Turn off the proxy or VPN, or give it to pip with an `http://` address: `--proxy http://HOST:PORT`.
    2. Retry with `--no-cache-dir --timeout 600`, and use a nearer index with `-i` for packages that come from PyPI.
    3. If the network inspects TLS, pass its CA certificate with `--cert`. On an offline machine, run `pip download` on a connected one with the same OS and Python, then install with `--no-index --find-links`.
  zh: |
    pip 连接软件源失败或下载中断，很可能是代理或网络不稳定导致的。随后出现的 `No matching distribution` 并不代表没有这个包。

    1. 关闭代理或 VPN，或者用 `http://` 开头的地址显式指定：`--proxy http://HOST:PORT`。
    2. 加上 `--no-cache-dir --timeout 600` 重试；PyPI 上的包可以用 `-i` 换成就近的镜像源。
    3. 如果所在网络会替换 HTTPS 证书，用 `--cert` 指定其 CA 证书。离线机器可以先在系统和 Python 版本相同的联网机器上 `pip download`，再用 `--no-index --find-links` 安装。
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/56498
  - https://github.com/PaddlePaddle/Paddle/issues/3515
  - https://github.com/PaddlePaddle/Paddle/issues/18886
examples:
  match:
    - |
      Could not fetch URL https://index.example.org/simple/paddlepaddle/: There was a problem confirming the ssl certificate: HTTPSConnectionPool(host='index.example.org', port=443)
      ERROR: No matching distribution found for paddlepaddle
    - |
      WARNING: Retrying (Retry(total=0)) after connection broken by 'ProxyError('Cannot connect to proxy.')': /simple/paddleocr/
      ERROR: No matching distribution found for paddleocr
    - |
      Traceback (most recent call last):
        File "/usr/lib/python3.8/site-packages/pip/_vendor/urllib3/response.py", line 425, in _error_catcher
          yield
      socket.timeout: The read operation timed out
    - 'ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.'
  no_match:
    - |
      WARNING: Retrying (Retry(total=4)) after connection broken by 'ReadTimeoutError()': /simple/paddlepaddle/
      ERROR: Could not find a version that satisfies the requirement paddlepaddle==9.0 (from versions: 2.6.2, 3.0.0)
