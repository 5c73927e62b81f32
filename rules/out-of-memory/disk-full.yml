match:
  any:
    - 'No space left on device|设备上没有空间'
supersedes: [wheel-build-failed]
title:
  en: 'A disk or shared memory is full'
  zh: '磁盘或共享内存已满'
advice:
  en: |
    A write failed because its file system is full. It need not be the output folder's: `/tmp`, the home folder and `/dev/shm` are written to as well.

    1. Find the full one with `df -h` and `df -i`, inside the container if you use one.
    2. If it is `/dev/shm`, start Docker with `--shm-size=8g`, or set the loader's `num_workers: 0`.
    3. Otherwise free some space, or move the output. In training, delete old `iter_epoch_*` files and raise `Global.save_epoch_step`. For pip, add `--no-cache-dir` and point `TMPDIR` at a larger disk.
  zh: |
    写入失败是因为所在的文件系统满了。不一定是输出目录，程序还会写 `/tmp`、用户主目录和 `/dev/shm`。

    1. 用 `df -h` 和 `df -i` 找出已满的分区；使用容器时请在容器内执行。
    2. 如果是 `/dev/shm`，启动 Docker 时加上 `--shm-size=8g`，或把 loader 的 `num_workers` 设为 0。
    3. 其他情况请清理磁盘空间或更换输出位置。训练时可删除旧的 `iter_epoch_*` 并调大 `Global.save_epoch_step`；pip 安装时可加 `--no-cache-dir`，并把 `TMPDIR` 指向更大的磁盘。
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/65788
  - https://github.com/PaddlePaddle/PaddleOCR/issues/2203
examples:
  match:
    - 'OSError: [Errno 28] No space left on device'
