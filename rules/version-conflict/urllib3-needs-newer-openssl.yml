confidence: certain
match:
  any:
    - 'urllib3 v2(\.0)? only supports OpenSSL 1\.1\.1'
  none:
    - 'NotOpenSSLWarning|LibreSSL'
title:
  en: urllib3 2 needs a newer OpenSSL
  zh: urllib3 2 需要更新的 OpenSSL
advice:
  en: |
    urllib3 2 needs OpenSSL 1.1.1, and this Python was built with an older one, as on CentOS 7.

    1. Install the previous series: `python -m pip install "urllib3<2"`.
    2. Or use a Python from conda, which brings its own OpenSSL.
  zh: |
    urllib3 2 需要 OpenSSL 1.1.1，而当前 Python 是基于更旧的 OpenSSL 编译的（CentOS 7 上很常见）。

    1. 降级 urllib3：`python -m pip install "urllib3<2"`。
    2. 或者改用 conda 的 Python，它自带新版 OpenSSL。
sources:
  - https://github.com/nuwandda/photo-enhancer/issues/1
examples:
  match:
    - 'ImportError: urllib3 v2.0 only supports OpenSSL 1.1.1+, currently the ''ssl'' module is compiled with ''OpenSSL 1.0.2k-fips  26 Jan 2017''.'
  no_match:
    - 'NotOpenSSLWarning: urllib3 v2 only supports OpenSSL 1.1.1+, currently the ''ssl'' module is compiled with ''LibreSSL 2.8.3''.'
