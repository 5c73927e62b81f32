match:
  - any:
      - 'json\.exception\.parse_error\.101'
    all:
      - 'create_?predictor|paddlex|jit\.load|paddle2onnx'
  - any:
      - 'json\.exception\.parse_error\.101\] parse error at line \d+, column \d\d'
    report:
      - 'inference\.json|_model_dir|加载模型|模型加载'
    report_none:
      - '(?&python_frame)'
title:
  en: The model's `inference.json` is not valid JSON
  zh: 模型的 `inference.json` 不是合法的 JSON
advice:
  en: |
    Paddle could not parse the model's structure file. Most likely it was cut short, is a Git LFS pointer or a web page, or is a `.pdmodel` that was renamed.

    1. Test it with `python -m json.tool inference.json`. A real one starts with `{"base_code"`.
    2. For an official model, delete its folder under `~/.paddlex/official_models` (the last `Creating model` line names it) and run again to download it again. {{ shared.recopy_model() }}
    3. Export or copy your own model again. `.pdmodel` and `.json` are different formats, so keep the original extension.
  zh: |
    Paddle 无法解析模型结构文件。它很可能不完整，或者其实是 Git LFS 指针、网页，也可能是由 `.pdmodel` 改名而来。

    1. 用 `python -m json.tool inference.json` 检查，正常的文件以 `{"base_code"` 开头。
    2. 如果是官方模型，删除 `~/.paddlex/official_models` 下对应的目录（模型名见最后一条 `Creating model` 日志），再次运行即可重新下载。{{ shared.recopy_model() }}
    3. 自己的模型请重新导出或拷贝。`.pdmodel` 和 `.json` 是两种格式，不能靠改扩展名转换。
sources:
  - https://github.com/PaddlePaddle/Paddle/blob/0dacb43a14c1798cda202fdb8cc2b382f34b1a65/paddle/fluid/pir/serialize_deserialize/src/interface.cc
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/models/runners/paddle_static/runner.py", line 85, in _create
          predictor = paddle_inference.create_predictor(config)
      RuntimeError: [json.exception.parse_error.101] parse error at line 1, column 301: syntax error while parsing value - invalid string: missing closing quote
    - '加载 inference.json 时报 [json.exception.parse_error.101] parse error at line 1, column 301'
  no_match:
    - '[json.exception.parse_error.101] parse error at line 3, column 9: syntax error while parsing object'
    - |
      Traceback (most recent call last):
        File "app.py", line 8, in <module>
          main()
      RuntimeError: [json.exception.parse_error.101] parse error at line 1, column 301
      我在读自己的 inference.json
