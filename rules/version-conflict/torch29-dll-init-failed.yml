match:
  - any:
      - 'WinError 1114\].{0,80}Error loading .{0,160}torch[\\/]+lib[\\/]+(?:c10|torch_python)\.dll'
when: {packages: {torch: '>=2.9'}}
supersedes: [dll-load-failed]
title:
  en: PyTorch fails to initialise while PaddleOCR is imported
  zh: 导入 PaddleOCR 时 PyTorch 初始化失败
advice:
  en: |
    The DLL that fails is PyTorch's, which PaddleOCR imports indirectly whenever it is installed. Most likely it is PyTorch 2.9 or later, which fails in this way on Windows when PyQt (used by PPOCRLabel) was imported before it.

    1. If you do not use PyTorch, remove it from this environment: `python -m pip uninstall torch torchvision`.
    2. Otherwise put `import torch` on the first line of your program, before PyQt, `paddle` and `paddleocr`.
    3. Or go back to the release before the change: `python -m pip install torch==2.8.0 torchvision==0.23.0`.
    4. If `python -c "import torch"` fails by itself, install the current [Microsoft Visual C++ Redistributable (x64)](https://aka.ms/vs/17/release/vc_redist.x64.exe).
  zh: |
    加载失败的是 PyTorch 的 DLL：只要环境里装了 PyTorch，PaddleOCR 就会间接导入它。你装的很可能是 PyTorch 2.9 及以上版本，在 Windows 上如果先导入了 PyQt（PPOCRLabel 也用到它），就会这样报错。

    1. 如果用不到 PyTorch，直接从该环境卸载：`python -m pip uninstall torch torchvision`。
    2. 需要用的话，把 `import torch` 放在程序第一行，先于 PyQt、`paddle` 和 `paddleocr` 导入。
    3. 也可以退回没有该问题的版本：`python -m pip install torch==2.8.0 torchvision==0.23.0`。
    4. 如果单独执行 `python -c "import torch"` 也报错，请安装最新的 [Microsoft Visual C++ Redistributable (x64)](https://aka.ms/vs/17/release/vc_redist.x64.exe)。
sources:
  - https://github.com/explosion/spaCy/issues/13894
  - https://github.com/JiaxinWang123/StoManager1/issues/50
  - https://github.com/pytorch/pytorch/issues/169429
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/utils/official_models.py#L33
examples:
  match:
    - 'OSError: [WinError 1114] 动态链接库(DLL)初始化例程失败。 Error loading "D:\env\Lib\site-packages\torch\lib\c10.dll" or one of its dependencies.'
  no_match:
    - 'OSError: [WinError 126] Error loading "D:\env\Lib\site-packages\torch\lib\c10.dll" or one of its dependencies.'
