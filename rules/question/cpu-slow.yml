kind: answer
match:
  like:
    - 'CPU 推理速度太慢'
    - 'PP-OCRv5 识别一张图要十几秒'
    - '3.x 比 2.x 慢了好几倍'
    - '纯 CPU 环境怎么给 OCR 提速'
    - '通用OCR产线执行速度慢'
    - '如何缩短单张图片的识别耗时'
    - 'v5 的速度比 v4 慢很多正常吗'
    - '没有显卡的服务器，8核16G，按快速开始的代码跑一张 A4 扫描件要 40 多秒，有什么参数可以优化'
    - '升级到 paddleocr 3.1 后同样的图片从 1 秒变成 8 秒，代码基本没改'
    - '笔记本 i5 上识别手机拍的照片要一两分钟，是我哪里配置不对吗'
    - '默认模型在 cpu 上耗时太长，业务要求 1s 内返回，该怎么做'
    - '用 v6 medium 在 CPU 上跑，每页都要好几秒，比以前的版本慢，想快一点'
    - 'docker 里 cpu 版本每张截图识别都很久，循环跑也是一样慢'
    - 'Mac 上跑 ocr.predict 一张图半分钟，性能和文档里写的差太多'
    - '请问有什么办法提高识别速度，精度差一点也可以接受'
    - '识别 20 页 pdf 文字用了十几分钟，机器只有 CPU'
    - 'PP-OCRv5 推理速度很慢'
    - 'CPU 识别一张图片耗时几十秒'
    - 'ocr 识别太慢了，怎么加速'
    - '3.0 版本识别速度明显变慢'
    - 'v5 server 模型 CPU 推理耗时过长'
    - 'paddleocr 识别速度慢，cpu 版本，一张普通的身份证图片要 10 秒以上，请问正常吗'
    - '新版 OCR 太慢。以前 2.x 在同一台 CPU 机器上几百毫秒，现在要好几秒'
    - 'CPU 下如何提升推理速度'
    - 'OCR is very slow on CPU'
    - 'PaddleOCR 3.x much slower than 2.10'
    - 'How to speed up inference without a GPU'
    - 'PP-OCRv5 takes 30 seconds per image'
    - 'Reduce latency on a CPU-only server'
    - 'After upgrading, the same receipts need 12 s each instead of 1 s. Same machine, default settings. Is this slowdown expected?'
    - 'I run the quick start on my laptop and every page takes more than a minute. What can I change to make it faster'
    - 'Poor performance of predict() on a 4 vCPU cloud instance, every call needs many seconds'
    - 'is there lighter setting for real time use? cpu inference time too long for my app'
    - 'Text extraction from phone photos is extremely slow on an Intel i7, even on repeated calls'
    - 'Slow inference on CPU with PP-OCRv5'
    - 'PaddleOCR 3.0 inference is too slow'
    - 'High CPU inference time per image, how to optimize speed'
    - 'v5 is several times slower than v4 on CPU'
    - '速度问题。就跑了个官方示例，一张图等了快一分钟，电脑没有独显'
    - '识别效率太低了，有没有轻量一点的配置'
    - '为什么这么慢？普通截图也要七八秒'
    - '新版本太吃性能，老版本同一台电脑秒出'
    - '4 核云服务器部署 OCR，接口平均 15 秒，怎么优化'
    - '求 CPU 上最快的参数组合'
    - '办公电脑上识别一页合同要半天'
    - '想做到实时，现在 cpu 一帧两三秒'
    - '文档说 CPU 几百毫秒，我实测二十多秒，差在哪'
    - '从 v4 换到 v5 准是准了，耗时涨了十倍'
    - '几万张图要处理，按现在 CPU 的速度得跑一个星期'
    - 'AMD 处理器上推理很慢，有加速办法吗'
    - 'CPU 占满了还是要 30 秒一张'
    - 'rapidocr 一秒不到，paddleocr 同一张图要十秒，是默认设置的问题吗'
    - '工控机 i3 上跑，节拍要求 500 毫秒，目前 6 秒'
    - '高清照片识别特别慢，小图还行，没有 GPU'
    - '虚拟机里 ocr 运行缓慢，每一张都慢不只是第一张'
    - '文字多的图片耗时很长，CPU 版有什么优化手段'
    - 'predict 一次要好几十秒正常吗，windows 笔记本'
    - '3.x 默认配置 CPU 延迟太高'
    - '不用显卡能不能跑快点'
    - '升级后识别速度无法接受，只能退回 2.x 吗'
    - '自动化脚本里截屏识别，每次卡顿五六秒，纯 CPU'
    - '营业执照识别一张 20 秒，客户嫌慢，服务器没显卡'
    - '至强 32 核也不快，单张十来秒'
    - 'v6 在 cpu 上速度不理想，怎么调'
    - '辨識速度很慢，只有 CPU 的主機該怎麼設定'
    - 'Performance issue. A single invoice takes about a minute on my office PC without a graphics card'
    - 'Why is it so slow? Tesseract does the same page in two seconds'
    - 'ocr take too much time on cpu, 20 sec for one image, how make fast'
    - 'Fastest settings for CPU'
    - 'Inference time regression after moving to 3.x on the same processor'
    - 'The default pipeline takes forever on my laptop'
    - 'Need under a second per ID card on a CPU VPS, currently 9'
    - 'Docs claim milliseconds on CPU, I measure tens of seconds'
    - 'Every call is slow, not only the first, on an 8 core Xeon'
    - 'How can I optimize OCR throughput with no GPU available'
    - 'Large phone pictures need 40 seconds each on CPU'
    - 'PP-OCRv6 medium is sluggish on my Ryzen'
    - 'Is 15 s per page normal for CPU'
    - 'Trade some accuracy for speed on a CPU-only box'
    - 'Screen capture OCR is too slow for real-time use on an i7'
    - 'Our CPU container times out because predict takes minutes'
    - 'RapidOCR is ten times faster with the same models, what makes the default slow'
    - 'Tips to make text extraction quicker on a cheap cloud instance'
    - '推理速度特别慢。照文档的命令识别一张英文图，等推理完也没见结果输出'
    - 'CPU 下做了加速处理，识别速度还是将近 30S，有什么方法提高嘛'
    - 'python 在电脑上识别一张屏幕截图居然要 30 秒，怎么样提高效率加快速度呢'
    - 'Is CPU inference meant to be this slow? A one page invoice needs about 10 seconds, nearly all in recognition. Am I missing an option to speed it up?'
    - 'cpu 上执行为什么比 repo 里写的慢很多。至强处理器，单张图片用时超过 1 秒，有没有解决办法'
    - 'cpu 消耗和用时问题。服务器版模型识别火车票样例用时 6 秒多，CPU 到 100%，是否正常'
    - '模型预测速度比较慢，不用 GPU 一张图片大概 2s，有没有加快的办法'
    - '推理速度问题。windows 上用 CPU，文字多的图片要三十多秒，小一点的也要十秒，需要怎么优化'
    - 'CPU 下 inference 效率有点低啊，发票一张平均耗时 6s，有什么提升处理效率的方式'
    - '本地 cpu 直接调用库，单张图片耗时接近 3s，时延太长无法部署，flask 下有什么方法加速'
    - '把 OCR 预测结果取出来很慢。predict 挺快，next 取结果却要 20 秒，是我用法有误吗'
    - 'docker 部署的服务 CPU 占用率太高，识别一张自带的图要 30 秒，是哪里设置有问题吗'
    - '按教程更新版本以后推理速度下降了'
    - '推理速度问题。CPU 上 server 模型的耗时比旧版高出数十倍，是正常现象吗'
    - '识别模型从 V3 换到 v4 server 后速度变慢，耗时高了七八秒，是啥原因'
  unlike:
    - '官网文档打开速度太慢'
    - '官网在线体验排队很久'
    - 'git clone 仓库特别慢'
    - 'CI 跑得太慢，建议拆分'
    - '已经换了 mobile 模型并关闭全部预处理，3.0.2 仍比 3.0.0 慢三倍'
    - 'The documentation site loads slowly'
    - 'Will you publish speed benchmarks for more CPUs?'
    - 'conv2d is slow on CPU in float64'
    - 'Compiling Paddle from source takes too long'
  words:
    - [慢, 耗时, 速度, 提速, 加速, 太久, 很久, 秒, 分钟, 快, 性能, 时间, slow, speed, second, minute, faster, latency, too long, performance, time, 效率, 延迟, 半天, 卡顿, 实时, 优化, 毫秒, sluggish, forever, ages, optimi, throughput, real time, real-time, quick, fast]
