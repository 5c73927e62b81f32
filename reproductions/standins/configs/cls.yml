Global:
  use_gpu: false
  epoch_num: 1
  log_smooth_window: 1
  print_batch_step: 1
  eval_batch_step: [0, 2]
  save_epoch_step: 1
  save_model_dir: ./output
  label_list: ['0', '90', '180', '270']
Architecture: {model_type: cls, algorithm: CLS, Head: {name: ClsHead, class_dim: 4}}
Loss: {name: ClsLoss}
Optimizer: {name: Adam}
PostProcess: {name: ClsPostProcess}
Metric: {}
Train:
  dataset:
    name: SimpleDataSet
    data_dir: ./data
    label_file_list: [./data/cls.txt]
    transforms:
      - DecodeImage: {img_mode: BGR, channel_first: false}
      - ClsLabelEncode:
      - ClsResizeImg: {image_shape: [3, 32, 64]}
      - KeepKeys: {keep_keys: [image, label]}
  loader: {shuffle: false, batch_size_per_card: 2, drop_last: true, num_workers: 0}
Eval:
  dataset:
    name: SimpleDataSet
    data_dir: ./data
    label_file_list: [./data/cls.txt]
    transforms:
      - DecodeImage: {img_mode: BGR, channel_first: false}
      - ClsLabelEncode:
      - ClsResizeImg: {image_shape: [3, 32, 64]}
      - KeepKeys: {keep_keys: [image, label]}
  loader: {shuffle: false, batch_size_per_card: 1, drop_last: false, num_workers: 0}
