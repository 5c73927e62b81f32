kind: cause
confidence: likely
match:
  - any:
      - 'Load tensorrt (?:plugin )?api \w+ failed|Load symbol getPluginRegistry failed'
      - 'No module named \W?tensorrt\b'
      - 'ImportError: libnv(?:infer|onnxparser)\S*: cannot open'
  - text:
      - 'TensorRT dynamic library \(\S+\) that Paddle depends on|compiled with TensorRT, but TensorRT dynamic library is not found|The TensorRT that Paddle depends on is not configured'
    report:
      - 'use_(?:tensorrt|trt)\W{1,3}(?:true|1)\b|run_mode\W{1,3}trt'
  - any:
      - 'libnv(?:infer|onnxparser)\S*: cannot open'
    report:
      - 'tensorrt|\btrt\b'
    none:
      - 'dlerror|dynamic library'
supersedes:
  - shared-library-missing
  - python-module-missing
  - tensorrt-import-notice
title:
  en: TensorRT is needed but cannot be loaded
  zh: 需要 TensorRT，但无法加载
advice:
  en: |
    Paddle could not load TensorRT, which is installed separately. Most likely it is missing, off the loader's path or of another major version.

    1. Install the TensorRT version that your Paddle was built with. For the C++ library it is in `version.txt`.
    2. Add TensorRT's `lib` folder to {% if env.os == 'windows' %}`PATH`, or copy its DLLs beside the program; a GPU C++ build can need them even with TensorRT off{% else %}`LD_LIBRARY_PATH` (`PATH` on Windows){% endif %}. Paddle 3 also needs the wheel in TensorRT's `python` folder.
    3. To do without it, set {% if has('paddleocr>=3') %}`use_tensorrt=False`{% else %}`--use_tensorrt=False`{% endif %}.
  zh: |
    Paddle 无法加载 TensorRT。它需要单独安装，很可能是没装、不在动态库搜索路径中，或大版本不一致。

    1. 安装与 Paddle 编译版本一致的 TensorRT，C++ 预测库可查看 `version.txt`。
    2. 把 TensorRT 的 `lib` 目录加入 {% if env.os == 'windows' %}`PATH`，或把其中的 DLL 复制到程序目录；GPU 版 C++ 预测库即使不开 TensorRT 也可能需要它们{% else %}`LD_LIBRARY_PATH`（Windows 为 `PATH`）{% endif %}。Paddle 3 还需要安装 TensorRT `python` 目录下的 wheel。
    3. 不需要加速时，设置 {% if has('paddleocr>=3') %}`use_tensorrt=False`{% else %}`--use_tensorrt=False`{% endif %} 即可。
sources:
  - https://github.com/PaddlePaddle/PaddleClas/issues/1215
  - https://github.com/PaddlePaddle/Paddle/issues/29362
  - https://github.com/PaddlePaddle/PaddleOCR/issues/7413
examples:
  match:
    - 'RuntimeError: (Unavailable) Load tensorrt api getInferLibVersion failed'
    - 'ModuleNotFoundError: No module named ''tensorrt'''
    - 'ImportError: libnvinfer.so.8: cannot open shared object file: No such file or directory'
    - |
      python tools/infer/predict_det.py --use_tensorrt=True
      You are using Paddle compiled with TensorRT, but TensorRT dynamic library is not found.
    - '开启 TensorRT 后报错 libnvinfer.so.8: cannot open shared object file'
  no_match:
    - 'You are using Paddle compiled with TensorRT, but TensorRT dynamic library is not found. Ignore this if TensorRT is not needed.'
    - 'TensorRT: Could not load dynamic library ''libnvinfer.so.7''; dlerror: libnvinfer.so.7: cannot open shared object file'
