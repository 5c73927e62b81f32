kind: cause
confidence: likely
match:
  - text:
      - '(?:没有|缺少|缺失|导不出|不生成|未生成|不包含|少了)(?:生成|导出|了)? ?(?:inference|model)?\.?pdmodel'
      - '\b(?:no|without|missing|instead of|not (?:generat|creat|produc|contain|includ)\w*) (?:the |an? |any )?(?:inference|model)?\.?pdmodel'
      - 'pdmodel(?: file)? (?:is )?(?:missing|not (?:generated|created|produced))'
      - '(?:怎么|如何|怎样)(?:才能)?(?:得到|导出|生成)[成为]? ?(?:inference|model)?\.?pdmodel|how (?:to|do I|can I) (?:get|export) (?:the |an? )?(?:inference|model)?\.?pdmodel'
    report:
      - '(?:inference|model)\.json|(?:只有|只生成|变成|多了|多生成|导出的?是|生成的?是).{0,20}json|\b(?:only|instead|got|get|generates?|produces?|exports?)\b.{0,20}\bjson'
      - 'export|导出|生成|下载|解压|download|只有|\bonly (?:see|get|got|has|have|contains?)|jit\.save|pdiparams'
    report_none:
      - '区别|差别|difference between|\b(?:benefit|advantage)|精度|准确率|\baccuracy\b'
  - text:
      - '(?:没有|缺少|不生成|未生成)(?:生成)? ?(?:\S*pdiparams\.info ?[和与、,] ?)?(?:inference)?\.pdmodel'
    report:
      - 'export_model\.py'
    report_none:
      - 'Traceback \(most recent|\wError: |not find'
    requires: {paddle: '>=3'}
  - text:
      - '(?:导出|export)(?:[^。,]{0,20}|[^。,]{0,12}后,)(?:无|没有|未|缺少)(?:生成)? ?(?:inference|model)?\.?pdmodel|无法导出 ?(?:inference|model)?\.?pdmodel'
    report_none:
      - 'Traceback \(most recent|\wError: |not find'
    requires: {paddle: '>=3'}
title:
  en: Paddle 3 writes inference.json in place of inference.pdmodel
  zh: Paddle 3 导出的是 inference.json，而不是 inference.pdmodel
advice:
  en: |
    The export most likely worked. Paddle 3 saves the network in its new PIR format as `inference.json`, which replaces `inference.pdmodel`, and writes no `.pdiparams.info`. Only older loaders need the old file.

    1. Load the folder with Paddle 3 and PaddleOCR 3.x, passing both `*_model_name` and `*_model_dir`. paddle2onnx 2.x reads it too, with `--model_filename inference.json`.
    2. If you need `.pdmodel` (PaddleOCR 2.x, Paddle Lite, FastDeploy 1.x), export again with `-o Global.export_with_pir=False`. If that fails on Paddle 3, run the same command in an environment with Paddle 2.6.2. Renaming the file does not work.
    3. Keep a backup before giving this folder to PaddleOCR 2.x's `PaddleOCR()`: finding no `inference.pdmodel`, it downloads the default model there and overwrites your `inference.pdiparams`.
  zh: |
    导出很可能是成功的。Paddle 3 使用新的 PIR 格式，网络结构保存为 `inference.json`，取代了 `inference.pdmodel`，也不再生成 `.pdiparams.info`。只有旧的加载方式才需要旧文件。

    1. 用 Paddle 3 加 PaddleOCR 3.x 直接加载该目录，同时传入 `*_model_name` 和 `*_model_dir`。paddle2onnx 2.x 也支持，指定 `--model_filename inference.json` 即可。
    2. 确实需要 `.pdmodel` 时（PaddleOCR 2.x、Paddle Lite、FastDeploy 1.x），加 `-o Global.export_with_pir=False` 重新导出；若在 Paddle 3 下失败，就在 Paddle 2.6.2 环境中执行同一命令。直接改后缀无效。
    3. 把该目录传给 2.x 的 `PaddleOCR()` 之前请先备份：它找不到 `inference.pdmodel` 时会把默认模型下载到这个目录，覆盖你的 `inference.pdiparams`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/14223
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/utils/export_model.py
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/utils/network.py
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15363
  - https://github.com/PaddlePaddle/PaddleOCR/issues/14458
examples:
  match:
    - '导出后没有pdmodel，只有一个json文件'
    - '导出后缺少inference.pdmodel，只有 inference.json 和 inference.pdiparams'
    - 'export_model.py wrote inference.json instead of inference.pdmodel'
    - 'After the export the pdmodel file is missing. I only see inference.json.'
    - '导出的是json格式，怎么得到pdmodel'
    - |
      paddlepaddle 3.0.0
      python tools/export_model.py -c det.yml 之后没有inference.pdmodel
    - '转推理模型后没有生成pdmodel文件，多生成了一个json文件'
    - 'paddlepaddle 3.0.0，导出没有报错但没有pdmodel文件'
  no_match:
    - 'My export has inference.json and inference.pdiparams, and accuracy is lower than in training.'
    - '下载的训练模型里没有pdmodel，只有pdparams'
    - '如何在没有pdmodel的情况下用 json 格式的标注训练？'
    - 'I have no pdmodel problems. The json file result is empty'
    - 'How do I run a model without a pdmodel? The docs only show inference.json.'
    - 'Is there any benefit to exporting inference.json instead of inference.pdmodel?'
    - '我的标注是json格式，下载的训练模型里没有pdmodel，只有pdparams'
    - 'I exported inference.json instead of inference.pdmodel, and accuracy is lower than in training.'
    - |
      paddlepaddle 3.0.0
      python tools/export_model.py 之后没有inference.pdmodel
      KeyError: 'name'
    - 'paddlepaddle 3.0.0，如何导出 onnx，没有pdmodel 可以吗'
