kind: answer
match:
  like:
    - '实例分割怎么获取每个目标的 mask'
    - '分割结果如何转成轮廓坐标'
    - '怎么把 mask 保存成二值图'
    - '语义分割的结果怎么拿到 numpy 数组'
    - '实例分割的 mask 尺寸和原图不一样'
    - '如何把 masks 还原到原图大小'
    - '想计算分割区域的面积'
    - '怎么得到分割目标的多边形点'
    - 'Mask-RT-DETR 的输出怎么按目标抠图'
    - '语义分割怎么取某一类的掩码'
    - '从掩码求最小外接矩形'
    - 'PaddleX 分割预测的 pred 是什么格式'
    - '每个实例的类别和掩膜怎么对应'
    - '分割产线只保存了彩色图，想要原始的类别图'
    - '如何提取分割结果的边缘点'
    - 'How to get the mask of each instance'
    - 'Convert a segmentation mask to polygon coordinates'
    - 'Why are the instance masks smaller than the image'
    - 'Get the class map from semantic segmentation as an array'
    - 'Save each predicted mask as its own picture'
    - 'How do I find the contour of a segmented object'
    - 'Compute the area of a mask from the PaddleX result'
    - 'Paste the instance masks back onto the original image'
    - 'What format is pred in the segmentation result'
    - 'Cut out objects using the segmentation output'
  unlike:
    - '分割数据集的 mask 怎么标注'
    - '实例分割训练报错'
    - '文本检测的概率图怎么取'
    - 'PP-DocLayoutV3 怎么输出多边形'
    - '怎么把文本行分割成单字'
    - 'Segmentation fault when predicting'
    - 'How to label masks for training'
    - 'What is shrink_mask in DB'
  words:
    - [mask, 掩码, 掩膜, 分割, segmentation, segmented]
when: {paddlex: '>=3'}
title:
  en: How to get masks and outlines from a PaddleX segmentation result
  zh: 怎么从 PaddleX 的分割结果中取出掩码和轮廓
advice:
  en: |
    In PaddleX 3, instance segmentation gives `res["masks"]`, in the same order as `res["boxes"]`. Each mask is cropped to its box, so add the box's corner to get positions on the picture:

    ```python
    for box, mask in zip(res["boxes"], res["masks"]):
        x, y = (int(round(v)) for v in box["coordinate"][:2])
        outlines, _ = cv2.findContours(mask.astype("uint8"), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=(x, y))
    ```

    1. SOLOv2 gives no box coordinates and its masks are not cropped, so leave the offset out.
    2. Semantic segmentation gives a class number for each pixel in `res["pred"]`. The mask of class 1 is `np.squeeze(res["pred"]) == 1`.
    3. For an outline's area or its four corners, use `cv2.contourArea` or `cv2.boxPoints(cv2.minAreaRect(outline))`.
  zh: |
    在 PaddleX 3 中，实例分割的掩码在 `res["masks"]` 里，顺序与 `res["boxes"]` 一致。每个掩码都已按检测框裁剪，加上框左上角的坐标才是原图上的位置：

    ```python
    for box, mask in zip(res["boxes"], res["masks"]):
        x, y = (int(round(v)) for v in box["coordinate"][:2])
        outlines, _ = cv2.findContours(mask.astype("uint8"), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=(x, y))
    ```

    1. SOLOv2 不输出框的坐标，掩码也未经裁剪，不需要加偏移。
    2. 语义分割的 `res["pred"]` 是每个像素的类别编号，类别 1 的掩码为 `np.squeeze(res["pred"]) == 1`。
    3. 求轮廓的面积或四个角点，可以用 `cv2.contourArea` 或 `cv2.boxPoints(cv2.minAreaRect(outline))`。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/instance_segmentation/processors.py
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/semantic_segmentation/predictor.py#L126
