match:
  - any:
      - 'ParallelEnv''? object has no attribute ["'']?_device_id'
      - 'Paddle(?:Paddle)? is not compiled with (?:CUDA|GPU)'
      - 'use_(?:gpu|cuda) cannot be set as true while'
      - 'Cannot use GPU because you have installed CPU version|Cannot use CUDA(?:Pinned)?Place in CPU.only version'
      - 'not supported in CPU-only PaddlePaddle|CUDAPlace is not supported\. Please re-?compile with WITH_GPU'
  - any:
      - 'Please compile with gpu to Enable(?:Use)?Gpu|Please use PaddlePaddle with GPU version'
    report_none:
      - '(?:Key|Type|Value|Attribute|Import|ModuleNotFound|FileNotFound|Index|Assertion|Name|Recursion)Error\b'
      - 'Traceback \(most recent|Segmentation fault|Illegal instruction'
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
examples:
  match:
    - 'AttributeError: ''ParallelEnv'' object has no attribute ''_device_id'''
    - 'ValueError: The device should not be ''gpu'', since PaddlePaddle is not compiled with CUDA'
    - 'Config use_gpu cannot be set as true while your paddle is not compiled with cuda !'
    - 'E1225 11:28:43.270211 21183 place.cc:443] Cannot use GPU because you have installed CPU version PaddlePaddle.'
    - 'E1225 11:28:43.359158 21189 analysis_config.cc:169] Please use PaddlePaddle with GPU version.'
    - 'ValueError: The API paddle.device.cuda.get_device_properties is not supported in CPU-only PaddlePaddle.'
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
