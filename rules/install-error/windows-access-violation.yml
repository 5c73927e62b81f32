kind: symptom
match:
  any:
    - '0xC0000005|-1073741819|\b3221225477\b'
    - 'Windows fatal exception: access violation'
    - '0xC0000409|-1073740791|\b3221226505\b'
title:
  en: Windows ended the process after a native crash
  zh: 进程在 Windows 上因底层崩溃而退出
advice:
  en: |
    This exit code says only that native code crashed. It has several causes, and an IDE often hides the message that tells them apart.

    {% if env.caller == 'cpp' %}
    {{ shared.cpp_crash_steps() }}
    {% else %}
    1. Run the script from `cmd` with `python -X faulthandler`, and look for a line that names a DLL, such as `zlibwapi.dll` or a cuDNN file.
    {% if env.build != 'cpu' %}
    2. Try the CPU{% if env.product != 'other' and env.task != 'training' %} with {{ shared.use_cpu() }}{% endif %}. If that works, the CUDA or cuDNN on `PATH` probably does not match the wheel.
    {% endif %}
    {% if not has('paddle>=3') and env.product != 'other' %}
    3. If it crashes while loading a model, check that the model fits the framework: PP-OCRv5 and later need Paddle 3.
    {% endif %}
    {% if has('paddleocr>=3') and env.build != 'gpu' and env.product in ('ocr', 'structure') %}
    4. On a CPU, early 3.x releases crash when the server detector gets a large picture. Upgrade, or pass `text_detection_model_name="PP-OCRv5_mobile_det"`. {{ shared.naming_drops_lang() }}
    {% endif %}
    5. Update the [Microsoft Visual C++ Redistributable (x64)](https://aka.ms/vs/17/release/vc_redist.x64.exe) and try a new environment.
    {% endif %}
  zh: |
    这个退出码只说明底层代码崩溃了。可能的原因有好几种，而 IDE 经常会吞掉能区分它们的那行提示。

    {% if env.caller == 'cpp' %}
    {{ shared.cpp_crash_steps() }}
    {% else %}
    1. 在 `cmd` 里用 `python -X faulthandler` 运行脚本，看有没有提到某个 DLL，例如 `zlibwapi.dll` 或 cuDNN 的文件。
    {% if env.build != 'cpu' %}
    2. 改用 CPU 试试{% if env.product != 'other' and env.task != 'training' %}：{{ shared.use_cpu() }}{% endif %}。如果正常，多半是 `PATH` 里的 CUDA 或 cuDNN 与安装包不匹配。
    {% endif %}
    {% if not has('paddle>=3') and env.product != 'other' %}
    3. 如果在加载模型时崩溃，确认模型和框架版本是否配套：PP-OCRv5 及之后的模型需要 Paddle 3。
    {% endif %}
    {% if has('paddleocr>=3') and env.build != 'gpu' and env.product in ('ocr', 'structure') %}
    4. 3.x 早期版本在 CPU 上用 server 检测模型处理大图时会崩溃。请升级，或传入 `text_detection_model_name="PP-OCRv5_mobile_det"`。{{ shared.naming_drops_lang() }}
    {% endif %}
    5. 更新 [Microsoft Visual C++ Redistributable (x64)](https://aka.ms/vs/17/release/vc_redist.x64.exe)，并换一个干净的环境再试。
    {% endif %}
ask:
  en: the program's whole output in `cmd`, the model's name and your Paddle version
  zh: 在 `cmd` 中运行的完整输出、模型名称和 Paddle 版本
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15511
  - https://github.com/PaddlePaddle/PaddleOCR/issues/10470
  - https://github.com/PaddlePaddle/PaddleOCR/issues/5847
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15294
examples:
  match:
    - 'Process finished with exit code -1073741819 (0xC0000005)'
    - 'Windows fatal exception: access violation'
    - '进程已结束，退出代码为 -1073740791 (0xC0000409)'
  no_match:
    - 'Process finished with exit code -1073741510 (0xC000013A: interrupted by Ctrl+C)'
