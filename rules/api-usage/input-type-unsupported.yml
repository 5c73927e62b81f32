confidence: certain
match:
  any:
    - 'Only ''?numpy\.ndarray''? and ''?str''? are supported(?:! So has been ignored: (?P<value><PIL|None\b|b''))?'
    - 'ReadImage only supports the following types'
title:
  en: The input is neither a path string nor a NumPy array
  zh: 输入既不是路径字符串，也不是 NumPy 数组
advice:
  en: |
    `predict()` takes only a `str`, a `numpy.ndarray` or a list of those. It skips anything else, such as a PIL image, a `pathlib.Path`, bytes or `None`, so the result is empty.

    {% if value == 'None' %}
    1. The input was `None`. That is what `cv2.imread` returns for a wrong path or, on Windows, a non-ASCII one, so check the path.
    {% else %}
    {% if not value %}
    2. For a `pathlib.Path`, pass `str(path)`. For several inputs use a list, not a tuple or generator.
    {% endif %}
    {% if value != "b'" %}
    3. For a PIL image, pass a BGR array: `cv2.cvtColor(np.array(image.convert("RGB")), cv2.COLOR_RGB2BGR)`.
    {% endif %}
    {% if value != '<PIL' %}
    4. For an image's bytes, pass `cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)`. Write a PDF's bytes to a `.pdf` file first.
    {% endif %}
    {% endif %}
  zh: |
    `predict()` 只接受 `str`、`numpy.ndarray` 或由它们组成的列表。PIL 图像、`pathlib.Path`、bytes、`None` 等都会被跳过，所以结果为空。

    {% if value == 'None' %}
    1. 这次传入的是 `None`。路径不存在，或在 Windows 上路径含中文时，`cv2.imread` 就会返回 `None`，请检查路径。
    {% else %}
    {% if not value %}
    2. `pathlib.Path` 请转成 `str(path)`；多个输入要放在列表里，不能用元组或生成器。
    {% endif %}
    {% if value != "b'" %}
    3. PIL 图像请转成 BGR 数组：`cv2.cvtColor(np.array(image.convert("RGB")), cv2.COLOR_RGB2BGR)`。
    {% endif %}
    {% if value != '<PIL' %}
    4. 图片的字节数据请先解码：`cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)`；PDF 的字节数据要先写成 `.pdf` 文件。
    {% endif %}
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/common/batch_sampler/image_batch_sampler.py#L153
examples:
  match:
    - 'Not supported input data type! Only `numpy.ndarray` and `str` are supported! So has been ignored: <PIL.Image.Image image mode=RGB size=400x200>.'
    - 'TypeError: ReadImage only supports the following types:'
  no_match:
    - 'Not supported input data type! Only `str` are supported, but got: 3.'