when: {product: ocr, caller: python}
title:
  en: How to make OCR faster, above all on a CPU
  zh: 如何加快 OCR（尤其是 CPU 上）的速度
advice:
  en: |
    {% if has('paddleocr<3') %}
    Turn on oneDNN, which is off by default in 2.x, and create the object only once: `PaddleOCR(enable_mkldnn=True, cpu_threads=4)`, with `cpu_threads` set to your number of physical cores.

    1. Keep the default mobile models; the server ones are several times slower on a CPU.
    2. Leave `use_angle_cls=False` unless lines are upside down.
    {% else %}
    Choose the light models, switch off the three preprocessing models and cap the picture's size. By default, 3.x runs large models at nearly full resolution, where 2.x ran mobile models at 960 px.

    ```python
    ocr = PaddleOCR(
        text_detection_model_name={% if has('paddleocr<3.7') or has('paddlex<3.7') %}"PP-OCRv5_mobile_det"{% else %}"PP-OCRv6_small_det"{% endif %},
        text_recognition_model_name={% if has('paddleocr<3.7') or has('paddlex<3.7') %}"PP-OCRv5_mobile_rec"{% else %}"PP-OCRv6_small_rec"{% endif %},
        use_doc_orientation_classify=False, use_doc_unwarping=False, use_textline_orientation=False,
        text_det_limit_type="max", text_det_limit_side_len=1280,
    )
    ```

    1. {% if not (has('paddleocr<3.7') or has('paddlex<3.7')) %}The v6 models need PaddleOCR 3.7; before that, use `PP-OCRv5_mobile_det` and `PP-OCRv5_mobile_rec`. {% endif %}Raise the side limit if small text gets lost. {{ shared.naming_drops_lang() }}
    2. Create the object once and reuse it, and time the second call.
    3. On an x86 CPU, do not turn `enable_mkldnn` off. If you did so to avoid an error in Paddle 3.3, use Paddle {{ recommended.paddle }} instead. Set `cpu_threads` to the cores that you really have.
    4. On x86-64 Linux, also try high-performance inference: run `paddleocr install_hpi_deps cpu` and pass `enable_hpi=True`.
    {% endif %}
  zh: |
    {% if has('paddleocr<3') %}
    开启 oneDNN（2.x 默认关闭），并且只创建一次对象：`PaddleOCR(enable_mkldnn=True, cpu_threads=4)`，`cpu_threads` 设为物理核数。

    1. 使用默认的 mobile 模型，server 模型在 CPU 上要慢好几倍。
    2. 没有倒置的文字时保持 `use_angle_cls=False`。
    {% else %}
    换用轻量模型、关闭三个预处理模型，并限制图片尺寸。3.x 默认用较大的模型按接近原图的分辨率推理，而 2.x 默认是 mobile 模型加 960 像素。

    ```python
    ocr = PaddleOCR(
        text_detection_model_name={% if has('paddleocr<3.7') or has('paddlex<3.7') %}"PP-OCRv5_mobile_det"{% else %}"PP-OCRv6_small_det"{% endif %},
        text_recognition_model_name={% if has('paddleocr<3.7') or has('paddlex<3.7') %}"PP-OCRv5_mobile_rec"{% else %}"PP-OCRv6_small_rec"{% endif %},
        use_doc_orientation_classify=False, use_doc_unwarping=False, use_textline_orientation=False,
        text_det_limit_type="max", text_det_limit_side_len=1280,
    )
    ```

    1. {% if not (has('paddleocr<3.7') or has('paddlex<3.7')) %}v6 模型需要 PaddleOCR 3.7，更早的版本请用 `PP-OCRv5_mobile_det` 和 `PP-OCRv5_mobile_rec`。{% endif %}如果小字丢失，再调大边长限制。{{ shared.naming_drops_lang() }}
    2. 对象只创建一次并复用，从第二次调用开始计时。
    3. 在 x86 CPU 上不要关闭 `enable_mkldnn`；如果是为了避开 Paddle 3.3 的报错才关闭的，请改用 Paddle {{ recommended.paddle }}。`cpu_threads` 请设为实际可用的核数。
    4. 在 x86-64 的 Linux 上还可以试试高性能推理：执行 `paddleocr install_hpi_deps cpu`，再传入 `enable_hpi=True`。
    {% endif %}
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/pipeline_usage/OCR.html
  zh: https://www.paddleocr.ai/latest/version3.x/pipeline_usage/OCR.html
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/5d1993b2b23c270e0c4fde67883ca2e79c257de2/docs/version3.x/algorithm/PP-OCRv6/PP-OCRv6.en.md
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/configs/pipelines/OCR.yaml
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/tools/infer/utility.py
