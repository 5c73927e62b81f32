kind: answer
match:
  like:
    - '识别前需要先二值化吗'
    - '图片要不要转灰度再送进去'
    - '做哪些预处理能提高识别率'
    - '调用之前有必要用 opencv 去噪吗'
    - 'PaddleOCR 内部会自动做图像预处理吗'
    - '直接传原图还是先处理一下'
    - '先锐化、增强对比度会不会更准'
    - '二值化以后识别反而变差了'
    - '彩色图和黑白图哪个效果好'
    - '扫描件识别前推荐什么前处理'
    - '需要自己先做透视校正吗'
    - '输入图片要自己归一化和缩放吗'
    - '发票照片该怎么预处理再识别'
    - '把背景去掉变成白底黑字有帮助吗'
    - '有没有推荐的图像增强流程，用在推理之前'
    - '自带二值化和降噪功能吗'
    - '手机拍的图要先做什么处理'
    - '灰度化对识别准确率有影响吗'
    - '预处理是必须的吗，还是原图就行'
    - 'Should I binarise images before OCR'
    - 'What preprocessing improves accuracy'
    - 'Do I need to convert to grayscale first'
    - 'Does PaddleOCR denoise or threshold the picture itself'
    - 'Results got worse after Otsu thresholding'
    - 'Is it better to pass the original photo or a cleaned one'
    - 'Recommended image preparation before calling predict'
  unlike:
    - '怎么关闭文档预处理'
    - '怎么保存预处理后的图片'
    - '自己写 onnx 推理，前处理的均值方差是多少'
    - '训练时怎么配置数据增强'
    - '传灰度图报错'
    - 'How do I turn off the doc preprocessor'
    - 'Preprocessing takes too long'
  words:
    - [预处理, 前处理, 二值, 灰度, 去噪, 降噪, 锐化, 增强, 黑白, 白底, 透视, 先处理, 什么处理, 归一化, preprocess, pre-process, pre process, binari, grayscale, greyscale, threshold, otsu, denois, cleaned, preparation]
when: {product: ocr, caller: python, task: inference}
title:
  en: Whether pictures need preprocessing before OCR
  zh: 识别前需要自己做图像预处理吗
advice:
  en: |
    Usually not: pass the original picture. PaddleOCR resizes and normalises it, and cuts out each line by itself. The models take colour input and do not need binarising, which can erase thin strokes.

    1. Correct only a defect that you can see, such as heavy noise or strong perspective, and compare the results with and without on a few samples.
    {% if not has('paddleocr<3') %}
    2. In PaddleOCR 3.x, `use_doc_orientation_classify=True` turns sideways pages and `use_doc_unwarping=True` flattens photographed ones. Set both to `False` for upright scans and screenshots.
    3. If you do pass a grey or binary array, give it three channels: `cv2.cvtColor(img, cv2.COLOR_GRAY2BGR)`.
    {% endif %}
  zh: |
    一般不需要，直接传原图即可。PaddleOCR 会自行缩放、归一化并裁出每个文本行。模型接收的是彩色图，不需要二值化，二值化还可能抹掉细笔画。

    1. 只针对看得见的问题做处理，比如噪点很重或透视变形明显，并用几张样图对比处理前后的结果。
    {% if not has('paddleocr<3') %}
    2. 在 PaddleOCR 3.x 中，`use_doc_orientation_classify=True` 可以转正页面，`use_doc_unwarping=True` 可以展平拍摄的页面。摆正的扫描件和截图请把两者都设为 `False`。
    3. 确实要传灰度或二值数组时，先转成三通道：`cv2.cvtColor(img, cv2.COLOR_GRAY2BGR)`。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/6732
  - https://github.com/PaddlePaddle/PaddleOCR/issues/12145
  - https://github.com/PaddlePaddle/PaddleOCR/issues/1783
