match:
  - any:
      - 'cannot import name \S+ from [''"]?albucore'
      - 'No module named [''"]?albucore\.\w'
  - any:
      - 'cannot import name [''"]?preserve_channel_dim[''"]?(?&message_ends)'
    report_none:
      - '(?&traceback)|import name \S+ from'
title:
  en: albumentations and albucore do not match
  zh: albumentations 与 albucore 版本不匹配
advice:
  en: |
    Each albumentations release works with one albucore release, and most likely only one of the two was upgraded. Always upgrade them together.

    1. Install a matching pair: {% if has('paddleocr>=2.10') %}`python -m pip install -U albumentations`, which brings the albucore that it needs{% else %}`python -m pip install albumentations==1.4.10 albucore==0.0.13`, the pair that PaddleOCR 2.9.1 uses{% endif %}.
  zh: |
    每个版本的 albumentations 只适配特定版本的 albucore，当前很可能只升级了其中一个。两者必须一起升级。

    1. 安装配套的版本：{% if has('paddleocr>=2.10') %}`python -m pip install -U albumentations`，它会自动装上对应的 albucore{% else %}`python -m pip install albumentations==1.4.10 albucore==0.0.13`（PaddleOCR 2.9.1 使用的组合）{% endif %}。
sources:
  - https://github.com/albumentations-team/albumentations/issues/1946
  - https://github.com/PaddlePaddle/PaddleOCR/pull/14909
examples:
  match:
    - 'ImportError: cannot import name ''preserve_channel_dim'' from ''albucore.utils'''
    - 'ModuleNotFoundError: No module named ''albucore.decorators'''
    - 'cannot import name ''preserve_channel_dim'''
  no_match:
    - |
      cannot import name 'preserve_channel_dim'
      Traceback (most recent call last):
        File "demo.py", line 8, in <module>
      KeyError: 'name'
