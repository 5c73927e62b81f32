match:
  - any:
      - '(?&empty_json)'
    all:
      - 'create_?predictor|paddlex|jit\.load|paddle2onnx|paddle_?infer'
  - any:
      - '(?&empty_json)'
    none:
      - '(?&python_frame)|Error code: \d'
    report_none:
      - 'json::parse\('
supersedes: [model-json-corrupt]
title:
  en: Paddle could not read the model's `inference.json`
  zh: Paddle 读不到模型的 `inference.json`
advice:
  en: |
    Paddle prints this when the model's `inference.json` is empty or cannot be opened. {% if env.os in ['linux', 'macos'] %}Most likely the file is incomplete or its path is wrong.{% else %}On Windows the likely reason is Chinese or other non-ASCII characters in its path, which includes your user name by default.{% endif %}

    {% if env.os not in ['linux', 'macos'] %}
    1. Keep the models under an ASCII-only path. For downloaded ones, put `os.environ["PADDLE_PDX_CACHE_HOME"] = "C:/paddlex_cache"` before `import paddleocr`, or set that environment variable for the command line. Move any `*_model_dir` folder too.
    {% endif %}
    2. Check that `inference.json` exists, is readable and is not 0 bytes. In C++, check the path passed to `SetModel`.
    3. For an official model, delete its folder under `~/.paddlex/official_models` (the last `Creating model` line names it) and run again to download it again. {{ shared.recopy_model() }}
  zh: |
    模型的 `inference.json` 为空或打不开时，Paddle 就会报这个错。{% if env.os in ['linux', 'macos'] %}很可能是文件不完整或路径不对。{% else %}在 Windows 上，很可能是路径中含有中文等非 ASCII 字符（默认的模型目录里带有用户名）。{% endif %}

    {% if env.os not in ['linux', 'macos'] %}
    1. 把模型放到纯英文路径下。自动下载的模型，可在 `import paddleocr` 之前加上 `os.environ["PADDLE_PDX_CACHE_HOME"] = "C:/paddlex_cache"`，使用命令行时则设置同名环境变量；`*_model_dir` 指定的目录也不能含中文。
    {% endif %}
    2. 确认 `inference.json` 存在、可读且大小不为 0。使用 C++ 时请检查传给 `SetModel` 的路径。
    3. 如果是官方模型，删除 `~/.paddlex/official_models` 下对应的目录（模型名见最后一条 `Creating model` 日志），再次运行即可重新下载。{{ shared.recopy_model() }}
ask:
  en: the model folder's full path, and the size of its `inference.json`
  zh: 模型目录的完整路径，以及其中 `inference.json` 的大小
sources:
  - https://github.com/PaddlePaddle/Paddle/blob/0dacb43a14c1798cda202fdb8cc2b382f34b1a65/paddle/fluid/pir/serialize_deserialize/src/interface.cc
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17630
  - https://github.com/PaddlePaddle/PaddleOCR/issues/13925
examples:
  match:
    - 'RuntimeError: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON'
    - 'RuntimeError: [json.exception.parse_error.101] parse error at line 1, column 1: syntax error while parsing value - unexpected end of input; expected ''['', ''{'', or a literal'
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/inference/models/common/static_infer.py", line 31, in _create
          predictor = paddle.inference.create_predictor(config)
      RuntimeError: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input
  no_match:
    - 'json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)'
    - |
      My program reads its settings with json::parse(file) before it starts OCR.
      what():  [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input
    - |
      Traceback (most recent call last):
        File "app.py", line 31, in <module>
          settings = engine.read_settings(path)
      RuntimeError: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input
