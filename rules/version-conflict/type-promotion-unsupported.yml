confidence: certain
match:
  any:
    - 'Type promotion only support calculations(?: between floating-point numbers and between complex and real numbers\. But got different data type x: (?P<x>\w+), y: (?P<y>\w+))?'
title:
  en: Paddle 3 does not mix these data types
  zh: Paddle 3 不再自动转换这两种数据类型
advice:
  en: |
    The operation combines {{ x }} with {{ y }}. Paddle 3 converts automatically only between floating-point (and complex) types, whereas 2.6 accepted this line.

    1. Cast one operand on the last line of your code in the traceback: `a * b.astype(a.dtype)`. Masks and `int32`/`int64` pairs are the usual cases.
    2. If that line is in PaddleOCR or another toolkit, update it to a release for Paddle 3, or run the old code on Paddle 2.6.
  zh: |
    这一步运算的两个输入分别是 {{ x }} 和 {{ y }}。Paddle 3 只在浮点（及复数）类型之间自动转换，而同样的代码在 2.6 上可以运行。

    1. 在堆栈中最后一行业务代码处显式转换，例如 `a * b.astype(a.dtype)`。常见于 mask 运算和 `int32`、`int64` 混用。
    2. 如果这行代码在 PaddleOCR 等套件里，请升级到适配 Paddle 3 的版本，或者用 Paddle 2.6 运行旧代码。
general:
  x: {en: 'one data type', zh: '一种类型'}
  y: {en: 'another', zh: '另一种类型'}
sources:
  - https://github.com/PaddlePaddle/Paddle/blob/v3.3.1/paddle/phi/common/type_promotion.h#L221
examples:
  match:
    - 'TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between complex and real numbers. But got different data type x: float32, y: int64.'
    - 'Type promotion only support calculations'
