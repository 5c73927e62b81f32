kind: answer
match:
  like:
    - '印章识别怎么微调'
    - '印章文本检测的数据怎么标注'
    - '圆章上的弯曲文字要标几个点'
    - '用自己的公章数据训练，步骤是什么'
    - 'PPOCRLabel 多点标注的印章导不出 crop_img'
    - '印章产线二次开发该训哪个模型'
    - 'PP-OCRv4_server_seal_det 如何用私有数据训练'
    - '印章数据集的格式是什么样的'
    - '训练印章检测需要裁剪的小图吗'
    - '印章的弧形文字只能画矩形框，怎么做训练集'
    - '印章识别模型的训练样本要不要先拉直'
    - '椭圆章效果不好，想自己标一批来微调'
    - '微调后的印章检测模型怎么放回产线'
    - '印章文字识别部分应该怎样训练'
    - '多边形标注的印章保存识别结果失败，还能训练吗'
    - '有没有印章模型的训练教程'
    - '财务章和发票章想专门训练一下'
    - '印章检测用哪个配置文件训练'
    - '拿弯着的印章文字图训练识别模型，反而更差了'
    - 'How to fine-tune seal recognition'
    - 'How should I label curved text on stamps for training'
    - 'What dataset format does seal text detection need'
    - 'Training the seal detector on my own stamps'
    - 'Polygon labels of seals cannot be exported as crops, so how do I train'
    - 'Which model of the seal pipeline should be fine-tuned'
    - 'How do I load my trained seal detection model'
  unlike:
    - '印章上的字识别不出来'
    - '怎么判断页面上有没有印章'
    - '被印章盖住的文字怎么识别'
    - '印章训练数据会公开吗'
    - 'PGNet 训练印章端到端指标是 0'
    - 'How to read a seal with PaddleOCR-VL'
  words:
    - [印章, 公章, 圆章, 财务章, 发票章, seal, stamp, server_seal_det]
    - [微调, 训, 标注, 标几, 数据集, 二次开发, fine, train, label, dataset, annotat]
when: {product: [ocr, structure]}
title:
  en: How to label seals and fine-tune seal recognition
  zh: 印章数据怎么标注，模型怎么微调
advice:
  en: |
    Fine-tune the seal text detector on pictures of whole seals, with one multi-point polygon around each curved line (press `Q` in PPOCRLabel). It needs only those pictures and `Label.txt`, so it does not matter that polygons cannot be exported to `crop_img`.

    1. Put the pictures in `my_data/images`, and split `Label.txt` into `train.txt` and `val.txt` beside that folder. The path on each line must start with `images/`.
    2. In a clone of PaddleX, run `python -m pip install -e ".[base]"` and `paddlex --install PaddleOCR`, then `python main.py -c paddlex/configs/modules/seal_text_detection/PP-OCRv4_server_seal_det.yaml -o Global.mode=train -o Global.dataset_dir=my_data -o Global.device=gpu:0`.
    3. Load it in PaddleOCR 3.x with `SealRecognition(seal_text_detection_model_dir="output/best_accuracy/inference")`.
    4. If the polygons are right and the text is wrong, fine-tune the recogniser, `PP-OCRv4_server_rec`. The pipeline straightens each line before reading it, so train on straightened lines too.
  zh: |
    用整枚印章的图片微调印章文本检测模型，每行弯曲文字标一个多点多边形（在 PPOCRLabel 中按 `Q`）。训练只需要这些图片和 `Label.txt`，多边形导不出 `crop_img` 并不影响。

    1. 把图片放到 `my_data/images`，再把 `Label.txt` 拆成 `train.txt` 和 `val.txt`，与该目录同级。每行的图片路径须以 `images/` 开头。
    2. 在克隆的 PaddleX 中运行 `python -m pip install -e ".[base]"` 和 `paddlex --install PaddleOCR`，然后运行 `python main.py -c paddlex/configs/modules/seal_text_detection/PP-OCRv4_server_seal_det.yaml -o Global.mode=train -o Global.dataset_dir=my_data -o Global.device=gpu:0`。
    3. 在 PaddleOCR 3.x 中用 `SealRecognition(seal_text_detection_model_dir="output/best_accuracy/inference")` 加载。
    4. 如果多边形准确而文字有误，再微调识别模型 `PP-OCRv4_server_rec`。产线会先把每行拉直再识别，所以训练样本也要用拉直后的图。
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/2469
  - https://github.com/PaddlePaddle/PaddleX/issues/2538
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/configs/modules/seal_text_detection/PP-OCRv4_server_seal_det.yaml
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/configs/pipelines/seal_recognition.yaml
