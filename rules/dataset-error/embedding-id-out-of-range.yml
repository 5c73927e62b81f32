match:
  - any:
      - 'Id should (?:be )?smaller than (?P<size>\d+)(?:,? but received an id value: ?(?P<value>-?\d+))?'
      - 'Id should (?:be )?no less than 0,? but received an id value: ?(?P<value>-\d+)'
      - 'OP\((?:fluid\.layers\.)?embedding\) expected >= 0 and < ?(?P<size>\d+)(?:,? but got (?P<value>-?\d+))?'
      - 'received ids\[i\]: ?(?P<value>\d+) >= row_number: ?(?P<size>\d+)'
      - 'received ids\[i\]: ?(?P<value>-\d+) < 0'
      - '(?:embedding_kernel|lookup_table(?:_v2)?_op)\.cu\S* Assertion ?id (?:< N|>= 0) ?failed(?:\. Id should smaller than (?P<size>\d+) but received an id value: ?(?P<value>\d+))?'
  - any:
      - 'Expected ids\[i\] < row_number'
title:
  en: '{% if size == ''1024'' and not (value and value|length > 8) %}A KIE box lies outside its image{% else %}An id is outside the embedding table{% endif %}'
  zh: '{% if size == ''1024'' and not (value and value|length > 8) %}KIE 标注框超出图片范围，导致 Embedding 索引越界{% else %}Embedding 索引越界{% endif %}'
advice:
  en: |
    {% if value and value|length > 8 %}
    An embedding{% if size %} with {{ size }} rows{% endif %} was asked for row {{ value }}. A number that large is most likely not a real id, but memory read as the wrong type or never initialised.

    1. Cast the ids to `int64` where they are made, and declare the input as `int64` too.
    2. Print `ids.dtype`, `ids.min()` and `ids.max()` just before the embedding. Look for a NaN cast to an integer, an unfilled `empty()` array, or a hash that was not reduced modulo the table size.
    3. If the printed ids are valid, run the same batch on the CPU. If only the GPU fails, an earlier operator or the GPU build is at fault, and no general fix is known.
    {% elif value and value|int < 0 and size and size != '1024' %}
    An embedding with {{ size }} rows was asked for row {{ value }}, and ids cannot be negative. Most likely that value stands for padding or an unknown word.

    1. Print `ids.min()` before the embedding, and find where the value is made.
    2. Map it to a real row, such as `padding_idx` or the unknown token's id.
    {% elif value and value|int < 0 %}
    An embedding{% if size %} with {{ size }} rows{% endif %} was asked for row {{ value }}, and ids cannot be negative. In KIE (LayoutXLM), box coordinates, widths and heights are the ids, so the likely cause there is a box that starts outside its image or has its corners reversed.

    1. For KIE, run the script below on the training and evaluation labels. Clip each box that it prints to the image, with the top-left corner first.
    2. If those images are rotated photos, apply the EXIF rotation (`ImageOps.exif_transpose`), save them and label them again.
    3. For any other model, print `ids.min()` before the embedding. A padding or unknown-word value such as -1 has to be mapped to a real row, such as `padding_idx`.
    {% elif size == '1024' %}
    An embedding table with {{ size }} rows was asked for {% if value %}row {{ value }}{% else %}a row past its end{% endif %}. That is the size of the box-position table in KIE models (LayoutXLM), so most likely a labelled box lies outside its image: PaddleOCR scales coordinates to 0–1000 without clipping them{% if value %}, and {{ value }} is a corner beyond the right or bottom edge{% endif %}.

    1. Run the script below on the training and evaluation labels. It prints each box that leaves its image.
    2. Correct or clip those `points`. If the images were resized or cropped after labelling, transform the coordinates too. Do not enlarge the table: the pretrained weights would no longer fit.
    3. If a printed image is a rotated photo, the labelling tool and OpenCV disagree about its EXIF orientation. Save it upright without that tag, and check its boxes again.
    4. If this is not a KIE model, the vocabulary is larger than the table: set `num_embeddings` to at least the largest id plus 1.
    {% else %}
    An embedding{% if size %} with {{ size }} rows{% endif %} was asked for {% if value %}row {{ value }}{% else %}a row that it does not have{% endif %}. Most likely the data's vocabulary is larger than the table, whose ids run from 0 to its size minus 1.

    1. Print `ids.min()` and `ids.max()` over the dataset. Set `num_embeddings` (`size[0]` in Fluid) to at least the largest id plus 1, counting padding and unknown tokens.
    2. Use the dictionary or tokenizer that the weights were trained with. If it is the position table (512 or 514 rows), truncate the sequences instead.
    3. If this is a KIE (LayoutXLM) model, check that every box's `points` lie inside its image.
    {% endif %}
  zh: |
    {% if value and value|length > 8 %}
    Embedding 表{% if size %}只有 {{ size }} 行，却{% endif %}收到了索引 {{ value }}。这么大的数很可能不是真实的 id，而是数据类型不对或内存未初始化读出来的脏值。

    1. 生成 id 时就转成 `int64`，网络输入也声明为 `int64`。
    2. 在 embedding 之前打印 `ids.dtype`、`ids.min()` 和 `ids.max()`，排查 NaN 转整数、`empty()` 数组未赋值、哈希值未按表大小取模等情况。
    3. 如果打印出的 id 都正常，用 CPU 跑同一个 batch。只有 GPU 报错的话，问题出在前面的算子或 GPU 安装包，目前没有通用的解决办法。
    {% elif value and value|int < 0 and size and size != '1024' %}
    Embedding 表（共 {{ size }} 行）收到了索引 {{ value }}，而索引不能是负数。这个值很可能表示填充或未登录词。

    1. 在 embedding 之前打印 `ids.min()`，找到该值的来源。
    2. 把它映射到真实存在的行，例如 `padding_idx` 或未登录词的 id。
    {% elif value and value|int < 0 %}
    Embedding 表{% if size %}（共 {{ size }} 行）{% endif %}收到了索引 {{ value }}，而索引不能是负数。KIE（LayoutXLM）把标注框的坐标和宽高当作索引，所以如果是 KIE 任务，很可能是某个框超出了图片左侧或上方，或者两个角点写反了。

    1. KIE 任务请用下面的脚本检查训练集和验证集，把输出的框裁剪到图片范围内，并保证左上角在前。
    2. 如果这些图片是旋转过的照片，先按 EXIF 方向转正（`ImageOps.exif_transpose`）并保存，再重新标注。
    3. 其他模型请在 embedding 之前打印 `ids.min()`。用 -1 表示的填充或未登录词要映射到真实存在的行，例如 `padding_idx`。
    {% elif size == '1024' %}
    Embedding 表只有 {{ size }} 行，却收到了{% if value %}索引 {{ value }}{% else %}越界的索引{% endif %}。这正是 KIE 模型（LayoutXLM）坐标位置表的大小，很可能是有标注框超出了图片范围：PaddleOCR 会把坐标归一化到 0–1000 但不做截断{% if value %}，{{ value }} 说明有角点落在了图片右边界或下边界之外{% endif %}。

    1. 用下面的脚本检查训练集和验证集的标注，它会列出所有越界的框。
    2. 修正这些框的 `points`，或裁剪到图片范围内。如果图片在标注后缩放、裁剪过，坐标也要同步变换。不要调大 embedding 表，否则预训练权重就对不上了。
    3. 如果列出的是旋转过的照片，说明标注工具和 OpenCV 对 EXIF 方向的处理不一致。把图片转正、去掉方向信息后保存，再核对标注框。
    4. 如果不是 KIE 模型，则是词表比 embedding 表大：把 `num_embeddings` 设为不小于最大 id 加 1。
    {% else %}
    Embedding 表{% if size %}只有 {{ size }} 行，却{% endif %}收到了{% if value %}索引 {{ value }}{% else %}越界的索引{% endif %}。合法索引是 0 到表大小减 1，很可能是数据的词表比 embedding 表大。

    1. 统计整个数据集的 `ids.min()` 和 `ids.max()`，把 `num_embeddings`（Fluid 中是 `size[0]`）设为不小于最大 id 加 1，填充符和未登录词也要算在内。
    2. 使用与权重配套的字典或 tokenizer。如果越界的是位置表（512 或 514 行），应当截断序列长度。
    3. 如果是 KIE（LayoutXLM）模型，请检查每个标注框的 `points` 是否都在图片范围内。
    {% endif %}
