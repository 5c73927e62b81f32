kind: notice
match:
  any:
    - 'No ccache found'
    - '用提供的模式无法找到文件|Could not find files for the given pattern'
    - 'which: no ccache in'
    - 'ṩ.{0,4}ģʽ'
title:
  en: The ccache warning is harmless
  zh: ccache 警告不影响使用
advice:
  en: |
    Paddle looks for `ccache` when it is imported, but uses it only to speed up compiling custom C++ operators. On Windows, the same search prints `INFO: Could not find files for the given pattern(s)`. Its Chinese form shows as a garbled line in a console that expects UTF-8.

    1. You can ignore it. If the program fails or stops afterwards, the cause is something else.
    2. To silence it, install ccache, for example with `conda install -c conda-forge ccache`.
  zh: |
    Paddle 导入时会查找 `ccache`，它只用来加速自定义 C++ 算子的编译。Windows 上的“信息: 用提供的模式无法找到文件”也是这次查找打印的，在按 UTF-8 显示的控制台里会变成一行乱码。

    1. 可以直接忽略。如果程序随后报错或退出，原因在别处。
    2. 想去掉这条提示，安装 ccache 即可，例如 `conda install -c conda-forge ccache`。
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/72526
  - https://github.com/PaddlePaddle/Paddle/blob/v3.3.1/python/paddle/utils/cpp_extension/extension_utils.py#L710
examples:
  match:
    - 'UserWarning: No ccache found. Please be aware that recompiling all source files may be required.'
    - '信息: 用提供的模式无法找到文件。'
    - 'which: no ccache in (/usr/local/bin:/usr/bin)'
    - '��Ϣ: ���ṩ��ģʽ�޷��ҵ��ļ���'
  no_match:
    - 'ccache: error: Failed to create directory /root/.ccache/tmp: Permission denied'
