match:
  - any:
      - '(?:Could not (?:locate|load library)|找不到|缺少) ?zlibwapi\.dll|zlibwapi\.dll ?(?:was not found|not found|找不到|缺失)'
      - 'Could not load library cudnn_cnn_infer64_8\.dll\.? Error code (?:126|193)'
  - any:
      - '0xC0000409|-1073740791'
    report:
      - 'cuDNN(?: Version)?\W{0,3}v?8\.[3-9]'
    report_none:
      - 'PyQt|PPOCRLabel'
  - any:
      - 'make sure zlibwapi\.dll is in|(?:缺少|找不到) ?zlibwapi'
supersedes: [cuda-dll-missing-windows]
title:
  en: cuDNN needs zlibwapi.dll
  zh: cuDNN 缺少依赖 zlibwapi.dll
advice:
  en: |
    cuDNN 8.3 and several later 8.x releases for Windows depend on `zlibwapi.dll`, which they do not include. Most likely it is missing, or it is the 32-bit file (error code 193).

    1. Get the 64-bit `zlibwapi.dll` as NVIDIA's installation guide for your cuDNN version describes, not from a DLL download site.
    2. Put it beside the cuDNN DLLs, in the CUDA Toolkit's `bin` folder. That folder must be on `PATH` and hold all of cuDNN's DLLs.
    3. Restart the terminal or IDE.
    4. If all you see is exit code `0xC0000409`, run the script from `cmd`, where cuDNN prints the name of the DLL that it lacks.
  zh: |
    Windows 版 cuDNN 8.3 及之后的多个 8.x 版本依赖 `zlibwapi.dll`，但安装包里不带这个文件。很可能是缺少它，或者放的是 32 位版本（错误码 193）。

    1. 按 NVIDIA 对应版本的 cuDNN 安装文档获取 64 位的 `zlibwapi.dll`，不要从 DLL 下载站下载。
    2. 把它和 cuDNN 的全部 DLL 一起放到 CUDA 的 `bin` 目录，并确认该目录在 `PATH` 中。
    3. 重启终端或 IDE。
    4. 如果只看到退出码 `0xC0000409`，请在 `cmd` 中运行脚本，cuDNN 会打印出缺少的 DLL。
sources:
  - https://github.com/PaddlePaddle/FastDeploy/issues/362
  - https://github.com/PaddlePaddle/Paddle/issues/45112
  - https://github.com/PaddlePaddle/PaddleOCR/issues/9241
examples:
  match:
    - 'Could not locate zlibwapi.dll. Please make sure it is in your library path!'
    - 'Could not load library cudnn_cnn_infer64_8.dll. Error code 193'
    - |
      gpu_resources.cc:91] device: 0, cuDNN Version: 8.4.
      Process finished with exit code -1073740791 (0xC0000409)
    - 'Please make sure zlibwapi.dll is in your library path'
  no_match:
    - |
      PPOCRLabel, cuDNN 8.4
      Process finished with exit code -1073740791 (0xC0000409)
