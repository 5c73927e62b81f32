match:
  text:
    - '(?:仍然?|还是|依然|依旧|总是)[会要去在从]{0,3}(?:自动|重新|联网|线上|网上)?下载'
    - '(?:still|keeps?|always) (?:(?:tries|trying|attempts) to )?download'
  report:
    - '\b(?:det|rec|cls)_model_dir ?[= ]'
  report_none:
    - '\.paddlex|text_(?:detection|recognition)_model'
    - '(?-i:[a-z]Error): '
title:
  en: 'PaddleOCR downloads a model although local ones are given'
  zh: '指定了本地模型，PaddleOCR 仍然下载'
advice:
  en: |
    PaddleOCR 2.x checks three model folders, and downloads into any that lacks `inference.pdmodel` or `inference.pdiparams`. Most likely one of them was not given or does not hold those files; the `download … to …` line shows which.

    1. Pass all of `det_model_dir`, `rec_model_dir` and `cls_model_dir`, even with the angle classifier off. Check the spelling: an unknown argument is ignored without a warning.
    2. Give absolute paths to the unpacked folders, with the two files directly inside. A `.tar`, training weights or an `inference.json` from Paddle 3 do not count.
  zh: |
    PaddleOCR 2.x 会检查三个模型目录，哪个缺少 `inference.pdmodel` 或 `inference.pdiparams` 就往哪个里下载。很可能有一个目录没有指定或没有这两个文件，日志里的 `download … to …` 会指出是哪一个。

    1. `det_model_dir`、`rec_model_dir`、`cls_model_dir` 都要传，即使不用方向分类器。注意拼写，写错的参数会被直接忽略。
    2. 请填写解压后目录的绝对路径，两个文件要直接位于该目录下。`.tar` 压缩包、训练权重或 Paddle 3 导出的 `inference.json` 都不行。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/utils/network.py
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/paddleocr.py
  - https://github.com/PaddlePaddle/PaddleOCR/issues/9580
examples:
  match:
    - |
      PaddleOCR(det_model_dir='det', rec_model_dir='rec')
      每次初始化仍然会下载模型
    - 'With PaddleOCR(rec_model_dir=''rec'') it still tries to download models.'
  no_match:
    - 'PaddleOCR(det_model_dir=''det'') still downloads into ~/.paddlex'
    - |
      PaddleOCR(det_model_dir='det') still downloads
      KeyError: 'name'
    - '模型总是下载得很慢'
