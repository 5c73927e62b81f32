match:
  - any:
      - only 0-dimensional arrays can be converted to Python scalars
    all:
      - 'packages[\\/]+paddle|ppocr[\\/]|paddlex[\\/]|worker: only 0-dim'
  - any:
      - only 0-dimensional arrays can be converted to Python scalars
    none:
      - '\.py", line \d'
title:
  en: NumPy 2.4 is too new for this Paddle code
  zh: NumPy 2.4 与当前 Paddle 代码不兼容
advice:
  en: |
    Most likely NumPy 2.4 or later is installed. It refuses `int()` or `float()` on a one-element array, which Paddle relies on to turn a tensor into a number, for example in the PaddleOCR-VL processor.

    1. Downgrade NumPy and restart Python: `python -m pip install "numpy<2.4"`.
    2. Keep that limit in your requirements. paddlex declares it itself only from 3.5.
  zh: |
    很可能是装了 NumPy 2.4 或更高版本。它不再允许对单元素数组调用 `int()`、`float()`，而 Paddle 把 Tensor 转成数值时依赖这种写法，PaddleOCR-VL 的预处理就会用到。

    1. 降级 NumPy 后重启 Python：`python -m pip install "numpy<2.4"`。
    2. 把这个限制写进 requirements，paddlex 从 3.5 起才自带该限制。
ask:
  en: the output of `pip show numpy`
  zh: '`pip show numpy` 的输出'
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17597
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.4.2/paddlex/inference/models/doc_vlm/processors/paddleocr_vl/_paddleocr_vl.py#L160
examples:
  match:
    - 'TypeError: only 0-dimensional arrays can be converted to Python scalars'
    - 'RuntimeError: Exception from the ''vlm'' worker: only 0-dimensional arrays can be converted to Python scalars'
  no_match:
    - 'TypeError: only size-1 arrays can be converted to Python scalars'
    - |
      Traceback (most recent call last):
        File "/app/demo.py", line 40, in run
          x = int(box[0])
      TypeError: only 0-dimensional arrays can be converted to Python scalars
