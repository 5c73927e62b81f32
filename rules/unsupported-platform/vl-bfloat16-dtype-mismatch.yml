match:
  - any:
      - 'dtype paddle\.float32 but load tensor with dtype paddle\.bfloat16'
  - any:
      - 'Variable dtype not match'
    none:
      - 'need tensor with dtype'
    report:
      - 'OCR[-_ ]?VL'
    report_none:
      - 'need tensor with dtype|train|微调|训练'
  - text:
      - '(?:not|n''?t) support (?:bfloat16|bf16)|不支持 ?(?:bfloat16|bf16)'
    report_none:
      - 'Traceback \(most recent|已经?解决|\b(?:solved|fixed)\b|\w(?:Error|Exception): |vllm|sglang|fastdeploy|transformers|train|微调|训练|\b(?:npu|xpu|dcu)\b|昇腾|请问|是否|16 ?[吗么?]'
    report:
      - 'OCR[-_ ]?VL'
  - any:
      - 'Variable dtype not match.{0,20}bfloat16'
title:
  en: This paddlex cannot load bfloat16 weights on your device
  zh: 当前 paddlex 无法在该设备上加载 bfloat16 权重
advice:
  en: |
    The weights are bfloat16, but the model was built in float32, most likely because the device (a CPU, V100, T4 or RTX 20 card) has no bfloat16. The first PaddleOCR-VL releases did not convert them.

    {% if not has('paddlex>=3.7.2') %}
    1. Upgrade paddlex: `python -m pip install -U paddlex "paddleocr[doc-parser]"`. Current releases run on x86-64 CPUs and on GPUs of compute capability 7.0 or more.
    {% endif %}
    2. On an RTX 30 or newer card, this means that Paddle is not using the GPU. Check `paddle.utils.run_check()`.
  zh: |
    权重是 bfloat16，模型却按 float32 创建，很可能是设备（CPU、V100、T4、20 系显卡）不支持 bfloat16，而最早几个版本的 PaddleOCR-VL 不会自动转换。

    {% if not has('paddlex>=3.7.2') %}
    1. 升级 paddlex：`python -m pip install -U paddlex "paddleocr[doc-parser]"`。新版本支持 x86-64 CPU 和算力 7.0 及以上的 GPU。
    {% endif %}
    2. 如果是 30 系或更新的显卡，说明 Paddle 没有用上 GPU，请用 `paddle.utils.run_check()` 检查。
ask:
  en: 'the output of `pip list | grep -i paddle`'
  zh: '`pip list | grep -i paddle` 的输出'
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16823
  - https://github.com/PaddlePaddle/PaddleX/issues/4628
  - https://github.com/PaddlePaddle/PaddleX/pull/4666
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16675
examples:
  match:
    - 'AssertionError: Variable dtype not match, Variable [ linear_164.w_0 ] need tensor with dtype paddle.float32  but load tensor with dtype paddle.bfloat16'
    - 'PaddleOCR-VL 本地运行失败 AssertionError: Variable dtype not match'
    - 'V100 不支持 bfloat16，PaddleOCR-VL 加载失败'
    - '加载报错 Variable dtype not match，权重是 bfloat16'
  no_match:
    - 'AssertionError: Variable dtype not match, Variable [ w_0 ] need tensor with dtype paddle.float32 but load tensor with dtype paddle.float64'
    - |
      PaddleOCR-VL
      AssertionError: Variable dtype not match, Variable [ w_0 ] need tensor with dtype paddle.float32 but load tensor with dtype paddle.float16
    - |
      V100 不支持 bfloat16，PaddleOCR-VL 加载失败
      Traceback (most recent call last):
        File "demo.py", line 8, in <module>
      KeyError: 'name'
    - 'PaddleOCR-VL 不支持 bf16 吗？'
