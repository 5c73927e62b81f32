kind: cause
confidence: likely
match:
  - any:
      - 'DLL load failed while importing paddle2onnx_cpp2py_export'
      - 'paddle2onnx_cpp2py_export\S*: undefined symbol'
      - 'paddlepaddle version should not be less than'
  - like:
      - 'paddle2onnx 和新版 paddlepaddle 不兼容'
      - '升级飞桨以后 paddle2onnx 就导入不了了'
      - 'windows 下 import paddle2onnx 失败'
      - 'paddle2onnx 应该配哪个版本的 paddle'
      - 'paddle2onnx 不适配 3.2 吗，降回旧版飞桨又能用'
      - '装好 paddle2onnx 以后连 --version 都跑不起来，是和框架版本冲突吗'
      - 'paddle2onnx 与 paddlepaddle-gpu 的版本对应关系'
      - '换了几个 paddle 版本，paddle2onnx 都加载不了 dll'
      - 'paddle2onnx is incompatible with the latest paddlepaddle'
      - 'Cannot import paddle2onnx on Windows'
      - 'paddle2onnx stopped working after I upgraded Paddle'
      - 'Which paddlepaddle version does paddle2onnx need?'
      - 'paddle2onnx will not even start, its DLL does not load'
      - 'Version mismatch between paddle2onnx and paddlepaddle-gpu'
    unlike:
      - 'paddle2onnx 转换时报算子不支持'
      - 'paddle2onnx 转出来的模型和 onnxruntime 版本不兼容'
      - 'paddleocr 和 paddlepaddle 版本不兼容'
      - 'paddle2onnx fails on my model with an unsupported operator'
      - 'Which opset version should paddle2onnx use?'
    words:
      - [paddle2onnx]
      - [版本, 兼容, 适配, 导入, 升级, 加载, import, version, incompatib, upgrad, dll]
    report:
      - 'paddle2onnx'
supersedes:
  - dll-load-failed
title:
  en: paddle2onnx does not match the installed Paddle
  zh: paddle2onnx 与所装的 Paddle 不匹配
advice:
  en: |
    paddle2onnx 2.x links against Paddle's own libraries, and the installed Paddle is most likely not one that it was built for.{% if env.os not in ('linux', 'macos') %} On Windows this affects the stable 3.0.0 and 3.2 releases as well.{% endif +%}

    {% if has('paddle<3') %}
    1. With Paddle 2.x, use the old converter: `python -m pip install paddle2onnx==1.3.1`. It reads `inference.pdmodel`, but not `inference.json`.
    {% endif %}
    2. Convert in a separate environment, so that your training setup stays as it is: `python -m pip install paddlepaddle==3.1.1 paddle2onnx=={% if env.os == 'windows' %}2.0.2rc3{% else %}2.1.0{% endif %}`. The `.onnx` file works anywhere.
    {% if env.os not in ('linux', 'macos') %}
    3. If that still fails on Windows, convert in WSL, or use the nightly that paddle2onnx 2.0.2rc was built for: `python -m pip install --pre paddlepaddle==3.0.0.dev20250426 -i https://www.paddlepaddle.org.cn/packages/nightly/cpu/`. Recent nightlies fail in the same way.
    {% endif %}
    {% if not env.paddle %}
    4. For a model with `inference.pdmodel`, `paddle2onnx==1.3.1` with Paddle 2.6 works too. That version cannot read `inference.json`.
    {% endif %}
  zh: |
    paddle2onnx 2.x 依赖 Paddle 自身的动态库，而所装的 Paddle 很可能与它编译时的版本不匹配。{% if env.os not in ('linux', 'macos') %}在 Windows 上，3.0.0 和 3.2 正式版也有这个问题。{% endif +%}

    {% if has('paddle<3') %}
    1. Paddle 2.x 请使用旧版转换器：`python -m pip install paddle2onnx==1.3.1`。它支持 `inference.pdmodel`，不支持 `inference.json`。
    {% endif %}
    2. 单独建一个环境做转换，不影响训练环境：`python -m pip install paddlepaddle==3.1.1 paddle2onnx=={% if env.os == 'windows' %}2.0.2rc3{% else %}2.1.0{% endif %}`。得到的 `.onnx` 可跨平台使用。
    {% if env.os not in ('linux', 'macos') %}
    3. Windows 下仍然失败时，改在 WSL 中转换，或安装与 paddle2onnx 2.0.2rc 对应的 nightly 版：`python -m pip install --pre paddlepaddle==3.0.0.dev20250426 -i https://www.paddlepaddle.org.cn/packages/nightly/cpu/`。较新的 nightly 同样会报错。
    {% endif %}
    {% if not env.paddle %}
    4. 如果模型是 `inference.pdmodel` 格式，也可用 `paddle2onnx==1.3.1` 搭配 Paddle 2.6，但该版本不支持 `inference.json`。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/Paddle2ONNX/issues/1570
  - https://github.com/PaddlePaddle/Paddle2ONNX/issues/1615
  - https://github.com/PaddlePaddle/PaddleOCR/blob/4121595adfcd569b2930d7d61f3f923d0a1c45b8/docs/version3.x/deployment/obtaining_onnx_models.md
  - https://github.com/PaddlePaddle/Paddle2ONNX/issues/1607
  - https://github.com/PaddlePaddle/PaddleOCR/issues/18287
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17227
examples:
  match:
    - 'ImportError: DLL load failed while importing paddle2onnx_cpp2py_export: 找不到指定的程序。'
    - 'ImportError: /opt/venv/paddle2onnx/paddle2onnx_cpp2py_export.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN3pir9Attribute'
    - 'ValueError: The paddlepaddle version should not be less than 3.0.0.dev20250426.'
    - '升级飞桨后 paddle2onnx 用不了'
  no_match:
    - 'ImportError: DLL load failed while importing cv2'
