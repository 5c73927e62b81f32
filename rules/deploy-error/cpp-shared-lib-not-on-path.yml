kind: cause
confidence: likely
match:
  - any:
      - 'error while loading shared libraries: (?P<library>lib(?:iomp5|mklml|mkldnn|dnnl|paddle|phi|common|onnxruntime|opencv)[\w.]*)'
      - '(?P<library>lib[\w.]+), needed by \S*libpaddle\S*, not found'
supersedes:
  - shared-library-missing
  - cpp-build-compiler-mismatch
title:
  en: The C++ program cannot find a shared library
  zh: C++ 程序找不到动态库
advice:
  en: |
    {{ library }} is most likely not on the loader's path. The inference library keeps its dependencies in separate folders, which the system does not search.

    1. Find it: `find /path/to/paddle_inference -name '*.so*'`. Look in `paddle/lib` and `third_party/install/*/lib`; `libiomp5.so` is under `mklml`, and OpenCV's are in your OpenCV installation.
    2. Add those folders to `LD_LIBRARY_PATH`, for building as well as running. Use these copies, not ones from a Python environment.
    3. Run `ldd` on the program until nothing is `not found`.
  zh: |
    很可能是 {{ library }} 不在动态库搜索路径中。预测库的依赖分散在多个目录，系统默认不会去找。

    1. 先找到它：`find /path/to/paddle_inference -name '*.so*'`。通常在 `paddle/lib` 和 `third_party/install/*/lib`，`libiomp5.so` 在 `mklml` 下，OpenCV 的库在其安装目录。
    2. 把这些目录加入 `LD_LIBRARY_PATH`，编译和运行时都需要。请用预测库自带的，不要用 Python 环境里的同名文件。
    3. 用 `ldd` 检查可执行文件，直到没有 `not found`。
general:
  library:
    en: A library
    zh: 某个动态库
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/0673e02261ebdfe30e99b3371d498ebc7dd3e2ba/deploy/cpp_infer/CMakeLists.txt
  - https://github.com/PaddlePaddle/PaddleOCR/issues/1229
examples:
  match:
    - './build/ppocr: error while loading shared libraries: libpaddle2onnx.so.1.0.0rc2: cannot open shared object file: No such file or directory'
    - '/usr/bin/ld: warning: libiomp5.so, needed by /opt/paddle/lib/libpaddle_fluid.so, not found (try using -rpath or -rpath-link)'
  no_match:
    - 'python: error while loading shared libraries: libpython3.8.so.1.0: cannot open shared object file'
