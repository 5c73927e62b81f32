match:
  text:
    - 'The pretrained params (?P<layer>(?:Student\d?\.|Teacher\.)?(?:backbone|neck)\.(?:[^fl ]|f[^c]|l[^a]|la[^s])\S*) not in model'
    - 'WARNING: (?P<layer>(?:Student\d?\.|Teacher\.)?(?:backbone|neck)\.(?:[^fl ]|f[^c]|l[^a]|la[^s])\S*) not in loaded params'
supersedes: [pretrained-layers-skipped, pretrained-shape-warning]
title:
  en: Some weights have no layer of the same name in the model
  zh: 部分权重在模型中没有同名的层
advice:
  en: |
    Weights are matched to layers by name, and {{ layer }} has no partner, so it was skipped. A few such lines are harmless. If there are dozens, the weights most likely belong to another config, and the model is left untrained despite `load pretrain successful`.

    1. If only a classifier's last layers (`fc`, `last_conv`) are listed, ignore it.
    2. If the names start with `Student.` or `Teacher.`, the weights come from distillation. Use the distillation config, or `student.pdparams`, or keep the `Student.` keys and strip that prefix.
    3. If the config is for distillation and the weights are not, pass them as `Architecture.Models.Student.pretrained` instead of `Global.pretrained_model`.
    4. Otherwise use the config listed beside those weights in the model list: version, mobile or server, and task must all agree.
  zh: |
    权重是按名字对应到各层的，{{ layer }} 没有对应项，因此被跳过。只有几条时没有影响；如果有几十条，很可能是权重与配置不配套，即使显示 `load pretrain successful`，模型实际上也没有加载到。

    1. 如果只涉及分类网络的最后几层（`fc`、`last_conv`），可以忽略。
    2. 参数名以 `Student.` 或 `Teacher.` 开头，说明是蒸馏模型的权重。请使用蒸馏配置，或改用 `student.pdparams`，也可以自己提取 `Student.` 开头的参数并去掉前缀。
    3. 如果配置是蒸馏的而权重不是，请通过 `Architecture.Models.Student.pretrained` 加载，而不是 `Global.pretrained_model`。
    4. 其他情况请使用模型列表中与该权重对应的配置，版本、mobile/server 和任务类型都要一致。
general:
  layer:
    en: a parameter
    zh: 某个参数
ask:
  en: the config and the name of the weights
  zh: 配置文件和权重名称
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/utils/save_load.py
  - https://github.com/PaddlePaddle/PaddleOCR/issues/9832
  - https://github.com/PaddlePaddle/PaddleOCR/issues/5809
examples:
  match:
    - 'ppocr WARNING: The pretrained params Teacher.backbone.conv1._conv.weight not in model'
    - 'ppocr WARNING: backbone.conv1.weight not in loaded params dict_keys([''Student.backbone.conv1.weight'']) !'
  no_match:
    - 'ppocr WARNING: The pretrained params fc.weight not in model'
    - |
      ppocr WARNING: The pretrained params backbone.fc.weight not in model
      ppocr WARNING: The pretrained params backbone.last_conv.weight not in model
