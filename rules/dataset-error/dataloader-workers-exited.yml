kind: symptom
match:
  any:
    - 'DataLoader \d+ workers exit unexpectedly'
supersedes: [blocking-queue-killed]
title:
  en: 'The data-loading workers died'
  zh: '数据读取子进程意外退出'
advice:
  en: |
    This message only says that the data-loading processes are gone. The usual reasons are a full `/dev/shm`, too little RAM, or a sample that crashes the loader.

    1. Run again with `num_workers: 0` in the `Train` and `Eval` loaders. If an exception now appears, that is the real error; check the label format first.
    2. If that trains normally, check `df -h /dev/shm`. Start Docker with `--shm-size=8g`, or set `use_shared_memory: false`.
    3. Look for an out-of-memory kill with `dmesg -T | grep -i "killed process"`, and if there is one, lower `num_workers` and the batch size.
  zh: |
    这条信息只说明数据读取子进程已经退出。常见原因是 `/dev/shm` 已满、内存不足，或某个样本导致读取崩溃。

    1. 把 `Train` 和 `Eval` 的 `num_workers` 都设为 0 再运行。如果出现了别的异常，那才是真正的错误，请先检查标注格式。
    2. 如果这样能正常训练，用 `df -h /dev/shm` 检查共享内存。启动 Docker 时加上 `--shm-size=8g`，或设置 `use_shared_memory: false`。
    3. 用 `dmesg -T | grep -i "killed process"` 查看是否因内存不足被杀；如果是，调小 `num_workers` 和 batch size。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/pull/2983
  - https://github.com/PaddlePaddle/Paddle/issues/34527
  - https://github.com/PaddlePaddle/PaddleOCR/issues/11288
examples:
  match:
    - 'RuntimeError: DataLoader 8 workers exit unexpectedly, pids: 245, 246'
