match:
  text:
    - '显存(?:占用)?(?:会|就|在|也)?(?:一直|持续|不断|不停|缓慢|逐渐)(?:在|地|的)?(?:增|涨|上涨|上升|升高)|显存(?:一直)?(?:不会?|未|无法|没有)释放|显存会?泄[漏露]'
    - '(?:GPU memory|VRAM)(?: usage)? (?:keeps? (?:on )?(?:increas|grow|ris)|is (?:not|never) (?:being )?(?:released|freed)|leak)'
  report:
    - 'PaddleOCR\(|PPStructure|\.ocr\(|\.predict\(|推理|推断|识别|inference'
  report_none:
    - 'train\.py|训练|\btraining\b|vllm|Out of memory error'
    - '(?:没有?|未|不存在|是否|会不会|有无|不是)(?:发现|存在|出现|有)?[内显]存泄|[内显]存泄[漏露](?:的?问题)?吗|\b(?:no|not a|without(?: any)?|is there an?y?) (?:GPU )?memory leak|\wError: '
title:
  en: GPU memory grows and is not given back
  zh: 推理时显存增长且不释放
advice:
  en: |
    Paddle keeps GPU memory for reuse until the process ends, so `nvidia-smi` shows the peak so far. Most likely each larger image, or longer text line, raises that peak.

    1. Cap the input with {% if has('paddleocr<3') %}`det_limit_side_len=736, det_limit_type="max"`{% elif has('paddleocr>=3') %}`text_det_limit_side_len=960, text_det_limit_type="max"`{% else %}`text_det_limit_side_len=960, text_det_limit_type="max"` (PaddleOCR 2.x: `det_limit_side_len=736, det_limit_type="max"`){% endif %} and use {% if has('paddleocr<3') %}`rec_batch_num=1`{% elif has('paddleocr>=3') %}`text_recognition_batch_size=1`{% else %}`text_recognition_batch_size=1` (PaddleOCR 2.x: `rec_batch_num=1`){% endif %}. Use should then level off.
    2. Create the OCR object once and reuse it.
    3. `paddle.device.cuda.empty_cache()` returns the idle part, at some cost in speed. To free everything, run the OCR in a subprocess and end it.
    4. If memory also grows when you repeat one image, that is a real leak: please post a script that shows it.
  zh: |
    Paddle 会缓存已申请的显存以便复用，直到进程结束才释放，所以 `nvidia-smi` 显示的是历史峰值。很可能是每遇到更大的图片或更长的文本行，峰值就被抬高一次。

    1. 用 {% if has('paddleocr<3') %}`det_limit_side_len=736, det_limit_type="max"`{% elif has('paddleocr>=3') %}`text_det_limit_side_len=960, text_det_limit_type="max"`{% else %}`text_det_limit_side_len=960, text_det_limit_type="max"`（PaddleOCR 2.x 为 `det_limit_side_len=736, det_limit_type="max"`）{% endif %} 限制输入尺寸，并设置 {% if has('paddleocr<3') %}`rec_batch_num=1`{% elif has('paddleocr>=3') %}`text_recognition_batch_size=1`{% else %}`text_recognition_batch_size=1`（PaddleOCR 2.x 为 `rec_batch_num=1`）{% endif %}，显存应当会稳定下来。
    2. OCR 对象只创建一次并复用。
    3. `paddle.device.cuda.empty_cache()` 可以归还空闲部分，但会影响速度；要完全释放，需把 OCR 放到子进程中，用完后结束该进程。
    4. 如果反复识别同一张图显存也持续增长，那才是真正的泄漏，请提供复现脚本。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/3673
  - https://github.com/PaddlePaddle/Paddle/issues/43346
  - https://github.com/PaddlePaddle/PaddleOCR/issues/10376
examples:
  match:
    - '使用 ocr 产线推理，显存持续升高，跑了几千张图片已经占用 8G'
    - 'GPU memory is not released after ocr.predict(img) returns.'
    - '批量识别时显存缓慢增长，最终只能重启程序'
  no_match:
    - '训练时显存一直增长，识别模型'
    - '推理时没有显存泄漏，只是速度很慢'
