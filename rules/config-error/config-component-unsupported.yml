match:
  - any:
      - '\b(?P<part>backbone|neck|head|loss|metric|post process|transform|DataSet) only support ?\['
      - 'when model typ[se] is \w+, backbone only support'
  - any:
      - 'AssertionError'
    all:
      - 'assert alg in \['
  - any:
      - 'name ''(?P<part>\w+)'' is not defined'
    all:
      - 'eval\(op_name\)'
  - any:
      - 'name ''?(?P<part>(?-i:Rec(?:Con)?Aug|\w*RecResizeImg|[A-Z]\w+LabelEncode))''? is not defined'
    none:
      - 'File "'
title:
  en: The config names a component that this code does not have
  zh: 配置中的组件在当前代码里不存在
advice:
  en: |
    A name in the config{% if part %} ({{ part }}){% endif %} is not one that this checkout supports. Most likely the config is from another PaddleOCR release, or the name is misspelled.

    1. Take the code and the config from the same release: PP-OCRv4 needs 2.7 or later, and PP-OCRv5 needs 3.0 or later. Upgrading the pip package does not update a cloned `tools/train.py`.
    2. Compare the name with the supported ones, including case. For a backbone, `Architecture.model_type` decides which are allowed.
    3. For a class of your own, import it in the `__init__.py` shown in the traceback and add it to the list there. A new `algorithm` goes in the list in `tools/program.py`.
  zh: |
    配置中的某个名称{% if part %}（{{ part }}）{% endif %}不在当前代码支持的范围内。很可能是配置来自其他版本的 PaddleOCR，或者名字写错了。

    1. 代码和配置要来自同一个版本：PP-OCRv4 需要 2.7 及以上，PP-OCRv5 需要 3.0 及以上。升级 pip 包不会更新克隆下来的 `tools/train.py`。
    2. 对照支持列表检查拼写和大小写。可用的 backbone 取决于 `Architecture.model_type`。
    3. 自己新增的类要在报错所示的 `__init__.py` 中导入并加入支持列表；新的 `algorithm` 要加到 `tools/program.py` 的列表里。
general:
  part:
    en: a component
    zh: 某个组件
ask:
  en: the config and the branch or tag of your checkout
  zh: 配置文件，以及代码的分支或 tag
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/main/ppocr/modeling/backbones/__init__.py
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/postprocess/__init__.py
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/tools/program.py
examples:
  match:
    - 'AssertionError: post process only support [''DBPostProcess'', ''EASTPostProcess'']'
    - 'AssertionError: when model typs is rec, backbone only support'
    - |
      File "/home/user/PaddleOCR/tools/program.py", line 645, in preprocess
          assert alg in [
      AssertionError
    - |
      File "/home/user/PaddleOCR/ppocr/data/imaug/__init__.py", line 77, in create_operators
          op = eval(op_name)(**param)
        File "<string>", line 1, in <module>
      NameError: name 'RecConAug' is not defined
    - 'NameError: name ''RecConAug'' is not defined'
  no_match:
    - |
      Traceback (most recent call last):
        File "app.py", line 8, in <module>
          main()
      NameError: name 'DecodeImage' is not defined
