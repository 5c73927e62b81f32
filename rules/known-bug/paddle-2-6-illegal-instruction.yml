match:
  - any:
      - 'Illegal instruction|\bSIGILL\b|非法指令'
    all:
      - 'SelfAttentionFusePass'
  - any:
      - 'Illegal instruction|\bSIGILL\b|非法指令'
    all:
      - 'OptimizeInferenceProgram|IrAnalysisPass'
    when: {paddle: '==2.6'}
  - any:
      - 'Illegal instruction.? is detected|\bSIGILL\b'
    requires: {paddle: '==2.6'}
    report:
      - 'PaddleOCR\(|ppocr DEBUG|paddleocr --|OCRv4'
    report_none:
      - 'aarch64|arm64|鲲鹏|飞腾|\bnoavx\b'
  - any:
      - 'Illegal instruction|非法指令'
    requires: {paddle: '==2.6'}
    report:
      - 'OCRv4_rec_infer'
    report_none:
      - 'aarch64|arm64|鲲鹏|飞腾|\bnoavx\b'
supersedes: [illegal-instruction]
title:
  en: Paddle 2.6 crashes on CPUs without AVX-512
  zh: Paddle 2.6 在不支持 AVX-512 的 CPU 上崩溃
advice:
  en: |
    This is most likely a bug in Paddle 2.6 on Linux. While optimising the PP-OCRv4 recognition model, it runs AVX-512 code without checking that the CPU has it, so AVX2 is not enough.

    1. Use a Paddle without the bug: 2.5.2 ({% if env.build == 'gpu' %}`python -m pip install paddlepaddle-gpu==2.5.2`{% elif env.os == 'windows' %}`python -m pip install paddlepaddle==2.5.2 -f https://www.paddlepaddle.org.cn/whl/windows/mkl/avx/stable.html`{% elif env.os == 'macos' %}[`paddlepaddle==2.5.2`](https://www.paddlepaddle.org.cn/install/old){% else %}`python -m pip install paddlepaddle==2.5.2 -f https://www.paddlepaddle.org.cn/whl/linux/mkl/avx/stable.html`{% endif %}), or 3.0 and later, which have the fix and run PaddleOCR 2.10.
    2. To stay on 2.6, pass `ocr_version="PP-OCRv3"`, or add `config.delete_pass("self_attention_fuse_pass")` before the predictor is created in `tools/infer/utility.py`.
  zh: |
    这很可能是 Paddle 2.6 在 Linux 上的一个 bug：优化 PP-OCRv4 识别模型时，没有检查 CPU 是否支持就执行了 AVX-512 指令，所以只支持 AVX2 的 CPU 会崩溃。

    1. 换用没有该问题的 Paddle：2.5.2（{% if env.build == 'gpu' %}`python -m pip install paddlepaddle-gpu==2.5.2`{% elif env.os == 'windows' %}`python -m pip install paddlepaddle==2.5.2 -f https://www.paddlepaddle.org.cn/whl/windows/mkl/avx/stable.html`{% elif env.os == 'macos' %}[`paddlepaddle==2.5.2`](https://www.paddlepaddle.org.cn/install/old){% else %}`python -m pip install paddlepaddle==2.5.2 -f https://www.paddlepaddle.org.cn/whl/linux/mkl/avx/stable.html`{% endif %}），或已修复的 3.0 及以上（可搭配 PaddleOCR 2.10）。
    2. 如果必须用 2.6，可以传入 `ocr_version="PP-OCRv3"`，或在 `tools/infer/utility.py` 创建 predictor 之前加上 `config.delete_pass("self_attention_fuse_pass")`。
sources:
  - https://github.com/PaddlePaddle/Paddle/pull/64132
  - https://github.com/PaddlePaddle/Paddle/issues/60477
  - https://github.com/PaddlePaddle/PaddleOCR/issues/11597
examples:
  match:
    - |
      C++ Traceback (most recent call last):
      0   paddle::framework::ir::SelfAttentionFusePass::ApplyImpl(paddle::framework::ir::Graph*) const

      Error Message Summary:
      FatalError: `Illegal instruction` is detected by the operating system.
    - |
      C++ Traceback (most recent call last):
      0   paddle::AnalysisPredictor::OptimizeInferenceProgram()

      Error Message Summary:
      FatalError: `Illegal instruction` is detected by the operating system.
    - |
      paddlepaddle 2.6.1
      ocr = PaddleOCR(lang="ch")
      FatalError: `Illegal instruction` is detected by the operating system.
    - |
      paddlepaddle 2.6.1
      ppocr DEBUG: Namespace(use_gpu=False, rec_model_dir='ch_PP-OCRv4_rec_infer')
      非法指令 (核心已转储)
  no_match:
    - |
      paddlepaddle 2.6.1, aarch64
      ocr = PaddleOCR(lang="ch")
      FatalError: `Illegal instruction` is detected by the operating system.
    - |
      paddlepaddle 2.6.1，鲲鹏 920，模型是 ch_PP-OCRv4_rec_infer
      非法指令 (核心已转储)
