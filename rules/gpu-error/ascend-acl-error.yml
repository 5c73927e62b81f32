match:
  any:
    - '\bA?CL error, the error code is ?: ?(?P<code>\d+)'
    - 'Call acl\w+\(.{0,80} failed ?: ?(?P<code>\d+)'
    - '\bACL error\W{1,3}(?P<code>[15]\d{5})\b'
title:
  en: The Ascend runtime reported an error
  zh: 昇腾 NPU 运行时报错
advice:
  en: |
    Ascend's CANN runtime failed{% if code %} with code {{ code }}{% endif %}. The error code alone does not name the cause; most likely CANN, the driver and `paddle-custom-npu` do not match, or an operator could not be compiled. Paddle itself supports only the 910B: a 310P or 310B works only through OM models.

    1. Read the newest file in `~/ascend/log/debug/plog/`. It gives the real reason, which can be as simple as a missing Python package.
    2. Run `source /usr/local/Ascend/ascend-toolkit/set_env.sh`, and check that `npu-smi info` works in the same container.
    {% if not code or code == '500001' %}
    3. For error 500001, try `export FLAGS_npu_jit_compile=false`.
    {% endif %}
    4. Use Paddle's NPU image for your chip, with `paddlepaddle` and `paddle-custom-npu` from the same release.
  zh: |
    昇腾 CANN 运行时报错{% if code %}，错误码为 {{ code }}{% endif %}。仅凭错误码无法确定原因，很可能是 CANN、驱动和 `paddle-custom-npu` 的版本不配套，或者某个算子编译失败。飞桨框架本身只支持 910B，310P 和 310B 只能通过 OM 模型运行。

    1. 查看 `~/ascend/log/debug/plog/` 下最新的日志，里面有真正的原因，有时只是缺少某个 Python 依赖。
    2. 执行 `source /usr/local/Ascend/ascend-toolkit/set_env.sh`，并确认同一容器内 `npu-smi info` 正常。
    {% if not code or code == '500001' %}
    3. 错误码为 500001 时，试试 `export FLAGS_npu_jit_compile=false`。
    {% endif %}
    4. 使用与芯片型号对应的飞桨 NPU 镜像，`paddlepaddle` 和 `paddle-custom-npu` 保持同一版本。
general:
  code: {en: 'shown in the log', zh: '（见日志）'}
ask:
  en: 'the chip model, the CANN version and the errors in that log'
  zh: '芯片型号、CANN 版本和 plog 中的报错'
sources:
  - https://github.com/PaddlePaddle/PaddleCustomDevice/issues/1214
  - https://github.com/PaddlePaddle/PaddleOCR/issues/13647
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16162
examples:
  match:
    - 'OSError: (External)  ACL error, the error code is : 500001.  (at /paddle/backends/npu/kernels/funcs/npu_op_runner.cc:443)'
    - 'Call aclInit(nullptr) failed : 507008 at file runtime.cc'
    - '昇腾 910B 报错 (CL error, the error code is : 500001.)'
    - '推理时报错 ACL error: 500002'
  no_match:
    - 'OpenCL error, the error code is: 30'
