kind: cause
confidence: likely
match:
  any:
    - 'local symbol \S+ in global part of symbol table'
  report:
    - 'android|安卓|__bss_(?:start|end)|\bndk|gradle|paddle_(?:light|lite)|libhiai'
title:
  en: The NDK is too new for the prebuilt Paddle Lite library
  zh: NDK 版本过新，无法链接预编译的 Paddle Lite
advice:
  en: |
    The prebuilt Paddle Lite libraries were made with an old toolchain, and the linker in NDK 22 and later most likely rejects their symbol tables.

    1. Install NDK 21 and set `ndkVersion "21.1.6352462"` in the app's `build.gradle`. Remove any `ndk.dir` that names another, delete `.cxx` and rebuild.
    2. If you need a newer NDK, as for 16 KB pages, build Paddle Lite from source with it.
  zh: |
    预编译的 Paddle Lite 库使用的是旧工具链，很可能是 NDK 22 及以上的链接器不接受它的符号表。

    1. 安装 NDK 21，在 app 的 `build.gradle` 中设置 `ndkVersion "21.1.6352462"`，去掉指向其他版本的 `ndk.dir`，删除 `.cxx` 后重新编译。
    2. 必须使用新版 NDK 时（例如要支持 16 KB 页），请用它从源码编译 Paddle Lite。
sources:
  - https://github.com/PaddlePaddle/Paddle-Lite-Demo/issues/315
  - https://github.com/PaddlePaddle/Paddle-Lite-Demo/issues/416
examples:
  match:
    - 'ld: error: found local symbol ''__bss_start'' in global part of symbol table in file libpaddle_light_api_shared.so'
    - 'ld: error: found local symbol ''__bss_start'' in global part of symbol table'
  no_match:
    - 'Which NDK does the demo need?'
    - 'ld.lld: error: found local symbol ''_edata'' in global part of symbol table in file /usr/lib/libfoo.so'
