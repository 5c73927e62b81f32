match:
  - any:
      - 'your current GPU is 120|compute capability in your current machine is 120'
  - any:
      - 'no kernel image\b|CUDA error ?\(?209\b|RuntimeError: Unsupported GPU architecture|Mismatched GPU Architecture'
    none:
      - 'CUDA kernel errors might be asynchronously reported'
    requires: {compute_capability: '==12.0'}
  - text:
      - '不(?:支持|兼容) ?(?:RTX ?50(?:[5-9]0)?|\b50[5-9]0|\b50 ?系)|(?:RTX ?50(?:[5-9]0)?|\b50[5-9]0|\b50 ?系)[^。,]{0,14}不(?:支持|兼容)(?:[吗么嘛啊呢了,。?! ]|\z)'
      - '(?:not (?:working|supported)|does(?: not|n.t) (?:work|support))(?: for| on| with)?(?: the| my)? RTX ?50|RTX ?50[5-9]0[^.,]{0,20} not (?:working|supported)'
    report:
      - '(?:好像|似乎|貌似|还是|仍然|依然)不(?:支持|兼容)(?:[^吗么]|\z)|报错|出错|提示|不能跑|跑不|无法|用不了|是空|为空|\bfail|\berror|returns? (?:none|nothing|empty)'
    report_none:
      - 'Traceback \(most recent|\w(?:Error|Exception): |Runtime API Version: ?(?:12\.9|13)|\bcu1(?:29|3\d)\b|vllm|fastdeploy|tensorrt|hpi|高性能|onnx'
  - text:
      - 'not supported[^.]{0,30}compute capabilit(?:y|ies) (?:being|is|of) 12\.?0\b'
    report_none:
      - '\w(?:Error|Exception): |vllm|fastdeploy|tensorrt'
  - any:
      - 'Unsupported GPU architecture'
    report_none:
      - 'nvcc|compute_\d|cmake'
    requires: {compute_capability: '==12.0'}
  - text:
      - '(?:RTX ?50[5-9]0|\b50(?:[5-9]0(?: ?ti|D)?|系列?) ?的?显卡)(?: ?ti|D)? ?(?:显卡)?上? ?(?:跑不了|跑不起来|用不了|无法(?:使用|调用) ?GPU|(?:无法|不能)(?:运行|推理|训练))(?:[^吗么是?]|\z)'
    report_none:
      - 'Traceback \(most recent|已经?解决|\b(?:solved|fixed)\b|\w(?:Error|Exception): |Runtime API Version: ?(?:12\.9|13)|\bcu1(?:29|3\d)\b|vllm|fastdeploy|tensorrt|hpi|高性能|onnx|显存|docker|镜像'
supersedes: [gpu-arch-not-in-wheel, rtx50-empty-result]
title:
  en: RTX 50 cards need the CUDA 12.9 build of Paddle
  zh: RTX 50 系显卡需要 CUDA 12.9 版的 Paddle
advice:
  en: |
    The card is a Blackwell (RTX 50 series, `sm_120`), and most likely this wheel has no kernels for it. Wheels for CUDA 12.6 or older lack them, and so did some 3.1 wheels for CUDA 12.9.

    1. Remove it: `python -m pip uninstall -y paddlepaddle paddlepaddle-gpu`.
    2. Install 3.2.0 or later from the CUDA 12.9 index: `python -m pip install "paddlepaddle-gpu>=3.2.0" -i https://www.paddlepaddle.org.cn/packages/stable/cu129/`.
    3. Check that `nvidia-smi` shows CUDA 12.9 or higher, and run `python -c "import paddle; paddle.utils.run_check()"`.
    {% if has('paddle<3') or (has('paddleocr<3') and not has('paddle>=3')) %}
    4. No Paddle 2.x wheel supports this card, so code that needs 2.x has to be updated or run on the CPU.
    {% endif %}
  zh: |
    这张显卡是 Blackwell 架构（RTX 50 系，`sm_120`），当前安装包很可能没有对应的 kernel。CUDA 12.6 及以下的安装包都不包含，部分 3.1 的 CUDA 12.9 安装包也没有。

    1. 先卸载：`python -m pip uninstall -y paddlepaddle paddlepaddle-gpu`。
    2. 从 CUDA 12.9 的源安装 3.2.0 及以上版本：`python -m pip install "paddlepaddle-gpu>=3.2.0" -i https://www.paddlepaddle.org.cn/packages/stable/cu129/`。
    3. 确认 `nvidia-smi` 显示的 CUDA 版本不低于 12.9，再运行 `python -c "import paddle; paddle.utils.run_check()"`。
    {% if has('paddle<3') or (has('paddleocr<3') and not has('paddle>=3')) %}
    4. Paddle 2.x 的安装包都不支持这张卡，依赖 2.x 的代码需要升级，或改用 CPU。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/76037
  - https://github.com/PaddlePaddle/Paddle/issues/73687
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16200
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15089
  - https://github.com/PaddlePaddle/Paddle/issues/72672
examples:
  match:
    - 'Mismatched GPU Architecture: The installed PaddlePaddle package was compiled for 75 80 86 89 ,but your current GPU is 120 Solution: Install the correct wheel package'
    - |
      GPU: RTX 5090
      RuntimeError: Unsupported GPU architecture
    - '推理时提示不支持 RTX 50 系列显卡'
    - 'paddlepaddle-gpu is not working on RTX 5070, it fails on every image.'
    - 'Since the new card, Paddle is not supported because of its compute capability being 120.'
    - 'RTX 5080 推理报 CUDA error 209'
    - 'RTX 5090 报错 Unsupported GPU architecture'
    - 'RTX 5080 似乎仍然不支持，CUDA 12.6'
    - '5090显卡跑不了'
    - 'RTX 5060 无法使用GPU推理'
  no_match:
    - |
      GPU: RTX 5090
      RuntimeError: CUDA error: no kernel image is available for execution on the device CUDA kernel errors might be asynchronously reported at some other API call
    - '请问现在还不支持 RTX 50 系列吗？'
    - '高性能推理插件提示不支持 RTX 5090'
    - 'RTX 5090 不支持竖排文字吗？竖排无法识别'
    - 'vllm says it is not supported with a compute capability of 12.0'
    - |
      RTX 5090
      nvcc fatal : Unsupported gpu architecture 'compute_120'
    - 'RTX 5090 现在还是不支持吗？准备买一张'
    - |
      5090显卡跑不了
      Traceback (most recent call last):
        File "demo.py", line 8, in <module>
      KeyError: 'name'
    - '5090显卡用不了是吗？想买'
