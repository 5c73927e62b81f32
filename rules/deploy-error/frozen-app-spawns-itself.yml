kind: cause
confidence: likely
match:
  text:
    - '(?:一堆|大量|许多|很多|无数)[^,。 ]{0,6}进程|进程[^,。 ]{0,4}(?:无限|不断|一直)(?:地|在)?(?:增加|增多|创建)|无限(?:重启|启动|创建进程)'
    - '(?:endless|infinite|hundreds of|large number of) (?:new )?processes|keeps (?:spawning|relaunching)'
  report:
    - 'pyinstaller|nuitka|cx_freeze|(?:打包|生成|封装).{0,6}exe'
title:
  en: The bundled program keeps starting copies of itself
  zh: 打包后的程序不断启动自身
advice:
  en: |
    In a bundle, `sys.executable` is your program, so code that starts Python starts the program again. The likely source is {% if has('paddle>=2.6.2') %}`multiprocessing`{% else %}older Paddle's `paddle/dataset/image.py`, which tests `import cv2` in a subprocess{% endif %}.

    {% if not has('paddle>=2.6.2') %}
    1. Use Paddle 2.6.2 or later, or replace that subprocess test with a plain `import cv2`, and build again.
    {% endif %}
    2. Make `multiprocessing.freeze_support()` the first statement under `if __name__ == "__main__":`.
  zh: |
    打包后 `sys.executable` 就是程序自身，凡是启动 Python 的代码都会再次启动这个程序。很可能是{% if has('paddle>=2.6.2') %} `multiprocessing` {% else %}旧版 Paddle 的 `paddle/dataset/image.py` 用子进程测试 `import cv2` {% endif %}造成的。

    {% if not has('paddle>=2.6.2') %}
    1. 升级到 Paddle 2.6.2 或更高版本，或把那段子进程检测改成直接 `import cv2`，再重新打包。
    {% endif %}
    2. 在 `if __name__ == "__main__":` 下第一行调用 `multiprocessing.freeze_support()`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/4685
  - https://github.com/PaddlePaddle/Paddle/issues/37408
examples:
  match:
    - 'pyinstaller 打包后运行，出现大量进程，电脑卡死'
    - 'My PyInstaller exe keeps spawning itself until memory runs out.'
  no_match:
    - '训练时出现大量进程是正常的吗'
    - '打包成 Docker 镜像后，训练时出现大量进程'
