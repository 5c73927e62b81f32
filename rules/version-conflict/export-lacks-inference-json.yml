match:
  same_as: export-json-instead-of-pdmodel
  report: ['(?:没有?|缺少?|少了|找不到|未生成|未输出|不生成|\bno|missing|without|lacks?) ?(?:生成|输出|the|an)? ?inference\.json']
requires: {paddle: '<3'}
title:
  en: Paddle 2 does not write inference.json
  zh: Paddle 2 不会导出 inference.json
advice:
  en: |
    `inference.json` came with Paddle 3. Paddle 2.x saves the same network as `inference.pdmodel`, so nothing is missing, and PaddleX loads such a folder too.

    1. If you do need `inference.json`, upgrade to Paddle 3 and export the trained weights again. There is no need to train again.
    2. In PaddleX, the export command is `python main.py -c MODEL.yaml -o Global.mode=export -o Export.weight_path=YOUR_WEIGHTS.pdparams`, with the config and class count that you trained with.
  zh: |
    `inference.json` 是 Paddle 3 才有的格式。Paddle 2.x 把同样的网络结构保存为 `inference.pdmodel`，所以并没有缺文件，PaddleX 也能加载这样的目录。

    1. 确实需要 `inference.json` 时，升级到 Paddle 3，再用训练好的权重重新导出，不必重新训练。
    2. PaddleX 的导出命令是 `python main.py -c MODEL.yaml -o Global.mode=export -o Export.weight_path=YOUR_WEIGHTS.pdparams`，配置文件和类别数要与训练时一致。
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/4132
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/modules/base/exportor.py
examples:
  match:
    - 'paddlepaddle 2.6.2，训练完导出的模型没有 inference.json'
  no_match:
    - 'paddlepaddle 3.1.0，训练完导出的模型没有 inference.json'
    - 'paddlepaddle 2.6.2，下载的模型里没有 pdmodel，只有 inference.json'
