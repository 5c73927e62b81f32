match:
  text:
    - '(?:一个?|1 ?个?) ?epoch ?(?:之?后|结束后?|完)?.{0,8}(?:自动(?:停止|退出)|中断|退出|进程结束)'
    - '(?:stops|exits|quits) (?:silently )?after (?:one|the first|1) epoch'
  requires: {os: windows, paddle: '>=2.0,<2.1'}
title:
  en: Training exits at the end of an epoch on Windows
  zh: Windows 上训练到一个 epoch 结束时退出
advice:
  en: |
    On Windows, Paddle 2.0's data loader can end the process without a message when it reaches its last batch, which is most likely what happened.

    1. Update the PaddleOCR checkout and Paddle. Later PaddleOCR releases stop one batch early on Windows.
    2. Or, in both `train` and `eval` in `tools/program.py`, break out of the loop when `idx >= len(dataloader) - 1`.
  zh: |
    很可能是 Paddle 2.0 在 Windows 上的已知问题：DataLoader 读到最后一个 batch 时，进程会直接退出且没有报错。

    1. 更新 PaddleOCR 代码和 Paddle，之后的 PaddleOCR 在 Windows 上会提前一个 batch 结束循环。
    2. 也可以修改 `tools/program.py` 的 `train` 和 `eval`，在 `idx >= len(dataloader) - 1` 时跳出循环。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/2324
  - https://github.com/PaddlePaddle/PaddleOCR/issues/2590
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/tools/program.py
examples:
  match:
    - Windows 10, paddlepaddle-gpu 2.0.1，训练一个epoch后自动退出，没有报错
    - 'Windows 10, paddlepaddle 2.0.2: training exits after one epoch with no message'
  no_match:
    - Ubuntu 22.04, paddlepaddle-gpu 2.6.1，训练一个epoch后自动退出
