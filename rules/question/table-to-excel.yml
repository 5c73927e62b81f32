kind: answer
match:
  like:
    - '表格识别结果怎么导出 Excel'
    - '图片里的表格转 xlsx'
    - 'PP-StructureV3 能把表格保存成 excel 吗'
    - '如何提取 PDF 中的表格数据'
    - '表格结果转 DataFrame'
    - '识别的表格能输出 csv 吗'
    - '用 PaddleOCR 识别表格截图只得到一堆零散的文字，我想按行列拿到数据，应该用什么接口'
    - '现在只会 save_to_markdown，文档里的几张表格想分别存成 Excel 给业务同事'
    - 'pred_html 是一串标签，怎么把表格变成二维数组方便入库'
    - '扫描的对账单是表格形式，想批量转成 excel，有示例代码吗'
    - '2.x 会自动给每个表格生成 xlsx，3.x 要调用哪个方法'
    - '表格想要结构化的 json，每行一条记录，该怎么处理'
    - '新手请教，拍照的报表怎样变成 Excel 文件'
    - '只想导出文档里的表格，不要正文'
    - '表格内容怎么用 pandas 读出来'
    - '能不能把识别到的表格按行输出'
    - 'Export recognized table to Excel'
    - 'How to extract tables from a PDF as CSV'
    - 'Table image to pandas DataFrame'
    - 'Save tables as xlsx with PPStructureV3'
    - 'I run OCR on a price list and get a flat list of strings. How do I get the table as rows and columns?'
    - 'The result has the table as an html string only. I need structured data that I can load in a database.'
    - 'which pipeline should i use for convert table photo in excel sheet'
    - 'Is there a way to write every detected table to its own Excel file'
    - 'Extract table data from scanned bank statements'
    - 'Turn pred_html table into a list of rows'
    - '拍的纸质表格想直接生成 excel，用哪个功能'
    - '表格识别出来是 html，怎么存成 xlsx'
    - 'pdf 里的表批量导出 csv'
    - '想把表格按行读成列表写进数据库'
    - '普通 OCR 只给一堆文字，怎么还原成行列'
    - 'PP-StructureV3 的表格结果转 dataframe'
    - '新版本里图片转 excel 的示例代码在哪，表格用的'
    - '银行流水扫描件提取成 excel'
    - '表格识别 v2 如何导出文件'
    - '一页有几张表，能分别保存成 excel 吗'
    - '截图里的表想变成二维数组'
    - '报表识别后怎么得到结构化数据'
    - 'Photo of a table to Excel, which pipeline?'
    - 'Save recognised tables as CSV'
    - 'Get a pandas DataFrame from the table result'
    - 'OCR gives loose text, I need the table as rows and columns'
    - 'Export all tables in a PDF to xlsx with PP-StructureV3'
    - 'how to extract bank statement table to excel'
    - 'Turn pred_html of a table into a list of rows'
    - 'Example of image to spreadsheet export in the new version'
    - 'Saving the result into a csv. The table text is detected correctly but values get altered or omitted when I reconstruct it myself'
  unlike:
    - '导出的表格 Excel 里列宽能不能自动调整，希望增加'
    - '表格标注用的 Excel 模板在哪'
    - '在线网站下载表格 excel 按钮没反应'
    - '希望表格导出时保留背景色'
    - 'Please keep cell colours in the Excel export'
    - 'The demo site''s table export button does nothing'
    - 'Export the table model to a static graph'
  words:
    - [表格, 单元格, 表头, 报表, 有线表, 无线表, 三线表, table, cell, slanet, slanext, spreadsheet, 表, 清单, 流水, statement, 行列]
    - [excel, xlsx, csv, dataframe, pandas, 二维, 按行, 行列, 结构化, 提取, 导出, rows, extract, structured, export, xls, 数组, 列表, wps, list of, array]
when: {product: [ocr, structure], paddleocr: '>=3'}
title:
  en: How to get a table as an Excel file or as rows of data
  zh: 如何把表格导出为 Excel 或按行列读取
advice:
  en: |
    Use the table pipeline and `save_to_xlsx`, which writes one file for each table. Results from `PPStructureV3` have the same method and keys.

    ```python
    from paddleocr import TableRecognitionPipelineV2

    pipeline = TableRecognitionPipelineV2(use_doc_unwarping=False)
    for res in pipeline.predict("table.png"):  # or a PDF
        res.save_to_xlsx("output")
    ```

    1. For rows in Python or a CSV file, read each `table` in `res["table_res_list"]` with `pandas.read_html(io.StringIO(table["pred_html"]))[0]`. It turns `00123` into a number, unless `converters` gives `str` for that column.
    2. From PaddleOCR 3.2, the pipeline needs `python -m pip install "paddleocr[doc-parser]"`.
    3. The service returns each table as HTML, so convert it on the client in the same way.
  zh: |
    使用表格识别产线并调用 `save_to_xlsx`，每个表格保存为一个文件。`PPStructureV3` 的结果也有同样的方法和字段。

    ```python
    from paddleocr import TableRecognitionPipelineV2

    pipeline = TableRecognitionPipelineV2(use_doc_unwarping=False)
    for res in pipeline.predict("table.png"):  # 也可以是 PDF
        res.save_to_xlsx("output")
    ```

    1. 想在 Python 中按行列读取或转成 CSV，可对 `res["table_res_list"]` 中的每个 `table` 执行 `pandas.read_html(io.StringIO(table["pred_html"]))[0]`。它会把 `00123` 转成数字，需要保留时请通过 `converters` 把该列指定为 `str`。
    2. PaddleOCR 3.2 起，该产线需要先执行 `python -m pip install "paddleocr[doc-parser]"`。
    3. 服务化部署返回的表格是 HTML，请在客户端用同样的方法转换。
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/pipeline_usage/table_recognition_v2.html
  zh: https://www.paddleocr.ai/latest/version3.x/pipeline_usage/table_recognition_v2.html
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/layout_parsing/result_v2.py
  - https://github.com/PaddlePaddle/PaddleX/issues/4257
