match:
  any:
    - 'cv''? worker: (?:std::exception|could not execute a primitive|Unknown exception)'
supersedes:
  - predictor-not-thread-safe
  - mkldnn-could-not-execute-primitive
title:
  en: Layout detection failed in its worker thread
  zh: 版面检测在工作线程中执行失败
advice:
  en: |
    PaddleOCR-VL runs layout detection in a new thread for each call. On the CPU, this error most likely comes from the MKL-DNN predictor being used from different threads. No fix is confirmed for this pipeline.

    1. Pass `enable_mkldnn=False`. For `paddlex --serve`, set `PADDLE_PDX_ENABLE_MKLDNN_BYDEFAULT=False`.
    2. Or pass `use_queues=False` (`use_queues: False` in the config file), which runs everything in the calling thread and shows the full traceback.
    3. Do not call one pipeline from several threads at once. Use one per process.
  zh: |
    PaddleOCR-VL 每次调用都会在新线程里做版面检测。在 CPU 上出现这个报错，很可能是 MKL-DNN 预测器被不同线程使用所致，这条产线目前还没有经过确认的修复。

    1. 传入 `enable_mkldnn=False`；`paddlex --serve` 则设置环境变量 `PADDLE_PDX_ENABLE_MKLDNN_BYDEFAULT=False`。
    2. 或传入 `use_queues=False`（配置文件中为 `use_queues: False`），所有步骤都在调用线程中执行，也能看到完整堆栈。
    3. 不要在多个线程中同时调用同一个产线，请每个进程各建一个。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17343
  - https://github.com/PaddlePaddle/PaddleOCR/issues/18202
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15393
examples:
  match:
    - 'RuntimeError: Exception from the ''cv'' worker: std::exception'
