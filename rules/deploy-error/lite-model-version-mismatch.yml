kind: cause
confidence: likely
match:
  - any:
      - 'Check failed: \(?(?:it != kernels\.end|kernels\.size\(\) > 0)'
      - 'kernel for \W?(?P<op>\w+)\W? is not supported by Paddle.?Lite'
  - any:
      - 'Fatal signal (?:6|11)|Check failed'
    report:
      - 'version of opt that transformed this model is not consistent'
  - any:
      - 'Fatal signal (?:6|11) \(SIG'
    report:
      - '\bnb ?(?:模型|文件|model)|\.nb\b'
      - '替换|换成|replac'
title:
  en: The .nb model does not match the Paddle Lite library
  zh: .nb 模型与 Paddle Lite 预测库不匹配
advice:
  en: |
    This Paddle Lite library cannot run the `.nb` model, most likely because the model was converted by another version of `opt` or for another target.

    1. Convert the inference model again with the `opt` of exactly the library's version. The log prints both as `version of opt` and `version of current Paddle-Lite`.
    2. Use `--valid_targets=arm` for a CPU library. A missing `io_copy` kernel means that the model was converted for OpenCL.
    3. Use a library built `with_extra` and `with_cv`, and replace its headers and `.so` together.
  zh: |
    当前的 Paddle Lite 预测库无法运行这个 `.nb` 模型，很可能是转换所用的 `opt` 版本或目标平台与预测库不一致。

    1. 用与预测库版本完全一致的 `opt` 重新转换。日志中的 `version of opt` 和 `version of current Paddle-Lite` 就是这两个版本。
    2. CPU 预测库请使用 `--valid_targets=arm`。提示缺少 `io_copy` 说明模型是为 OpenCL 转换的。
    3. 预测库要选带 `with_extra` 和 `with_cv` 的，头文件和 `.so` 一起替换。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/7149
  - https://github.com/PaddlePaddle/Paddle-Lite/issues/5644
  - https://github.com/PaddlePaddle/PaddleOCR/issues/11415
  - https://github.com/PaddlePaddle/PaddleOCR/issues/6255
examples:
  match:
    - '[F 5/ 1 6:44:50.493 lite/core/program.cc:214 RuntimeProgram] Check failed: it != kernels.end():'
    - 'Error: This model is not supported, because kernel for ''io_copy'' is not supported by Paddle-Lite.'
    - |
      warning: the version of opt that transformed this model is not consistent with current Paddle-Lite version.
      A/libc: Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE) in tid 4150
    - |
      把 demo 里的模型替换成自己转的 nb 模型后闪退
      Fatal signal 6 (SIGABRT), code -1 in tid 3613 (Predictor Worke)
    - 'kernel for ''calib'' is not supported by PaddleLite'
  no_match:
    - 'Which version of opt should I use?'
