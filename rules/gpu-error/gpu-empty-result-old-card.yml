match:
  - text:
      - '结果(?:为|是|都是|全是|都为)?空|(?:没有?|无)(?:任何)?(?:识别|检测)?(?:结果|输出)|(?:识别|检测)不(?:到|出)(?:任何|文字|内容|结果)|识别率?为(?:0|零)|(?:全是|都是|输出|结果)乱码|为空数组|结果[为是] ?\[?none'
      - 'dt_boxes num ?: ?0\b|rec_texts''?: ?\[\]|empty (?:results?|list|output)|(?:results?|output) (?:is|are) (?:always )?empty|\b(?:0|zero) (?:detection )?boxes|(?:not|n''t) detect(?:ing)? any|(?:returns?|detects) (?:nothing|none|no text)|\bno (?:output|detections?) (?:when (?:run|running) )?(?:on|with) (?:the )?gpu'
    report:
      - 'cpu[^。不:?占利温和与]{0,16}(?:正常|可以(?:识别|检测|出|的|了|[,。;!. ]|\z)|能识别|有(?:识别)?结果|没有?问题|是好的)|cpu\W{0,3}(?:mode |version |it )?(?:works|is fine|is ok|finds)|(?:works|fine|correctly) (?:when (?:run|running) )?(?:on|with|in|using) (?:the )?cpu|关[掉闭] ?gpu ?就(?:可以|正常|好了)|cpu ?(?:识别|推理)?(?:结果|时)?正确|use_gpu[= ]+false[^。不]{0,16}(?:正常|有识别结果|有结果|works)'
    report_none:
      - '(?:部分|个别|有些|有的|某些|少数|几张|偶尔|有时|小字)[^。,]{0,16}(?:识别不|检测不|无法识别|为空|没有?(?:识别)?结果|乱码)|\b(?:some|a few|certain) (?:of the )?(?:images|pages|lines)|\bsometimes\b'
      - '无法识别到? ?(?:gpu|显卡|cuda)|识别不到 ?(?:gpu|显卡|cuda)|检测不到 ?(?:gpu|显卡|cuda)|tensorrt ?(?:=|:)? ?true|开启 ?(?:tensorrt|trt)|fp16|\bnpu\b|\bdcu\b|onnx ?runtime|Error Message Summary'
  - text:
      - '(?:推理|识别|结果|输出)[^。,]{0,4}[是为]空白?|rec_texts''?: ?\[\]'
    report:
      - 'GPU Compute Capability: [356]\.\d, Driver API Version: [\d.]+, Runtime API Version: (?:12\.9|13)'
    report_none:
      - '部分|个别|有些|某些|偶尔|有时|\bsome(?:times)?\b|Traceback \(most|\wError: '
requires: {compute_capability: '<7.0'}
supersedes: [gpu-empty-result, no-text-result-is-none]
title:
  en: The result is empty because the wheel does not support this older GPU
  zh: 安装包不支持这张较旧的显卡，导致结果为空
advice:
  en: |
    Most likely the wheel has no kernels for this card's architecture (compute capability below 7.0: Kepler, Maxwell or Pascal). Paddle then returns nothing or garbage without an error, and `run_check()` may still pass.

    {% if (has('paddleocr>=3') or has('paddle>=3')) and not has('compute_capability<6.0') and not has('cuda==11.8') %}
    1. Try the CUDA 11.8 wheel from `https://www.paddlepaddle.org.cn/packages/stable/cu118/`, after uninstalling the present one. Its 3.2.0 release is reported to work on a GTX 1080.
    {% elif not has('paddleocr>=3') and not has('compute_capability<6.0') and not has('paddle==2.4.2') %}
    2. On a Pascal card (GTX 10 series, P40), install `paddlepaddle-gpu` 2.4.2 for CUDA 11.x or 10.2, which reporters confirm.
    {% endif %}
    3. For a card that no wheel covers, build Paddle from source on that machine with `-DCUDA_ARCH_NAME=Auto`.
    4. Otherwise use {% if has('paddleocr<3') %}`use_gpu=False`{% elif has('paddleocr>=3') %}`device="cpu"`{% else %}`device="cpu"` (PaddleOCR 2.x: `use_gpu=False`){% endif %}, or a newer card.
  zh: |
    很可能是安装包没有针对这张显卡架构（算力低于 7.0 的 Kepler、Maxwell、Pascal）编译的 kernel。这时 Paddle 不报错，只是返回空结果或乱码，`run_check()` 也可能通过。

    {% if (has('paddleocr>=3') or has('paddle>=3')) and not has('compute_capability<6.0') and not has('cuda==11.8') %}
    1. 卸载当前版本后，试试 `https://www.paddlepaddle.org.cn/packages/stable/cu118/` 中的 CUDA 11.8 安装包，有用户在 GTX 1080 上验证 3.2.0 可用。
    {% elif not has('paddleocr>=3') and not has('compute_capability<6.0') and not has('paddle==2.4.2') %}
    2. Pascal 显卡（GTX 10 系、P40）可以改装 CUDA 11.x 或 10.2 版的 `paddlepaddle-gpu` 2.4.2，已有用户验证可用。
    {% endif %}
    3. 没有安装包支持的显卡，需要在本机用 `-DCUDA_ARCH_NAME=Auto` 从源码编译 Paddle。
    4. 否则只能改用 {% if has('paddleocr<3') %}`use_gpu=False`{% elif has('paddleocr>=3') %}`device="cpu"`{% else %}`device="cpu"`（PaddleOCR 2.x 为 `use_gpu=False`）{% endif %}，或更换较新的显卡。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/12115
  - https://github.com/PaddlePaddle/PaddleOCR/issues/10958
  - https://github.com/PaddlePaddle/Paddle/issues/57592
  - https://github.com/PaddlePaddle/PaddleX/issues/4682
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16722
examples:
  match:
    - '显卡 GTX 1060，paddlepaddle-gpu 2.5.1，GPU 识别结果为空，CPU 正常'
    - 'Tesla K80: works on CPU, but the GPU prints dt_boxes num : 0'
    - |
      推理出来是空白的，没有任何错误
      W1018 10:17:12.643489 10808 gpu_resources.cc:114] Please NOTE: device: 0, GPU Compute Capability: 6.1, Driver API Version: 12.9, Runtime API Version: 12.9
    - 'GTX 1060: no output when run on GPU, but it is fine when run on CPU.'
  no_match:
    - 'GTX 1060 上有几张模糊的图片识别结果为空'
    - 'GTX 1060，有些图片在 GPU 上识别结果为空，CPU 正常'
    - 'GTX 1060，use_tensorrt=True 时识别结果为空，CPU 正常'
    - 'GTX 1060，这张图识别结果为空，换成 CPU 可以吗？'
    - |
      个别图片识别为空
      W1018 10:17:12.643489 10808 gpu_resources.cc:114] Please NOTE: device: 0, GPU Compute Capability: 6.1, Driver API Version: 12.9, Runtime API Version: 12.9
