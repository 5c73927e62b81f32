match:
  - text:
      - 'mkl-?dnn.{0,20}(?:不生效|没有?生效|无效|不起作用|no effect|not work|not enabled)'
    report_none: ['(?&run_failed)', 'aarch64|arm64|cpp_infer']
  - same_as: cpu-slow
    report_none: ['enable_mkldnn\W{1,3}false|enable_hpi\W{1,3}true|device\W{1,3}gpu']
    when: {product: ocr, caller: python, arch: x86_64}
requires: {paddleocr: '==3.0.2'}
supersedes: [cpu-slow]
title:
  en: PaddleOCR 3.0.2 does not turn on CPU acceleration
  zh: PaddleOCR 3.0.2 没有启用 CPU 加速
advice:
  en: |
    In 3.0.2, the pipelines do not turn on oneDNN (MKL-DNN), even with `enable_mkldnn=True`. One user measured CPU inference at about three times slower. This was fixed in 3.0.3.

    1. Upgrade both packages: `python -m pip install -U paddleocr paddlex`.
    {% if has('paddle==3.3') %}
    2. Also go back to Paddle {{ recommended.paddle }}, because oneDNN in Paddle 3.3 fails on these models.
    {% endif %}
  zh: |
    3.0.2 的产线即使传入 `enable_mkldnn=True` 也不会启用 oneDNN（MKL-DNN），有用户测得 CPU 推理慢了三倍左右。该问题已在 3.0.3 中修复。

    1. 同时升级两个包：`python -m pip install -U paddleocr paddlex`。
    {% if has('paddle==3.3') %}
    2. 另外请换回 Paddle {{ recommended.paddle }}，Paddle 3.3 的 oneDNN 运行这些模型会报错。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15782
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15858
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v3.0.2/paddleocr/_common_args.py#L90
examples:
  match:
    - 'CPU 推理速度太慢，paddleocr 3.0.2'
    - 'enable_mkldnn has no effect with paddleocr 3.0.2: enable_mkldnn=False takes just as long'
  no_match:
    - 'enable_mkldnn has no effect with paddleocr 3.2.0'
    - 'CPU 推理速度太慢，paddleocr 3.0.2，PaddleOCR(enable_mkldnn=False)'
    - |
      enable_mkldnn does not work with paddleocr 3.0.2
      RuntimeError: could not execute a primitive
    - 'enable_mkldnn has no effect with paddleocr 3.0.2 on aarch64'
