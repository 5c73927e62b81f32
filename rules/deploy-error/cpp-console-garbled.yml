kind: cause
confidence: likely
match:
  - text:
      - '(?:中文|控制台|命令行|终端|cmd)[^,。]{0,12}乱码'
    report:
      - '\bppocr\.exe|ocr_system\.exe'
    report_none:
      - 'chcp'
      - '(?:没有?|不会?|不是|无)乱码|(?:路径|图片上|可视化)[^,。]{0,8}乱码'
  - text:
      - '中文[^,。]{0,6}乱码'
    report:
      - 'cpp[-_]infer'
      - 'windows|win ?1[01]|\bansi\b|\bgbk\b'
    report_none:
      - 'chcp|(?:没有?|不会?|不是|无)乱码|(?:路径|图片上|可视化)[^,。]{0,8}乱码'
title:
  en: The Windows console shows UTF-8 results as GBK
  zh: Windows 控制台按 GBK 显示 UTF-8 结果
advice:
  en: |
    The C++ demo prints UTF-8, and the console most likely displays it as GBK.

    1. Run `chcp 65001` in the same window first, or redirect the output to a file and open it as UTF-8.
    2. If you then see real but wrong characters, the dictionary does not belong to the recognition model.
  zh: |
    C++ demo 输出的是 UTF-8，而控制台很可能按 GBK 显示。

    1. 先在同一窗口执行 `chcp 65001`，或把输出重定向到文件后按 UTF-8 打开。
    2. 如果之后显示的是正常汉字但内容不对，则是字典与识别模型不匹配。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16368
  - https://github.com/PaddlePaddle/PaddleOCR/blob/098b5b9cf476d2ef242359854a81d1c22e0e8d89/deploy/cpp_infer/docs/windows_vs2019_build.md
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15801
examples:
  match:
    - 'ppocr.exe 输出的中文是乱码，英文正常'
    - 'Windows 11 下 cpp_infer 识别出来的中文是乱码'
  no_match:
    - 'ppocr.exe 输出的中文是乱码，chcp 65001 也试过了'
    - 'ppocr.exe 输出的中文没有乱码，但是漏字'
    - 'ppocr.exe 读不了中文路径，提示的中文路径是乱码'
    - 'Windows 下 cpp_infer 的中文是乱码，chcp 65001 也没用'
