match:
  any:
    - 'Variable dtype not match, ?Variable \[.{0,60}need tensor with dtype (?P<want>[\w.]+) but load tensor with dtype (?P<got>[\w.]+)'
  none:
    - 'bfloat16'
title:
  en: The saved weights have another data type
  zh: 加载的权重与模型的数据类型不一致
advice:
  en: |
    A parameter{% if want and got %} of type {{ want }} was given a value of type {{ got }}{% else %} was given a value of another type{% endif %}. Most likely the weights were saved in mixed precision or converted through NumPy.

    1. Cast the floating-point entries to the model's type before loading, for example `value.astype("float32")`.
    2. If they come from mixed-precision training at level O2, use the same AMP settings to evaluate or export them.
  zh: |
    模型参数的类型是 {{ want }}，加载的数值却是 {{ got }}。很可能是权重以混合精度保存，或者经过了 NumPy 转换。

    1. 加载前把其中的浮点参数转成模型的类型，例如 `value.astype("float32")`。
    2. 如果权重来自 O2 级别的混合精度训练，评估和导出时请使用相同的 AMP 配置。
general:
  want: {en: 'one kind', zh: '一种类型'}
  got: {en: 'another', zh: '另一种类型'}
sources:
  - https://github.com/PaddlePaddle/Paddle/blob/v3.3.1/python/paddle/base/dygraph/tensor_patch_methods.py
examples:
  match:
    - 'AssertionError: Variable dtype not match, Variable [ linear_0.w_0 ] need tensor with dtype paddle.float32 but load tensor with dtype paddle.float64'
  no_match:
    - 'AssertionError: Variable dtype not match, Variable [ linear_0.w_0 ] need tensor with dtype paddle.float32 but load tensor with dtype paddle.bfloat16'
