match:
  any:
    - 'undefined reference to \W?cv::'
  report_none:
    - 'android|gradle'
title:
  en: 'The linker cannot find OpenCV functions'
  zh: '链接器找不到 OpenCV 的函数'
advice:
  en: |
    The undefined references are OpenCV's. Most likely it was built with another compiler or C++ ABI than the demo, or the headers and libraries come from different OpenCV versions.

    1. Rebuild OpenCV with the same GCC as the demo, in the same container, and run `make install`. If only functions that take a string are missing, such as `cv::imread`, the two differ in `_GLIBCXX_USE_CXX11_ABI` or in version.
    2. Point `OPENCV_DIR` in `tools/build.sh` at that installation, and check that CMake's `Found OpenCV` line names it. Headers of another OpenCV under `/usr/include` or `/usr/local/include` must not come first.
    3. If a whole module is missing, such as `cv::freetype`, build OpenCV with it; that one is in `opencv_contrib`.
    4. Delete `build` before trying again.
  zh: |
    未定义的符号来自 OpenCV。很可能是编译 OpenCV 和编译 demo 用的编译器或 C++ ABI 不一致，或者头文件和库来自不同版本的 OpenCV。

    1. 在同一个容器里，用与 demo 相同的 GCC 重新编译 OpenCV，并执行 `make install`。如果只缺 `cv::imread` 这类带字符串参数的函数，就是两边的 `_GLIBCXX_USE_CXX11_ABI` 或版本不同。
    2. 把 `tools/build.sh` 中的 `OPENCV_DIR` 指向该安装目录，并确认 CMake 输出的 `Found OpenCV` 就是它。注意不要先引用到 `/usr/include` 或 `/usr/local/include` 下另一个 OpenCV 的头文件。
    3. 如果缺的是整个模块（如 `cv::freetype`，它在 `opencv_contrib` 中），编译 OpenCV 时要带上它。
    4. 重试前先删除 `build` 目录。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/3026
examples:
  match:
    - 'main.cpp:51: undefined reference to `cv::imread(std::__cxx11::basic_string<char> const&, int)'''
  no_match:
    - 'android_demo/native.cpp:20: undefined reference to `cv::Mat::Mat()'''
