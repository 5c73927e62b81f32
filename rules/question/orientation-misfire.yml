kind: answer
match:
  like:
    - '旋转角度识别错误'
    - '正常的图片被旋转了 180 度'
    - '文档方向分类结果不对'
    - '文本行方向分类误判'
    - '正向图片被判成 270 度'
    - 'PP-LCNet_x1_0_doc_ori 角度判断不准'
    - '输出图片被倒过来了'
    - '上传的图本来是正的，结果里 angle 是 180，文字全部识别成乱码'
    - '开了方向分类以后识别反而变差，有些行被翻转了'
    - '数字 6 和 9 被认反，86 变成了 98，好像是文本行被转了 180'
    - '一张横向的长条截图，明明没有旋转，保存出来的结果图却转了 90 度'
    - 'textline_ori 把正常的短文本判断成倒置，怎么解决'
    - '发票是正着拍的，预处理后方向错了，导致后面顺序全乱'
    - '文字很少的图片方向经常判错，有没有办法避免'
    - '为什么我的图片识别之后被自动旋转了，原图方向是正常的'
    - '方向模型对同一类证件时而 0 度时而 180 度，实际都是正的'
    - '文档方向分类模型识别角度错误'
    - '方向分类把正的图识别成 180 度'
    - '图片方向判断错误'
    - '文本行方向分类不准，正常文字被旋转'
    - 'doc_ori 模型输出的角度不对，图片没有旋转却返回 90'
    - '开启方向分类后图片被转反了'
    - '方向分类误判导致识别乱码'
    - 'Upright image gets rotated by 180 degrees'
    - 'Wrong angle from the doc orientation classifier'
    - 'Text line orientation flips correct text'
    - 'Result image is upside down although the input is fine'
    - 'Orientation misclassified as 90'
    - 'My scan is already straight but the pipeline turns it sideways and then reads nonsense'
    - 'Short numbers such as 69 or 1001 are wrongly flipped, textline angles show 1 for them'
    - 'With use_doc_orientation_classify enabled some normal pages come out rotated incorrectly'
    - 'why the output picture is rotated? my input have correct direction'
    - 'The orientation model predicts 180 for an upright label with only a few words'
    - 'Document orientation classification is wrong'
    - 'Incorrect rotation applied to an upright document'
    - 'textline orientation model gives wrong 180 prediction'
    - '图是正的，识别出来却像倒着读的，输出图也翻了'
    - '为什么程序会自己把我的图转 90 度'
    - '方向分类老是帮倒忙，正常的单据被转倒'
    - '纯数字的行经常被当成倒的，识别成别的数'
    - '一批正向扫描件里有一成被莫名旋转'
    - '长条形小图方向总判错'
    - '明明没倒，textline_orientation_angles 却是 1'
    - '默认配置下结果图上下颠倒，原图没问题，为什么'
    - '表格多的页面被误转成横向，方向不对'
    - '开了角度分类准确率反而降低'
    - '正常截图返回 angle 270，内容全乱'
    - '如何避免把本来就正的图片旋转'
    - '英文短词被翻转后识别成乱码，图片是正的'
    - '证件照方向检测经常误判成 180'
    - '升级 3.x 后部分正常图片被自动转了方向'
    - 'The pipeline rotates my pictures for no reason'
    - 'image is straight but result come upside down and text is wrong'
    - 'Orientation step makes things worse on normal documents'
    - 'Digits are read as if flipped, 906 for 609, although the line is upright'
    - 'About one in ten correct scans is turned sideways by preprocessing'
    - 'Why is angle 180 reported for a normal screenshot'
    - 'Narrow crops are mistakenly rotated'
    - 'How to stop unwanted rotation of already upright pages'
    - 'Text line classifier turns good lines over by mistake, the angle is wrong'
    - 'Pages with little text get a wrong orientation'
    - '文档方向分类的 demo 识别出的角度是 270 度，和图片不符，有点疑惑'
    - '竖直的数字识别不好，把切出来的文本保存后发现全被旋转成倒立的'
  unlike:
    - '方向分类模型的文档链接错误'
    - '什么时候更新方向分类模型'
    - '旋转框目标检测的角度定义是不是错了'
    - 'paddle.rot90 结果不对'
    - 'Wrong link for the orientation model in the docs'
    - 'Rotation augmentation gives wrong labels in training'
    - 'paddle.flip gives an incorrect gradient'
  words:
    - [旋转, 方向, 角度, '180', '90', '270', 倒, 翻转, 转了, 转反, rotat, orientation, upside, flip, angle, turned, turns, sideways]
    - [错, 误, 反而, 却, 不准, 不对, 正的, 正常, 正向, 明明, 本来, 被, wrong, incorrect, mis, upright, although, even though, already, correct, straight, 'false', unexpected, 自动, 莫名, 乱转, 自己, 为什么, 无故, why, mistak, by itself, for no reason, normal, 不符]
when: {product: [ocr, structure], caller: python, paddleocr: '>=3'}
title:
  en: Why an upright picture or line is turned the wrong way
  zh: 为什么正向的图片或文字被错误旋转
advice:
  en: |
    Switch the orientation classifiers off: `use_doc_orientation_classify=False, use_textline_orientation=False`. Both are on by default in the OCR pipeline, and they can guess wrong, above all on strips, pictures with little text and short numbers. Upright Korean lines have been reported flipped too. Their guess is applied whatever its score, so use them only when many inputs really are turned.

    1. To see which one fired, read `res["doc_preprocessor_res"]["angle"]` for the page and `res["textline_orientation_angles"]` for the lines (1 means flipped).
    2. For mixed inputs, run `DocImgOrientationClassification` yourself and rotate only when its score is high, or fine-tune it on your documents.
  zh: |
    关闭方向分类：`use_doc_orientation_classify=False, use_textline_orientation=False`。OCR 产线默认开启这两个分类器，它们可能判错，长条图、文字很少的图和短数字尤其如此，也有正向的韩文行被翻转的反馈；而且无论得分高低都会执行旋转，所以只建议在确有大量旋转图片时开启。

    1. 想确认是哪一个判错，整页看 `res["doc_preprocessor_res"]["angle"]`，文本行看 `res["textline_orientation_angles"]`（1 表示被翻转）。
    2. 输入方向不固定时，可以单独调用 `DocImgOrientationClassification`，只在得分较高时旋转，或用自己的文档微调该模型。
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/module_usage/doc_img_orientation_classification.html
  zh: https://www.paddleocr.ai/latest/version3.x/module_usage/doc_img_orientation_classification.html
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16626
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17421
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/ocr/pipeline.py
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/doc_preprocessor/pipeline.py
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16958
