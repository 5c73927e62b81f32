kind: cause
confidence: likely
match:
  any:
    - 'LNK20(?:19|01).{0,80}dllimport.{0,80}YAML::'
title:
  en: yaml-cpp is linked statically but declared as a DLL
  zh: yaml-cpp 是静态库，却按 DLL 方式声明
advice:
  en: |
    The missing `YAML::` symbols are marked `dllimport`, so the headers expect a yaml-cpp DLL while the build most likely links the static library, or none.

    1. Add `add_definitions(-DYAML_CPP_STATIC_DEFINE)` to `CMakeLists.txt`, and check that `yaml-cpp.lib` is among the linked libraries.
    2. Delete the CMake cache and build again as x64 Release.
  zh: |
    缺少的 `YAML::` 符号都带有 `dllimport`，说明头文件按 DLL 方式声明，而实际链接的很可能是静态库，或者根本没有链接。

    1. 在 `CMakeLists.txt` 中加入 `add_definitions(-DYAML_CPP_STATIC_DEFINE)`，并确认链接了 `yaml-cpp.lib`。
    2. 删除 CMake 缓存，以 x64 Release 重新编译。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15451
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15387
  - https://github.com/jbeder/yaml-cpp/blob/048bb5a1a90849d4c55592b34df81d81d78863a9/include/yaml-cpp/dll.h
examples:
  match:
    - 'paddleocr.obj : error LNK2019: 无法解析的外部符号 "__declspec(dllimport) public: bool __cdecl YAML::Node::IsScalar(void)const "'
  no_match:
    - 'main.obj : error LNK2019: unresolved external symbol foo'
