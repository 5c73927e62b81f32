kind: cause
confidence: likely
match:
  - any:
      - 'LNK2038.{0,80}(?:RuntimeLibrary|_ITERATOR_DEBUG_LEVEL)|LNK1112'
      - 'LNK1107.{0,80}.{0,80}paddle_inference\.dll'
    report:
      - 'cpp_infer|ocr_system|\bppocr\b|paddle_(?:inference|fluid)|c\+\+ ?(?:部署|推理|预测|infer|demo|deploy)'
  - any:
      - 'LNK(?:2019|2001|1120)'
    report:
      - 'cpp_infer|ocr_system|\bppocr\b|paddle_(?:inference|fluid)'
      - 'x64-Debug|__thiscall|_dbg\b|_CrtDbg|__std_\w+|__GSHandlerCheck_EH4|__CxxFrameHandler4'
    none:
      - 'YAML::'
title:
  en: The Visual Studio configuration does not match the library
  zh: Visual Studio 的编译配置与预测库不一致
advice:
  en: |
    Paddle's Windows inference library is built as x64 Release with the static runtime, and the project most likely uses other settings.

    1. Select `Release` and `x64` (`CMAKE_BUILD_TYPE=Release`), with the runtime library `/MT`. To debug, turn on debug information in Release.
    2. Keep `WITH_STATIC_LIB=ON` on Windows. With it off, the demo gives the linker `paddle_inference.dll` in place of the `.lib`, which is error LNK1107.
    3. Use Visual Studio 2019 or later. Missing `__std_…` or `__GSHandlerCheck_EH4` symbols mean that your toolset is older than the library's.
  zh: |
    Paddle 的 Windows 预测库是按 x64 Release、静态运行库编译的，而你的工程很可能用了其他配置。

    1. 选择 `Release` 和 `x64`（`CMAKE_BUILD_TYPE=Release`），运行库设为 `/MT`。需要调试时，在 Release 下开启调试信息。
    2. Windows 下请保持 `WITH_STATIC_LIB=ON`。关闭后 demo 会把 `paddle_inference.dll` 而不是 `.lib` 交给链接器，从而报 LNK1107。
    3. 请使用 Visual Studio 2019 或更新版本。缺少 `__std_…`、`__GSHandlerCheck_EH4` 等符号，说明你的工具集比编译预测库的旧。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/3532
  - https://github.com/PaddlePaddle/PaddleOCR/blob/0673e02261ebdfe30e99b3371d498ebc7dd3e2ba/deploy/cpp_infer/CMakeLists.txt
  - https://github.com/PaddlePaddle/PaddleOCR/issues/5703
  - https://github.com/PaddlePaddle/PaddleOCR/issues/998
  - https://github.com/PaddlePaddle/PaddleOCR/issues/7129
  - https://github.com/PaddlePaddle/PaddleOCR/issues/8516
examples:
  match:
    - 'paddle_inference.lib : error LNK2038: mismatch detected for ''RuntimeLibrary'': value ''MT_StaticRelease'' doesn''t match value ''MDd_DynamicDebug'''
    - '错误 LNK1107 文件无效或损坏: 无法在 0x358 处读取 ppocr E:\lib\paddle_inference.dll'
    - 'D:\PaddleOCR\deploy\cpp_infer\out\build\x64-Debug\ocr_system.exe : fatal error LNK1120: 8 个无法解析的外部命令'
  no_match:
    - 'paddle_inference.lib : warning LNK4099: PDB was not found'
    - |
      pip install paddleocr
      adaptor.obj : fatal error LNK1112: module machine type 'x86' conflicts with target machine type 'x64'
    - 'cpp_infer\x64-Debug\paddleocr.obj : error LNK2019: unresolved external symbol YAML::Node::IsScalar'
