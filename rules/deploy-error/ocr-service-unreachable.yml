match:
  any:
    - 'Connection refused|WinError 10061|Max retries exceeded with url: /(?:predict/|ocr/prediction)'
  report:
    - 'test_hubserving|/predict/(?:ocr|structure|kie)_|pipeline_http_client|/ocr/prediction'
  none:
    - 'bcebos|github\.com'
title:
  en: 'The client cannot reach the OCR service'
  zh: '客户端连不上 OCR 服务'
advice:
  en: |
    Nothing answered at the address that the client used. Most likely the service is not running, or listens on another port.

    1. Keep the server running in its own terminal, and check its output for a start-up error. Paddle Serving writes errors to `PipelineServingLogs/pipeline.log.wf`.
    2. Use the port that it prints. `hub serving start -m …` defaults to 8866, while `-c config.json` takes the file's `port` (8868 for `ocr_system`). Paddle Serving uses `http_port` in `config.yml`.
    3. From another machine or container, use the server's IP address instead of `127.0.0.1`, and allow the port in the firewall. With Docker, publish it with `docker run -p`.
  zh: |
    客户端访问的地址没有响应，很可能是服务没有在运行，或者监听的是别的端口。

    1. 让服务端在单独的终端里保持运行，并查看启动时有没有报错。Paddle Serving 的错误记录在 `PipelineServingLogs/pipeline.log.wf`。
    2. 端口以服务端打印的为准：`hub serving start -m …` 默认是 8866，`-c config.json` 则使用文件中的 `port`（`ocr_system` 为 8868）；Paddle Serving 使用 `config.yml` 中的 `http_port`。
    3. 从其他机器或容器访问时，把 `127.0.0.1` 换成服务器 IP，并在防火墙中放行该端口。使用 Docker 时，还要用 `docker run -p` 映射它。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/3789
  - https://github.com/PaddlePaddle/PaddleOCR/issues/8819
  - https://github.com/PaddlePaddle/PaddleOCR/issues/1251
examples:
  match:
    - |
      python tools/test_hubserving.py http://127.0.0.1:8868/predict/ocr_system ./doc/imgs/
      ConnectionRefusedError: [Errno 111] Connection refused
  no_match:
    - 'ConnectionRefusedError: [Errno 111] Connection refused'
    - |
      python tools/test_hubserving.py
      fatal: Failed to connect to github.com port 443: Connection refused
