kind: answer
match:
  like:
    - 'PPOCRLabel 怎么换成自己训练的模型'
    - '自动标注能用微调后的模型吗，PPOCRLabel'
    - 'PPOCRLabel 如何指定检测模型路径'
    - '标注工具内置的识别模型怎么替换'
    - 'PPOCRLabel 想用 server 模型做预标注'
    - 'PPOCRLabel 加载自定义模型'
    - '用自己的权重在 PPOCRLabel 里重新识别'
    - 'PPOCRLabel 的模型目录在哪里设置'
    - 'PPOCRLabel 总是用默认模型，怎么改'
    - '训好的 inference 模型怎么接到标注软件里'
    - 'PPOCRLabel 能指定本地模型吗'
    - 'PPOCRLabel 里怎么用自己的字典和识别模型'
    - '想边标边训，把新模型放回 PPOCRLabel'
    - 'PPOCRLabel 启动参数里有模型路径吗'
    - 'PPOCRLabel 自带模型不准，可以更换吗'
    - '半自动标注工具更换检测和识别模型'
    - 'PPOCRLabel 的 rec_model_dir 怎么用'
    - 'PPOCRLabel 切换到私有模型的方法'
    - '在 PPOCRLabel 中使用导出的模型要改源码吗'
    - 'Use a custom model in PPOCRLabel'
    - 'How do I make auto annotation use my fine-tuned recogniser in PPOCRLabel'
    - 'Change the built-in detector of the labelling tool'
    - 'PPOCRLabel option for a local model folder'
    - 'Can PPOCRLabel pre-label with the server models'
    - 'Load my exported weights into PPOCRLabel'
    - 'Replace the default OCR model in the annotation tool'
  unlike:
    - 'PPOCRLabel 怎么安装'
    - 'PPOCRLabel 标好的数据怎么训练模型'
    - 'PPOCRLabel 自动标注闪退'
    - 'PaddleOCR 怎么加载自己的模型'
    - 'How to package PPOCRLabel as an exe'
    - 'Which annotation tool should I use'
  words:
    - [PPOCRLabel, 标注工具, 标注软件, label tool, labelling tool, labeling tool, annotation tool]
    - [模型, 权重, model, weights, recogniser, detector, rec_model_dir]
when: {product: [ocr, structure]}
title:
  en: How to use your own model in PPOCRLabel
  zh: PPOCRLabel 怎么使用自己的模型
advice:
  en: |
    Export it as an inference model, and give its folder and name when you start the tool. In PPOCRLabel 3.1.6:

    ```sh
    PPOCRLabel --det_model_dir my_det --det_model_name PP-OCRv5_mobile_det --rec_model_dir my_rec --rec_model_name PP-OCRv5_mobile_rec
    ```

    1. Each name must be the `model_name` in that folder's `inference.yml`. Leave out the pair for a model that you are not replacing, or give a name alone to use another official model.
    2. The releases for PaddleOCR 2.x (from September 2024) take the two folders without names, and `--rec_char_dict_path` for your dictionary.
    3. Thresholds have no flags. Add them where `PPOCRLabel.py` creates `PaddleOCR`.
  zh: |
    先导出为推理模型，启动时再传入它的目录和名称。以 PPOCRLabel 3.1.6 为例：

    ```sh
    PPOCRLabel --det_model_dir my_det --det_model_name PP-OCRv5_mobile_det --rec_model_dir my_rec --rec_model_name PP-OCRv5_mobile_rec
    ```

    1. 名称必须与该目录下 `inference.yml` 中的 `model_name` 一致。不替换的模型可以省略对应的两个参数；只传名称则使用其他官方模型。
    2. 配套 PaddleOCR 2.x 的版本（2024 年 9 月起）只传两个目录，不传名称，字典用 `--rec_char_dict_path` 指定。
    3. 阈值没有对应的启动参数，需要在 `PPOCRLabel.py` 创建 `PaddleOCR` 的地方添加。
sources:
  - https://github.com/PFCCLab/PPOCRLabel/blob/015860264886407b83827a50f8c9fadaa27756cc/PPOCRLabel.py
  - https://github.com/PFCCLab/PPOCRLabel/blob/078dd43b248b415301dbc9dbf485507873a78b95/README.md
