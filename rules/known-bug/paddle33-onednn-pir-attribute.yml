confidence: certain
match:
  any:
    - ConvertPirAttribute2RuntimeAttribute
    - 'not support ?\[?pir::ArrayAttribute'
title:
  en: PaddlePaddle 3.3 cannot run this model with oneDNN on the CPU
  zh: PaddlePaddle 3.3 的 oneDNN 缺陷导致 CPU 推理失败
advice:
  en: |
    This is a regression in PaddlePaddle 3.3.0 and 3.3.1: on the CPU, the oneDNN (MKL-DNN) path cannot convert one operator attribute. Your code and images are not at fault. The fix is on the development branch, but not in 3.3.1.

    {% if env.build != 'gpu' %}
    1. Go back to 3.2.2, which keeps the acceleration: `python -m pip install paddlepaddle==3.2.2`. paddleocr can stay as it is, but a model that you exported under 3.3 must be exported again under 3.2.2.
    {% endif %}
    {% if env.build == 'gpu' %}
    2. You have the GPU build, yet this model ran on the CPU. Pass `device="gpu:0"` and check `paddle.utils.run_check()`. For CPU inference, install `paddlepaddle-gpu==3.2.2` from the Paddle index for your CUDA, such as `-i https://www.paddlepaddle.org.cn/packages/stable/cu126/`.
    {% endif %}
    3. Or turn oneDNN off, which is slower: `enable_mkldnn=False` in the constructor, or `--enable_mkldnn False` on the command line. With PaddleX, set `PADDLE_PDX_ENABLE_MKLDNN_BYDEFAULT=False`. Setting `FLAGS_use_mkldnn=0` has no effect.
    {% if env.build != 'gpu' %}
    4. If you meant to use a GPU, this error means that the model ran on the CPU: replace `paddlepaddle` with `paddlepaddle-gpu`.
    {% endif %}
  zh: |
    这是 PaddlePaddle 3.3.0 和 3.3.1 的已知问题：CPU 推理走 oneDNN（MKL-DNN）时，有一种算子属性无法转换，与你的代码和图片无关。修复已合入开发分支，但 3.3.1 还不包含。

    {% if env.build != 'gpu' %}
    1. 把框架降到 3.2.2，可以保留加速：`python -m pip install paddlepaddle==3.2.2`，paddleocr 不用动；自己用 3.3 导出的模型需要在 3.2.2 下重新导出。
    {% endif %}
    {% if env.build == 'gpu' %}
    2. 你装的是 GPU 版，但这个模型实际跑在 CPU 上。请传入 `device="gpu:0"`，并用 `paddle.utils.run_check()` 确认 GPU 可用。确实要用 CPU 的话，从对应 CUDA 版本的官方源（如 `-i https://www.paddlepaddle.org.cn/packages/stable/cu126/`）安装 `paddlepaddle-gpu==3.2.2`。
    {% endif %}
    3. 也可以关闭 oneDNN（会变慢）：初始化时传 `enable_mkldnn=False`，命令行加 `--enable_mkldnn False`；直接用 PaddleX 则设置环境变量 `PADDLE_PDX_ENABLE_MKLDNN_BYDEFAULT=False`。设置 `FLAGS_use_mkldnn=0` 是无效的。
    {% if env.build != 'gpu' %}
    4. 如果本意是用 GPU，这个报错说明实际回退到了 CPU，需要把 `paddlepaddle` 换成 `paddlepaddle-gpu`。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/77340
  - https://github.com/PaddlePaddle/PaddleOCR/issues/18162
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17539
examples:
  match:
    - 'NotImplementedError: (Unimplemented) ConvertPirAttribute2RuntimeAttribute not support [pir::ArrayAttribute<pir::DoubleAttribute>]  (at /paddle/paddle/fluid/framework/new_executor/instruction/onednn/onednn_instruction.cc:116)'
    - 'CPU 推理报错 not support [pir::ArrayAttribute<pir::DoubleAttribute>]'
    - 'not support[pir::ArrayAttribute<pir::DoubleAttribute>]'
  no_match:
    - I0123 10:21:47.322901 16792 onednn_context.cc:81] oneDNN v3.6.2
