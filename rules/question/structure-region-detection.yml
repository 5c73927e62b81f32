kind: answer
match:
  like:
    - 'PP-DocBlockLayout 的作用是什么'
    - 'use_region_detection 是什么意思'
    - '区域检测和版面检测有什么区别'
    - 'PP-DocBlockLayout 和 PP-DocLayout 有何不同'
    - '为什么 PP-StructureV3 要用两个版面模型，DocBlockLayout 是干嘛的'
    - '关闭 region detection 会有什么影响'
    - 'region_det_res 这张图表示什么'
    - 'json 里为什么没有 region 的结果'
    - 'SupplementaryRegion 是什么类别'
    - 'DocBlockLayout 能检测哪些类别'
    - '单栏文档需要开子区域检测吗'
    - 'RegionDetection 模块可以去掉吗'
    - '怎么拿到 region 检测的坐标'
    - 'DocBlockLayout 配置里的 num_classes 为什么是 11'
    - '文档区域检测模块对输出有什么用'
    - 'What is PP-DocBlockLayout for'
    - 'What does use_region_detection do'
    - 'Difference between region detection and layout detection'
    - 'Is it safe to turn region detection off'
    - 'Why are the regions drawn in region_det_res missing from the JSON'
    - 'What does the label SupplementaryRegion mean'
    - 'Which classes does PP-DocBlockLayout predict'
    - 'PP-DocBlockLayout versus PP-DocLayout_plus-L'
    - 'Do I need the RegionDetection module for simple pages'
    - 'How do I get the boxes from region detection in PP-StructureV3'
  unlike:
    - '如何只识别指定区域'
    - '版面区域检测漏检怎么调'
    - '版面区域检测模型如何微调'
    - 'PP-DocBlockLayout 下载失败'
    - 'PP-DocLayout 有哪些类别'
    - 'How to OCR only one region'
    - 'Layout detection misses a region'
    - 'PP-DocBlockLayout fails to load'
  words:
    - [docblocklayout, pp-docblocklayout, region, use_region, supplementaryregion, 区域检测, 子区域]
when: {product: [ocr, structure], paddleocr: '>=3'}
title:
  en: What region detection (PP-DocBlockLayout) is for
  zh: 区域检测（PP-DocBlockLayout）有什么作用
advice:
  en: |
    It serves the reading order. `PP-DocBlockLayout` finds large regions, such as each article on a newspaper page, while layout detection finds the titles, paragraphs and tables. PP-StructureV3 orders the regions first and then the blocks within each, so that separate articles are not interleaved.

    1. For simple pages, `PPStructureV3(use_region_detection=False)` saves a model. The whole page is then ordered as one region.
    2. The regions are not written to the JSON. Read them from `res["region_det_res"]["boxes"]`. Those labelled `SupplementaryRegion` are added by the pipeline for blocks that no detected region covers.
    3. The class count of 11 in its training config only fits the demo dataset. Set it to match your own labels.
  zh: |
    它用于恢复阅读顺序。`PP-DocBlockLayout` 检测的是大块区域，例如报纸上的每篇文章；版面检测找的则是标题、段落、表格等。PP-StructureV3 先给区域排序，再排区域内的块，避免不同文章的内容交错。

    1. 版面简单时，可以用 `PPStructureV3(use_region_detection=False)` 少加载一个模型，此时整页按一个区域排序。
    2. 区域不会写入 JSON，请从 `res["region_det_res"]["boxes"]` 读取。其中的 `SupplementaryRegion` 是产线为未被任何区域覆盖的块补上的。
    3. 训练配置中的类别数 11 只是为了适配示例数据集，请按自己的标注修改。
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/4365
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/layout_parsing/pipeline_v2.py#L534
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/layout_parsing/result_v2.py
