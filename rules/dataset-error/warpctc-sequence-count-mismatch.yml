match:
  - any:
      - 'num_sequences: ?(?P<logits>\d+) != label_lod\.size\(\) - 1: ?(?P<labels>\d+)'
      - 'number of sequences of Input\(Logits\) should be equal to that of Input\(Label\)(?: = (?P<labels>\d+), but received (?P<logits>\d+))?'
  - any:
      - 'num_sequences == label_lod\.size\(\) - 1'
title:
  en: The batch has a different number of predictions and labels for the CTC loss
  zh: CTC 损失收到的预测序列数与标签序列数不一致
advice:
  en: |
    `warpctc` needs one label sequence for each sample, but this batch has {% if logits and labels %}{{ logits }} logit sequences and {{ labels }} label sequences{% else %}different numbers of the two{% endif %}. Most likely the reader lost a label, or the label's LoD (its sequence boundaries) was built wrongly.

    1. Look in the label file for samples whose label is empty or missing, or becomes empty once characters outside the dictionary are removed. The script below lists them.
    2. When the reader skips a sample, make it drop the image and the label together.
    3. Declare the label with `shape=[1], dtype='int32', lod_level=1`. Just before `exe.run`, `label.recursive_sequence_lengths()` must be a single list with one length per sample in the batch. A two-level LoD gives this same error.
    4. Do not hard-code the batch size in the LoD or a reshape, because the last batch may be smaller. Any `SIGTERM` stack below the error is only the reader processes being stopped.
  zh: |
    `warpctc` 要求每个样本对应一条标签序列，但这个 batch 里{% if logits and labels %}有 {{ logits }} 条预测序列、{{ labels }} 条标签序列{% else %}两者的数量不一致{% endif %}。很可能是 reader 丢了标签，或者标签的 LoD（序列边界）构造有误。

    1. 检查标注文件里有没有标签为空、缺失，或去掉字典外字符后变为空的样本，可以用下面的脚本查找。
    2. reader 跳过样本时，图片和标签要一起丢弃，保证一一对应。
    3. 标签声明为 `shape=[1], dtype='int32', lod_level=1`。在 `exe.run` 之前打印 `label.recursive_sequence_lengths()`，应当只有一层，且长度个数等于 batch 内的样本数。两层 LoD 也会报同样的错。
    4. 不要在 LoD 或 reshape 里写死 batch size，最后一个 batch 可能不满。报错后面的 `SIGTERM` 堆栈只是读数据的进程被终止，不用管。
ask:
  en: the reader code and the definition of the label input
  zh: reader 的代码和标签输入的定义
script: |
  LABEL_FILE = "train_data/train.txt"
  DICT_FILE = "train_data/dict.txt"
  DELIMITER = "\t"

  chars = set(open(DICT_FILE, encoding="utf-8").read().splitlines())
  for n, line in enumerate(open(LABEL_FILE, encoding="utf-8"), 1):
      name, _, text = line.rstrip("\n").partition(DELIMITER)
      if not chars & set(text):
          print(n, name, repr(text))
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/20890
examples:
  match:
    - 'PaddleCheckError: Expected num_sequences == label_lod.size() - 1, but received num_sequences:32 != label_lod.size() - 1:31.'
    - |
      InvalidArgumentError: The number of sequences of Input(Logits) should be equal to that of Input(Label) = 15, but received 16
        [operator < warpctc > error]
    - 'Expected num_sequences == label_lod.size() - 1'
  no_match:
    - 'RuntimeError: (PreconditionNotMet) warp-ctc [version 2] Error in get_workspace_size: execution failed'
