match:
  any:
    - 'vlm''? worker: (?:Error code: 50[234]|.{0,60}50[234] (?:Bad Gateway|Gateway Time|Service))'
title:
  en: A proxy or gateway failed on the way to the VLM server
  zh: 访问 VLM 服务时代理或网关返回了错误
advice:
  en: |
    This status most likely comes from something between the client and the VLM server, such as a system proxy, nginx or an ingress, when it cannot reach the server or is flooded with requests.

    1. Turn the system proxy off, or add the server to `NO_PROXY`. The client follows proxy settings even for local addresses.
    2. If only multi-page files fail, lower `vl_rec_max_concurrency`, for example to `16`.
    3. Check in the server's log whether the requests arrived, and whether it restarted.
  zh: |
    这个状态码很可能来自客户端与 VLM 服务之间的系统代理、nginx 或网关，通常是它连不上服务，或承受不了瞬时的大量请求。

    1. 关闭系统代理，或把服务地址加入 `NO_PROXY`。即使是本机地址，客户端也会走代理。
    2. 如果只有多页文件报错，请调小 `vl_rec_max_concurrency`，例如 `16`。
    3. 在推理服务日志中确认请求是否到达、服务是否重启过。
ask:
  en: the first error in the VLM server's own log, and the command that starts it
  zh: VLM 推理服务日志中的第一条报错，以及服务的启动命令
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17384
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/common/genai.py
examples:
  match:
    - 'RuntimeError: Exception from the ''vlm'' worker: Error code: 502'
