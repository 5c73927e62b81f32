match:
  - text:
      - '(?:结果|输出)[也都全]?[为是]?空|输出无内容|(?:没有?|无)(?:任何)?(?:识别|检测)?(?:结果|输出)|(?:识别|检测)不(?:到|出)(?:任何|文字|内容|结果)|识别率?为(?:0|零)|(?:全是|都是|输出|结果)乱码|为空数组|结果[为是] ?\[?none'
      - 'dt_boxes num ?: ?0\b|rec_texts''?: ?\[\]|empty (?:results?|list|output)|(?:results?|output) (?:is|are) (?:always )?empty|\b(?:0|zero) (?:detection )?boxes|(?:not|n''t) detect(?:ing)? any|(?:returns?|detects) (?:nothing|none|no text)|fails to extract any text'
    report:
      - 'cpu[^。不:?占利温和与]{0,16}(?:正常|可以(?:识别|检测|出|的|了|[,。;!. ]|\z)|能识别|有(?:识别)?结果|没有?问题|是好的)|cpu ?能跑|cpu\W{0,3}(?:mode |version |it )?(?:works|is fine|is ok|finds|does return|returns the)|(?:works|fine|correctly) (?:when (?:run|running) )?(?:on|with|in|using) (?:the )?cpu|关[掉闭] ?gpu ?就(?:可以|正常|好了)|cpu ?(?:识别|推理)?(?:结果|时)?正确|use_gpu[= ]+false[^。不]{0,16}(?:正常|有识别结果|有结果|works)'
    requires: {compute_capability: '==12.0'}
    report_none:
      - 'Runtime API Version: ?(?:12\.[89]|13)|\bcu1(?:29|3\d)\b'
      - '(?:部分|个别|有些|有的|某些|少数|几张|偶尔|有时|小字)[^。,]{0,16}(?:识别不|检测不|无法识别|为空|没有?(?:识别)?结果|乱码)|\b(?:some|a few|certain) (?:of the )?(?:images|pages|lines)|\bsometimes\b'
      - '无法识别到? ?(?:gpu|显卡|cuda)|识别不到 ?(?:gpu|显卡|cuda)|检测不到 ?(?:gpu|显卡|cuda)|tensorrt ?(?:=|:)? ?true|开启 ?(?:tensorrt|trt)|fp16|\bnpu\b|\bdcu\b|onnx ?runtime|Error Message Summary'
  - text:
      - '(?:结果|输出)[也都全]?[为是]?空|输出无内容|(?:没有?|无)(?:任何)?(?:识别|检测)?(?:结果|输出)|(?:识别|检测)不(?:到|出)(?:任何|文字|内容|结果)|识别率?为(?:0|零)|(?:全是|都是|输出|结果)乱码|为空数组|结果[为是] ?\[?none'
      - 'dt_boxes num ?: ?0\b|rec_texts''?: ?\[\]|empty (?:results?|list|output)|(?:results?|output) (?:is|are) (?:always )?empty|\b(?:0|zero) (?:detection )?boxes|(?:not|n''t) detect(?:ing)? any|(?:returns?|detects) (?:nothing|none|no text)|fails to extract any text'
    requires: {compute_capability: '==12.0', paddle: '<3.1', build: gpu}
    report_none:
      - '(?:部分|个别|有些|有的|某些|少数|几张|偶尔|有时|小字)[^。,]{0,16}(?:识别不|检测不|无法识别|为空|没有?(?:识别)?结果|乱码)|\b(?:some|a few|certain) (?:of the )?(?:images|pages|lines)|\bsometimes\b'
      - '无法识别到? ?(?:gpu|显卡|cuda)|识别不到 ?(?:gpu|显卡|cuda)|检测不到 ?(?:gpu|显卡|cuda)|tensorrt ?(?:=|:)? ?true|开启 ?(?:tensorrt|trt)|fp16|\bnpu\b|\bdcu\b|onnx ?runtime|Error Message Summary'
supersedes: [gpu-empty-result, no-text-result-is-none]
title:
  en: The result is empty because the wheel does not support RTX 50
  zh: 安装包不支持 RTX 50 系显卡，导致结果为空
advice:
  en: |
    Most likely this wheel has no kernels for RTX 50 cards (Blackwell, `sm_120`). Paddle 3.0 and earlier do not report that: the self-check passes and the GPU returns empty or wrong results.

    1. Remove it: `python -m pip uninstall -y paddlepaddle paddlepaddle-gpu`.
    2. Install 3.2.0 or later, built for CUDA 12.9: `python -m pip install "paddlepaddle-gpu>=3.2.0" -i https://www.paddlepaddle.org.cn/packages/stable/cu129/`. The driver must support CUDA 12.9.
    3. Until then, use {% if has('paddleocr<3') %}`use_gpu=False`{% elif has('paddleocr>=3') %}`device="cpu"`{% else %}`device="cpu"` (PaddleOCR 2.x: `use_gpu=False`){% endif %}.
  zh: |
    很可能是当前安装包没有 RTX 50 系（Blackwell，`sm_120`）的 kernel。Paddle 3.0 及更早的版本对此不会报错，自检也能通过，但 GPU 的结果为空或不正确。

    1. 先卸载：`python -m pip uninstall -y paddlepaddle paddlepaddle-gpu`。
    2. 安装 CUDA 12.9 版的 3.2.0 及以上版本：`python -m pip install "paddlepaddle-gpu>=3.2.0" -i https://www.paddlepaddle.org.cn/packages/stable/cu129/`，驱动需支持 CUDA 12.9。
    3. 在此之前可以先用 {% if has('paddleocr<3') %}`use_gpu=False`{% elif has('paddleocr>=3') %}`device="cpu"`{% else %}`device="cpu"`（PaddleOCR 2.x 为 `use_gpu=False`）{% endif %}。
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/76037
  - https://github.com/PaddlePaddle/Paddle/issues/73937
  - https://github.com/PaddlePaddle/PaddleX/issues/4399
examples:
  match:
    - 'RTX 5070 Ti 上识别结果为空，换成 CPU 就正常'
    - 'GPU: RTX 5080, paddlepaddle-gpu 3.0.0. Every image gives an empty result.'
    - 'RTX 5060: rec_texts: [] on the card, but it works on CPU.'
    - 'RTX 5060，paddlepaddle-gpu 3.0.0，识别结果为空'
    - 'RTX 5070 Ti，运行测试命令输出为空，但 CPU 正常运行'
    - 'RTX5060，paddlepaddle-gpu==2.6.2，使用GPU识别结果为[None]，CPU识别结果正确'
  no_match:
    - 'RTX 5090，装的是 cu129 的包，识别结果为空，CPU 正常'
    - 'RTX 5090 上竖排文字识别效果不好'
    - 'RTX 5060，paddlepaddle-gpu 3.0.0，有些图片在 GPU 上识别结果为空，CPU 正常'
    - 'RTX 5060，paddlepaddle-gpu 3.0.0，use_tensorrt=True 时识别结果为空，CPU 正常'
