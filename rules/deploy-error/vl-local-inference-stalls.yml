kind: symptom
match:
  text:
    - '(?:推理|识别|解析|运行|predict)[^ ,。]{0,12}(?:卡住|卡死|长时间(?:不返回|不出|(?:没有|无)(?:结果|响应|反应|输出)))'
    - '(?:inference|predict\S*|pipeline) (?:just )?(?:hangs|gets stuck|is stuck|never (?:returns|finishes))'
  report:
    - 'PaddleOCRVL\(|doc_parser|Paddle-?OCR-VL'
  report_none:
    - 'vllm|sglang|fastdeploy|llama|mlx|compose|transformers|训练|微调|下载|download|Traceback \(most'
    - '(?:不会|没有|不再)卡[住死]'
title:
  en: Local PaddleOCR-VL inference gives no result for a long time
  zh: PaddleOCR-VL 本地推理长时间没有结果
advice:
  en: |
    It is most likely still working: local inference generates one region at a time, and `predict()` prints nothing until every page is done. Tens of seconds a page are reported on a GPU, and a CPU is far slower. Real hangs have been reported too, with no confirmed fix.

    1. Try one small image, and loop over `predict_iter()` to see each page as it finishes. Check in `nvidia-smi` that the GPU is in use.
    2. For real workloads, start `paddleocr genai_server` and connect with `vl_rec_backend="vllm-server"`.
    3. If the GPU stays at 0%, try `use_queues=False`, and `paddlepaddle-gpu` 3.2.2 if you are on 3.3.
  zh: |
    很可能还在计算：本地推理是逐个区域生成的，而且 `predict()` 要等所有页面处理完才返回。GPU 上每页也可能要几十秒，CPU 则慢得多。另外也有确实卡死的反馈，目前还没有经过确认的修复。

    1. 先用一张小图测试，并改用 `predict_iter()` 逐页查看进度，同时用 `nvidia-smi` 确认 GPU 确实在工作。
    2. 正式使用建议启动 `paddleocr genai_server`，通过 `vl_rec_backend="vllm-server"` 调用。
    3. 如果 GPU 利用率一直是 0%，可尝试 `use_queues=False`；框架是 3.3 的话，可换成 `paddlepaddle-gpu` 3.2.2 再试。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17014
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17640
  - https://github.com/PaddlePaddle/PaddleOCR/issues/18164
examples:
  match:
    - PaddleOCR-VL 识别PDF长时间卡住
    - 'PaddleOCRVL() predict hangs on a two-page PDF'
  no_match:
    - PaddleOCR-VL 用 vllm 推理卡住
    - PaddleOCR-VL 识别表格效果不好
    - 'PaddleOCR-VL 推理没有卡住，但表格少了一列'
