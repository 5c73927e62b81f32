match:
  like:
    - '服务化部署后 PDF 只返回前10页'
    - '接口最多只能解析十页'
    - '如何取消服务的 PDF 页数限制'
    - 'API 处理 PDF 页数不全'
    - '上传了 60 页的文件，请求成功但结果里只有 10 页，本地用 python 跑是全的'
    - 'docker 部署的 PaddleOCR-VL 解析长文档，第 10 页之后的内容都没有'
    - 'paddlex --serve 起的 OCR 服务，多页 pdf 后面的页被丢掉了，也没有提示'
    - 'layout-parsing 返回的数组长度总是 10，页数上限在哪里改'
    - '高稳定性部署只识别前几页，超过 10 页怎么办'
    - '调用服务时能不能把最大页数调大'
    - 'PP-StructureV3 接口返回的 markdown 只到第十页'
    - 'The API only returns the first 10 pages of my PDF'
    - 'How to remove the page limit in serving?'
    - 'Server processes only ten pages'
    - 'I post a 45 page document to /layout-parsing and get 10 results back, with no error.'
    - 'Docker deployment truncates PDFs after page 10'
    - 'Can I raise the maximum number of pages for one request?'
    - 'Locally all pages are parsed, through the HTTP endpoint just 10 pages'
    - 'pdf 解析不完整。八十页的文件通过接口传上去，结果只有前十页，也没报错'
    - '第 11 页开始就没了。本地脚本是全的，部署成服务就这样'
    - '不管传多少页，接口都只给 10 个结果'
    - '怎么解除服务的页数限制'
    - '长文档后面的内容被悄悄丢了，数了一下响应里正好十页'
    - 'max_num_input_imgs 写在哪里，我用的是 docker 部署'
    - '请求参数里能指定处理全部页吗，现在到第十页就停'
    - '返回的 markdown 只有文档开头一部分，服务日志显示只处理了 10 页'
    - '多页 tiff 调接口只识别前 10 张'
    - '招标文件三百多页，服务只解析十页，难道要自己拆开传'
    - '接口的 pdf 页数上限可以改成 100 吗'
    - '小文件正常，超过十页的调用结果就被截断'
    - 'PaddleOCR-VL compose 部署只能解析前 10 页 pdf'
    - 'PP-StructureV3 服务化 pdf 只出十页'
    - 'paddlex serve OCR 产线 ocrResults 最多 10 条'
    - 'PaddleOCR-VL 接口 numPages 显示 10，实际文件有 36 页，页数不对'
    - 'PaddleX 高稳定性部署如何放开 pdf 页数'
    - 'paddleocr-vl 容器里哪个配置控制最大页数'
    - 'PaddleOCR 自建 API 识别 PDF 后面的页都没有返回'
    - 'PP-StructureV3 命令行能跑完整本，http 调用只有前几页'
    - 'PaddleOCR-VL 服務只回傳前 10 頁'
    - 'paddle vl 服务处理论文，第十页以后的参考文献全没有'
    - 'PaddleX 服务端是不是默认限制 10 页'
    - 'PP-OCRv5 服务传整本扫描书只回来十页文字'
    - 'PDF is cut short by the server. I upload 70 pages and the response ends at the tenth.'
    - 'Everything from page 11 on is silently ignored by the API'
    - 'Always exactly ten results from the endpoint, whatever the document length'
    - 'How to lift the page limit on my own deployment'
    - 'The script parses all pages but the HTTP service only the first ten'
    - 'where to put max_num_input_imgs in docker setup'
    - 'Remaining pages are missing in the response for long files, short ones are fine'
    - 'Can a request ask for more than 10 pages?'
    - 'PaddleOCR-VL docker API handles only 10 pages of a PDF'
    - 'PP-StructureV3 serving truncates documents after ten pages'
    - 'paddlex serve max pages setting'
    - 'PaddleOCR-VL layoutParsingResults has only 10 items for my 52 page file over the API'
    - 'Process a whole book through the PaddleX service, it stops at page 10'
    - 'PaddleOCR server drops later pages of big PDFs, only ten come back'
    - 'Raise the number of pages accepted by the PaddleOCR-VL container'
    - 'PaddleX Triton deployment returns the first 10 pages only'
  unlike:
    - '服务处理 10 页要多少钱'
    - '接口文档第十页有错别字'
    - '请求返回的页数字段是什么类型'
    - 'What does the API cost per 10 pages?'
    - 'There is a typo on page 10 of the serving slides'
    - 'The first 10 requests of the day are rejected by my gateway'
  words:
    - ['10页', '10 页', 十页, 页数, 前几页, 后面的页, '10 pages', ten pages, page limit, first 10, '10 results', number of pages, page 10, '10頁', 十頁, 前十, 前10, 前 10, 第11, 第 11, 十一页, '10个', '10 个', '10条', '10 条', 十个, 后面的内容, 页上限, 全部页, max_num_input_imgs, first ten, page 11, only 10, only ten, '10 page', ten results, remaining pages, all pages, max pages, tenth]
    - [服务, 接口, 部署, 请求, api, serv, docker, endpoint, layout-parsing, request, http, 服務, 调用, compose, 容器, 响应, triton, hps, post, deploy, container, response]
  report_none: ['max_num_input_imgs\W{1,4}null']
when: {paddleocr: '>=3'}
title:
  en: The service reads only the first 10 pages by default
  zh: 服务默认只处理 PDF 的前 10 页
advice:
  en: |
    Add `Serving: {extra: {max_num_input_imgs: null}}` at the top level of the pipeline config file, or merge it into the `Serving` section if there is one. By default PaddleX serving reads 10 pages and drops the rest without a warning.

    1. If you have no config file, `paddlex --get_pipeline_config` followed by the pipeline name exports one.
    2. Restart the service with `--pipeline` pointing at that file. In Docker, mount it over the one in the container.
    3. On a hosted API whose configuration you cannot change, split the PDF.
  zh: |
    请在产线配置文件顶层加上 `Serving: {extra: {max_num_input_imgs: null}}`，文件中已有 `Serving` 时合并进去即可。PaddleX 服务化部署默认只处理 10 页，超出的页面会被直接忽略，不会有提示。

    1. 还没有配置文件的话，可用 `paddlex --get_pipeline_config` 加产线名导出。
    2. 用 `--pipeline` 指向该文件重启服务；Docker 部署时需挂载并覆盖容器内的配置文件。
    3. 使用无法修改配置的在线 API 时，请先拆分 PDF。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/serving/basic_serving/_pipeline_apps/_common/ocr.py#L33
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16871
examples:
  match:
    - '服务化部署 PP-StructureV3 后，PDF 只返回前10页'
  no_match:
    - '服务化部署后 PDF 只返回前10页，已配置 max_num_input_imgs: null'
