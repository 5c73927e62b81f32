match:
  text:
    - '(?:gpu|显卡)[^。,;]{0,24}(?:[时下],[^。,;]{0,16})?(?:无法识别|为空数组|结果(?:为|是|都是|全是)?空|(?:没有?|无)(?:任何)?(?:识别|检测)?结果|(?:识别|检测)不(?:到|出)|识别率?为(?:0|零)|乱码|结果[为是] ?\[?none)'
    - '(?:use_gpu ?= ?true|启用 ?gpu)[^。;]{0,30}(?:就会?|都|也)(?:无输出|没有?(?:输出|结果)|识别为 ?0)'
    - '\bno (?:output|results?|detections?) (?:when (?:run|running) )?(?:on|with) (?:the )?gpu|\bgpu\b[^.;]{0,60}(?:output (?:is )?empty|results? (?:is|are) (?:all |always )?(?:empty|none))|use_gpu ?= ?true, (?:the )?result is \[?none'
    - '\bgpu\b[^.,;]{0,40}(?:empty (?:results?|list|output)|(?:0|zero) (?:detection )?boxes|not detect(?:ing)? any|returns? (?:nothing|none|empty))|(?:empty results?|(?:0|zero) (?:detection )?boxes) (?:on|with) (?:the )?gpu'
  report:
    - 'cpu[^。不:?占利温和与]{0,16}(?:正常|可以(?:识别|检测|出|的|了|[,。;!. ]|\z)|能识别|有(?:识别)?结果|没有?问题|是好的)|cpu\W{0,3}(?:mode |version |it )?(?:works|is fine|is ok|finds)|(?:works|fine|correctly) (?:when (?:run|running) )?(?:on|with|in|using) (?:the )?cpu|关[掉闭] ?gpu ?就(?:可以|正常|好了)|cpu ?(?:识别|推理)?(?:结果|时)?正确|use_gpu[= ]+false[^。不]{0,16}(?:正常|有识别结果|有结果|works)'
  report_none:
    - '无法识别到? ?(?:gpu|显卡|cuda)|识别不到 ?(?:gpu|显卡|cuda)|检测不到 ?(?:gpu|显卡|cuda)|tensorrt ?(?:=|:)? ?true|开启 ?(?:tensorrt|trt)|fp16|\bnpu\b|\bdcu\b|onnx ?runtime|Error Message Summary'
    - '(?:部分|个别|有些|有的|某些|少数|几张|偶尔|有时|小字)[^。,]{0,16}(?:识别不|检测不|无法识别|为空|没有?(?:识别)?结果|乱码)|\b(?:some|a few|certain) (?:of the )?(?:images|pages|lines)|\bsometimes\b'
title:
  en: The GPU returns nothing although the CPU works
  zh: GPU 结果为空而 CPU 正常
advice:
  en: |
    When the same image works on the CPU, the model is fine. Most likely the wheel has no kernels for your card, or its CUDA and cuDNN do not match the installed ones; Paddle often reports neither.

    1. Run `python -c "import paddle; paddle.utils.run_check()"`. Note the compute capability and runtime version in the `Please NOTE` line, and any warning about the architecture or cuDNN.
    2. A new card needs a new enough build: CUDA 11.2 or later for RTX 30 and 40, the `cu129` wheel of Paddle 3.2 or later for RTX 50.
    3. For compute capability 6.x (GTX 10 series){% if not has('paddleocr>=3') %} with PaddleOCR 2.x, `paddlepaddle-gpu` 2.4.2 is reported to work{% else %}, try the `cu118` wheel{% endif %}. Older cards need Paddle built from source.
    4. If the card is supported, install the cuDNN version that `python -c "import paddle; print(paddle.version.cuda(), paddle.version.cudnn())"` prints last.
  zh: |
    同一张图在 CPU 上正常，说明模型没有问题。很可能是安装包不包含这张显卡的 kernel，或者本机 CUDA、cuDNN 与安装包不匹配，这两种情况 Paddle 经常不报错。

    1. 运行 `python -c "import paddle; paddle.utils.run_check()"`，留意 `Please NOTE` 一行中的算力和 Runtime 版本，以及关于架构或 cuDNN 的警告。
    2. 新显卡需要足够新的安装包：RTX 30、40 系至少 CUDA 11.2，RTX 50 系需要 Paddle 3.2 及以上的 `cu129` 版本。
    3. 算力 6.x 的显卡（GTX 10 系）{% if not has('paddleocr>=3') %}搭配 PaddleOCR 2.x 时，有用户验证 `paddlepaddle-gpu` 2.4.2 可用{% else %}可以试试 `cu118` 版本{% endif %}；更旧的卡需要从源码编译。
    4. 如果显卡在支持范围内，请安装 `python -c "import paddle; print(paddle.version.cuda(), paddle.version.cudnn())"` 输出的 cuDNN 版本。
ask:
  en: 'the card''s model and the whole output of `paddle.utils.run_check()`'
  zh: '显卡型号和 `paddle.utils.run_check()` 的完整输出'
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/10549
  - https://github.com/PaddlePaddle/PaddleOCR/issues/12115
  - https://github.com/PaddlePaddle/PaddleOCR/issues/11195
  - https://github.com/PaddlePaddle/PaddleOCR/issues/10288
examples:
  match:
    - '使用GPU时检测不到文字但CPU可以'
    - 'use_gpu=False 时有识别结果，但是 use_gpu=True 时，结果为空'
    - 'GPU is not detecting anything in the image, CPU works fine. There are no errors.'
    - 'use_gpu=True 时程序就无输出，使用 cpu 就可以识别'
    - '关掉gpu就可以，启用gpu，就会识别为0'
    - 'The script gives no output when run on GPU. It works just fine when run on CPU.'
    - '使用GPU识别结果为[None]，CPU识别结果正确'
  no_match:
    - '装了 GPU 版却检测不到显卡，CPU 正常'
    - 'use_tensorrt=True 时 GPU 识别结果为空，CPU 正常'
    - 'GPU 和 CPU 都识别不到这张图里的小字'
    - '有些图片在 GPU 上识别结果为空，CPU 正常'
    - 'GPU 识别不出手写体，CPU 占用正常'
