match:
  any:
    - 'paddleocr(?:\.exe)?: error: argument (?:subcommand|COMMAND): invalid choice: ''?(?P<command>[^'' ]+)'
  none:
    - 'invalid choice: ''?(?:doc_parser|genai_server|install_genai_server_deps)\b'
title:
  en: This `paddleocr` has no such subcommand
  zh: 当前的 `paddleocr` 没有这个子命令
advice:
  en: |
    `paddleocr` took {{ command }} for a subcommand and does not have it. Most likely the release is older than the documentation that you follow, or the subcommand is missing or misspelt.

    1. Put a subcommand from the error's list straight after `paddleocr`, and the options after it: `paddleocr ocr -i page.png`.
    2. Check the release with `paddleocr --version`, and upgrade with `python -m pip install -U paddleocr` if the documented subcommand is not listed.
  zh: |
    `paddleocr` 把 {{ command }} 当作子命令，但并没有这个子命令。很可能是安装的版本比文档旧，或者子命令漏写、拼错了。

    1. 从报错列出的子命令中选一个紧跟在 `paddleocr` 后面，选项写在它之后：`paddleocr ocr -i page.png`。
    2. 用 `paddleocr --version` 查看版本；文档中的子命令不在列表里时，执行 `python -m pip install -U paddleocr` 升级。
general:
  command:
    en: the first word after `paddleocr`
    zh: '`paddleocr` 后的第一个参数'
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v3.7.0/paddleocr/_cli.py
  - https://github.com/PaddlePaddle/PaddleOCR/blob/v3.3.0/paddleocr/_cli.py
examples:
  match:
    - 'paddleocr: error: argument subcommand: invalid choice: ''pp_structure'' (choose from ''doc_preprocessor'', ''ocr'')'
  no_match:
    - 'paddleocr: error: argument subcommand: invalid choice: ''doc_parser'' (choose from ''doc_preprocessor'', ''ocr'')'
    - 'paddleocr ocr: error: argument --precision: invalid choice: ''int8'''
