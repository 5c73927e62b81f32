match:
  - any:
      - 'AssertionError'
    all:
      - 'text_recognition[\\/]+processors\.py'
      - 'assert imgC == img\.shape\[2\]'
  - any:
      - 'list index out of range'
    all:
      - '(?:text_detection|common[\\/]+vision)[\\/]+processors\.py'
      - 'self\.(?:alpha|beta)\[c\]'
supersedes: [rec-shape-or-algorithm-mismatch]
title:
  en: The image array has a fourth, alpha channel
  zh: 图像数组多了一个透明通道
advice:
  en: |
    Most likely the array has four channels, as one made from a transparent PNG or a screenshot does. The models need exactly three.

    1. Print `img.shape`. If it ends in 4, convert it: `cv2.cvtColor(img, cv2.COLOR_BGRA2BGR)`, or `cv2.COLOR_RGBA2BGR` for an array from PIL.
    2. If the text is dark on a transparent background, paste the image onto white first, or it may come out all black.
  zh: |
    很可能传入的是四通道数组，带透明背景的 PNG 和屏幕截图通常如此，而模型只接受三通道。

    1. 打印 `img.shape`，最后一维是 4 的话请先转换：`cv2.cvtColor(img, cv2.COLOR_BGRA2BGR)`；来自 PIL 的数组用 `cv2.COLOR_RGBA2BGR`。
    2. 如果是透明背景上的深色文字，请先把图像贴到白底上，否则可能变成全黑。
sources:
  - https://github.com/PaddlePaddle/PaddleX/pull/4945
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/text_recognition/processors.py#L59
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/models/text_recognition/processors.py", line 85, in resize_norm_img
          assert imgC == img.shape[2]
      AssertionError
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/models/text_detection/processors.py", line 85, in _norm
          split_im[c] *= self.alpha[c]
      IndexError: list index out of range
  no_match:
    - 'IndexError: list index out of range'
