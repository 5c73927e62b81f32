confidence: certain
match:
  any:
    - '(?:cannot|can''t) pickle ''?CopyableWeakMethod'
title:
  en: A result object cannot be pickled or sent between processes
  zh: 结果对象无法被 pickle，也不能跨进程传递
advice:
  en: |
    A PaddleX result holds weak references, so it cannot be pickled. Process pools, queues, Celery and caches all pickle what they pass on.

    1. Return or store `res.json` instead of `res`: `return [res.json for res in ocr.predict(path)]`.
    2. Call `save_to_img` and the other save methods inside the worker, and pass back only paths or plain data.
  zh: |
    PaddleX 的结果对象内部含有弱引用，无法被 pickle；而进程池、队列、Celery 和各类缓存在传递数据时都要先 pickle。

    1. 返回或保存 `res.json`，而不是 `res` 本身：`return [res.json for res in ocr.predict(path)]`。
    2. `save_to_img` 等保存操作放在子进程内完成，只把路径或普通数据传回来。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/common/result/base_result.py#L28
examples:
  match:
    - 'TypeError: cannot pickle ''CopyableWeakMethod'' object'
  no_match:
    - 'TypeError: cannot pickle ''_thread.lock'' object'
