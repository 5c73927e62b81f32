kind: cause
confidence: likely
match:
  any:
    - 'Operator \(?(?P<op>\w+)\)? (?:is not|has not been) registered'
  report:
    - 'create_(?:paddle_)?predictor|CreatePredictor|predict_(?:system|rec|det)|_infer\b|inference|\brnn\b'
title:
  en: This Paddle lacks an operator that the model uses
  zh: 当前 Paddle 缺少模型用到的算子
advice:
  en: |
    The model uses {{ op }}, which the Paddle that loads it does not have. Most likely it was exported by a newer Paddle.

    1. Upgrade Paddle, or the C++ inference library, to at least the version that exported the model. PaddleOCR 2.x recognition models need Paddle 2.0.0rc1 or later.
    2. If the runtime cannot change, export the model again with the runtime's version.
    3. If the runtime is already the newer one, the operator is a custom one whose library must be loaded first, or an old one that was removed and needs the Paddle of its time.
  zh: |
    模型用到了 {{ op }}，而加载它的 Paddle 中没有这个算子，很可能是模型由更新版本的 Paddle 导出。

    1. 把 Paddle（或 C++ 预测库）升级到不低于导出模型所用的版本。PaddleOCR 2.x 的识别模型至少需要 Paddle 2.0.0rc1。
    2. 如果运行环境不能变，就用与运行环境相同的版本重新导出。
    3. 如果运行环境本来就更新，那么它要么是需要先加载的自定义算子，要么是已被移除的旧算子，需改用当时的 Paddle 版本。
general:
  op:
    en: an operator
    zh: 某个算子
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/1710
  - https://github.com/PaddlePaddle/PaddleOCR/issues/1476
examples:
  match:
    - 'NotFoundError: Operator (rnn) is not registered.'
  no_match:
    - 'Operator (my_relu) is not registered when I build my extension'
