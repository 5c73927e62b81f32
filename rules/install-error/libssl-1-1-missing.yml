match:
  - any:
      - 'lib(ssl|crypto)\.so\.1\.1: ?(cannot open|无法打开|undefined symbol|version .?OPENSSL)'
  - any:
      - |
        (?&cannot_find)libssl\.so\.1\.1
        |libssl\.so\.1\.1(?&is_missing)
        |ImportError: ?libssl\.so\.1\.1(?:[^\w.:]|\z)
    report_none:
      - '(?&traceback)'
supersedes: [shared-library-missing]
title:
  en: The package needs OpenSSL 1.1
  zh: 安装包依赖 OpenSSL 1.1
advice:
  en: |
    {% set other_package = has('paddle>=2.5.2') or has('paddle<2.5') or has('paddleocr>=3') or env.caller == 'cpp' %}
    {% if other_package %}The package in the last frame most likely links to OpenSSL 1.1.{% else %}You most likely have Paddle 2.5.0 or 2.5.1, whose Linux wheels were linked to OpenSSL 1.1 by mistake.{% endif %} Ubuntu 22.04, Debian 12 and CentOS 7 ship another version. Do not link OpenSSL 3 under the 1.1 name. The two are not compatible.

    {% if not other_package %}
    1. Install 2.5.2, the release after the link was removed: {% if env.build == 'gpu' %}`python -m pip install paddlepaddle-gpu==2.5.2`{% else %}`python -m pip install paddlepaddle==2.5.2 -f https://www.paddlepaddle.org.cn/whl/linux/mkl/avx/stable.html`{% endif %}. Later releases work too.
    {% endif %}
    2. To keep the installed release, provide the library: install your distribution's `libssl1.1` or `openssl1.1` package, or `conda install openssl=1.1.1` and add `$CONDA_PREFIX/lib` to `LD_LIBRARY_PATH`.
  zh: |
    {% set other_package = has('paddle>=2.5.2') or has('paddle<2.5') or has('paddleocr>=3') or env.caller == 'cpp' %}
    {% if other_package %}报错堆栈最后一层的包很可能链接了 OpenSSL 1.1{% else %}你用的很可能是 Paddle 2.5.0 或 2.5.1，这两个版本的 Linux 安装包误链接了 OpenSSL 1.1{% endif %}，而 Ubuntu 22.04、Debian 12、CentOS 7 自带的不是这个版本。不要把 OpenSSL 3 软链接成 1.1，两者不兼容。

    {% if not other_package %}
    1. 安装已去掉该依赖的 2.5.2：{% if env.build == 'gpu' %}`python -m pip install paddlepaddle-gpu==2.5.2`{% else %}`python -m pip install paddlepaddle==2.5.2 -f https://www.paddlepaddle.org.cn/whl/linux/mkl/avx/stable.html`{% endif %}，更新的版本也可以。
    {% endif %}
    2. 保留当前版本的话，需要补上这个库：安装系统的 `libssl1.1` 或 `openssl1.1` 包，或者 `conda install openssl=1.1.1` 后把 `$CONDA_PREFIX/lib` 加入 `LD_LIBRARY_PATH`。
sources:
  - https://github.com/PaddlePaddle/Paddle/pull/57147
  - https://github.com/PaddlePaddle/Paddle/issues/57493
  - https://github.com/PaddlePaddle/Paddle/issues/56157
examples:
  match:
    - 'ImportError: libssl.so.1.1: cannot open shared object file: No such file or directory'
    - 'ImportError: /lib64/libssl.so.1.1: undefined symbol: BIO_dgram_sctp_wait_for_dry, version OPENSSL_1_1_0'
    - '缺少libssl.so.1.1'
    - 'ImportError: libssl.so.1.1'
  no_match:
    - |
      缺少libssl.so.1.1
      Traceback (most recent call last):
        File "demo.py", line 8, in <module>
      KeyError: 'name'
