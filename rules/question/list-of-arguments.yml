kind: answer
match:
  like:
    - 'PaddleOCR() 有哪些参数'
    - '参数说明文档在哪里'
    - '有没有完整的参数列表'
    - '初始化时都能传什么参数'
    - '哪里能查到每个参数的含义和默认值'
    - '3.x 的 API 文档在哪'
    - 'predict 方法支持哪些参数'
    - '命令行的全部选项怎么查看'
    - '新版本的参数名都变了，有对照说明吗'
    - '求一份所有可配置参数的解释'
    - '快速开始只给了三个参数，其余的在哪看'
    - '构造函数的入参有手册吗'
    - 'IDE 里只提示 kwargs，怎么知道能传哪些参数'
    - '想调参但找不到参数表'
    - 'Python 接口的参数详解'
    - 'Where is the list of all arguments'
    - 'What parameters does PaddleOCR() accept'
    - 'Is there an API reference for the constructor'
    - 'Where are the options and their defaults documented'
    - 'How do I see every command line flag'
    - 'Which arguments can predict() take'
    - 'I cannot find documentation of the parameters in 3.x'
    - 'Full list of configuration options'
    - 'Is there a page that explains each parameter'
    - 'Which of the 2.x parameters still exist'
  unlike:
    - 'limit_side_len 参数是什么意思'
    - '文字漏检怎么调参'
    - '模型的参数量是多少'
    - '服务化部署时怎么传参数'
    - '训练配置文件的参数说明'
    - '报错 Unknown argument: use_gpu'
    - 'How many parameters does the model have'
    - 'Which parameters should I tune for small text'
    - 'Where is the pipeline config file'
  words:
    - [参数, 入参, 选项, api, argument, parameter, option, flag]
    - [哪, 列表, 全部, 所有, 完整, 说明, 详解, 手册, 文档, 参数表, 什么参数, list, all, every, each, document, reference, manual, accept, which]
when: {product: ocr, caller: python}
title:
  en: Where the arguments of `PaddleOCR()` are listed
  zh: 在哪里查看 `PaddleOCR()` 的参数说明
advice:
  en: |
    {% if has('paddleocr<3') %}
    In 2.x, `paddleocr --help` lists them, and `PaddleOCR()` takes the same names. Most are defined, with their defaults, in [`tools/infer/utility.py`](https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/tools/infer/utility.py). The 3.x pages do not apply to your version.
    {% else %}
    They are on the [OCR pipeline page](https://www.paddleocr.ai/latest/en/version3.x/pipeline_usage/OCR.html), in the tables under the Python example: one for `PaddleOCR()` and one for `predict()`. Click the collapsed headings to open them. For your installed version, run `paddleocr ocr --help`, whose model and threshold options have the same names in Python.

    1. A default of `None` means that the value comes from the pipeline's config. To see it, call `ocr.export_paddlex_config_to_yaml("ocr.yaml")`.
    2. Older tutorials use the 2.x names. Some were renamed (`det_db_thresh` to `text_det_thresh`), and others, such as `use_gpu` and `use_dilation`, are gone.
    {% endif %}
  zh: |
    {% if has('paddleocr<3') %}
    2.x 可以用 `paddleocr --help` 列出全部参数，`PaddleOCR()` 使用同样的名称。大部分参数及其默认值定义在 [`tools/infer/utility.py`](https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/tools/infer/utility.py) 中。3.x 的文档不适用于你的版本。
    {% else %}
    见[通用 OCR 产线文档](https://www.paddleocr.ai/latest/version3.x/pipeline_usage/OCR.html)中 Python 示例下方的表格，`PaddleOCR()` 和 `predict()` 各有一张，点击折叠的标题即可展开。要查看所装版本支持的参数，请执行 `paddleocr ocr --help`，其中模型和阈值相关的选项在 Python 中同名。

    1. 默认值为 `None` 表示取产线配置中的值，可以用 `ocr.export_paddlex_config_to_yaml("ocr.yaml")` 导出查看。
    2. 旧教程用的是 2.x 的参数名，其中一部分已改名（如 `det_db_thresh` 改为 `text_det_thresh`），`use_gpu`、`use_dilation` 等则已移除。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v3.7.0/paddleocr/_pipelines/ocr.py#L44
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v3.7.0/paddleocr/_common_args.py
