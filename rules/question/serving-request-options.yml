kind: answer
match:
  like:
    - '服务化部署时怎么传 predict 的参数'
    - '请求里传的参数不生效'
    - '接口怎么设置检测阈值'
    - 'HTTP 调用如何关闭 use_doc_unwarping'
    - 'python 里的 text_det_limit_side_len 在服务接口里叫什么参数'
    - '我在请求 json 里加了 use_chart_recognition: true，返回的 model_settings 里还是 false'
    - 'PaddleOCR-VL 服务的请求支持哪些参数'
    - '每次请求想用不同的 layout_threshold，不重启服务可以吗'
    - '调用 layout-parsing 接口时开关选项写了没反应，也不报错'
    - '服务接口的参数名是驼峰还是下划线'
    - '本地脚本调好的参数，换成 api 调用之后要怎么带上'
    - 'paddlex --serve 的接口字段说明在哪里看'
    - '请求中打开方向分类的开关为什么没用'
    - 'OCR 服务能在请求里调 unclip_ratio 参数吗'
    - '服务端忽略了我传的选项'
    - 'PP-StructureV3 接口怎么按请求关掉公式识别的开关'
    - 'How to pass predict parameters to the serving API'
    - 'Options in my request are ignored by the service'
    - 'Set the detection threshold per HTTP request'
    - 'I send use_doc_orientation_classify false in the JSON request but nothing changes'
    - 'What is the API field for text_det_limit_side_len?'
    - 'List of request parameters for /layout-parsing'
    - 'Are serving options camelCase or snake_case?'
    - 'Change settings for one request without restarting the server'
    - 'The PaddleOCR-VL-1.5 endpoint does not apply my arguments'
    - 'How do I use the same flags as in Python when calling the OCR service?'
  unlike:
    - '希望接口增加一个回调地址参数'
    - '服务文档的参数表有错别字'
    - 'server 模型的参数量是多少'
    - 'Python API 的参数太多了，建议精简'
    - 'Feature request: add a priority field to the API'
    - 'How many parameters does the server model have?'
  words:
    - [服务, 接口, 请求, http, serv, api, request, endpoint]
    - [参数, 阈值, 选项, 开关, 字段, use_, param, option, threshold, field, setting, argument, flag]
when: {paddleocr: '>=3'}
title:
  en: How to pass prediction options in a request to the service
  zh: 如何在服务请求中传入预测参数
advice:
  en: |
    Put them in the JSON body in camelCase: `use_doc_unwarping` becomes `useDocUnwarping`, and `layout_threshold` becomes `layoutThreshold`. A name that the service does not know, including the snake_case one, is ignored without an error.

    ```json
    {"file": "...", "fileType": 1, "useDocUnwarping": false}
    ```

    1. Open `/docs` on the running service to see the fields that its version accepts.
    2. A request cannot turn on a model that was not loaded. For PaddleOCR-VL's orientation and unwarping, first set `use_doc_preprocessor: True` in the pipeline file. Both then run unless a request turns them off.
    3. Models can be changed only in the pipeline file.
    4. Set per-class layout thresholds there too. JSON turns the class numbers into strings, so a dictionary in `layoutThreshold` leaves every class at 0.5.
  zh: |
    把参数写在 JSON 请求体里，名称用驼峰形式：`use_doc_unwarping` 对应 `useDocUnwarping`，`layout_threshold` 对应 `layoutThreshold`。服务不认识的字段（包括下划线写法）会被直接忽略，不会报错。

    ```json
    {"file": "...", "fileType": 1, "useDocUnwarping": false}
    ```

    1. 打开服务的 `/docs` 页面，可以看到当前版本支持的全部字段。
    2. 请求无法开启启动时没有加载的模型。PaddleOCR-VL 要使用方向分类和扭曲矫正，需先在产线配置文件中设置 `use_doc_preprocessor: True`，之后两者默认都会执行，不需要的请在请求中关闭。
    3. 模型只能在产线配置文件中修改。
    4. 按类别设置的版面阈值也要写在配置文件里：JSON 会把类别编号变成字符串，`layoutThreshold` 传字典时所有类别都会按 0.5 处理。
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/inference_deployment/serving/serving.html
  zh: https://www.paddleocr.ai/latest/version3.x/inference_deployment/serving/serving.html
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/serving/schemas/ocr.py
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/serving/schemas/paddleocr_vl.py
  - https://github.com/PaddlePaddle/PaddleOCR/blob/main/docs/version3.x/pipeline_usage/PaddleOCR-VL.md
  - https://github.com/PaddlePaddle/PaddleX/issues/4091
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/object_detection/processors.py#L737
