kind: answer
match:
  like:
    - 'paddlex --serve 支持并发吗'
    - '服务化部署如何提高并发'
    - 'PaddleOCR-VL-1.6 服务多个请求是串行处理的'
    - '服务化部署怎么设置 worker 数量'
    - '压测发现同时发 10 个请求，耗时正好是单个的 10 倍，GPU 利用率很低'
    - 'docker compose 部署的 PaddleOCR VL，一个大 PDF 没跑完，其他请求全在排队'
    - '基础服务化部署能开多线程或者多进程吗'
    - '高稳定性部署怎么增加实例数'
    - 'OCR 服务 QPS 只有 2，显存还剩很多，怎么提上去'
    - '通过 8080 端口一次发多个文件，CPU 只用了一小部分，接口能并发执行吗'
    - 'PaddleOCR-VL 的 api 容器怎么支持多人同时调用'
    - 'PP-StructureV3 服务并发请求会阻塞'
    - 'vllm 后端明明支持并发，为什么 layout-parsing 接口一次只处理一个'
    - '生产环境需要 50 并发，应该用哪种部署方案'
    - 'triton 部署 OCR 单卡多实例怎么配'
    - 'uvicorn 的 workers 在 paddlex 服务里怎么改'
    - 'Concurrent requests with paddlex --serve'
    - 'PaddleOCR-VL-1.5 API handles only one request at a time'
    - 'How to set the number of workers for PaddleX serving'
    - 'Requests to my OCR service are processed sequentially even though the GPU is mostly idle'
    - 'Increase QPS of the PP-StructureV3 server'
    - 'When two users call /layout-parsing simultaneously the second request waits for the first'
    - 'Parallel requests in the paddleocr-vl docker compose deployment'
    - 'Run several pipeline instances in Triton serving'
    - 'Does basic serving support concurrency?'
    - 'Load test shows the API queues everything, how do I scale it?'
    - '压测结果不理想。十个线程一起打接口，总耗时正好是单次的十倍，显卡也没跑满'
    - '一个大文件把服务堵住了。有人传了上百页的 pdf，后面的小图请求全在排队'
    - '请问怎么开多个 worker，启动服务的命令里没找到这个参数'
    - '多人同时用就很慢。一个人调用一秒，五个人一起就五秒'
    - '服务是单线程的吗？日志里看请求是一个一个处理的'
    - '生产环境要支持五十路并发，应该选哪种部署方式'
    - '显存才用了 3G，想在一张卡上多起几个实例提高接口吞吐'
    - 'qps 上不去。jmeter 加线程数只是响应时间变长，每秒处理量不变'
    - 'uvicorn 的进程数能改吗，我想让 OCR 服务并行处理'
    - '部署咨询。现在基础服务化跑通了，业务方会有多个请求一起过来，需要额外配置什么'
    - '第二个请求必须等前一个结束才开始，这是正常的吗'
    - '客户端改成异步并发发送，速度一点没提升，服务端是不是有锁'
    - 'PaddleOCR-VL docker compose 部署后并发能力只有 1 吗'
    - 'paddleocr-vl-api 容器串行处理，后面的 vllm 很闲，怎么把并发提上去'
    - 'PaddleOCR-VL 服务调大了 max_concurrency，多个文件同时提交还是排队'
    - 'PP-StructureV3 服务化如何支持多用户同时上传解析'
    - 'paddlex serve 有没有线程数配置，并发一高就得等'
    - 'PaddleX 基础服务化部署最大并发是多少'
    - 'PaddleOCR-VL 高并发部署方案求推荐'
    - 'PaddleOCR 服务想做多进程加负载均衡，官方有现成办法吗'
    - '高稳定性部署默认只有一个实例，请求还是排队，在哪改'
    - 'PP-OCRv5 起的 http 服务能并行处理几张图'
    - 'PaddleX 服務同時收到多個請求會阻塞，如何支援並發'
    - 'paddle vl 的 layout-parsing 同时调三次，用时是依次累加的'
    - 'Requests are handled serially. With eight clients the latency is eight times higher and the GPU is half idle.'
    - 'How many workers does the server start, and can I raise it?'
    - 'One big PDF blocks everyone else who calls the API'
    - 'Load test shows flat throughput no matter how many threads call the endpoint'
    - 'Best way to serve many users at once on a single GPU'
    - 'Scaling question. We expect 20 requests per second, and the basic server does them one by one.'
    - 'is the api async? parallel calls just wait in queue'
    - 'Can I run several replicas of the pipeline inside one service?'
    - 'PaddleOCR-VL compose deployment processes only one document at a time'
    - 'Concurrent requests to the PaddleOCR-VL API do not overlap although vLLM has room'
    - 'paddlex serve: equivalent of gunicorn workers?'
    - 'Increase concurrency of the PP-StructureV3 service'
    - 'PaddleOCR server for production with multiple requests in parallel'
    - 'PaddleX Triton deployment: how to add more instances on one card for higher QPS'
    - 'PaddleOCR-VL service throughput does not grow with more clients'
    - 'Does PaddleX basic serving support simultaneous calls?'
    - '服务化部署想咨询几个小问题。每次发多个 pdf，CPU 只占十个核心左右，接口调用时怎么并发执行多个文件、调用更多资源'
    - '部署到服务器后能同时处理多少服务请求？是一条条处理，还是可以同时响应多条'
    - 'paddlex --serve 服务化部署如何设置多线程，支持多并发请求的话怎么配置'
    - '服务化部署不用高性能推理插件能并发请求吗，并发数在哪修改'
    - '支持并发吗？想实地应用，小程序拍照调用接口识别，不知道可不可行'
    - '这种服务化部署方式并发支持如何？有没有在各种 gpu 上测试过'
  unlike:
    - '高并发下服务偶尔返回别人的结果'
    - '官网的接口排队太久了'
    - 'hubserving 多进程在 Windows 上不支持吗'
    - '已经配了 4 个实例，其中一个空转不接请求'
    - 'Triton instance dies under concurrent load'
    - 'DataLoader workers setting for training'
  words:
    - [并发, 排队, 串行, 同时, 多实例, 实例数, 多线程, 多进程, 阻塞, qps, worker, concurren, parallel, queue, simultaneous, at a time, sequential, instance, one by one, 並發, 并行, 多路, 多个请求, 多人, 多用户, 压测, 吞吐, 线程数, 进程数, 单线程, 一个一个, 等前, tps, throughput, blocks, blocking, multiple requests, many users, many clients, load test, serial, replica, thread, scale]
    - [服务, 接口, 请求, 部署, serv, api, request, deploy, triton, compose, 服務, 调用, 客户端, 压测, 容器, endpoint, client, uvicorn, container, hps, layout-parsing, qps, jmeter]
