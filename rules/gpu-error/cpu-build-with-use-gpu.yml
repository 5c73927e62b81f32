match:
  - any:
      - 'ParallelEnv''? object has no attribute ["'']?_device_id'
      - 'Paddle(?:Paddle)? is not compiled with (?:CUDA|GPU)'
      - 'use_(?:gpu|cuda) cannot be set as true'
      - 'Cannot use GPU because you have installed CPU|Cannot use CUDA(?:Pinned)?Place in CPU.only version'
      - 'not supported in CPU-only PaddlePaddle|CUDAPlace is not supported\. Please re-?compile with WITH_GPU'
  - any:
      - 'Please compile with gpu to Enable(?:Use)?Gpu|Please use PaddlePaddle with GPU version'
    report_none:
      - '(?:Key|Type|Value|Attribute|Import|ModuleNotFound|FileNotFound|Index|Assertion|Name|Recursion)Error\b'
      - 'Traceback \(most recent|Segmentation fault|Illegal instruction'
  - text:
      - '(?:does ?n.t|does not|is not|isn.t|won.t) us(?:e|ing) (?:the |my )?GPU'
      - '(?:没有?|未)(?:使用|调用|用到|用上) ?GPU'
    report:
      - 'paddlepaddle ?={1,2} ?\d'
      - 'nvidia|cuda'
      - '\bwhy\b|problem|为什么|为何|但是?|却'
    report_none:
      - 'Traceback \(most recent|\w(?:Error|Exception): |paddlepaddle[-_]gpu'
  - text:
      - 'use_gpu ?[= ] ?true[^。]{0,16}(?:没有?生效|不生效|不起作用)|use_gpu ?(?:没有?生效|不生效)'
      - 'use_gpu ?= ?True.{0,40}(?:log shows|still shows|shows) use_gpu ?= ?False'
    report_none:
      - 'Traceback \(most recent|works well on \d GPU'
  - text:
      - 'use_gpu ?= ?True.{0,30}(?:显存占用|GPU ?(?:利用率|使用率|占用))[^。,]{0,4}[是为] ?0'
    requires: {build: cpu}
  - text:
      - 'is_compiled_with_cuda\(\)\)? ?(?:返回|输出|结果)?(?:returns |prints |is |[是为:] ?)?False'
    report:
      - 'paddlepaddle[-_]gpu'
    report_none:
      - 'Traceback \(most recent|\w(?:Error|Exception): |\b(?:npu|xpu|dcu|mlu|rocm)\b'
  - any:
      - 'The device should not be [''"]?gpu\b'
      - 'ParallelEnv.{0,24}\b_device_id'
title:
  en: The GPU was requested, but the CPU build of Paddle is installed
  zh: 指定了 GPU，但当前安装的是 CPU 版 Paddle
