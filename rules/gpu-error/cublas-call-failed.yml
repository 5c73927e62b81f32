match:
  - any:
      - 'CUBLAS_STATUS_(?:NOT_INITIALIZED|INVALID_VALUE|EXECUTION_FAILED|NOT_SUPPORTED|INTERNAL_ERROR|ARCH_MISMATCH)|CUBLAS error ?\((?:1|7|8|13|14|15)\)'
    none:
      - 'when calling cublas'
    report_none:
      - '\.(?:cu|h):\d+ Assertion'
  - any:
      - 'execution failed at \S*blas_impl\.cu\.h'
title:
  en: A cuBLAS call failed
  zh: cuBLAS 调用失败
advice:
  en: |
    A matrix multiplication failed in cuBLAS. Most likely the cuBLAS that was loaded belongs to another CUDA version than the wheel, or the card is out of memory.

    1. Run `python -c "import paddle; paddle.utils.run_check()"` in a fresh process, and check free memory with `nvidia-smi`.
    2. If that fails too, install Paddle alone in a new environment: {% if has('paddle<3') or (has('paddleocr<3') and not has('paddle>=3')) %}choose the `paddlepaddle-gpu` build for your CUDA on the [installation page](https://www.paddlepaddle.org.cn/install/quick) (in 2.x, the suffix `.post117` means CUDA 11.7){% else %}`python -m pip install paddlepaddle-gpu -i https://www.paddlepaddle.org.cn/packages/stable/cu126/` (`cu118` for an older driver, `cu129` for RTX 50){% endif %}. Keep other CUDA versions, including PyTorch's, off {% if env.os == 'windows' %}`PATH`{% else %}`LD_LIBRARY_PATH`{% endif %}.
    3. If only your program fails, lower the batch size, then run it on the CPU: an out-of-range label or id in an earlier operator can surface here.
  zh: |
    cuBLAS 执行矩阵乘法失败。很可能是实际加载的 cuBLAS 与安装包的 CUDA 版本不一致，或者显存不足。

    1. 新开一个进程运行 `python -c "import paddle; paddle.utils.run_check()"`，并用 `nvidia-smi` 查看剩余显存。
    2. 如果自检也失败，新建一个环境只安装 Paddle：{% if has('paddle<3') or (has('paddleocr<3') and not has('paddle>=3')) %}在[安装页面](https://www.paddlepaddle.org.cn/install/quick)选择与本机 CUDA 对应的 `paddlepaddle-gpu`（2.x 的后缀 `.post117` 表示 CUDA 11.7）{% else %}`python -m pip install paddlepaddle-gpu -i https://www.paddlepaddle.org.cn/packages/stable/cu126/`（驱动较旧用 `cu118`，RTX 50 系用 `cu129`）{% endif %}。{% if env.os == 'windows' %}`PATH`{% else %}`LD_LIBRARY_PATH`{% endif %} 中不要混入其他版本的 CUDA（包括 PyTorch 自带的）。
    3. 如果只有自己的程序报错，先调小 batch size，再用 CPU 跑一遍：前面算子中越界的标签或 id 也可能在这里才暴露。
sources:
  - https://github.com/PaddlePaddle/PaddleNLP/issues/8808
  - https://github.com/PaddlePaddle/Paddle/issues/41458
  - https://github.com/PaddlePaddle/Paddle/issues/17977
examples:
  match:
    - |
      OSError: (External) CUBLAS error(7).
        [Hint: 'CUBLAS_STATUS_INVALID_VALUE'.  An unsupported value or parameter was passed to the function]
    - 'EnforceNotMet: CUBLAS: execution failed at [/paddle/paddle/fluid/operator/math/blas_impl.cu.h:34]'
  no_match:
    - |
      Error: /paddle/paddle/phi/kernels/gpu/one_hot_kernel.cu:38 Assertion `false` failed.
      OSError: (External) CUBLAS error(13).
    - 'RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`'
