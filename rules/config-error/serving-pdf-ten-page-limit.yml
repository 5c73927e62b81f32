match:
  text:
    - '(?:只|仅)(?:能|会|有)?(?:识别|解析|返回|处理|输出)[了出到]?前? ?(?:10|十) ?页'
    - 'only (?:\w+ ){0,2}(?:the )?first (?:10|ten) pages|only (?:returns?|process(?:es)?|pars(?:es|e)) (?:10|ten) pages'
  report:
    - '--serve|serving|服务|接口|\bAPI\b|layout-parsing|docker'
  report_none:
    - max_num_input_imgs
    - '(?:如何|怎么|怎样|能否|能不能|想|希望)(?:设置|实现|才能|让它)(?:只|仅)|(?:如何|能否|能不能|想|希望)(?:只|仅)|(?:how (?:to|can I|do I)|want to) (?:\w+ ){0,2}only'
title:
  en: The service reads only the first 10 pages by default
  zh: 服务默认只处理 PDF 的前 10 页
advice:
  en: |
    This is most likely the default page limit of PaddleX serving, which drops later pages without a warning.

    1. Add `Serving: {extra: {max_num_input_imgs: null}}` at the top level of the pipeline config file. `paddlex --get_pipeline_config` followed by the pipeline name exports one.
    2. Restart the service with `--pipeline` pointing at that file. In Docker, mount it over the one in the container.
    3. On a hosted API whose configuration you cannot change, split the PDF.
  zh: |
    这很可能是 PaddleX 服务化部署默认的页数限制，超出的页面会被直接忽略，不会有提示。

    1. 在产线配置文件顶层加上 `Serving: {extra: {max_num_input_imgs: null}}`。配置文件可用 `paddlex --get_pipeline_config` 加产线名导出。
    2. 用 `--pipeline` 指向该文件重启服务；Docker 部署时需挂载并覆盖容器内的配置文件。
    3. 使用无法修改配置的在线 API 时，请先拆分 PDF。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/serving/basic_serving/_pipeline_apps/_common/ocr.py#L33
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16871
examples:
  match:
    - 服务化部署 PP-StructureV3 后，PDF 只返回前10页
    - The /layout-parsing API only returns the first 10 pages of my PDF
  no_match:
    - '服务里配置了 max_num_input_imgs: null，还是只返回前10页'
    - 'How can I process only the first 10 pages with the API?'
    - '接口如何只解析前10页'
