kind: answer
match:
  like:
    - '训练模型如何转成推理模型'
    - 'pdparams 怎么导出为 inference 模型'
    - 'best_accuracy 怎么转换成部署用的格式'
    - '训练完怎么导出模型'
    - '训练模型和推理模型有什么区别'
    - 'pdparams、pdopt、states 哪个用来导出'
    - '训练完只有 best_accuracy.pdparams 这几个文件，怎么生成 inference.pdiparams 和 inference.yml'
    - 'v5 微调结束了，导出静态图的命令是什么，权重路径要不要带后缀'
    - '导出时应该用 latest 还是 best_model 里的权重'
    - '下载的预训练 pdparams 能直接转为推理用的模型吗'
    - 'PaddleX 训练出的权重还需要单独导出吗'
    - 'export_model.py 的参数怎么填，我训练的是检测模型，权重在 output 下'
    - '蒸馏训练出来导出有 Student 和 Teacher 两个文件夹，用哪个'
    - '想把某个 epoch 保存的 checkpoint 变成可以部署的模型'
    - '识别训练好的参数文件如何转推理'
    - '自己训练好的表格模型怎么导出'
    - 'How to export a trained model to an inference model?'
    - 'Convert pdparams to pdiparams'
    - 'How do I turn best_accuracy into a deployable model?'
    - 'Difference between the trained model and the inference model'
    - 'Training left me with .pdparams, .pdopt and .states files. Which command converts them into the inference folder?'
    - 'What arguments does export_model.py need for my fine-tuned rec weights?'
    - 'How to generate inference.yml from my checkpoint, is there an export step?'
    - 'Should I export latest or best_accuracy?'
    - 'Export PP-OCRv5 detection weights after fine-tuning'
    - 'Do PaddleX trained weights need a separate export?'
  unlike:
    - '权重怎么转成 PyTorch 格式'
    - '训练完能把日志导出成 excel 吗'
    - '训练好的模型权重出口有限制吗，和开源协议的区别'
    - '权重能转换成 caffe 吗'
    - 'Convert the weights to TensorFlow'
    - 'Are trained weights subject to export control?'
    - 'Please convert your checkpoints to safetensors'
  words:
    - [pdparams, pdopt, best_accuracy, best_model, 训练模型, 训练好的, 训练完, 训练出, 权重, checkpoint, trained, weights]
    - [导出, 转成, 转为, 转换, 转推理, 变成, 生成, 区别, export, convert, turn, difference]
when: {product: [ocr, structure]}
title:
  en: How to turn training weights into an inference model
  zh: 如何把训练权重导出为推理模型
advice:
  en: |
    Run `tools/export_model.py` with the config that you trained with. Write `-o` only once, since a second one replaces the first:

    ```sh
    python tools/export_model.py -c my_config.yml \
      -o Global.pretrained_model=output/my_model/best_accuracy.pdparams Global.save_inference_dir=my_model_infer
    ```

    1. `.pdparams` holds only weights, and `.pdopt` and `.states` serve to resume training. The exported folder adds the network: `inference.json` (`.pdmodel` on Paddle 2), `inference.pdiparams` and `inference.yml`.
    2. Load it with {% if has('paddleocr<3') %}`det_model_dir`, or `rec_model_dir` with `rec_char_dict_path`{% else %}`text_recognition_model_dir` and `text_recognition_model_name`, or the same pair for detection{% endif %}. From a distillation config, use the `Student` folder.
    3. PaddleX exports as it trains: look for `inference` inside `output/best_accuracy` or `output/best_model`.
  zh: |
    用训练时的配置运行 `tools/export_model.py`。`-o` 只能写一次，写两次时前一个会被覆盖：

    ```sh
    python tools/export_model.py -c my_config.yml \
      -o Global.pretrained_model=output/my_model/best_accuracy.pdparams Global.save_inference_dir=my_model_infer
    ```

    1. `.pdparams` 只有权重，`.pdopt` 和 `.states` 用于恢复训练。导出的目录还包含网络结构：`inference.json`（Paddle 2 为 `.pdmodel`）、`inference.pdiparams` 和 `inference.yml`。
    2. 加载时传入 {% if has('paddleocr<3') %}`det_model_dir`，或 `rec_model_dir` 加 `rec_char_dict_path`{% else %}`text_recognition_model_dir` 和 `text_recognition_model_name`，检测模型同理{% endif %}。蒸馏配置请使用其中的 `Student` 目录。
    3. PaddleX 训练时会自动导出，见 `output/best_accuracy` 或 `output/best_model` 下的 `inference` 目录。
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/module_usage/text_detection.html
  zh: https://www.paddleocr.ai/latest/version3.x/module_usage/text_detection.html
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/00b08549ea9982c69097787cf0aa32c935ff5feb/docs/version3.x/module_usage/text_detection.md
  - https://github.com/PaddlePaddle/PaddleOCR/blob/ab8612c2a2bfde8996183346b38da9f32f6af6c6/docs/version2.x/ppocr/model_train/recognition.md
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/configs/modules/text_recognition/PP-OCRv6_medium_rec.yaml
