kind: cause
confidence: certain
match:
  any:
    - '(?:C1083|无法打开\S{0,4}文件|Cannot open include file).{0,40}dirent\.h|dirent\.h\W{1,4}No such file'
    - '\b(?:lstat|mkdir)\W{1,4}(?:找不到标识符|identifier not found)'
  report_none:
    - 'Building wheel|setup\.py'
title:
  en: The C++ demo uses POSIX functions that MSVC lacks
  zh: C++ demo 用到了 MSVC 没有的 POSIX 接口
advice:
  en: |
    The demo uses `dirent.h`, `lstat` and `mkdir`, which Visual Studio does not provide.

    1. Download [dirent.h](https://paddleocr.bj.bcebos.com/deploy/cpp_infer/cpp_files/dirent.h) and put it in a folder on the project's include path.
    2. In older branches, also change `lstat` to `stat`, and `mkdir(path, 0777)` to `_mkdir(path)` from `<direct.h>`.
  zh: |
    demo 用到了 `dirent.h`、`lstat` 和 `mkdir`，Visual Studio 不提供这些接口。

    1. 下载 [dirent.h](https://paddleocr.bj.bcebos.com/deploy/cpp_infer/cpp_files/dirent.h)，放到工程的头文件搜索目录中。
    2. 较旧的分支还需把 `lstat` 改为 `stat`，把 `mkdir(path, 0777)` 改为 `<direct.h>` 中的 `_mkdir(path)`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/098b5b9cf476d2ef242359854a81d1c22e0e8d89/deploy/cpp_infer/docs/windows_vs2019_build.md
  - https://github.com/PaddlePaddle/PaddleOCR/issues/3532
  - https://github.com/PaddlePaddle/PaddleOCR/issues/7338
examples:
  match:
    - '错误 C1083 无法打开包括文件: “dirent.h”: No such file or directory'
    - 'error C3861: “mkdir”: 找不到标识符'
  no_match:
    - '#include <dirent.h>'
    - |
      Building wheel for pyfoo
      fatal error C1083: Cannot open include file: 'dirent.h': No such file or directory
