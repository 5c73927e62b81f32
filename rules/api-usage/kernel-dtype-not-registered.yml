match:
  any:
    - 'kernel with key \((?P<device>\w+), \S+ (?P<dtype>\w+)\) of kernel ?(?P<op>\w+) ?is not registered'
    - 'Operator \(?(?P<op>\w+)\)? does not have kernel for \{? ?data_type\[(?P<dtype>[\w:]+)\]'
    - 'The data type of ''?\w+''? in (?P<op>\w+) must be [\[(].{0,80}but received (?P<dtype>\w+)'
    - 'Check data type error for op: (?P<op>[\w.]+), input: \w+, \w+\.dtype: (?P<dtype>\w+)'
  none:
    - 'Selected wrong Backend|view_dtype'
title:
  en: The operator does not support this data type
  zh: 算子不支持该数据类型
advice:
  en: |
    Most likely {{ op }} has no implementation for {{ dtype }} on this device.

    {% if dtype and 'float16' in dtype %}
    1. Use `float32`: turn off mixed precision (`use_amp`, `precision="fp16"`), or cast the model and its input. Most CPU kernels lack half precision, and `bfloat16` on a GPU needs compute capability 8.0.
    {% else %}
    2. Cast the input to a supported type, usually `x.astype("float32")` for images and features, and `int64` for labels and indices.
    {% endif %}
    3. If the type is already an ordinary one, this build lacks the kernel: run on another device, or upgrade Paddle.
  zh: |
    很可能是 {{ op }} 在当前设备上没有 {{ dtype }} 的实现。

    {% if dtype and 'float16' in dtype %}
    1. 改用 `float32`：关闭混合精度（`use_amp`、`precision="fp16"`），或转换模型和输入的类型。大多数 CPU kernel 不支持半精度，GPU 上的 `bfloat16` 需要 8.0 及以上的算力。
    {% else %}
    2. 把输入转成支持的类型：图片和特征一般用 `x.astype("float32")`，标签和索引用 `int64`。
    {% endif %}
    3. 如果已经是常规类型，说明当前安装包缺少这个 kernel，请换一种设备运行或升级 Paddle。
general:
  op: {en: 'the operator', zh: '该算子'}
  dtype: {en: 'this data type', zh: '该数据类型'}
sources:
  - https://github.com/PaddlePaddle/Paddle/blob/v3.3.1/python/paddle/base/data_feeder.py#L215
  - https://github.com/PaddlePaddle/Paddle/blob/v3.3.1/python/paddle/nn/functional/activation.py#L709
examples:
  match:
    - 'RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), float16) of kernel `conv2d` is not registered. Selected wrong DataType `float16`.'
    - 'NotFoundError: Operator (conv2d) does not have kernel for {data_type[uint8_t]; data_layout[Undefined(AnyLayout)]'
    - 'TypeError: The data type of ''x'' in relu must be [''float16'', ''uint16'', ''float32'', ''float64''], but received uint8.'
    - 'TypeError: (InvalidType) Check data type error for op: relu, input: x, x.dtype: uint8, and expected_dtype: bfloat16, float32, float64,'
    - 'The data type of x in relu must be [float16, float32], but received uint8.'
  no_match:
    - 'RuntimeError: (NotFound) The kernel with key (CPU, NCHW, float32) of kernel `flash_attn` is not registered. Selected wrong Backend `CPU`.'