general:
  size:
    en: a fixed number of
    zh: 固定
  value:
    en: an id outside it
    zh: 越界值
ask:
  en: the config or model that you ran, and the label line of one failing sample
  zh: 所用的配置文件或模型，以及一条出错样本的标注
script: |
  {% if (size == '1024' or not size and value and value|int < 0) and not (value and value|length > 8) %}
  import json, os
  from PIL import Image, ImageOps

  DATA_DIR = "train_data/kie/image"
  LABEL_FILE = "train_data/kie/train.json"

  for n, line in enumerate(open(LABEL_FILE, encoding="utf-8"), 1):
      if "\t" in line:
          name, label = line.split("\t", 1)
          w, h = ImageOps.exif_transpose(Image.open(os.path.join(DATA_DIR, name))).size
          for box in json.loads(label):
              if not all(0 <= x <= w and 0 <= y <= h for x, y in box["points"]):
                  print(n, name, f"{w}x{h}", box["points"])
  {% endif %}
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/7048
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/data/imaug/label_ops.py
  - https://github.com/PaddlePaddle/PaddleOCR/issues/5914
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17306
  - https://github.com/PaddlePaddle/Paddle/issues/13777
examples:
  match:
    - 'Error: ../paddle/phi/kernels/gpu/embedding_kernel.cu:45 Assertion `id < N` failed. Id should smaller than 1024 but received an id value: 1207.'
    - 'Error: C:\home\workspace\Paddle\paddle\phi\kernels\gpu\embedding_kernel.cu:40 Assertion `id >= 0` failed. Id should no less than 0 but received an id value: -3.'
    - |
      ValueError: (InvalidArgument) Variable value (input) of OP(fluid.layers.embedding) expected >= 0 and < 5000, but got 5000. Please check input value.
        [Hint: Expected ids[i] < row_number, but received ids[i]:5000 >= row_number:5000.]
    - 'ValueError: (InvalidArgument) Variable value (input) of OP(embedding) expected >= 0 and < 512, but got 4575657222473777152. Please check input value.'
    - 'paddle.fluid.core.EnforceNotMet: Enforce failed. Expected ids[i] < row_number, but received ids[i]:11 >= row_number:10.'
    - '[Hint: Expected ids[i] >= 0, but received ids[i]:-50 < 0:0.]'
    - 'kie训练报错，Error: ../paddle/phi/kernels/gpu/embedding_kernel.cu:40 Assertion `id >= 0` failed.'
    - 'Expected ids[i] < row_number'
  no_match:
    - 'ValueError: (InvalidArgument) The value of label expected >= 0 and < 7, or == -100, but got 15.'
