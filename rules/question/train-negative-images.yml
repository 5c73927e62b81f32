kind: answer
match:
  like:
    - '目标检测怎么加入负样本'
    - 'PaddleX 支持用背景图训练吗'
    - '没有标注的图片能参与目标检测训练吗'
    - '想加一些没有目标的图片来降低误检'
    - 'COCO 数据集里负样本怎么写'
    - 'allow_empty 在哪里设置'
    - '训练时空标注的图片被过滤掉了'
    - '负样本图片应该放在哪个目录'
    - 'PP-YOLOE 训练如何使用纯背景图'
    - 'RT-DETR 能加无目标的图片训练吗'
    - '实例分割怎么加背景图片'
    - '缺陷检测里良品图没有框，怎么当负样本用'
    - '版面检测训练能放没有任何框的负样本吗'
    - '负样本的比例怎么控制'
    - '安全帽检测误检多，想补充背景负样本'
    - 'How to add negative samples to object detection training'
    - 'Can PaddleX train on images with no objects'
    - 'Background images are ignored during training'
    - 'Where do I set allow_empty'
    - 'How to list an image without annotations in the COCO file'
    - 'I want to add empty images to cut false positives in PP-YOLOE'
    - 'Images with no boxes are counted as invalid samples'
    - 'Use background-only pictures for instance segmentation'
    - 'What share of negative images should the detector get'
    - 'Does Faster R-CNN in PaddleX accept unlabelled background images'
  unlike:
    - '文本检测 DB 训练怎么加没有文字的负样本'
    - '识别模型训练要加空白负样本吗'
    - 'ohem 的 negative_ratio 是什么'
    - '没有文字的图片也识别出内容'
    - '合成数据的背景图哪里找'
    - '语义分割的背景类怎么标'
    - 'How to add images with no text to PP-OCR det training labels'
    - 'The loss is negative'
    - 'White text on a dark background is missed'
  words:
    - [负样本, 背景图, 纯背景, 空标注, 无标注, 没有标注, 无目标, 没有目标, allow_empty, negative, background, no object, no box, empty image, without annotation]
when: {paddlex: '>=3'}
title:
  en: How to train a PaddleX object detector with background-only images
  zh: PaddleX 目标检测训练怎么加入负样本
advice:
  en: |
    Add `allow_empty: true` under `TrainDataset` in the model's full config; without it, images that have no boxes are dropped. List each such image under `images` in the COCO file, with no entry under `annotations`, and keep it with the other images.

    1. The full config is `paddlex/repo_apis/PaddleDetection_api/configs/<model>.yaml` in a clone of PaddleX, not the short one given with `-c`. Edit a copy and pass `-o Train.basic_config_path=my_model.yaml`.
    2. Too many can hinder convergence. To keep them to a tenth of the training set at most, add `empty_ratio: 0.1` beside it.
    3. Not every model supports this. PaddleDetection's maintainers have confirmed the R-CNN and YOLO families.
  zh: |
    在模型完整配置的 `TrainDataset` 下添加 `allow_empty: true`，否则没有标注框的图片会被过滤。负样本和其他图片放在一起，写入 COCO 文件的 `images`，`annotations` 中不写对应条目即可。

    1. 完整配置是 PaddleX 仓库中的 `paddlex/repo_apis/PaddleDetection_api/configs/<模型名>.yaml`，不是 `-c` 指定的简版配置。复制一份修改后，传入 `-o Train.basic_config_path=my_model.yaml`。
    2. 负样本过多会影响收敛，可以在同一位置加上 `empty_ratio: 0.1`，使其最多占训练集的一成。
    3. 并非所有模型都支持，PaddleDetection 的维护者确认过的是 R-CNN 和 YOLO 系列。
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/2322
  - https://github.com/PaddlePaddle/PaddleX/issues/4265
  - https://github.com/PaddlePaddle/PaddleDetection/issues/5956
