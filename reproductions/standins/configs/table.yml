Global:
  use_gpu: false
  epoch_num: 1
  log_smooth_window: 1
  print_batch_step: 1
  eval_batch_step: 100
  save_epoch_step: 1
  save_model_dir: ./output
  character_dict_path: ppocr/utils/dict/table_structure_dict.txt
  max_text_length: 25
Architecture: {model_type: table, algorithm: SLANet, Head: {name: SLAHead}}
Loss: {name: SLALoss}
Optimizer: {name: Adam}
PostProcess: {name: TableLabelDecode}
Metric: {}
Train:
  dataset:
    name: PubTabDataSet
    data_dir: ./data
    label_file_list: [./data/table.txt]
    transforms:
      - DecodeImage: {img_mode: BGR, channel_first: false}
      - TableLabelEncode: {loc_reg_num: 4}
      - NormalizeImage: {order: hwc}
      - ToCHWImage:
      - KeepKeys: {keep_keys: [image, structure, bboxes]}
  loader: {shuffle: false, batch_size_per_card: 2, drop_last: true, num_workers: 0}
Eval:
