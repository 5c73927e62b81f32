match:
  any:
    - 'CUDNN_STATUS_NOT_SUPPORTED|CUDNN error ?\((?:9|3000)\)'
  report:
    - 'fused_conv2d_add_act|conv2d_fusion|conv_fusion_op|rec_hgnet\.py'
supersedes: [cudnn-rejected-input]
title:
  en: cuDNN does not support a fused convolution in this model
  zh: cuDNN 不支持模型中的融合卷积
advice:
  en: |
    The inference optimiser most likely fused a convolution with its bias and activation into a form that this cuDNN version rejects. It is known with the PP-OCRv4 server recogniser; the model files are not damaged.

    1. Turn the fusion off. In PaddleOCR 2.x, change `config.switch_ir_optim(True)` to `False` in `tools/infer/utility.py`; do the same on your own `Config`. It is somewhat slower.
    2. Or use exactly the cuDNN that the wheel was built with (`python -c "import paddle; print(paddle.version.cuda(), paddle.version.cudnn())"`). On CUDA 11.x, users report that cuDNN 8.4 avoids it.
    3. Or use the mobile model, or {% if has('paddleocr<3') %}`use_gpu=False`{% elif has('paddleocr>=3') %}`device="cpu"`{% else %}`device="cpu"` (PaddleOCR 2.x: `use_gpu=False`){% endif %}.
  zh: |
    很可能是推理优化把卷积、bias 和激活融合成了当前 cuDNN 版本不支持的形式。PP-OCRv4 server 识别模型上已有多例，模型文件本身没有损坏。

    1. 关闭融合：PaddleOCR 2.x 中把 `tools/infer/utility.py` 里的 `config.switch_ir_optim(True)` 改为 `False`，自己创建的 `Config` 同理。速度会略有下降。
    2. 或者换成与安装包完全一致的 cuDNN 版本（`python -c "import paddle; print(paddle.version.cuda(), paddle.version.cudnn())"`）。CUDA 11.x 下有用户反馈换成 cuDNN 8.4 后不再报错。
    3. 也可以改用 mobile 模型，或使用 {% if has('paddleocr<3') %}`use_gpu=False`{% elif has('paddleocr>=3') %}`device="cpu"`{% else %}`device="cpu"`（PaddleOCR 2.x 为 `use_gpu=False`）{% endif %}。
sources:
  - https://github.com/PaddlePaddle/FastDeploy/issues/1327
  - https://github.com/PaddlePaddle/PaddleOCR/issues/13778
  - https://github.com/PaddlePaddle/PaddleOCR/issues/10760
examples:
  match:
    - |
      ExternalError: CUDNN error(9), CUDNN_STATUS_NOT_SUPPORTED.
        [operator < fused_conv2d_add_act > error]
