confidence: certain
match:
  any:
    - 'undefined symbol:? ?_dl_sym\b'
  none:
    - 'paddle_serving_(server|client)\S*: undefined symbol'
title:
  en: This Paddle is too old for the system's glibc
  zh: Paddle 版本太旧，与系统的 glibc 不兼容
advice:
  en: |
    Wheels of Paddle 2.3 and earlier use `_dl_sym`, a private glibc symbol that newer systems such as Ubuntu 22.04 no longer have.

    1. Upgrade Paddle to 2.4 or later, for example {% if env.build == 'gpu' %}`python -m pip install paddlepaddle-gpu==2.5.2`{% else %}`python -m pip install paddlepaddle==2.5.2 -f https://www.paddlepaddle.org.cn/whl/linux/mkl/avx/stable.html`{% endif %}, which still has `paddle.fluid`.
    2. If you need the old release, run it on Ubuntu 20.04, or use Paddle's Docker image for that version.
  zh: |
    Paddle 2.3 及更早的安装包用到了 glibc 的私有符号 `_dl_sym`，而 Ubuntu 22.04 等较新的系统已经没有这个符号。

    1. 把 Paddle 升级到 2.4 及以上，例如仍保留 `paddle.fluid` 的 2.5.2：{% if env.build == 'gpu' %}`python -m pip install paddlepaddle-gpu==2.5.2`{% else %}`python -m pip install paddlepaddle==2.5.2 -f https://www.paddlepaddle.org.cn/whl/linux/mkl/avx/stable.html`{% endif %}。
    2. 如果必须使用旧版本，请在 Ubuntu 20.04 中运行，或使用对应版本的飞桨 Docker 镜像。
sources:
  - https://github.com/PaddlePaddle/Paddle/pull/44006
  - https://github.com/PaddlePaddle/Paddle/issues/40455
  - https://github.com/PaddlePaddle/Paddle/issues/36801
examples:
  match:
    - 'ImportError: /opt/env/lib/python3.8/site-packages/paddle/fluid/core_avx.so: undefined symbol: _dl_sym, version GLIBC_PRIVATE'
    - 'import paddle 报 undefined symbol _dl_sym'
  no_match:
    - 'symbol lookup error: /opt/env/lib/python3.9/site-packages/paddle_serving_server/serving-cpu-avx-mkl-0.9.0/serving: undefined symbol: _dl_sym, version GLIBC_PRIVATE'
