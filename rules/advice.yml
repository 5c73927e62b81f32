# Pieces of advice. A rule writes {{ shared.name() }}, or {{ shared.name(option=value) }} for a listed option.
# Each piece has an `en` and a `zh` wording, or `any` for both. Lines that hold only a tag disappear.

# A phrase to follow a colon. `gpu` and `series` (2 or 3) default to what the report shows.
# Python 3.8 gets its last wheel, unless the point is to upgrade within 3.x.
install_paddle:
  options: [gpu, series]
  en: |
    {% set gpu = env.build == 'gpu' if gpu is none else gpu %}
    {% set old = series == 2 if series else (has('paddleocr<3') or has('paddle<3')) and not (has('paddleocr>=3') or has('paddle>=3')) %}
    {% set py38 = has('python==3.8') and env.product != 'vl' and (series != 3 or has('paddle<3')) and not has('compute_capability>=10') %}
    {% if env.vendor %}
    the build for your accelerator from the [hardware guide](https://www.paddlepaddle.org.cn/documentation/docs/zh/hardware_support/index_cn.html), since the CUDA wheels run only on NVIDIA cards
    {% elif not gpu %}
    {{ shared.cpu_wheel(old=old, py38=py38) }}
    {% elif env.os == 'macos' %}
    {{ shared.cpu_wheel(old=old, py38=py38) }} (Paddle has no GPU build for macOS)
    {% elif env.arch == 'arm64' %}
    {{ shared.cpu_wheel(old=old, py38=py38) }} (there is no standard GPU wheel for ARM, so the GPU needs a build from source)
    {% elif old and has('compute_capability>=10') %}
    {{ shared.gpu_wheel(py38=py38) }} (no 2.x wheel supports this card)
    {% elif old %}
    choose the `paddlepaddle-gpu` build for your CUDA on the [installation page](https://www.paddlepaddle.org.cn/install/quick) (in 2.x, the suffix `.post117` means CUDA 11.7)
    {% elif py38 or env.cuda or env.compute_capability or (env.driver and env.driver < '525') %}
    {{ shared.gpu_wheel(py38=py38) }}
    {% else %}
    {{ shared.gpu_wheel(py38=py38) }} (`{{ recommended.cuda_old }}` for an older driver, `{{ recommended.cuda_new }}` for RTX 50)
    {% endif %}
  zh: |
    {% set gpu = env.build == 'gpu' if gpu is none else gpu %}
    {% set old = series == 2 if series else (has('paddleocr<3') or has('paddle<3')) and not (has('paddleocr>=3') or has('paddle>=3')) %}
    {% set py38 = has('python==3.8') and env.product != 'vl' and (series != 3 or has('paddle<3')) and not has('compute_capability>=10') %}
    {% if env.vendor %}
    按[硬件支持文档](https://www.paddlepaddle.org.cn/documentation/docs/zh/hardware_support/index_cn.html)安装对应加速卡的版本（CUDA 版安装包只能用于 NVIDIA 显卡）
    {% elif not gpu %}
    {{ shared.cpu_wheel(old=old, py38=py38) }}
    {% elif env.os == 'macos' %}
    {{ shared.cpu_wheel(old=old, py38=py38) }}（Paddle 没有 macOS 的 GPU 版）
    {% elif env.arch == 'arm64' %}
    {{ shared.cpu_wheel(old=old, py38=py38) }}（ARM 平台没有通用的 GPU 安装包，要用 GPU 需从源码编译）
    {% elif old and has('compute_capability>=10') %}
    {{ shared.gpu_wheel(py38=py38) }}（2.x 的安装包都不支持这张显卡）
    {% elif old %}
    在[安装页面](https://www.paddlepaddle.org.cn/install/quick)选择与本机 CUDA 对应的 `paddlepaddle-gpu`（2.x 的后缀 `.post117` 表示 CUDA 11.7）
    {% elif py38 or env.cuda or env.compute_capability or (env.driver and env.driver < '525') %}
    {{ shared.gpu_wheel(py38=py38) }}
    {% else %}
    {{ shared.gpu_wheel(py38=py38) }}（驱动较旧用 `{{ recommended.cuda_old }}`，RTX 50 系用 `{{ recommended.cuda_new }}`）
    {% endif %}

cpu_wheel:
  options: [old, py38]
  any: >-
    `python -m pip install paddlepaddle==
    {%- if old %}{{ recommended.paddle2 }}
    {%- elif env.os == 'macos' and env.arch == 'x86_64' %}{{ recommended.paddle_intel_mac }}
    {%- elif py38 %}{{ recommended.paddle_python38 }}
    {%- else %}{{ recommended.paddle }}{% endif %}`

# The card decides first: Blackwell needs CUDA 12.9, Hopper CUDA 12, and cards before Volta run only the CUDA 11 wheel.
# So do drivers before 525.
gpu_wheel:
  options: [py38]
  any: >-
    `python -m pip install paddlepaddle-gpu=={{ recommended.paddle_python38 if py38 else recommended.paddle }} -i https://www.paddlepaddle.org.cn/packages/stable/
    {%- if has('compute_capability>=10') %}{{ recommended.cuda_new }}
    {%- elif has('compute_capability>=9') %}{{ recommended.cuda }}
    {%- elif has('compute_capability<7') or has('cuda<12') or (env.driver and env.driver < '525') %}{{ recommended.cuda_old }}
    {%- else %}{{ recommended.cuda }}{% endif %}/`

# One package manager where the report names its Linux, and both where it does not. Other families name their packages differently.
system_packages:
  options: [apt, yum]
  en: >-
    {% if env.distro == 'other' %}use your package manager, with its names for Debian's `{{ apt }}`{% else %}
    {%- if env.distro != 'redhat' %}`apt-get update && apt-get install -y {{ apt }}`{% endif %}
    {%- if env.distro not in ('debian', 'redhat') %} on Debian or Ubuntu, or {% endif %}
    {%- if env.distro != 'debian' %}`yum install -y {{ yum }}`{% endif %}
    {%- if env.distro not in ('debian', 'redhat') %} on CentOS, RHEL or Kylin{% endif %}{% endif %}
  zh: >-
    {% if env.distro == 'other' %}用系统的包管理器安装与 Debian 的 `{{ apt }}` 对应的包{% else %}
    {%- if env.distro != 'redhat' %}`apt-get update && apt-get install -y {{ apt }}`{% endif %}
    {%- if env.distro not in ('debian', 'redhat') %}（Debian、Ubuntu）或 {% endif %}
    {%- if env.distro != 'debian' %}`yum install -y {{ yum }}`{% endif %}
    {%- if env.distro not in ('debian', 'redhat') %}（CentOS、RHEL、麒麟）{% endif %}{% endif %}

# A whole step, to follow one that installs system packages.
without_root:
  options: [conda]
  en: 'Without root, run `conda install -c conda-forge {{ conda }}` and add `$CONDA_PREFIX/lib` to `LD_LIBRARY_PATH`.'
  zh: '没有 root 权限时，执行 `conda install -c conda-forge {{ conda }}`，并把 `$CONDA_PREFIX/lib` 加入 `LD_LIBRARY_PATH`。'

# A sentence to follow one that downloads an official model again.
recopy_model:
  en: Without internet access, replace the model's folder with a whole copy from a connected machine.
  zh: 无法联网时，请从能联网的机器重新拷贝完整的模型目录。

list_packages:
  options: [word]
  any: "`python -m pip list | {% if env.os == 'windows' %}findstr /i{% else %}grep -i{% endif %} {{ word }}`"

set_variable:
  options: [name, value]
  any: "`{% if env.os == 'windows' %}set{% else %}export{% endif %} {{ name }}={{ value }}`"

library_path:
  any: "{% if env.os == 'windows' %}`PATH`{% else %}`LD_LIBRARY_PATH`{% endif %}"

use_cpu:
  en: |
    {% if has('paddleocr<3') %}`use_gpu=False`{% elif has('paddleocr>=3') %}`device="cpu"`{% else %}`device="cpu"` (PaddleOCR 2.x: `use_gpu=False`){% endif %}
  zh: |
    {% if has('paddleocr<3') %}`use_gpu=False`{% elif has('paddleocr>=3') %}`device="cpu"`{% else %}`device="cpu"`（PaddleOCR 2.x 为 `use_gpu=False`）{% endif %}

# A sentence to follow advice that names a model.
naming_drops_lang:
  en: Naming a model makes `lang` ignored, so if you set it, name that language's recogniser too.
  zh: 指定模型名称后 `lang` 会被忽略，原来设置了 `lang` 的，请同时指定对应语种的识别模型。

cap_image_size:
  en: |
    {% if has('paddleocr<3') %}`det_limit_side_len=736, det_limit_type="max"`{% elif has('paddleocr>=3') %}`text_det_limit_side_len=960, text_det_limit_type="max"`{% else %}`text_det_limit_side_len=960, text_det_limit_type="max"` (PaddleOCR 2.x: `det_limit_side_len=736, det_limit_type="max"`){% endif %}
  zh: |
    {% if has('paddleocr<3') %}`det_limit_side_len=736, det_limit_type="max"`{% elif has('paddleocr>=3') %}`text_det_limit_side_len=960, text_det_limit_type="max"`{% else %}`text_det_limit_side_len=960, text_det_limit_type="max"`（PaddleOCR 2.x 为 `det_limit_side_len=736, det_limit_type="max"`）{% endif %}

# The bot puts these two before the steps by itself, when the report shows that some were done.
already_done:
  options: [what]
  en: 'Your report shows that you have already tried {{ what }}, so next:'
  zh: 从描述看你已经试过 {{ what }}，接下来可以：

all_done:
  options: [what]
  en: '{% if what %}Your report shows that you have already tried {{ what }}, so the{% else %}If you have, the{% endif %} usual fixes have not helped. To tell the causes apart, please run it once more in a new environment, and post the command, its whole output and your package versions.'
  zh: '{% if what %}从描述看你已经试过 {{ what }}，{% else %}如果都已做过，说明{% endif %}常见的办法都没有奏效。为了区分原因，请在全新的环境里再运行一次，并贴出命令、完整输出和各个包的版本。'

seemingly_done:
  en: 'You seem to have tried this already. If not, do it first:'
  zh: 下面的办法你似乎已经试过；如果还没有，请先做：

# A whole step, for code that was written for PaddleOCR 2.x.
keep_paddleocr2:
  en: 'To keep the 2.x code as it is, or if it belongs to a third-party package, install the last 2.x release instead: `python -m pip install "paddleocr=={{ recommended.paddleocr2 }}"`.'
  zh: 如果不想改代码，或者这段代码来自第三方库，可以改装 2.x 的最后一个版本：`python -m pip install "paddleocr=={{ recommended.paddleocr2 }}"`。

# Where to read the CUDA and cuDNN versions that Paddle was built for.
built_for:
  any: |
    {% if env.caller == 'cpp' %}`paddle_inference/version.txt`{% else %}`python -c "import paddle; print(paddle.version.cuda(), paddle.version.cudnn())"`{% endif %}

# A phrase to follow a colon. It is one step, so that nobody is left with the removal alone.
replace_paddle:
  options: [gpu]
  en: |
    {% if gpu and env.arch == 'arm64' and env.os != 'macos' and not env.vendor %}
    ARM has no standard GPU wheel, so use one built for your board (on a Jetson, for its JetPack) or build Paddle from source
    {% else %}
    run `python -m pip uninstall -y paddlepaddle paddlepaddle-gpu`, then {% if env.vendor %}install {% endif %}{{ shared.install_paddle(gpu=gpu) }}
    {% endif %}
  zh: |
    {% if gpu and env.arch == 'arm64' and env.os != 'macos' and not env.vendor %}
    ARM 平台没有通用的 GPU 安装包，请使用对应硬件的专用包（Jetson 需对应 JetPack 版本），或从源码编译
    {% else %}
    先执行 `python -m pip uninstall -y paddlepaddle paddlepaddle-gpu`，再{% if not env.vendor %}安装：{% endif %}{{ shared.install_paddle(gpu=gpu) }}
    {% endif %}

# A sentence for GTX 10, P40 and other Pascal cards.
pascal_wheel:
  en: |
    {% if (has('paddleocr<3') or has('paddle<3')) and not (has('paddleocr>=3') or has('paddle>=3')) %}
    On a GTX 10 series or P40 card, uninstall Paddle and install `paddlepaddle-gpu` 2.4.2 for your CUDA from the [older releases](https://www.paddlepaddle.org.cn/install/old), which is reported to work.
    {% else %}
    On a GTX 10 series or P40 card, uninstall Paddle and run `python -m pip install paddlepaddle-gpu==3.2.0 -i https://www.paddlepaddle.org.cn/packages/stable/cu118/`, which is reported to work on a GTX 1080.
    {% endif %}
  zh: |
    {% if (has('paddleocr<3') or has('paddle<3')) and not (has('paddleocr>=3') or has('paddle>=3')) %}
    GTX 10 系、P40 可以卸载 Paddle 后，从[历史版本](https://www.paddlepaddle.org.cn/install/old)安装与本机 CUDA 对应的 `paddlepaddle-gpu` 2.4.2，有用户验证可用。
    {% else %}
    GTX 10 系、P40 可以卸载 Paddle 后执行 `python -m pip install paddlepaddle-gpu==3.2.0 -i https://www.paddlepaddle.org.cn/packages/stable/cu118/`，有用户在 GTX 1080 上验证可用。
    {% endif %}

# All the steps for an RTX 50 card whose Paddle lacks its kernels.
rtx50_steps:
  en: |
    {% if env.caller == 'cpp' %}
    1. Link against a Paddle Inference library of 3.2 or later that was built for CUDA 12.9, or build one on this machine with `-DCUDA_ARCH_NAME=Auto`.
    {% else %}
    1. Run `python -m pip uninstall -y paddlepaddle paddlepaddle-gpu`, then install the CUDA 12.9 build: `python -m pip install paddlepaddle-gpu=={{ recommended.paddle }} -i https://www.paddlepaddle.org.cn/packages/stable/{{ recommended.cuda_new }}/`.
    {% endif %}
    2. Check that `nvidia-smi` shows CUDA 12.9 or higher{% if env.caller != 'cpp' %}, and run `python -c "import paddle; paddle.utils.run_check()"`{% endif %}.
    {% if has('paddle<3') or (has('paddleocr<3') and not has('paddle>=3')) %}
    3. No Paddle 2.x build supports this card, so code that needs 2.x has to be updated or run on the CPU.
    {% endif %}
  zh: |
    {% if env.caller == 'cpp' %}
    1. 换用 CUDA 12.9 版、3.2 及以上的 Paddle Inference 预测库，或在本机用 `-DCUDA_ARCH_NAME=Auto` 自行编译。
    {% else %}
    1. 先执行 `python -m pip uninstall -y paddlepaddle paddlepaddle-gpu`，再安装 CUDA 12.9 版：`python -m pip install paddlepaddle-gpu=={{ recommended.paddle }} -i https://www.paddlepaddle.org.cn/packages/stable/{{ recommended.cuda_new }}/`。
    {% endif %}
    2. 确认 `nvidia-smi` 显示的 CUDA 版本不低于 12.9{% if env.caller != 'cpp' %}，再运行 `python -c "import paddle; paddle.utils.run_check()"`{% endif %}。
    {% if has('paddle<3') or (has('paddleocr<3') and not has('paddle>=3')) %}
    3. Paddle 2.x 都不支持这张卡，依赖 2.x 的代码需要升级，或改用 CPU。
    {% endif %}

# A phrase to follow a colon: how to get a C and C++ compiler.
install_compiler:
  en: |
    {% if env.os == 'macos' %}
    `xcode-select --install`
    {% elif env.os == 'linux' %}
    {{ shared.system_packages(apt='build-essential python3-dev', yum='gcc-c++ python3-devel') }}
    {% else %}
    [Microsoft C++ Build Tools](https://visualstudio.microsoft.com/visual-cpp-build-tools/) with "Desktop development with C++" and a Windows SDK{% if not env.os %} (on Linux, `g++` and the Python headers){% endif %}
    {% endif %}
  zh: |
    {% if env.os == 'macos' %}
    `xcode-select --install`
    {% elif env.os == 'linux' %}
    {{ shared.system_packages(apt='build-essential python3-dev', yum='gcc-c++ python3-devel') }}
    {% else %}
    [Microsoft C++ Build Tools](https://visualstudio.microsoft.com/visual-cpp-build-tools/)，勾选“使用 C++ 的桌面开发”和 Windows SDK{% if not env.os %}（Linux 上是 `g++` 和 Python 头文件）{% endif %}
    {% endif %}

# A whole advice, for a CUDA error on another maker's accelerator.
cuda_build_on_other_card:
  en: |
    The installed Paddle is most likely the CUDA build, which cannot use your accelerator.

    1. Replace it: {{ shared.replace_paddle(gpu=true) }}.
    2. Or run on the CPU, with the plain `paddlepaddle` package.
  zh: |
    当前安装的很可能是 CUDA 版 Paddle，它用不了你的加速卡。

    1. 更换安装包：{{ shared.replace_paddle(gpu=true) }}。
    2. 也可以改装普通的 `paddlepaddle`，用 CPU 运行。

# The bot gives this step by itself, for a failure of the GPU's software on a machine that has no card.
without_card:
  en: |
    Without an NVIDIA card, change to the CPU build: {% if env.caller == 'cpp' %}link against the CPU inference library.{% else %}{{ shared.replace_paddle(gpu=false) }}. {{ shared.run_on_cpu() }}{% endif %}
  zh: |
    没有 NVIDIA 显卡时，请改用 CPU 版：{% if env.caller == 'cpp' %}链接 CPU 版预测库。{% else %}{{ shared.replace_paddle(gpu=false) }}。{{ shared.run_on_cpu() }}{% endif %}

# The bot adds this step by itself, when it has left out one that needs rights which the reporter lacks.
needs_administrator:
  en: If you cannot solve it from your own account, show the cause above to the machine's administrator.
  zh: 用自己的账号解决不了的话，请把上面的原因转告机器的管理员。

# A whole step, for a C++ program that crashes.
native_backtrace:
  en: |
    Run the program under {% if env.os == 'windows' %}Visual Studio's debugger{% else %}`gdb`{% endif %} and post the backtrace.
  zh: |
    用{% if env.os == 'windows' %} Visual Studio 调试器{% else %} `gdb` {% endif %}运行程序，并贴出调用栈。

# All the steps for a C++ program that crashes with no message.
cpp_crash_steps:
  en: |
    1. {{ shared.native_backtrace() }}
    2. Check that the inference library fits the model (PP-OCRv5 and later need Paddle 3), and that the headers and the library that is loaded come from the same download.
    3. Try with MKL-DNN off, and with one predictor for each thread.
  zh: |
    1. {{ shared.native_backtrace() }}
    2. 确认预测库与模型配套（PP-OCRv5 及之后的模型需要 Paddle 3），并且头文件和实际加载的库来自同一个预测库。
    3. 试试关闭 MKL-DNN，并让每个线程使用各自的 predictor。

# A sentence that names the CPU setting for the reporter's task and toolkit.
run_on_cpu:
  en: |
    To run on the CPU, set {% if env.product == 'other' %}the toolkit's device option to `cpu`, or call `paddle.set_device("cpu")`{% elif env.task in ('training', 'export') %}`Global.use_gpu=false` for PaddleOCR's `tools/` scripts, or call `paddle.set_device("cpu")` in your own code{% elif env.task %}{{ shared.use_cpu() }}{% else %}`Global.use_gpu=false` for PaddleOCR's `tools/` scripts, {{ shared.use_cpu() }} in the Python API, or `paddle.set_device("cpu")` in your own code{% endif %}.
  zh: |
    只用 CPU 的话，{% if env.product == 'other' %}把套件的设备参数设为 `cpu`，或调用 `paddle.set_device("cpu")`{% elif env.task in ('training', 'export') %}PaddleOCR `tools/` 下的脚本设置 `Global.use_gpu=false`，自己的代码用 `paddle.set_device("cpu")`{% elif env.task %}设置 {{ shared.use_cpu() }}{% else %}PaddleOCR `tools/` 下的脚本设置 `Global.use_gpu=false`，Python API 传入 {{ shared.use_cpu() }}，自己的代码用 `paddle.set_device("cpu")`{% endif %}。

# A sentence for the bugs of Paddle 2.6 on Linux. There is no 2.5.2 for Python 3.12, and 3.3 fails on PaddleOCR 2.x's models.
leave_paddle26:
  en: |
    Change the framework to {% if not has('python>=3.12') %}2.5.2{% if env.build != 'gpu' and env.os in ('linux', none) %} (`python -m pip install paddlepaddle==2.5.2 -f https://www.paddlepaddle.org.cn/whl/linux/mkl/avx/stable.html`){% else %}, from the [older releases](https://www.paddlepaddle.org.cn/install/old),{% endif %} or to {% endif %}3.0.0, which runs PaddleOCR {{ recommended.paddleocr2 }}.
  zh: |
    把框架换成 {% if not has('python>=3.12') %}2.5.2（{% if env.build != 'gpu' and env.os in ('linux', none) %}`python -m pip install paddlepaddle==2.5.2 -f https://www.paddlepaddle.org.cn/whl/linux/mkl/avx/stable.html`{% else %}见[历史版本](https://www.paddlepaddle.org.cn/install/old){% endif %}）或 {% endif %}3.0.0，3.0.0 可搭配 PaddleOCR {{ recommended.paddleocr2 }}。

small_rec_batch:
  en: |
    {% if has('paddleocr<3') %}`rec_batch_num=1`{% elif has('paddleocr>=3') %}`text_recognition_batch_size=1`{% else %}`text_recognition_batch_size=1` (PaddleOCR 2.x: `rec_batch_num=1`){% endif %}
  zh: |
    {% if has('paddleocr<3') %}`rec_batch_num=1`{% elif has('paddleocr>=3') %}`text_recognition_batch_size=1`{% else %}`text_recognition_batch_size=1`（PaddleOCR 2.x 为 `rec_batch_num=1`）{% endif %}

# Whole steps that lower the use of RAM, for what the reporter is running.
less_ram_steps:
  en: |
    {% if env.task != 'training' %}
    {% if env.product == 'vl' %}
    1. Lower `max_pixels` in `predict()`, and loop over `predict_iter()` so that finished pages are not kept. Or move the model to a server.
    {% elif env.product == 'other' %}
    1. Use a smaller input, batch or model.
    {% else %}
    1. {% if not env.task %}For OCR, cap{% else %}Cap{% endif %} the detector's input with {{ shared.cap_image_size() }}.
    2. Use `mobile` models in place of `server` ones and {{ shared.small_rec_batch() }}, and render PDFs at a lower resolution.
    {% endif %}
    {% endif %}
    {% if env.task == 'training' or not env.task and env.product != 'vl' %}
    3. In training, lower the batch size and `num_workers`.
    {% endif %}
  zh: |
    {% if env.task != 'training' %}
    {% if env.product == 'vl' %}
    1. 调小 `predict()` 的 `max_pixels`，并用 `predict_iter()` 逐页处理，不保留已完成的页面。也可以把模型放到单独的推理服务中。
    {% elif env.product == 'other' %}
    1. 减小输入尺寸和 batch，或换用更小的模型。
    {% else %}
    1. {% if not env.task %}OCR 推理时{% endif %}用 {{ shared.cap_image_size() }} 限制检测输入尺寸。
    2. 尽量用 `mobile` 模型代替 `server` 模型，设置 {{ shared.small_rec_batch() }}，PDF 用较低的分辨率转图。
    {% endif %}
    {% endif %}
    {% if env.task == 'training' or not env.task and env.product != 'vl' %}
    3. 训练时调小 batch size 和 `num_workers`。
    {% endif %}

# All the steps for PaddleOCR 3.x or PaddleX 3 on a 2.x framework.
move_to_paddle3:
  en: |
    1. Run `python -m pip uninstall -y paddlepaddle paddlepaddle-gpu`, then install Paddle 3: {{ shared.install_paddle(series=3) }}.{% if not env.build and not env.vendor and env.os != 'macos' and env.arch != 'arm64' %} For an NVIDIA GPU, use Paddle's own index instead, since PyPI has only 2.x GPU wheels: {{ shared.install_paddle(gpu=true, series=3) }}.{% endif +%}
    2. Confirm with `python -c "import paddle; print(paddle.__version__)"`.
    {% if env.product not in ('vl', 'other') %}
    3. If you must keep Paddle 2.x, use `paddleocr=={{ recommended.paddleocr2 }}` and its 2.x API instead.
    {% endif %}
  zh: |
    1. 先执行 `python -m pip uninstall -y paddlepaddle paddlepaddle-gpu`，再安装 Paddle 3：{{ shared.install_paddle(series=3) }}。{% if not env.build and not env.vendor and env.os != 'macos' and env.arch != 'arm64' %}使用 NVIDIA GPU 时要改从飞桨官方源安装（PyPI 上的 GPU 版只有 2.x）：{{ shared.install_paddle(gpu=true, series=3) }}。{% endif +%}
    2. 用 `python -c "import paddle; print(paddle.__version__)"` 确认版本。
    {% if env.product not in ('vl', 'other') %}
    3. 如果只能用 Paddle 2.x，请改装 `paddleocr=={{ recommended.paddleocr2 }}` 并使用 2.x 的接口。
    {% endif %}