advice:
  en: |
    The code asks for a GPU, but the Paddle that Python imported is most likely the CPU build.{% if env.build == 'gpu' %} `paddlepaddle` and `paddlepaddle-gpu` share one folder, so the one installed last wins.{% endif %}

    1. To run on the CPU, set `Global.use_gpu=false` for PaddleOCR's `tools/` scripts, {% if has('paddleocr<3') %}`use_gpu=False`{% elif has('paddleocr>=3') %}`device="cpu"`{% else %}`device="cpu"` (PaddleOCR 2.x: `use_gpu=False`){% endif %} in the Python API, or `paddle.set_device("cpu")` in your own code.
    {% if env.os == 'macos' %}
    2. There is no CUDA build for macOS, so use a Linux or Windows machine with an NVIDIA card for the GPU.
    {% else %}
    3. To use an NVIDIA GPU, first remove both packages: `python -m pip uninstall -y paddlepaddle paddlepaddle-gpu`.
    4. Then install only the GPU build: {% if has('paddle<3') or (has('paddleocr<3') and not has('paddle>=3')) %}choose the `paddlepaddle-gpu` build for your CUDA on the [installation page](https://www.paddlepaddle.org.cn/install/quick) (in 2.x, the suffix `.post117` means CUDA 11.7){% else %}`python -m pip install paddlepaddle-gpu -i https://www.paddlepaddle.org.cn/packages/stable/cu126/` (`cu118` for an older driver, `cu129` for RTX 50){% endif %}.
    5. In the same environment, `python -c "import paddle; print(paddle.is_compiled_with_cuda())"` must print `True`.
    {% endif %}
  zh: |
    代码指定了使用 GPU，但 Python 实际导入的很可能是 CPU 版 Paddle。{% if env.build == 'gpu' %}`paddlepaddle` 和 `paddlepaddle-gpu` 装在同一个目录下，后装的会覆盖先装的。{% endif %}

    1. 只用 CPU 的话：PaddleOCR `tools/` 下的脚本设置 `Global.use_gpu=false`，Python API 传入 {% if has('paddleocr<3') %}`use_gpu=False`{% elif has('paddleocr>=3') %}`device="cpu"`{% else %}`device="cpu"`（PaddleOCR 2.x 为 `use_gpu=False`）{% endif %}，自己的代码用 `paddle.set_device("cpu")`。
    {% if env.os == 'macos' %}
    2. macOS 没有 CUDA 版本，要用 GPU 需要换到带 NVIDIA 显卡的 Linux 或 Windows 机器。
    {% else %}
    3. 要用 NVIDIA GPU，先把两个包都卸载：`python -m pip uninstall -y paddlepaddle paddlepaddle-gpu`。
    4. 再只安装 GPU 版：{% if has('paddle<3') or (has('paddleocr<3') and not has('paddle>=3')) %}在[安装页面](https://www.paddlepaddle.org.cn/install/quick)选择与本机 CUDA 对应的 `paddlepaddle-gpu`（2.x 的后缀 `.post117` 表示 CUDA 11.7）{% else %}`python -m pip install paddlepaddle-gpu -i https://www.paddlepaddle.org.cn/packages/stable/cu126/`（驱动较旧用 `cu118`，RTX 50 系用 `cu129`）{% endif %}。
    5. 在同一个环境中执行 `python -c "import paddle; print(paddle.is_compiled_with_cuda())"`，应输出 `True`。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/9061
  - https://github.com/PaddlePaddle/Paddle/issues/46377
  - https://github.com/PaddlePaddle/Paddle/blob/v3.3.1/python/paddle/device/__init__.py#L441
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16093
  - https://github.com/PaddlePaddle/PaddleOCR/issues/11679
  - https://github.com/PaddlePaddle/PaddleOCR/issues/11832
examples:
  match:
    - 'AttributeError: ''ParallelEnv'' object has no attribute ''_device_id'''
    - 'ValueError: The device should not be ''gpu'', since PaddlePaddle is not compiled with CUDA'
    - 'Config use_gpu cannot be set as true while your paddle is not compiled with cuda !'
    - 'E1225 11:28:43.270211 21183 place.cc:443] Cannot use GPU because you have installed CPU version PaddlePaddle.'
    - 'E1225 11:28:43.359158 21189 analysis_config.cc:169] Please use PaddlePaddle with GPU version.'
    - 'ValueError: The API paddle.device.cuda.get_device_properties is not supported in CPU-only PaddlePaddle.'
    - |
      Why does it not work? PaddleOCR does not use the GPU.
      paddlepaddle==3.1.0, CUDA 12.0
    - '装了 CUDA 12.6 和 paddlepaddle==3.2.0，但推理时没有使用 GPU'
    - '--use_gpu true 没有生效'
    - 'I set use_gpu=True but the log shows use_gpu=False'
    - |
      paddlepaddle==2.5.2
      设置 use_gpu=True 后显存占用一直是0
    - |
      已安装paddlepaddle-gpu，但是提示没有GPU
      >>> paddle.is_compiled_with_cuda()
      False
    - 'ValueError: The device should not be ''gpu'''
    - '训练报错 ParallelEnv 没有 _device_id 属性'
    - 'use_gpu cannot be set as true'
    - 'Cannot use GPU because you have installed CPU'
  no_match:
    - |
      E1225 11:28:43.359158 21189 analysis_config.cc:80] Please compile with gpu to EnableGpu()
      KeyError: 'image'
    - |
      E1225 11:28:43.359158 21189 analysis_config.cc:80] Please compile with gpu to EnableGpu()
      Traceback (most recent call last):
        File "tools/infer/predict_det.py", line 85, in __call__
          self.predictor.run()
      RuntimeError: could not create a primitive
    - '装了 CUDA 12.6，paddlepaddle==3.2.0 换成 paddlepaddle-gpu 之后，但推理时没有使用 GPU'
    - |
      use_gpu没有生效
      PaddlePaddle works well on 1 GPU.
    - 'Ascend NPU, so no paddlepaddle-gpu here and paddle.is_compiled_with_cuda() returns False. Which models run?'
