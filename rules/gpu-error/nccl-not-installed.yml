match:
  - any:
      - 'libnccl\.so[\d.]*: cannot open shared object|dynamic library:? \(?libnccl\.so|You may need to install ''?nccl2'
  - any:
      - |
        (?&cannot_find)libnccl\.so[\d.]*
        |libnccl\.so[\d.]*(?&is_missing)
        |ImportError: ?libnccl\.so[\d.]*(?:[^\w.:]|\z)
    report_none:
      - '(?&traceback)'
supersedes: [shared-library-missing, nccl-call-failed]
title:
  en: Multi-GPU work needs NCCL
  zh: 多卡运行缺少 NCCL
advice:
  en: |
    Paddle could not load NCCL, which it needs only for several GPUs. Most likely it is not installed or not on the loader's path.

    1. For one GPU, run {{ shared.set_variable(name='CUDA_VISIBLE_DEVICES', value='0') }} and start the script without `paddle.distributed.launch`. `run_check()` then skips its multi-GPU test too.
    {% if env.os == 'windows' %}
    2. NCCL does not exist for Windows, so use Linux or WSL 2 for several GPUs.
    {% else %}
    2. For several GPUs, install NCCL 2 for your CUDA version (`libnccl2` and `libnccl-dev`, or `conda install -c conda-forge nccl`) and add its folder to `LD_LIBRARY_PATH`.
    3. With several GPUs, if NCCL's folder has only `libnccl.so.2`, add the plain name: `ln -s libnccl.so.2 libnccl.so`.
    {% endif %}
  zh: |
    Paddle 无法加载 NCCL，这个库只有多卡运行时才需要。很可能是没有安装，或者不在动态库搜索路径中。

    1. 只用单卡的话，执行 {{ shared.set_variable(name='CUDA_VISIBLE_DEVICES', value='0') }}，并且不要通过 `paddle.distributed.launch` 启动；这样 `run_check()` 也会跳过多卡检查。
    {% if env.os == 'windows' %}
    2. NCCL 没有 Windows 版，多卡请使用 Linux 或 WSL 2。
    {% else %}
    2. 需要多卡时，安装与 CUDA 版本对应的 NCCL 2（`libnccl2` 和 `libnccl-dev`，或 `conda install -c conda-forge nccl`），并把所在目录加入 `LD_LIBRARY_PATH`。
    3. 多卡时，如果 NCCL 的目录里只有 `libnccl.so.2`，补一个软链接：`ln -s libnccl.so.2 libnccl.so`。
    {% endif %}
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/3327
  - https://github.com/PaddlePaddle/Paddle/issues/10608
examples:
  match:
    - 'RuntimeError: (PreconditionNotMet) The third-party dynamic library (libnccl.so) that Paddle depends on is not configured correctly.'
    - '多卡训练提示找不到 libnccl.so'
  no_match:
    - |
      多卡训练提示找不到 libnccl.so
      Traceback (most recent call last):
        File "demo.py", line 8, in <module>
      KeyError: 'name'
