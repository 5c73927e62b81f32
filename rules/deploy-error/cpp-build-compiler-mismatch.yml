kind: cause
confidence: likely
match:
  any:
    - 'undefined reference to \W?(?:paddle(?:_infer)?::|google::\S*cxx11)'
    - 'libpaddle_\w+\.(?:so|a)\S*: undefined reference to \S*(?:GLIBC|CXXABI|std::)'
  none:
    - 'lite_api'
title:
  en: The compiler or library does not match the C++ demo
  zh: 编译器或预测库与 C++ demo 不匹配
advice:
  en: |
    The linker cannot find functions of Paddle or of a library used with it. If the missing ones take or return `std::string`, your compiler most likely uses a different C++ ABI from the prebuilt inference library.

    1. Compare `g++ --version` with `CXX compiler version` in the library's `version.txt`, and build with that GCC (usually 8.2) or in Paddle's development image. CentOS 7's devtoolset always uses the old ABI.
    2. For a library built with GCC 4.8, add `-D_GLIBCXX_USE_CXX11_ABI=0`, and build OpenCV the same way.
    3. If only a few functions such as `EnableMKLDNN` are missing, the library's version or options differ from the demo's. Use the release that the demo's README names.
    4. Names that end in `@GLIBC_…` mean that the system is older than the library needs. Build on a newer distribution or in that image.
    5. Delete `build` before trying again.
  zh: |
    链接器找不到 Paddle 或相关依赖库的函数。如果缺少的都是带 `std::string` 的函数，很可能是你的编译器与预编译预测库的 C++ ABI 不一致。

    1. 对比 `g++ --version` 和预测库 `version.txt` 中的 `CXX compiler version`，改用相同的 GCC（通常是 8.2）或 Paddle 开发镜像编译。CentOS 7 的 devtoolset 始终使用旧 ABI。
    2. 预测库由 GCC 4.8 编译时，请加上 `-D_GLIBCXX_USE_CXX11_ABI=0`，OpenCV 也要同样编译。
    3. 如果只缺 `EnableMKLDNN` 等少数函数，则是预测库的版本或编译选项与 demo 不符，请使用 demo 文档指定的版本。
    4. 缺少的符号以 `@GLIBC_…` 结尾时，说明系统版本低于预测库的要求，请换用较新的发行版或上述镜像。
    5. 重试前先删除 `build` 目录。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/3020
  - https://github.com/PaddlePaddle/PaddleOCR/issues/1774
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16185
examples:
  match:
    - 'ocr_cls.cpp:38: undefined reference to `paddle_infer::Predictor::GetInputNames()'''
    - '/opt/paddle/lib/libpaddle_inference.so: undefined reference to `powf@GLIBC_2.27'''
  no_match:
    - 'main.cpp:10: undefined reference to `foo()'''
    - 'ppredictor.cpp:20: undefined reference to `paddle::lite_api::Tensor::shape() const'''
    - 'main.cpp:51: undefined reference to `cv::imread(std::__cxx11::basic_string<char> const&, int)'''
