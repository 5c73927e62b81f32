kind: cause
confidence: likely
match:
  any:
    - 'Error, Unsupported model format|PrintPbModelErrorMessage'
supersedes:
  - export-json-instead-of-pdmodel
title:
  en: Paddle Lite's opt does not recognise the model files
  zh: Paddle Lite 的 opt 无法识别模型文件
advice:
  en: |
    `opt` found no model that it knows in the folder, most likely because the model is Paddle 3's `inference.json` or the files are not named as it expects.

    1. Name the files: `--model_file=inference.pdmodel --param_file=inference.pdiparams`, without `--model_dir`.
    2. If there is only `inference.json`, export the training weights again with `-o Global.export_with_pir=False`, under Paddle 2.6 if that fails. Renaming does not work.
  zh: |
    `opt` 在目录中没有找到它支持的模型，很可能是 Paddle 3 的 `inference.json` 格式，或文件名不符合它的约定。

    1. 直接指定文件：`--model_file=inference.pdmodel --param_file=inference.pdiparams`，不要用 `--model_dir`。
    2. 如果只有 `inference.json`，请加 `-o Global.export_with_pir=False` 从训练权重重新导出，失败时改在 Paddle 2.6 下导出。直接改后缀无效。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15363
  - https://github.com/PaddlePaddle/Paddle-Lite/issues/10684
examples:
  match:
    - |
      [F 5/23 13:13:33.129 model_parser.cc:134 PrintPbModelErrorMessage]
       Error, Unsupported model format!
  no_match:
    - 'What model format does Lite use?'
