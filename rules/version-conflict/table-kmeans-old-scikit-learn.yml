match:
  any:
    - not supported between instances of 'str' and 'int'
  all:
    - '_kmeans\.py'
title:
  en: scikit-learn is too old for table recognition
  zh: scikit-learn 版本过低，表格识别无法运行
advice:
  en: |
    Table recognition calls `KMeans(n_init="auto")`. Most likely your scikit-learn is older than 1.2, which takes only a number there.

    1. Upgrade it: `python -m pip install -U "scikit-learn>=1.2"`.
  zh: |
    表格识别会调用 `KMeans(n_init="auto")`，很可能是 scikit-learn 低于 1.2，该参数只接受整数。

    1. 升级即可：`python -m pip install -U "scikit-learn>=1.2"`。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/table_recognition/pipeline_v2.py#L477
  - https://github.com/scikit-learn/scikit-learn/issues/25628
  - https://github.com/uxlfoundation/scikit-learn-intelex/pull/1045
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/usr/local/lib/python3.10/site-packages/sklearn/cluster/_kmeans.py", line 120, in _check_params
          if self.n_init <= 0:
      TypeError: '<=' not supported between instances of 'str' and 'int'
  no_match:
    - 'TypeError: ''<='' not supported between instances of ''str'' and ''int'''
