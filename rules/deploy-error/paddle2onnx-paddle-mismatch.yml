kind: cause
confidence: likely
match:
  any:
    - 'DLL load failed while importing paddle2onnx_cpp2py_export'
    - 'paddle2onnx_cpp2py_export\S*: undefined symbol'
    - 'paddlepaddle version should not be less than'
supersedes:
  - dll-load-failed
title:
  en: paddle2onnx does not match the installed Paddle
  zh: paddle2onnx 与所装的 Paddle 不匹配
advice:
  en: |
    paddle2onnx 2.x links against Paddle's own libraries, and the installed Paddle is most likely not one that it was built for. On Windows this affects stable releases from 3.0.0 on as well.

    1. Convert in a separate environment, so that your training setup stays as it is. Linux or WSL is the easiest: `pip install paddlepaddle paddle2onnx`. The `.onnx` file works anywhere.
    2. On Windows, the documentation asks for a nightly Paddle: `pip install --pre paddlepaddle -i https://www.paddlepaddle.org.cn/packages/nightly/cpu/`. Recent nightlies have failed too; users report success with `3.0.0.dev20250426` and paddle2onnx 2.0.2rc.
    3. For a model with `inference.pdmodel`, use `paddle2onnx==1.3.1` with Paddle 2.6. That version cannot read `inference.json`.
  zh: |
    paddle2onnx 2.x 依赖 Paddle 自身的动态库，而所装的 Paddle 很可能与它编译时的版本不匹配。在 Windows 上，3.0.0 及之后的正式版也有这个问题。

    1. 建议单独建一个环境做转换，不影响训练环境。最省事的是 Linux 或 WSL：`pip install paddlepaddle paddle2onnx`，得到的 `.onnx` 可跨平台使用。
    2. Windows 下文档要求安装 nightly 版：`pip install --pre paddlepaddle -i https://www.paddlepaddle.org.cn/packages/nightly/cpu/`。较新的 nightly 也有失败的情况，有用户用 `3.0.0.dev20250426` 搭配 paddle2onnx 2.0.2rc 成功。
    3. 如果模型是 `inference.pdmodel` 格式，可用 `paddle2onnx==1.3.1` 搭配 Paddle 2.6，但该版本不支持 `inference.json`。
sources:
  - https://github.com/PaddlePaddle/Paddle2ONNX/issues/1570
  - https://github.com/PaddlePaddle/Paddle2ONNX/issues/1615
  - https://github.com/PaddlePaddle/PaddleOCR/blob/4121595adfcd569b2930d7d61f3f923d0a1c45b8/docs/version3.x/deployment/obtaining_onnx_models.md
examples:
  match:
    - 'ImportError: DLL load failed while importing paddle2onnx_cpp2py_export: 找不到指定的程序。'
    - 'ImportError: /opt/venv/paddle2onnx/paddle2onnx_cpp2py_export.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN3pir9Attribute'
    - 'ValueError: The paddlepaddle version should not be less than 3.0.0.dev20250426.'
  no_match:
    - 'ImportError: DLL load failed while importing cv2'
