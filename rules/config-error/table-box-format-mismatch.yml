match:
  any:
    - 'could not broadcast input array from shape \((?P<given>[48]),?\) into shape \((?P<expected>[48]),?\)'
  report:
    - 'bboxes\[i\]|pubtab|SLANe|\btable (?:rec|struct|label|model|train|data)|configs[\\/]+table|表格|loc_reg_num'
supersedes: [dataset-recursion-all-samples-rejected]
title:
  en: The table labels and the config use different box formats
  zh: 表格标注的坐标格式与配置不一致
advice:
  en: |
    Each cell's `bbox` has {{ given }} numbers, while the config's `loc_reg_num` is {{ expected }}. Most likely the labels use one of two-corner and four-corner boxes, and the config the other.

    1. Edit the YAML itself, so that its aliases follow: {% if given == '4' %}`box_format: &box_format xyxy` and `loc_reg_num: &loc_reg_num 4`{% else %}`box_format: &box_format xyxyxyxy` and `loc_reg_num: &loc_reg_num 8` for four corners, as PPOCRLabel writes them{% endif %}. Check that `TableLabelEncode` gets that value under both `Train` and `Eval`.
    2. Or convert the labels, which keeps the pretrained box head: `[x0, y0, x1, y1]` corresponds to `[x0, y0, x1, y0, x1, y1, x0, y1]`. Do not mix the two in one dataset.
  zh: |
    标注中每个单元格的 `bbox` 有 {{ given }} 个数，而配置的 `loc_reg_num` 是 {{ expected }}。很可能是标注和配置一个用两点框、一个用四点框。

    1. 直接修改 YAML，让引用处一起生效：{% if given == '4' %}`box_format: &box_format xyxy`、`loc_reg_num: &loc_reg_num 4`{% else %}四点框（PPOCRLabel 导出的格式）对应 `box_format: &box_format xyxyxyxy`、`loc_reg_num: &loc_reg_num 8`{% endif %}。确认 `Train` 和 `Eval` 的 `TableLabelEncode` 都用到了这个值。
    2. 也可以转换标注，这样能保留预训练的坐标分支：`[x0, y0, x1, y1]` 对应 `[x0, y0, x1, y0, x1, y1, x0, y1]`。同一个数据集不要混用两种格式。
general:
  given:
    en: 4 or 8
    zh: 4 或 8
  expected:
    en: the other
    zh: 另一个值
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/9350
  - https://github.com/PaddlePaddle/PaddleOCR/issues/10317
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v2.10.0/ppocr/data/imaug/label_ops.py
examples:
  match:
    - |
      File "/home/user/PaddleOCR/ppocr/data/imaug/label_ops.py", line 673, in __call__
          bboxes[i] = bbox
      ValueError: could not broadcast input array from shape (8,) into shape (4,)
  no_match:
    - 'ValueError: could not broadcast input array from shape (4,) into shape (8,)'
    - |
      Namespace(rec_algorithm='SVTR_LCNet', rec_model_dir='rec', table=True, kie_algorithm='LayoutXLM', ser_dict_path='../train_data/XFUND/class_list_xfun.txt')
      ValueError: could not broadcast input array from shape (4,) into shape (8,)
