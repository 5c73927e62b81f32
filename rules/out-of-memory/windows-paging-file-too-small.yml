confidence: certain
match:
  any:
    - 'WinError 1455|paging file is too small|页面文件太小'
supersedes: [dll-load-failed, cuda-dll-missing-windows, host-out-of-memory]
title:
  en: Windows ran out of virtual memory
  zh: Windows 虚拟内存不足
advice:
  en: |
    Windows has no RAM plus paging file left to commit. Any DLL that the message names is intact: each process that loads the CUDA libraries reserves several GB.

    1. Run fewer Python processes, and close leftover ones in Task Manager.
    2. Enlarge the paging file under System Properties → Advanced → Performance → Advanced → Virtual memory, on a drive with free space, and restart.
  zh: |
    Windows 的物理内存加页面文件已经用完。报错中提到的 DLL 本身没有问题，每个加载 CUDA 库的进程都会占用数 GB 虚拟内存。

    1. 减少同时运行的 Python 进程数，并在任务管理器中结束残留进程。
    2. 在“系统属性 → 高级 → 性能设置 → 高级 → 虚拟内存”中，选一个空间充足的磁盘调大页面文件，然后重启。
sources:
  - https://github.com/YYuX-1145/Bert-VITS2-Integration-package/issues/5
examples:
  match:
    - 'OSError: [WinError 1455] 页面文件太小，无法完成操作。'
