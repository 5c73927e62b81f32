Global:
  use_gpu: false
  epoch_num: 1
  log_smooth_window: 1
  print_batch_step: 1
  eval_batch_step: [0, 2]
  save_epoch_step: 1
  save_model_dir: ./output
Architecture: {model_type: det, algorithm: DB, Head: {name: DBHead}}
Loss: {name: DBLoss}
Optimizer: {name: Adam}
PostProcess: {name: DBPostProcess}
Metric: {}
Train:
  dataset:
    name: SimpleDataSet
    data_dir: ./data
    label_file_list: [./data/det.txt]
    transforms:
      - DecodeImage: {img_mode: BGR, channel_first: false}
      - DetLabelEncode:
      - EastRandomCropData: {size: [64, 64]}
      - MakeBorderMap:
      - NormalizeImage: {order: hwc}
      - ToCHWImage:
      - KeepKeys: {keep_keys: [image, threshold_map]}
  loader: {shuffle: false, batch_size_per_card: 2, drop_last: true, num_workers: 0}
Eval:
  dataset:
    name: SimpleDataSet
    data_dir: ./data
    label_file_list: [./data/det.txt]
    transforms:
      - DecodeImage: {img_mode: BGR, channel_first: false}
      - DetLabelEncode:
      - DetResizeForTest: {limit_side_len: 960, limit_type: max}
      - NormalizeImage: {order: hwc}
      - ToCHWImage:
      - KeepKeys: {keep_keys: [image, shape, polys, ignore_tags]}
  loader: {shuffle: false, batch_size_per_card: 1, drop_last: false, num_workers: 0}
