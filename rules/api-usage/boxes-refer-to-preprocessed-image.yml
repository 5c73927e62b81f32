kind: notice
match:
  text:
    - '(?:坐标|检测框|文本框).{0,24}(?:偏移|漂移|错位|对不上)'
    - '\b(?:coordinates|boxes|bbox\w*|rec_polys|dt_polys)\b.{0,40}\b(?:shifted|misaligned|offset from|(?:do not|don''t) (?:match|align with) the original)'
  report:
    - '\.predict\(|--pipeline|paddleocr ocr|Structure[-_ ]?V3|overall_ocr_res|rec_(?:boxes|polys)'
  report_none:
    - 'use_doc_unwarping''?"? ?[=: ] ?False|TextDetection\(|LayoutDetection\(|PaddleOCRVL|PaddleOCR-VL'
    - '(?:没有?|不会|并未)(?:出现|发生)?(?:偏移|漂移|错位)|\bnot (?:shifted|misaligned)'
requires: {paddleocr: '>=3'}
title:
  en: Coordinates refer to the preprocessed image
  zh: 返回的坐标对应的是预处理后的图像
advice:
  en: |
    If the boxes do not fit your original image, document preprocessing is the likely reason. The OCR pipeline rotates and unwarps pages by default, and reports coordinates on that corrected image; unwarping cannot be reversed.

    1. For coordinates on the original, pass `use_doc_unwarping=False` and `use_doc_orientation_classify=False`.
    2. To keep the correction, draw on `res["doc_preprocessor_res"]["output_img"]` instead.
  zh: |
    如果文本框与原图对不上，很可能是文档预处理造成的。OCR 产线默认会做方向校正和图像矫正，返回的坐标对应矫正后的图像，而图像矫正是不可逆的。

    1. 需要原图上的坐标时，传入 `use_doc_unwarping=False` 和 `use_doc_orientation_classify=False`。
    2. 需要保留矫正时，请在 `res["doc_preprocessor_res"]["output_img"]` 上绘制。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16137
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/configs/pipelines/OCR.yaml
  - https://github.com/PaddlePaddle/PaddleX/issues/4746
examples:
  match:
    - 'paddleocr 3.1.0，ocr.predict(img) 返回的坐标画到原图上有偏移'
    - 'With paddleocr 3.2.0, the boxes from ocr.predict(img) are shifted when I draw them.'
    - 'paddleocr 3.3.0，PP-StructureV3 返回的坐标画在原图上有偏移'
  no_match:
    - 'paddleocr 3.1.0，ocr.predict(img, use_doc_unwarping=False) 返回的坐标有偏移'
    - 'paddleocr 3.1.0，ocr.predict(img) 的坐标没有偏移，但是文字识别错了'