when: {paddleocr: '>=3'}
title:
  en: How to make the service handle requests concurrently
  zh: 如何让服务并发处理请求
advice:
  en: |
    {% if env.product == 'vl' %}
    `paddlex --serve` and the standard Compose deployment handle one request at a time by design. For concurrent requests, use the [high-performance deployment](https://github.com/PaddlePaddle/PaddleOCR/tree/main/deploy/paddleocr_vl_docker/hps), which puts a gateway and Triton in front of vLLM and batches requests.

    1. In that folder, copy `.env.example` to `.env`, then run `bash prepare.sh` and `docker compose up`. It is for NVIDIA cards from compute capability 8.0 to below 10.0, so not for a T4 or RTX 50.
    2. Or start several pipeline services that share one vLLM server, behind a load balancer. `vl_rec_max_concurrency` affects only the regions within one request.
    {% else %}
    `paddlex --serve` handles one request at a time by design, and has no setting for workers. For concurrent requests, use [high-stability serving](https://paddlepaddle.github.io/PaddleX/latest/en/pipeline_deploy/serving.html) (Triton, on Linux with Docker) and raise the number of instances.

    1. In the SDK's `server/model_repo/<endpoint>/config_gpu.pbtxt` (or the file for your device), set `count` under `instance_group`. Each instance loads its own models. Instances on one card compete for it, so lower the count if latency grows too much.
    2. Or start several `paddlex --serve` processes with different `--port` values behind a load balancer.
    {% endif %}
  zh: |
    {% if env.product == 'vl' %}
    `paddlex --serve` 和默认的 Compose 部署在设计上一次只处理一个请求。需要并发时，请使用[高性能服务化部署方案](https://github.com/PaddlePaddle/PaddleOCR/tree/main/deploy/paddleocr_vl_docker/hps)，它在 vLLM 前加了网关和 Triton，会把请求合批处理。

    1. 在该目录下把 `.env.example` 复制为 `.env`，再执行 `bash prepare.sh` 和 `docker compose up`。该方案只适用于算力不低于 8.0 且低于 10.0 的英伟达显卡，不包括 T4 和 RTX 50 系。
    2. 也可以启动多个产线服务，共用一个 vLLM 服务，前面加负载均衡。`vl_rec_max_concurrency` 只影响单个请求内各区域的并发。
    {% else %}
    `paddlex --serve` 在设计上一次只处理一个请求，也没有 worker 数量的配置。需要并发时，请使用[高稳定性服务化部署](https://paddlepaddle.github.io/PaddleX/latest/pipeline_deploy/serving.html)（基于 Triton，需要 Linux 和 Docker），并增加实例数。

    1. 在 SDK 的 `server/model_repo/<端点名>/config_gpu.pbtxt`（或对应设备的文件）中，修改 `instance_group` 的 `count`。每个实例都会各自加载一份模型。同一张卡上的实例会争抢算力，延迟明显变高时请减少实例数。
    2. 也可以用不同的 `--port` 启动多个 `paddlex --serve` 进程，前面加负载均衡。
    {% endif %}
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/inference_deployment/serving/serving.html
  zh: https://www.paddleocr.ai/latest/version3.x/inference_deployment/serving/serving.html
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/3956
  - https://github.com/PaddlePaddle/PaddleX/issues/4504
  - https://github.com/PaddlePaddle/PaddleX/blob/develop/docs/pipeline_deploy/serving.md
  - https://github.com/PaddlePaddle/PaddleOCR/blob/main/deploy/paddleocr_vl_docker/hps/README_en.md
  - https://github.com/PaddlePaddle/PaddleX/issues/4668
