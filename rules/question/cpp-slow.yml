kind: answer
match:
  like:
    - 'C++ 推理比 Python 还慢'
    - 'cpp_infer 的速度不如 python 版'
    - '换成 C++ 部署会更快吗'
    - 'ppocr.exe 识别一张图要好几秒'
    - '同样的模型 C++ 耗时是 Python 的两倍'
    - 'C++ 版在 CPU 上太慢，怎么提速'
    - '编译好的 C++ demo 速度不理想'
    - '为什么 C++ 没有比 Python 快'
    - '封装成 dll 以后识别耗时变长了'
    - 'C++ 部署 PP-OCRv5 很慢'
    - 'C++ 不开 mkldnn 一张图五秒'
    - 'C++ 和 Python 的推理速度差多少'
    - '本以为改用 C++ 能加速，结果更慢'
    - 'Windows 下 C++ 预测耗时太高，有哪些参数可以调'
    - 'C++ 识别阶段特别耗时，python 很快'
    - 'Linux 上 C++ 跑 OCR 的性能比 whl 包差'
    - 'C++ 每张图的耗时怎么降下来'
    - 'cpp 推理慢，CPU 占用还很高'
    - '同一台机器 python 一秒，c++ 要四秒'
    - 'C++ inference is slower than Python'
    - 'Will the C++ demo be faster than the Python package'
    - 'How to speed up cpp_infer on a CPU'
    - 'ppocr.exe takes seconds for one image'
    - 'Same model and picture, but C++ needs twice the time'
    - 'No speed gain after moving to C++'
    - 'Poor performance of the C++ OCR build'
  unlike:
    - 'C++ 和 Python 的识别结果不一样'
    - 'C++ 编译太慢'
    - 'C++ 推理内存一直涨'
    - 'Python 在 CPU 上很慢'
    - '安卓上推理很慢'
    - 'How do I build the C++ demo'
    - 'C++ results differ from Python'
  words:
    - ['C++', cpp, ppocr.exe, dll]
    - [慢, 快, 速, 耗时, 秒, 性能, slow, fast, speed, time, second, performance]
when: {product: ocr, vendor: none}
title:
  en: Why C++ is no faster than Python, and how to speed it up
  zh: C++ 为什么不比 Python 快，怎样提速
advice:
  en: |
    Both run the models on the same Paddle Inference engine, so C++ alone gains little. When it is much slower, first compare the settings: models, device, MKL-DNN, threads and the picture's size for detection.

    1. Create the OCR object once, and leave model loading and the first picture out of the timing.
    {% if has('paddleocr<3.2') %}
    2. On an x86 CPU, use the MKL build of the inference library, and time it both with and without `--enable_mkldnn=true`, which is off by default. Set `--cpu_threads` (default 10) to no more than your cores.
    3. For a GPU, build against the GPU library and pass `--use_gpu=true`. The demo of PaddleOCR 2.x to 3.1 leaves it off by default.
    {% else %}
    2. On an x86 CPU, use the MKL build of the inference library, and time `--enable_mkldnn` both on and off. Set `--cpu_threads` to no more than your cores.
    3. The demo of PaddleOCR 3.2 and later runs three preprocessing models by default. Skip them with `--use_doc_orientation_classify=false --use_doc_unwarping=false --use_textline_orientation=false`.
    4. That demo also defaults to the server models at nearly full resolution. Give it the mobile models' names and folders, and add `--text_det_limit_type=max --text_det_limit_side_len=960`.
    {% endif %}
  zh: |
    两者用的是同一个 Paddle Inference 引擎，单是换成 C++ 快不了多少。如果明显更慢，请先对比两边的设置：模型、设备、MKL-DNN、线程数和检测时的图片尺寸。

    1. OCR 对象只创建一次，计时不要包含模型加载和第一张图。
    {% if has('paddleocr<3.2') %}
    2. 在 x86 CPU 上，使用 MKL 版预测库，并分别测试加与不加 `--enable_mkldnn=true`（默认关闭）的耗时。`--cpu_threads`（默认 10）不要超过核数。
    3. 使用 GPU 时，要用 GPU 版预测库编译，并传入 `--use_gpu=true`，PaddleOCR 2.x 至 3.1 的 demo 默认不开启。
    {% else %}
    2. 在 x86 CPU 上，使用 MKL 版预测库，并分别测试 `--enable_mkldnn` 开和关的耗时。`--cpu_threads` 不要超过核数。
    3. PaddleOCR 3.2 及以后的 demo 默认运行三个预处理模型，可以用 `--use_doc_orientation_classify=false --use_doc_unwarping=false --use_textline_orientation=false` 跳过。
    4. 该 demo 还默认用 server 模型处理接近原始分辨率的图片。请改传 mobile 模型的名称和目录，并加上 `--text_det_limit_type=max --text_det_limit_side_len=960`。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/5312
  - https://github.com/PaddlePaddle/PaddleOCR/blob/32da0d40bad8605c6156bffb9fabd9000fc1fb91/deploy/cpp_infer/src/utils/args.cc
  - https://github.com/PaddlePaddle/PaddleOCR/blob/40c45e2cccfed29817d907a575f6a16339cba170/deploy/cpp_infer/src/args.cpp
  - https://github.com/PaddlePaddle/PaddleOCR/issues/10676
