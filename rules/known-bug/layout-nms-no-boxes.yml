match:
  - any:
      - too many indices for array
    all:
      - 'object_detection[\\/]+processors\.py'
      - 'scores = boxes\[:, ?1\]|nms\(boxes\[:, ?:6\]'
  - any:
      - 'too many indices for array: array is 1-dimensional|IndexError (?:inside|in) (?:the )?nms\b'
    report:
      - '\bnms\(|scores = boxes\[:, ?1\]'
      - 'Structure[-_ ]?V3|LayoutDetection|DocLayout'
  - any:
      - 'too many indices for array: array is 1-dimensional'
    report:
      - 'Structure[-_ ]?V3|LayoutDetection|DocLayout'
      - '空白|blank (?:page|image)'
    none:
      - 'File "'
title:
  en: Layout detection returned no usable boxes
  zh: 版面检测没有返回有效的检测框
advice:
  en: |
    The layout model gave no boxes for this page, and the NMS step does not handle that.{% if env.build != 'cpu' %} If every page fails, the GPU is likely producing invalid output: one reported case was a Pascal card (compute capability 6.1).{% endif +%}

    {% if env.build != 'cpu' %}
    1. On a GPU, run the same file with `device="cpu"`. If that works, your Paddle wheel does not suit the card: try the CUDA {% if has('compute_capability>=9') %}12.9{% else %}11.8{% endif %} build, or stay on the CPU.
    {% endif %}
    2. If only some pages fail, pass `layout_nms=False`, or catch the error and treat those pages as blank.
  zh: |
    版面检测模型对这一页没有输出任何检测框，而 NMS 步骤没有处理这种情况。{% if env.build != 'cpu' %}如果每一页都报错，很可能是 GPU 的输出不正确，已知有一例是 Pascal 架构（算力 6.1）的显卡。{% endif +%}

    {% if env.build != 'cpu' %}
    1. 在 GPU 上报错时，用 `device="cpu"` 跑同一个文件。如果正常，说明当前 Paddle 安装包不适配这张显卡，可以试试 CUDA {% if has('compute_capability>=9') %}12.9{% else %}11.8{% endif %} 版本，或直接用 CPU。
    {% endif %}
    2. 如果只是个别页面报错，可传入 `layout_nms=False`，或捕获异常后按空白页处理。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16536
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/models/object_detection/processors.py#L616
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17446
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/paddlex/inference/models/object_detection/processors.py", line 12, in run
          selected_indices = nms(boxes[:, :6], iou_same=0.6, iou_diff=0.98)
      IndexError: too many indices for array: array is 1-dimensional, but 2 were indexed
    - |
      Traceback (most recent call last):
        File "/usr/local/lib/python3.10/site-packages/paddlex/inference/models/object_detection/processors.py", line 120, in nms
          scores = boxes[:, 1]
      IndexError: too many indices for array: array is 1-dimensional, but 2 were indexed
    - 'PPStructureV3 fails in nms() with IndexError: too many indices for array: array is 1-dimensional, but 2 were indexed'
    - |
      PP-StructureV3 遇到空白页报错
      IndexError: too many indices for array: array is 1-dimensional, but 2 were indexed
    - 'PPStructureV3 的 scores = boxes[:, 1] 这一行报 too many indices for array: array is 1-dimensional, but 2 were indexed'
  no_match:
    - 'IndexError: too many indices for array: array is 1-dimensional, but 2 were indexed'
    - |
      PP-StructureV3 遇到空白页报错
      Traceback (most recent call last):
        File "app/store.py", line 8, in load
      IndexError: too many indices for array: array is 1-dimensional, but 2 were indexed
