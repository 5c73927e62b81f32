kind: answer
match:
  like:
    - '弯曲的文字怎么识别'
    - '弧形排列的字检测不全'
    - '检测结果能输出多边形吗，现在都是四个点'
    - '商标上绕成一圈的文字读不出来'
    - 'DB 怎么设置才能框出弯曲文本'
    - '瓶盖上的环形字符如何识别'
    - '支持曲线文本吗'
    - '轮胎侧面的弧形字识别很差'
    - '用多边形标注训练了检测，预测出来还是矩形'
    - '招牌上的拱形文字被切成了好几段'
    - '扇形排布的文字有什么办法'
    - '弯的文本行用矩形框会带进很多背景'
    - '圆形零件上沿圆周刻的编号怎么读'
    - '3.x 里 det_box_type poly 去哪了'
    - '怎么把弯曲的文本拉直再识别'
    - '徽章外圈的弧形英文识别成乱码'
    - 'PP-OCRv5 能处理任意形状的文本吗'
    - '想要贴合文字的多点轮廓而不是四边形'
    - '波浪形的艺术字该用哪个模型'
    - 'How to recognise curved text'
    - 'Can the detector output polygons instead of quadrilaterals'
    - 'Text along an arc on a logo is not read'
    - 'Does PP-OCR support circular text'
    - 'Characters around the rim of a coin come out as nonsense'
    - 'I trained DB on polygon labels but only get rectangles for curved lines'
    - 'How do I straighten arched text before recognition'
  unlike:
    - '印章上的弯曲文字识别不出来'
    - '书页拍弯了怎么矫正'
    - '怎么画训练的 loss 曲线'
    - '倾斜的文字怎么识别'
    - 'PP-DocLayoutV3 怎么输出多边形'
    - 'How to read a round seal'
    - 'The photographed page is curved'
  words:
    - [弯, 弧, 环形, 圆周, 一圈, 曲线文, 拱形, 扇形, 波浪, 多边形, 多点, 任意形状, curved, arc, circular, polygon, poly, rim]
when: {product: ocr}
title:
  en: How to read curved text
  zh: 弯曲文字怎么检测和识别
advice:
  en: |
    {% if has('paddleocr<3') %}
    Detection gives four-point boxes by default. For polygons, run `tools/infer/predict_det.py` with `--det_box_type=poly` in PaddleOCR 2.8 or later (in 2.7 it can crash with NumPy 1.24 or later). Recognition still gets a rectangle around each polygon, so a strongly bent line must be straightened first. The seal pipeline of PaddleOCR 3.x does both steps.
    {% else %}
    The general OCR pipeline gives only four-point boxes and does not straighten a bent line. The seal pipeline detects polygons and straightens each one before reading it, so try it on a crop of your text:

    ```python
    from paddleocr import SealRecognition

    pipeline = SealRecognition(use_layout_detection=False, use_doc_orientation_classify=False, use_doc_unwarping=False)
    for res in pipeline.predict("crop.png"):
        print([item["rec_texts"] for item in res["seal_res_list"]])
    ```
    {% endif %}

    1. The seal detector was trained for seals. For other material, label the lines with multi-point polygons and fine-tune `PP-OCRv4_server_seal_det` in PaddleX.
  zh: |
    {% if has('paddleocr<3') %}
    检测默认输出四点框。需要多边形时，运行 `tools/infer/predict_det.py` 并加上 `--det_box_type=poly`（请用 PaddleOCR 2.8 及以上，2.7 搭配 NumPy 1.24 及以上可能报错）。但送去识别的仍是多边形的外接矩形，弯曲明显的文本行要先拉直。PaddleOCR 3.x 的印章产线包含这两步。
    {% else %}
    通用 OCR 产线只输出四点框，也不会把弯曲的文本行拉直。印章产线会检测多边形，逐个拉直后再识别，可以把文字区域裁出来用它试试：

    ```python
    from paddleocr import SealRecognition

    pipeline = SealRecognition(use_layout_detection=False, use_doc_orientation_classify=False, use_doc_unwarping=False)
    for res in pipeline.predict("crop.png"):
        print([item["rec_texts"] for item in res["seal_res_list"]])
    ```
    {% endif %}

    1. 印章产线的检测模型是针对印章训练的。用于其他场景时，请用多点多边形标注文本行，再在 PaddleX 中微调 `PP-OCRv4_server_seal_det`。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/ocr/pipeline.py#L102
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/components/common/crop_image_regions.py#L114
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/tools/infer/predict_system.py#L128
  - https://github.com/PaddlePaddle/PaddleOCR/issues/1966
