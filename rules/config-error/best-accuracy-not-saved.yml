match:
  text:
    - '(?:没有?|未|不会?|无法)(?:生成|保存|产生)出? ?best[_ -]?(?:acc|model|的?模型)|得不到 ?best[_ -]?acc|best_accuracy ?(?:模型|文件)?都?(?:没有?|未|不)(?:生成|保存)'
    - '(?:did ?n[o'']t|not|never) (?:get|getting|generate|generating|save|saving|create|produce) (?:the |a |any )?best[_ ]accuracy|best[_ ]accuracy\S* (?:model |file )?(?:is |was )?(?:not|never) (?:being )?(?:saved|generated|created|showing)'
  report_none:
    - 'Traceback \(most recent'
    - '(?:cur|best) metric, '
    - '(?:怎么|如何|怎样|想)(?:设置|才能|让它)?不(?:保存|生成)|(?:how|want) to not'
title:
  en: '`best_accuracy` is saved only after an evaluation'
  zh: '`best_accuracy` 只会在评估之后保存'
advice:
  en: |
    `best_accuracy` is written when an evaluation runs, and most likely none has. `eval_batch_step: [0, 2000]` counts iterations, not epochs, and a small dataset may never reach 2000.

    1. Set the second number to about one epoch, the N in the log's `train dataloader has N iters`, as in `eval_batch_step: [0, 50]`. The first number is the iteration at which evaluation starts.
    2. Check that `valid dataloader has N iters` is not 0, and that `cur metric` lines appear.
    3. You need not train again: `latest` can be evaluated and exported in the same way.
  zh: |
    `best_accuracy` 是在评估时保存的，很可能训练中还没有触发过评估。`eval_batch_step: [0, 2000]` 的单位是迭代次数而不是 epoch，小数据集可能一直到不了 2000。

    1. 把第二个数调到一个 epoch 左右，即日志中 `train dataloader has N iters` 的 N，例如 `eval_batch_step: [0, 50]`。第一个数表示从第几次迭代开始评估。
    2. 确认 `valid dataloader has N iters` 不是 0，并且日志里出现了 `cur metric`。
    3. 不必重新训练，`latest` 同样可以用来评估和导出。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/8985
  - https://github.com/PaddlePaddle/PaddleOCR/issues/1818
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/tools/program.py
examples:
  match:
    - 训练结束后没有生成best_accuracy，只有latest
    - Training finished but I did not get best_accuracy, only latest.pdparams.
    - '训练只保存 latest，不会保存best的模型'
  no_match:
    - |
      训练中断了，没有生成best_accuracy
      Traceback (most recent call last):
        File "main.py", line 1, in <module>
      NameError: name 'x' is not defined
    - '怎么设置不保存best_accuracy'
    - |
      第二次训练没有生成best_accuracy
      ppocr INFO: cur metric, acc: 0.81, norm_edit_dis: 0.93
