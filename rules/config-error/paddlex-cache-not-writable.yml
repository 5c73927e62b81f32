match:
  - any:
      - '(?:Permission denied|Read-only file system|Access is denied|拒绝访问)[.。]?: ''?(?P<path>[^'']*[\\/]\.paddlex[^'' ]*)'
  - any:
      - '(?:Permission denied|Read-only file system): ''?(?P<path>[^'' ]+)'
    all:
      - 'paddlex[\\/]+utils[\\/]+cache\.py'
title:
  en: PaddleX cannot write to its cache folder
  zh: PaddleX 无法写入缓存目录
advice:
  en: |
    PaddleX keeps models and temporary files in `.paddlex` under the home folder, and was refused access to {{ path }}. Most likely the process runs as a user without a writable home, as in many containers and serverless platforms.

    1. Set the environment variable `PADDLE_PDX_CACHE_HOME` to a writable folder before `paddleocr` or `paddlex` is imported. Copy `official_models` into it to avoid downloading again.
    {% if env.os != 'windows' %}
    2. If an earlier run as root created the folder, take it back: `sudo chown -R "$USER" ~/.paddlex`.
    3. Paddle and the download libraries write under the home folder too, so point `HOME` at a writable folder if another path fails next.
    {% endif %}
  zh: |
    PaddleX 把模型和临时文件放在主目录下的 `.paddlex` 中，但没有权限访问 {{ path }}。很可能是运行进程的用户没有可写的主目录，这在容器和 Serverless 平台上很常见。

    1. 在导入 `paddleocr` 或 `paddlex` 之前，把环境变量 `PADDLE_PDX_CACHE_HOME` 设为一个可写的目录。把 `official_models` 拷进去可以避免重新下载。
    {% if env.os != 'windows' %}
    2. 如果该目录是之前用 root 运行时创建的，请改回属主：`sudo chown -R "$USER" ~/.paddlex`。
    3. Paddle 和下载模型的库也会写主目录，如果接着在别的路径上报错，请把 `HOME` 也指向可写目录。
    {% endif %}
general:
  path:
    en: its cache folder
    zh: 缓存目录
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/utils/cache.py#L28
examples:
  match:
    - 'PermissionError: [Errno 13] Permission denied: ''/.paddlex'''
    - |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/paddlex/utils/cache.py", line 85, in __init__
          Path(TEMP_DIR).mkdir(parents=True, exist_ok=True)
      OSError: [Errno 30] Read-only file system: '/home/app'
  no_match:
    - 'PermissionError: [Errno 13] Permission denied: ''output'''
