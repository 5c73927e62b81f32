match:
  like:
    - '用 CPU 识别一页 PDF，内存占用过大'
    - '识别一张图片内存占用几十 G'
    - 'PP-OCRv5 内存消耗太高'
    - '如何降低 CPU 推理的内存占用'
    - '大图识别时内存瞬间暴涨'
    - '手机拍的 4000 像素照片，一调用 predict 内存就飙到 20 多 G，识别完又降下来'
    - '2.x 只要 1G 左右，3.x 同一张图直接把 16G 内存吃满，电脑卡死'
    - '8G 的云服务器跑一张扫描件内存就爆了，有什么参数可以减少占用'
    - 'server 检测模型在 CPU 上内存峰值很高'
    - 'PP-StructureV3 纯 CPU 解析单页就占满内存'
    - '图片只有 2MB 为什么要用这么多内存，占用太大了'
    - 'PaddleOCR 3.2 on the CPU allocates 43 GB RAM for one page'
    - 'Huge memory usage for a single image'
    - 'How to reduce RAM consumption on CPU?'
    - 'Memory spikes during text detection'
    - 'One 300 dpi scan fills all 32 GB of memory and the machine starts swapping. Version 2 needed far less.'
    - 'PP-OCRv5 uses too much RAM in my container for large photos'
    - 'Excessive peak memory with the default CPU pipeline'
    - '内存问题。就识别一张照片，瞬间用掉十几个 G'
    - '为什么 v5 这么吃内存'
    - 'cpu 版识别高清扫描件时内存直接拉满，电脑卡死，小图没事'
    - '4G 内存的机器跑不动一张 A4，有办法降低吗'
    - '3.x 内存占用比 2.x 大太多了'
    - '模型才一百来兆，推理时内存却要 20G，消耗正常吗'
    - '单张图片内存峰值怎么压下来'
    - '容器限制 8G 内存，传大图就撑爆'
    - '图片分辨率越高内存占用越夸张，第一张就几十 G'
    - '官方示例换成自己的相机照片，内存飙升'
    - '文本检测阶段内存占用高，识别阶段正常'
    - '想减少 OCR 的内存消耗，只有 CPU'
    - '一页图纸把 64G 内存耗尽'
    - '识别过程中内存突然冲到很高，结束后回落'
    - '默认配置内存占用太高，小服务器不够用'
    - 'Memory problem. One phone photo takes 25 GB on CPU, straight from the first call'
    - 'Why does OCR of a single page need so much RAM'
    - '3.x is far more memory hungry than 2.x for the same scan'
    - 'my laptop freeze when ocr big image, ram go to 100%, too much'
    - 'Peak RSS is enormous with the server detector'
    - 'How to fit CPU inference in 4 GB of memory'
    - 'A 12 megapixel picture eats all the RAM'
    - 'Container exceeds its memory limit on one high resolution document'
    - 'Lower the memory footprint of PP-OCRv5 on CPU'
    - 'Massive memory allocation in the detection step for large inputs'
    - '文本较多的图识别时内存占用过多，一张就要三四个 G'
    - '用 cpu 执行 ocr 产线需要的内存过大，8G 跑一个 pdf 就不足，是否正常'
  unlike:
    - '我的电脑有 32 GB 内存，该装哪个系统'
    - '编译时内存占用太高'
    - '训练时内存占用过大'
    - 'My laptop has 32 GB RAM and one word is misread'
    - 'Memory use is too high while compiling Paddle'
    - 'Training needs too much RAM'
  words:
    - [内存, ram, memory, rss]
    - [过大, 过高, 太大, 太高, 很高, 很大, 暴涨, 飙, 爆, 占满, 吃, 峰值, 几十, 降低, 减少, gb, huge, high, too much, spike, peak, excessive, reduce, 太多, 这么多, 这么大, 十几, 耗尽, 不够, 撑, 卡死, 占用高, 占用大, 消耗, 要求, hungry, massive, enormous, eats, fills, lower, so much, lot of, 过多]
  report_none: ['train\.py|device\W{1,3}gpu']
when: {paddleocr: '>=3', product: [ocr, structure], build: cpu}
title:
  en: CPU detection at full resolution needs a great deal of RAM
  zh: CPU 上按原图尺寸做检测会占用大量内存
advice:
  en: |
    Cap the size of the picture that the detector sees. PaddleOCR 3 does not shrink ordinary scans before detection, and on the CPU the server detector takes about 5 GB for each megapixel. Most likely that is the peak that you see.

    1. Cap the input: `text_det_limit_side_len=960, text_det_limit_type="max"`. In `TextDetection` and in config files, the names are `limit_side_len` and `limit_type`; `"min"` never shrinks an image.
    2. Use the small detector: `text_detection_model_name="PP-OCRv5_mobile_det"`. {{ shared.naming_drops_lang() }}
    3. If it is still high, compare with `enable_mkldnn=False`, and turn off the modules that you do not need.
  zh: |
    请限制送入检测模型的图片尺寸。PaddleOCR 3 默认不会在检测前缩小普通扫描件，而 server 检测模型在 CPU 上每百万像素约需 5 GB 内存。很可能这就是内存峰值的来源。

    1. 限制输入尺寸：`text_det_limit_side_len=960, text_det_limit_type="max"`。`TextDetection` 和配置文件中对应 `limit_side_len` 和 `limit_type`；设为 `"min"` 时不会缩小图片。
    2. 换用轻量检测模型：`text_detection_model_name="PP-OCRv5_mobile_det"`。{{ shared.naming_drops_lang() }}
    3. 仍然偏高的话，可以试试 `enable_mkldnn=False`，并关闭用不到的模块。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17955
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16168
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/configs/pipelines/OCR.yaml#L29
examples:
  match:
    - 'paddleocr 3.1.0，用 CPU 识别一页 PDF，内存占用过大'
  no_match:
    - |
      用 CPU 识别一页 PDF，内存占用过大
      python tools/train.py -c det.yml
