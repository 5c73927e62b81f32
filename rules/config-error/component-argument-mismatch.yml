match:
  any:
    - 'got an unexpected keyword argument \W?(?P<key>\w+)|missing \d required positional arguments?: \W?(?P<key>\w+)'
  all:
    - 'eval\((?:module_name|op_name)\)\('
  none:
    - 'out_channels|num_classes'
title:
  en: 'A config section does not fit the class that it names'
  zh: '配置项与它指定的类不匹配'
advice:
  en: |
    Every key beside `name` in a config section is passed to that class, and {{ key }} does not fit its constructor. Most likely the `name` was changed without the other keys, or the config is from another release.

    1. Copy the whole section from a shipped config of this checkout that uses the same class.
    2. Or compare the keys with the class's `__init__`, and add or remove them. A backbone of your own must also accept `in_channels` and set `self.out_channels`.
  zh: |
    配置中与 `name` 同级的键都会传给对应的类，而 {{ key }} 与它的构造函数对不上。很可能是只改了 `name` 而没有改其他键，或者配置来自别的版本。

    1. 在当前代码自带的配置里找一份使用同一个类的，把整段复制过来。
    2. 或者对照该类的 `__init__` 增删配置项。自定义的 backbone 还需要接收 `in_channels` 并设置 `self.out_channels`。
general:
  key:
    en: one of them
    zh: 其中一项
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/3609
examples:
  match:
    - |
      Traceback (most recent call last):
        File "ppocr/modeling/backbones/__init__.py", line 52, in build_backbone
          module_class = eval(module_name)(**config)
      TypeError: __init__() got an unexpected keyword argument 'model_name'
  no_match:
    - |
      Traceback (most recent call last):
        File "ppocr/modeling/heads/__init__.py", line 52, in build_head
          module_class = eval(module_name)(**config)
      TypeError: __init__() missing 1 required positional argument: 'out_channels'
