match:
  any:
    - 'unexpected keyword argument ''?(?:num_classes|dropout)\b'
  report:
    - 'vqa_layoutlm|Layout\w+For(?:Token|Relation|Ser|Re\b)|configs[\\/]+(?:kie|vqa)|(?:ser|re)_(?:vi_)?layout|\b(?:kie|ser)\b'
title:
  en: This PaddleOCR's KIE code does not fit the installed PaddleNLP
  zh: KIE 代码与所装的 PaddleNLP 版本不兼容
advice:
  en: |
    PaddleOCR passes `num_classes` and `dropout` to the LayoutXLM constructors, which take a config object instead from PaddleNLP 2.6. Most likely your `paddlenlp` is newer than the code.

    1. Install the older release: `python -m pip install paddlenlp==2.5.2`. It dates from Paddle 2.4, so use Paddle 2.4 or 2.5 with it.
    2. Or update the checkout to a release whose `ppocr/modeling/backbones/vqa_layoutlm.py` builds the model with `from_pretrained(..., num_classes=...)`.
  zh: |
    PaddleOCR 会把 `num_classes` 和 `dropout` 传给 LayoutXLM 的构造函数，而 PaddleNLP 从 2.6 起改为接收 config 对象。很可能是 `paddlenlp` 比代码新。

    1. 安装旧版本：`python -m pip install paddlenlp==2.5.2`。它与 Paddle 2.4 同期发布，建议搭配 Paddle 2.4 或 2.5。
    2. 或者更新代码，新版的 `ppocr/modeling/backbones/vqa_layoutlm.py` 已改为用 `from_pretrained(..., num_classes=...)` 创建模型。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/10883
  - https://github.com/PaddlePaddle/PaddleNLP/blob/v2.6.1/paddlenlp/transformers/layoutxlm/modeling.py#L840
  - https://github.com/PaddlePaddle/PaddleNLP/blob/v2.5.2/paddlenlp/transformers/layoutxlm/modeling.py#L914
  - https://github.com/PaddlePaddle/PaddleOCR/blob/14d01c877c93cce843841a1b33cbac645dc1e143/ppocr/modeling/backbones/vqa_layoutlm.py
examples:
  match:
    - 'TypeError: LayoutXLMForTokenClassification.__init__() got an unexpected keyword argument ''num_classes'''
  no_match:
    - 'TypeError: __init__() got an unexpected keyword argument ''num_classes'''
    - |
      ppocr DEBUG: Namespace(kie_algorithm='LayoutXLM', ser_model_dir=None)
      TypeError: __init__() got an unexpected keyword argument 'dropout'
