match:
  text:
    - '\bacc: 0\.0{6},[^\[]{0,60}CTCLoss: 0\.0{6}\b|CTCLoss: 0\.0{6},[^\[]{0,60}\bacc: 0\.0{6}\b'
title:
  en: The CTC loss is zero because labels are longer than the output
  zh: 标签比输出序列长，导致 CTC 损失为 0
advice:
  en: |
    `CTCLoss` is exactly 0 while accuracy is 0, which most likely means that the labels are longer than the model's output sequence. CTC returns 0 for such samples and learns nothing from them. The PP-OCRv4 and v5 backbones pool to 40 time steps in training, whatever the image width or `max_text_length`.

    1. Split long lines into crops of about 25 characters. Inference can still read longer lines.
    2. To train on long lines, widen the input (`scales` and `image_shape`) and raise the 40 in the backbone's `adaptive_avg_pool2d(x, [1, 40])` to width / 8. A label needs one step for each character and one more between repeated characters.
  zh: |
    `CTCLoss` 恒为 0 而准确率也是 0，很可能是标签比模型的输出序列还长。CTC 对这类样本直接返回 0，模型学不到东西。PP-OCRv4、v5 的骨干网络在训练时固定池化为 40 个时间步，与图片宽度和 `max_text_length` 无关。

    1. 把长文本行切成 25 个字符左右的小图再训练，推理时仍然可以识别更长的行。
    2. 一定要训练长文本的话，加宽输入（`scales` 和 `image_shape`），同时把骨干网络中 `adaptive_avg_pool2d(x, [1, 40])` 的 40 改为宽度的 1/8。每个字符需要一个时间步，相邻的重复字符之间还要多一个。
ask:
  en: the config and the length of your longest label
  zh: 配置文件和最长标签的长度
script: |
  LABEL_FILE = "train_data/train_list.txt"
  TIME_STEPS = 40

  for n, line in enumerate(open(LABEL_FILE, encoding="utf-8"), 1):
      name, _, text = line.rstrip("\n").partition("\t")
      needed = len(text) + sum(a == b for a, b in zip(text, text[1:]))
      if needed > TIME_STEPS:
          print(n, name, needed)
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17876
  - https://github.com/PaddlePaddle/PaddleOCR/issues/9225
examples:
  match:
    - 'ppocr INFO: epoch: [9/75], global_step: 900, lr: 0.000500, acc: 0.000000, norm_edit_dis: 0.010000, CTCLoss: 0.000000, NRTRLoss: 2.104000'
  no_match:
    - 'ppocr INFO: epoch: [1/75], global_step: 10, lr: 0.000500, acc: 0.000000, norm_edit_dis: 0.010000, CTCLoss: 98.120000, NRTRLoss: 6.104000'
    - |
      ppocr INFO: epoch: [1/75], global_step: 10, acc: 0.000000, CTCLoss: 98.120000, NRTRLoss: 6.104000
      ppocr INFO: epoch: [75/75], global_step: 9000, acc: 1.000000, CTCLoss: 0.000000, NRTRLoss: 1.204000
