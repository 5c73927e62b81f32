kind: cause
confidence: certain
match:
  any:
    - 'Paddle2ONNX plugin is not available|Please install the Paddle2ONNX plugin'
title:
  en: PaddleX's Paddle2ONNX plugin is not installed
  zh: 没有安装 PaddleX 的 Paddle2ONNX 插件
advice:
  en: |
    Converting to ONNX needs PaddleX's Paddle2ONNX plugin, which is installed separately.

    1. Run `paddlex --install paddle2onnx` in the same environment. On Windows the plugin also needs a nightly Paddle, so Linux or WSL is easier.
  zh: |
    转换 ONNX 需要 PaddleX 的 Paddle2ONNX 插件，它要单独安装。

    1. 在同一环境中执行 `paddlex --install paddle2onnx`。Windows 下该插件还需要 nightly 版 Paddle，用 Linux 或 WSL 更方便。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/utils/deps.py#L257
examples:
  match:
    - 'paddlex.utils.deps.DependencyError: The Paddle2ONNX plugin is not available. Please install it properly.'
  no_match:
    - 'How do I use the Paddle2ONNX plugin?'
