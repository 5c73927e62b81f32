Global:
  use_gpu: false
  epoch_num: 1
  log_smooth_window: 1
  print_batch_step: 1
  eval_batch_step: [0, 2]
  save_epoch_step: 1
  save_model_dir: ./output
  character_dict_path: ./data/dict.txt
  max_text_length: 25
Architecture: {model_type: rec, algorithm: CRNN, Head: {name: CTCHead}}
Loss: {name: CTCLoss}
Optimizer: {name: Adam}
PostProcess: {name: CTCLabelDecode}
Metric: {}
Train:
  dataset:
    name: SimpleDataSet
    data_dir: ./data
    label_file_list: [./data/rec.txt]
    transforms:
      - DecodeImage: {img_mode: BGR, channel_first: false}
      - CTCLabelEncode:
      - RecResizeImg: {image_shape: [3, 32, 64]}
      - KeepKeys: {keep_keys: [image, label, length]}
  loader: {shuffle: false, batch_size_per_card: 2, drop_last: true, num_workers: 0}
Eval:
  dataset:
    name: SimpleDataSet
    data_dir: ./data
    label_file_list: [./data/rec.txt]
    transforms:
      - DecodeImage: {img_mode: BGR, channel_first: false}
      - CTCLabelEncode:
      - RecResizeImg: {image_shape: [3, 32, 64]}
      - KeepKeys: {keep_keys: [image, label, length]}
  loader: {shuffle: false, batch_size_per_card: 1, drop_last: false, num_workers: 0}
