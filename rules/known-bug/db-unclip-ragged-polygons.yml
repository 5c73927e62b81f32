match:
  any:
    - 'setting an array element with a sequence|inhomogeneous shape'
  all:
    - 'in unclip\b|offset\.Execute\(distance\)|self\.unclip\('
when: {paddleocr: '<2.8'}
title:
  en: 'DB post-processing fails on a box that expands into several outlines'
  zh: 'DB 后处理在文本框扩张成多个轮廓时出错'
advice:
  en: |
    Expanding a curved box can give several outlines of different lengths. PaddleOCR 2.7 and earlier put them in one array, which NumPy 1.24 and later refuse; that is most likely this error, and your labels are not at fault.

    1. Update to PaddleOCR 2.8.1 or later, or take `ppocr/postprocess/db_postprocess.py` from it. It skips such boxes.
    2. Or install `python -m pip install "numpy==1.23.5"`, which only warns.
  zh: |
    弯曲文本框扩张后可能得到多个点数不同的轮廓。PaddleOCR 2.7 及更早版本会把它们放进同一个数组，而 NumPy 1.24 起不再允许这样做。报错很可能由此引起，与标注无关。

    1. 升级到 PaddleOCR 2.8.1 或更新版本，或者换用其中的 `ppocr/postprocess/db_postprocess.py`，它会跳过这类框。
    2. 也可以降级 NumPy：`python -m pip install "numpy==1.23.5"`，该版本只给出警告。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/pull/12108
  - https://github.com/PaddlePaddle/PaddleOCR/issues/11369
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/postprocess/db_postprocess.py
examples:
  match:
    - |
      Traceback (most recent call last):
        File "ppocr/postprocess/db_postprocess.py", line 52, in unclip
          expanded = np.array(offset.Execute(distance))
      ValueError: setting an array element with a sequence.
