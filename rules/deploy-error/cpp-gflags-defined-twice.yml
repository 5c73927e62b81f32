kind: cause
confidence: likely
match:
  any:
    - 'multiple definition of \W?fL\w+::FLAGS_(?P<flag>\w+)|flag \W?(?:\w+)\W? was defined more than once'
  report_none:
    - 'import paddle|from paddle'
title:
  en: The demo and Paddle define the same command-line flag
  zh: demo 与 Paddle 定义了同名的命令行参数
advice:
  en: |
    Your program and the Paddle inference library both define {{ flag }} with gflags, which most likely clash because the library is linked statically.

    1. On Linux, link the shared library: `-DWITH_STATIC_LIB=OFF`.
    2. Or rename the flag in the demo's `args.cpp` and `args.h`, and wherever it is used.
  zh: |
    你的程序和 Paddle 预测库都用 gflags 定义了 {{ flag }}，很可能因为静态链接而冲突。

    1. Linux 下改为链接动态库：`-DWITH_STATIC_LIB=OFF`。
    2. 或者在 demo 的 `args.cpp`、`args.h` 及所有用到的地方给该参数改名。
general:
  flag:
    en: a flag
    zh: 同一个参数
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/10602
examples:
  match:
    - 'libpaddle_inference.a(place.cc.o):(.bss+0x0): multiple definition of `fLB::FLAGS_benchmark'''
  no_match:
    - 'multiple definition of `main'''
    - |
      python -c "import paddle"
      ERROR: flag 'logtostderr' was defined more than once
