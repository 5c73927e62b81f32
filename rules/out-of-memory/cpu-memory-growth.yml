match:
  text:
    - '内存(?:占用|使用量?)?(?:会|就|在|也)?(?:一直|持续|不断|不停)(?:在|地|的)?(?:增|涨|上涨|上升|升高|飙升)|(?:存在|出现|发生|遇到|有|严重的?|识别,?|推理,?|cpu ?)内存泄[漏露]'
    - '\b(?:memory|RAM)(?: usage| consumption)? (?:keeps?|continues to|constantly|continuously|steadily) (?:on )?(?:increas|grow|ris|climb)|memory leak (?:in|when|with|during|on) '
  report:
    - 'PaddleOCR\(|PPStructure|\.ocr\(|\.predict\(|mkl-?dnn|推理|识别|inference|paddleocr\.py|process(?:es|ing) (?:\w+ )?images|cpu ?(?:机器|版|包)'
  report_none:
    - 'train\.py|训练|\btraining\b|Android|安卓|\biOS\b|paddle\.?js|Paddle[- ]?Lite|use_onnx ?= ?True|onnx ?(?:模型|推理|model)|显存(?:[^吗]|\z)|GPU memory|VRAM'
    - 'paddlepaddle[-_]gpu|PaddleOCR\([^)]{0,80}use_gpu ?= ?True|device ?= ?["'']gpu|cudnn|(?:使用|开启|\bon|\busing) ?(?:the |a )?gpu|gpu ?(?:推理|版|环境)'
    - '(?:没有?|未|不存在|是否|会不会|有无|不是)(?:发现|存在|出现|有)?[内显]存泄|[内显]存泄[漏露](?:的?问题)?吗|\b(?:no|not a|without(?: any)?|is there an?y?) (?:GPU )?memory leak|\wError: '
supersedes: [process-killed-out-of-memory]
title:
  en: RAM use keeps growing during inference
  zh: 推理时内存持续增长
advice:
  en: |
    This is a known problem with no complete fix. The likely cause on a CPU is that MKL-DNN (oneDNN) caches kernels and buffers for each new input size, while Paddle keeps the memory of the largest input for reuse.

    1. Create the OCR object once and reuse it. Do not create one per image or request.
    {% if has('paddleocr>=3') and has('paddleocr<3.0.2') %}
    2. Upgrade with `pip install -U paddleocr paddlex`: before 3.0.2 that cache had no limit.
    {% endif %}
    3. Try `enable_mkldnn=False`, which is slower{% if not has('paddleocr<3') %}; on 3.0.2 and later, a smaller `mkldnn_cache_capacity` is a middle way{% endif %}.
    4. Cap the input size with {% if has('paddleocr<3') %}`det_limit_side_len=736, det_limit_type="max"`{% elif has('paddleocr>=3') %}`text_det_limit_side_len=960, text_det_limit_type="max"`{% else %}`text_det_limit_side_len=960, text_det_limit_type="max"` (PaddleOCR 2.x: `det_limit_side_len=736, det_limit_type="max"`){% endif %}, which also caps the peak.
    5. For a long-running service, do the OCR in worker processes that are restarted regularly, such as gunicorn's `--max-requests`.
  zh: |
    这是已知问题，目前没有彻底的修复。CPU 推理时，很可能是 MKL-DNN（oneDNN）为每种新的输入尺寸缓存 kernel 和缓冲区，同时 Paddle 会保留处理最大输入时申请的内存以便复用。

    1. OCR 对象只创建一次并复用，不要每张图或每个请求都新建。
    {% if has('paddleocr>=3') and has('paddleocr<3.0.2') %}
    2. 执行 `pip install -U paddleocr paddlex` 升级，3.0.2 之前这个缓存没有上限。
    {% endif %}
    3. 试试 `enable_mkldnn=False`，速度会变慢{% if not has('paddleocr<3') %}；3.0.2 及以上版本也可以折中，调小 `mkldnn_cache_capacity`{% endif %}。
    4. 用 {% if has('paddleocr<3') %}`det_limit_side_len=736, det_limit_type="max"`{% elif has('paddleocr>=3') %}`text_det_limit_side_len=960, text_det_limit_type="max"`{% else %}`text_det_limit_side_len=960, text_det_limit_type="max"`（PaddleOCR 2.x 为 `det_limit_side_len=736, det_limit_type="max"`）{% endif %} 限制输入尺寸，内存峰值也会随之下降。
    5. 长期运行的服务建议把 OCR 放在定期重启的 worker 进程中，例如使用 gunicorn 的 `--max-requests`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/11639
  - https://github.com/PaddlePaddle/PaddleOCR/issues/5610
  - https://github.com/PaddlePaddle/PaddleOCR/pull/15638
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15866
examples:
  match:
    - '用 CPU 循环识别图片，内存一直增长，跑一天就到 6G'
    - 'Memory usage keeps increasing when I call ocr.ocr(img) in a loop on CPU.'
    - 'PaddleOCR 识别内存泄露'
    - '在 CPU 机器上跑了 2 小时后遇到内存泄漏'
    - 'Memory leak in PaddleOCR: usage rises as it processes new images.'
  no_match:
    - '训练识别模型时内存一直增长'
    - '请问推理需要多大内存？'
    - 'paddlepaddle-gpu 2.0.0，循环识别同一张图，内存不断增加'
    - 'There is no memory leak in my loop, but inference is slow.'
    - '识别时存在内存泄漏吗？'
