match:
  - any:
      - 'too many indices for array: array is 0-dimensional'
    all:
      - '\.numpy\(\) ?\[0\]|avg_loss'
  - any:
      - 'too many indices for array: array is 0-dimensional'
    report:
      - '\.numpy\(\) ?\[0\]'
    none:
      - '\.py", line \d'
when: {paddle: '>=2.5'}
title:
  en: Losses are 0-D tensors since Paddle 2.5
  zh: Paddle 2.5 起 loss 等标量是 0 维 Tensor
advice:
  en: |
    The code was most likely written for Paddle 2.4 or earlier, where a scalar had shape `[1]`. It now has shape `[]`, so `[0]` fails.

    1. Change `loss.numpy()[0]` to `float(loss)`, which works on every version, and drop the `[0]` on other scalars.
    2. If the line is in a Paddle toolkit, upgrade that toolkit, or use Paddle 2.4.2.
  zh: |
    这段代码很可能是为 Paddle 2.4 及更早版本写的，那时标量的形状是 `[1]`；现在形状是 `[]`，不能再用 `[0]` 取值。

    1. 把 `loss.numpy()[0]` 改成 `float(loss)`，新旧版本都适用；其他标量后面的 `[0]` 也一并去掉。
    2. 如果报错在飞桨套件的代码里，请升级该套件，或者改用 Paddle 2.4.2。
sources:
  - https://github.com/PaddlePaddle/PaddleFleetX/pull/1021
  - https://github.com/PaddlePaddle/PaddleSeg/issues/3616
examples:
  match:
    - |
      Traceback (most recent call last):
        File "train.py", line 28, in train
          total += loss.numpy()[0]
      IndexError: too many indices for array: array is 0-dimensional, but 1 were indexed
    - |
      训练时 loss.numpy()[0] 这一行出错
      
      IndexError: too many indices for array: array is 0-dimensional
  no_match:
    - |
      Earlier I used loss.numpy()[0].
      Traceback (most recent call last):
        File "demo.py", line 8, in <module>
          first = boxes[0]
      IndexError: too many indices for array: array is 0-dimensional
