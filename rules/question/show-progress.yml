kind: answer
match:
  like:
    - '怎么获取识别进度'
    - '处理多页 PDF 时能显示进度条吗'
    - '如何知道当前解析到第几页'
    - 'predict 有进度回调吗'
    - '几百页的文件要等很久，想看到处理进度'
    - '界面上要显示识别百分比，怎么实现'
    - '能不能每识别完一页就返回一页'
    - '批量识别文件夹时怎么加 tqdm'
    - 'PP-StructureV3 怎么打印解析进度'
    - 'PaddleOCR-VL 解析长文档如何查看进度'
    - '有办法估计剩余时间吗'
    - 'predict 要全部跑完才返回，怎么逐页拿结果'
    - '想实时输出已完成的页数'
    - 'OCR 过程中有没有查询进度的方法'
    - 'predict_iter 能用来做进度条吗'
    - 'How to show a progress bar'
    - 'Is there a progress callback for predict'
    - 'How can I tell which page is being processed'
    - 'Get results page by page as they finish'
    - 'Using tqdm with PaddleOCR on a long PDF'
    - 'I want to display percent done in my GUI'
    - 'Track the progress of PP-StructureV3 on a large file'
    - 'predict blocks until the whole PDF is done. Can I see how far it is?'
    - 'How do I report progress for a folder of images'
    - 'Any way to estimate the time remaining'
  unlike:
    - '怎么关闭下载进度条'
    - '评估的进度条卡住不动'
    - '训练还剩多少时间怎么看'
    - '服务端有没有任务进度查询接口'
    - '新版本的开发进度怎么样'
    - '如何只识别 PDF 的指定页'
    - 'Any progress on this issue'
    - 'The download progress bar is stuck'
    - 'Hide the progress bars in the log'
  words:
    - [进度, 第几页, 百分比, 逐页, 一页就, 剩余时间, 已完成, tqdm, progress, percent, page by page, which page, how far, remaining]
when: {paddleocr: '>=3', caller: python}
title:
  en: How to show progress while a document is read
  zh: 识别时怎么显示进度
advice:
  en: |
    Loop over `predict_iter()`, which takes the same arguments as `predict()` and yields one result for each page or picture as it goes. There is no callback, and no progress within one page.

    ```python
    import pypdfium2
    from tqdm import tqdm

    pages = len(pypdfium2.PdfDocument("doc.pdf"))
    for res in tqdm(pipeline.predict_iter("doc.pdf"), total=pages):
        res.save_to_json("output")
    ```

    1. PP-StructureV3 and PaddleOCR-VL work on several pages at once, so the bar can move in jumps.
    2. With a PaddleX pipeline, loop over `predict()` itself, which is already a generator.
  zh: |
    遍历 `predict_iter()` 即可。它的参数与 `predict()` 相同，会边处理边返回每一页或每张图的结果。没有进度回调，也拿不到单页内部的进度。

    ```python
    import pypdfium2
    from tqdm import tqdm

    pages = len(pypdfium2.PdfDocument("doc.pdf"))
    for res in tqdm(pipeline.predict_iter("doc.pdf"), total=pages):
        res.save_to_json("output")
    ```

    1. PP-StructureV3 和 PaddleOCR-VL 会同时处理多页，进度条可能一次前进好几页。
    2. 使用 PaddleX 的产线时直接遍历 `predict()`，它本身就是生成器。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v3.7.0/paddleocr/_pipelines/ocr.py
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/configs/pipelines/PP-StructureV3.yaml#L4
