match:
  - text:
      - '(?:内存|显存)(?:占用|使用量?)?(?:会|在|就)?(?:一直|持续|不断|缓慢|逐渐)(?:在|地)?(?:增长|增加|上涨|上升|升高|涨)'
      - '(?:内存|显存)(?:泄[漏露]|滞留)'
      - 'memory leak|\b(?:memory|RAM|VRAM)(?: usage| use)? (?:keeps|continuously|steadily|constantly) (?:grow|increas|ris|climb)'
    report:
      - 'Structure[-_ ]?V3|OCR[-_ ]?VL'
    report_none:
      - 'tools[\\/]train\.py|训练|\btraining\b'
      - 'Traceback \(most recent'
      - '(?:没有?|未|不存在|是否|会不会|有无|不是)(?:发现|存在|出现|有)?[内显]存泄|[内显]存泄[漏露](?:的?问题)?吗|\b(?:no|not a|without(?: any)?|is there an?y?) (?:GPU )?memory leak|\wError: '
  - text:
      - '[内显]存[^。,]{0,14}(?:增加|增长|上涨)[^。,]{0,8}不释放'
    report:
      - 'Structure[-_ ]?V3|OCR[-_ ]?VL'
    report_none:
      - 'Traceback \(most recent|\w(?:Error|Exception): |训练'
supersedes:
  - cpu-memory-growth
  - gpu-memory-growth
  - process-killed-out-of-memory
title:
  en: Memory keeps growing while parsing documents
  zh: 解析文档时内存或显存持续增长
advice:
  en: |
    Most likely part of this is caching: Paddle keeps the memory that the largest input needed, and on the CPU MKL-DNN caches kernels for each new input size. Growth that never levels off has also been reported on 3.x, and not every case has a known fix.

    {% if not has('paddlex>=3.3.11') and not has('paddleocr>=3.4') %}
    1. Upgrade, since the early 3.x releases lack later memory fixes: `python -m pip install -U paddleocr paddlex`.
    {% endif %}
    2. Create the pipeline once. For long PDFs, loop over `predict_iter()` and drop each result, because `predict()` keeps every page with its images.
    3. Cap the input size with `text_det_limit_type="max"` and `text_det_limit_side_len=1280`. On the CPU, lower `mkldnn_cache_capacity` or compare with `enable_mkldnn=False`. For PaddleOCR-VL, a vLLM server uses steadier memory than local inference.
    4. Run one file repeatedly. If memory still rises, it is a leak: restart workers after a fixed number of jobs for now.
  zh: |
    很可能有一部分是缓存：Paddle 会保留处理最大输入时申请的内存或显存，CPU 上的 MKL-DNN 还会为每种输入尺寸缓存算子。3.x 也有一直涨不停的反馈，并非所有情况都已有修复。

    {% if not has('paddlex>=3.3.11') and not has('paddleocr>=3.4') %}
    1. 先升级，早期的 3.x 版本缺少后来的内存相关修复：`python -m pip install -U paddleocr paddlex`。
    {% endif %}
    2. 产线只创建一次。处理长 PDF 时用 `predict_iter()` 逐页处理并及时丢弃结果，`predict()` 会把每一页的结果连同图像都留在内存里。
    3. 用 `text_det_limit_type="max"` 和 `text_det_limit_side_len=1280` 限制输入尺寸。CPU 上可调小 `mkldnn_cache_capacity`，或对比 `enable_mkldnn=False` 的表现。PaddleOCR-VL 改用 vLLM 服务，占用会比本地推理稳定。
    4. 用同一个文件反复测试，如果仍然上涨就是泄漏，可以先让工作进程处理一定数量的任务后自动重启。
ask:
  en: a script that shows the growth on one repeated file
  zh: 用同一个文件即可复现上涨的最小脚本
sources:
  - https://github.com/PaddlePaddle/PaddleX/issues/4506
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15866
  - https://github.com/PaddlePaddle/PaddleOCR/pull/15638
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17113
examples:
  match:
    - 使用 PP-StructureV3 解析 PDF，显存占用持续升高且不释放
    - PPStructureV3 CPU 推理存在内存泄漏
    - 'PaddleOCR-VL service: memory usage keeps growing with every request'
    - 'PaddleOCR-VL 循环 predict 时内存增加不释放，是否存在内存泄漏？'
  no_match:
    - PaddleOCR-VL 训练时显存持续增长
    - PP-StructureV3 需要多少显存？
    - |
      PP-StructureV3 memory leak?
      Traceback (most recent call last):
        File "a.py", line 1, in <module>
      KeyError: 1
    - 'PP-StructureV3: no memory leak, but the tables come out wrong.'
    - '训练 PaddleOCR-VL 时内存增加不释放'
