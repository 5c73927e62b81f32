kind: answer
match:
  like:
    - '合并单元格还原得不对，有参数可以调吗'
    - '无线表格行列错乱如何优化'
    - '财务报表解析后数字串到了旁边一列。试了好几份 PDF 都有这种情况，模型都是默认的，该从哪里调整？'
    - '表格里有空白格的时候后面的内容整体往前偏移，导出的 excel 和原图对不上'
    - '跨行跨列的复杂表格 rowspan colspan 不准，请问怎么提高结构准确率'
    - '服务化部署版面解析v3，相邻的单元格识别为空或内容缺失，换成老的表格产线反而没问题'
    - '长表格识别到后半部分就乱了，最后几行全挤在一个格子里'
    - 'Wrong rowspan and colspan for merged cells'
    - 'Cell detection looks perfect but the HTML is wrong. The picture with red boxes matches my table, yet values end up under another header.'
    - 'How to improve table structure accuracy? On bank statements the amounts are misaligned by one column whenever a cell is empty.'
    - 'PPStructureV3 messes up tables with multi level headers, is there any parameter I can tune'
    - 'The exported xlsx has extra columns and text in incorrect cells, although OCR reads every word of the table'
    - 'Two table rows are merged in one, this happen on most of my invoices with the v2 table pipeline'
    - 'Table layout broken after parsing, last rows are dropped from pred_html'
    - '表格结构识别不准确，怎么优化'
    - '识别出的表格内容对不上列。rec_texts 顺序是对的，说明 OCR 没问题，转成表格就错位了'
    - '复杂表头的表格转 md 出现明显错行，多个文件都验证过，该如何调整'
    - '单元格里多行文字被拆到不同行，表格整体乱了'
    - 'Values land in the wrong column of the parsed table, text itself is right'
    - '有线表格的行列经常对不齐，有没有按检测到的单元格来生成 html 的选项'
    - '无线表总是错位，应该换端到端模式还是单元格检测模式'
    - '表格错行是普遍现象，几百份报告都这样，有哪些参数可以试'
    - '单元格检测都是对的，最后拼出来的表格结构却不对，哪个开关控制这一步'
    - '提高合并单元格还原准确率该怎么配置'
    - '表格里只要有空格子内容就会串列，有推荐的设置吗'
    - 'Which options help when table cells are routinely shifted?'
    - 'Can the table HTML be built from the detected cells, since the structure model gets the rows wrong?'
    - 'Recommended settings for borderless tables whose columns merge in all our files'
    - 'What should I tune for wrong merged cells in the table pipeline?'
    - '表格识别出现错误的行合并，最后一行并到了上一行的某个单元格内'
    - '表头的合并单元格没识别到，按独立单元格处理，还漏了一个值，导致参数对应关系错误'
    - '表格的合并单元格处理错了'
    - '表格识别结果错位的问题'
    - 'ppstructure 表格分析结果不正确，输出的 html 显示成表格后格式不对，哪位大神知道如何解决'
    - '表格 v2 产线的 OCR 结果和 HTML 不一致，文字都识别到了，转成 HTML 却丢失一行'
    - 'pdf 扫描件表格识别不准确，单独截下表格也识别不到最后一行'
    - '识别表格图片，出来的结构和实际图片为什么相差那么大'
  unlike:
    - '在线体验里这张表格错位了，反馈一个 badcase'
    - '表格识别文档里的链接不对'
    - '表格里的 0 被识别成 O，文字错误'
    - '下一代表格模型什么时候发布，会改进合并单元格吗'
    - '训练表格模型时合并单元格标注错误'
    - 'The model table in the README has a wrong link'
    - 'Will you release a better model for merged table cells?'
    - 'Table model download link is broken'
    - 'PP-StructureV3 表格转 markdown 后错行'
    - '表格识别v2 单元格内容错位'
    - '多级表头的表格结构恢复错误'
    - '有线表格输出的 html 少了一列'
    - 'OCR 结果和 HTML 结果不一致。可视化里文字和单元格都框对了，可生成的 html 却丢了一行'
    - '用 table_recognition_v2 跑检验报告，两行被合并成了一行，单元格检测图看着是好的'
    - 'PPStructureV3 提取表格顺序是乱的。每一步的检测图都正常，最后 md 里格子内容全跑位了'
    - '表格结构识别多出来几个空列，框线明明很清楚'
    - 'SLANeXt 预测的行列数不对，文字填进了错误的格子'
    - 'Table cells are shifted in the PP-StructureV3 markdown'
    - 'Borderless table columns get merged together'
    - 'TableRecognitionPipelineV2 html is missing a row'
    - '表格解析后单元格错乱'
    - '表格还原后行数不对，部分单元格丢失'
    - 'Table structure is incorrect in the result'
    - '这张表识别错了，原图和结果见附件'
    - '表格识别 badcase，第三行和第四行串了'
    - 'See the attached table, the second column is wrong in the result'
  words:
    - [表格, 单元格, 表头, 报表, 有线表, 无线表, 三线表, table, cell, slanet, slanext, spreadsheet]
    - [错行, 错列, 错位, 错乱, 乱, 合并, 串, 丢, 少了, 缺, 多出, 不对, 不准, 不一致, 错误, 偏移, 对不, 为空, wrong, shift, misalign, merge, missing, incorrect, lost, span, broken, mess, extra, mismatch, drop, 相差]
