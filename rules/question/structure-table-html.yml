kind: answer
match:
  like:
    - 'PP-StructureV3 输出的 markdown 里表格是 html'
    - 'structure 的 md 如何去掉 div 标签'
    - '版面解析能输出纯 markdown 表格而不是 html 吗'
    - 'PPStructureV3 表格想要竖线格式的 md'
    - 'markdown 结果夹杂大量 html 代码'
    - '版面解析v3 的 html 表格怎么转 markdown'
    - 'structurev3 保存的 md 里图片和标题都包在居中的 div 里，喂给大模型很浪费 token，能关掉吗'
    - '我的编辑器不渲染 html，版面解析生成的 markdown 表格显示成一堆 tr td'
    - '为什么 save_to_markdown 出来的表格是 <table> 而不是标准语法，用的 PPStructureV3'
    - '做 RAG 切分时 md 中的 html 标签不好处理，structure 有没有干净一点的输出'
    - 'PP-StructureV3 的 md 文件里出现 html body 标签正常吗'
    - '希望拿到的是管道符分隔的 markdown 表格，版面解析有这个参数吗'
    - '图片能不能用 md 原生语法，不要 img 标签，产线是 PP-StructureV3'
    - 'structure 转 md 不想要 html 样式'
    - '版面解析 markdown 中 div style text-align center 怎么去除'
    - 'PPStructureV3 表格为啥不是 md 格式而是网页标签'
    - 'PP-StructureV3 markdown contains HTML tables'
    - 'Get pipe tables in markdown from PPStructureV3'
    - 'Remove div tags from structure markdown output'
    - 'Pure markdown without HTML in layout parsing'
    - 'The md file from PPStructureV3 has every table as html and body tags. My viewer cannot show it, can I get normal syntax?'
    - 'I feed the structure v3 markdown to an LLM and the centered div wrappers are just noise. How to disable them?'
    - 'why table is html inside .md, i expect markdown table from pp structure'
    - 'Convert PP-StructureV3 html table to GitHub flavored markdown'
    - 'Option for plain markdown image links instead of img tags in PPStructureV3'
    - 'Structure pipeline mixes HTML into the Markdown'
  unlike:
    - 'markdown 表格的 html 里尖括号没有转义'
    - '文档网站的 markdown 标签页渲染坏了'
    - '希望增加整页 html 输出，而不只是 markdown'
    - 'README.md 里的 html 表格显示错位'
    - 'Special characters are not escaped in the markdown''s HTML'
    - 'Broken html tag in README.md'
    - 'Feature request: EPUB besides markdown and html'
  words:
    - [html, div, 标签, 竖线, 管道, '<t', tag, pipe]
    - [markdown, md]
when: {product: structure, paddleocr: '>=3'}
title:
  en: Why PP-StructureV3's Markdown holds HTML, and how to get plain Markdown
  zh: PP-StructureV3 的 Markdown 为什么带 HTML，如何得到纯 Markdown
advice:
  en: |
    Tables are written as HTML on purpose, because Markdown's own tables cannot hold merged cells, and no option changes that. `res.save_to_markdown("output", pretty=False)` drops the centring `<div>` wrappers and writes pictures as ordinary Markdown links.

    1. For a pipe table, convert each `table` in `res["table_res_list"]` yourself: `pandas.read_html(io.StringIO(table["pred_html"]), header=0)[0].to_markdown(index=False)`. This needs `tabulate`, and repeats the text of a merged cell.
  zh: |
    表格固定输出为 HTML，因为 Markdown 原生表格无法表示合并单元格，没有参数可以改变这一点。使用 `res.save_to_markdown("output", pretty=False)` 可以去掉居中用的 `<div>`，图片也会改为普通的 Markdown 链接。

    1. 需要 Markdown 原生表格时，可自行转换 `res["table_res_list"]` 中的每个 `table`：`pandas.read_html(io.StringIO(table["pred_html"]), header=0)[0].to_markdown(index=False)`。这需要安装 `tabulate`，合并单元格的内容会被重复填入。
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/pipeline_usage/PP-StructureV3.html
  zh: https://www.paddleocr.ai/latest/version3.x/pipeline_usage/PP-StructureV3.html
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/layout_parsing/result_v2.py
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/common/result/mixin.py
