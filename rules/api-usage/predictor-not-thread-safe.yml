match:
  - any:
      - 'index \d+ is out of bounds for axis 0|list index out of range'
    all:
      - 'rec_res\[indices\[beg_img_no|cls_res\[indices\[beg_img_no|img_list\[indices\[beg_img_no'
    report:
      - '\bthread(?:s|ing|ed)?\b|ThreadPool(?:Executor|\()|multi-?thread|(?:多个?|两个|子|新|不同的?)线程|线程(?:池|中|里)|并发|concurren|同时(?:收到|请求|调用|访问|发|处理)|\b(?:flask|fastapi|django|tornado|gradio|streamlit)(?:[\\/.(,]| ?[^\x00-\x7f]| [a-z])'
    report_none:
      - '单线程[^。,]{0,8}(?:也|同样)[^。,正可没不]{0,4}(?:报错|出现|这样|一样)|(?:also|even) (?:\w+ ){1,3}single[- ]thread'
  - any:
      - 'Tensor holds no memory|Tensor not initialized yet|holder_ should not be null|Tensor''s dimension is out of bound'
    report:
      - '\bthread(?:s|ing|ed)?\b|ThreadPool(?:Executor|\()|multi-?thread|(?:多个?|两个|子|新|不同的?)线程|线程(?:池|中|里)|并发|concurren|同时(?:收到|请求|调用|访问|发|处理)|\b(?:flask|fastapi|django|tornado|gradio|streamlit)(?:[\\/.(,]| ?[^\x00-\x7f]| [a-z])'
    report_none:
      - 'train\.py|dataloader_iter'
      - '单线程[^。,]{0,8}(?:也|同样)[^。,正可没不]{0,4}(?:报错|出现|这样|一样)|(?:also|even) (?:\w+ ){1,3}single[- ]thread'
  - any:
      - '(?:RuntimeError:?|报错:?) ?(?:std::exception|Unknown exception)'
    report:
      - '\bthread(?:s|ing|ed)?\b|ThreadPool(?:Executor|\()|multi-?thread|(?:多个?|两个|子|新|不同的?)线程|线程(?:池|中|里)|并发|concurren|同时(?:收到|请求|调用|访问|发|处理)|\b(?:flask|fastapi|django|tornado|gradio|streamlit)(?:[\\/.(,]| ?[^\x00-\x7f]| [a-z])'
    report_none:
      - '单线程[^。,]{0,8}(?:也|同样)[^。,正可没不]{0,4}(?:报错|出现|这样|一样)|(?:also|even) (?:\w+ ){1,3}single[- ]thread'
  - text:
      - '(?:多线程|并发)[^。]{0,30}结果[^。]{0,10}(?:错乱|混乱|串了|串到)|(?:multiple threads|concurrent\w*).{0,80}(?:corrupted|mixed[- ]up) (?:OCR )?(?:results|output)'
  - any:
      - '>=\W{0,2} not supported between instances? of ''?list''? and ''?float'
    report:
      - '\bthread(?:s|ing|ed)?\b|ThreadPool|线程|并发|concurren'
    report_none:
      - 'score_thresh\W{1,4}\['
    when: {paddleocr: '>=3'}
  - any:
      - 'index (?:\d+ )?is out of bounds'
    none:
      - 'File "'
    report:
      - '多线程|并发|multi-?thread|concurrent'
      - '偶发|偶尔|时不时|概率|sometimes|occasional|random|intermittent'
    report_none:
      - 'train\.py|训练|单线程[^。,]{0,8}(?:也|同样)'
supersedes: [tensor-not-initialized, predictor-run-unknown-exception]
title:
  en: One predictor is being used from several threads
  zh: 多个线程共用了同一个预测器
advice:
  en: |
    Most likely several threads share one OCR object or predictor, which is not thread-safe: calls overwrite each other's input and output tensors. Flask, Django and FastAPI's `def` handlers use threads without being asked.

    1. Use several processes, each creating its own object, such as `gunicorn -w 2 --threads 1` without `--preload`.
    2. Or give each long-lived thread its own instance, or send every call to one dedicated thread (`ThreadPoolExecutor(max_workers=1)`) that also creates the object.
    3. On a CPU, a lock alone may not be enough, because MKL-DNN keeps state per thread. Add `enable_mkldnn=False` if you rely on one.
  zh: |
    很可能是多个线程共用了同一个 OCR 对象或 predictor。它不是线程安全的，并发调用会互相覆盖输入输出 Tensor。Flask、Django 以及 FastAPI 的 `def` 接口默认就是多线程处理请求。

    1. 改用多进程，每个进程各自创建对象，例如 `gunicorn -w 2 --threads 1`，不要加 `--preload`。
    2. 或者给每个常驻线程单独创建一个实例；也可以把对象的创建和所有调用都交给同一个专用线程（`ThreadPoolExecutor(max_workers=1)`）。
    3. CPU 推理时只加锁不一定够，因为 MKL-DNN 的缓存与线程绑定；用加锁方案时请同时设置 `enable_mkldnn=False`。
ask:
  en: 'the code that creates and calls the OCR object, and whether a single-threaded script fails too'
  zh: '创建和调用 OCR 对象的代码，以及单线程脚本是否也会报错'
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/2901
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15621
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15393
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16238
  - https://github.com/PaddlePaddle/PaddleOCR/issues/18343
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/predictors/base_predictor.py#L161
  - https://github.com/PaddlePaddle/Paddle/issues/64885
examples:
  match:
    - |
      flask 接口同时收到几个请求时报错
      Traceback (most recent call last):
        File "tools/infer/predict_rec.py", line 621, in __call__
          rec_res[indices[beg_img_no + rno]] = rec_result[rno]
      IndexError: index 3 is out of bounds for axis 0 with size 3
    - |
      多线程调用时偶尔报错
      RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly.
    - |
      The second predict() from a thread fails.
      RuntimeError: std::exception
    - '多线程调用同一个 ocr 对象，返回的结果偶尔会错乱'
    - |
      paddleocr 3.7.0, one global instance, concurrent requests
      TypeError: '>=' not supported between instances of 'list' and 'float'
    - '并发请求时偶发报错 index 143 is out of bounds for axis 0 with size 143'
    - '多线程调用报错 std::exception'
  no_match:
    - |
      python tools/train.py
        File "/usr/lib/python3.8/threading.py", line 932, in _bootstrap_inner
      RuntimeError: (PreconditionNotMet) Tensor holds no memory.
    - |
      Namespace(cpu_threads=10, enable_mkldnn=True)
      Flask 3.0.0
      RuntimeError: std::exception
    - |
      多线程和单线程也都报错
      RuntimeError: (PreconditionNotMet) Tensor holds no memory.
    - |
      PaddleOCR(text_rec_score_thresh=[0.5]) in a thread
      TypeError: '>=' not supported between instances of 'list' and 'float'
    - '多线程读数据训练时偶尔报 index 66 is out of bounds for axis 0 with size 66'
    - |
      多线程时偶尔报错
      Traceback (most recent call last):
        File "crop.py", line 3, in cut
          box = boxes[i]
      IndexError: index 4 is out of bounds for axis 0 with size 4