when: {product: [ocr, structure], paddleocr: '>=3'}
title:
  en: What to do when a table's rows, columns or merged cells come out wrong
  zh: 表格的行列或合并单元格还原错误怎么办
advice:
  en: |
    For a ruled table, build the grid from the detected cells: `pipeline.predict(path, use_wired_table_cells_trans_to_html=True)`. For a borderless one, pass `use_wireless_table_cells_trans_to_html=True, use_e2e_wireless_table_rec_model=False`. Otherwise a structure model predicts the grid, and text shifts when it miscounts rows or columns. A classifier decides which kind a table is and can be wrong, so set both if one changes nothing.

    1. Look at the cell picture from `res.save_to_img("output")`. If the cells themselves are wrong, try the structure model alone instead: `use_e2e_wired_table_rec_model=True` or `use_e2e_wireless_table_rec_model=True` (the latter is already the default in `PPStructureV3`).
    2. For flat scans and PDFs, pass `use_doc_unwarping=False`, since unwarping can bend the lines.
    3. If complex tables still fail, try `PaddleOCRVL` (PaddleOCR 3.3 or later), which the maintainers recommend for tables.
  zh: |
    有线表可以改为直接用检测到的单元格生成结构：`pipeline.predict(path, use_wired_table_cells_trans_to_html=True)`。无线表则传入 `use_wireless_table_cells_trans_to_html=True, use_e2e_wireless_table_rec_model=False`。默认的行列结构由结构模型预测，它数错行列时内容就会错位。有线还是无线由分类模型判断，可能判错，只设一种没有变化时请两种都设置。

    1. 用 `res.save_to_img("output")` 查看单元格检测图。如果单元格本身就不准，改为只用结构模型：`use_e2e_wired_table_rec_model=True` 或 `use_e2e_wireless_table_rec_model=True`（后者在 `PPStructureV3` 中已是默认值）。
    2. 平整的扫描件和 PDF 请传入 `use_doc_unwarping=False`，图像矫正可能把表格线拉弯。
    3. 复杂表格仍不理想时，可试用 `PaddleOCRVL`（PaddleOCR 3.3 及以上），维护者推荐用它识别表格。
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/pipeline_usage/table_recognition_v2.html
  zh: https://www.paddleocr.ai/latest/version3.x/pipeline_usage/table_recognition_v2.html
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/3834
  - https://github.com/PaddlePaddle/PaddleX/issues/4566
  - https://github.com/PaddlePaddle/PaddleX/issues/5054
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/table_recognition/pipeline_v2.py
