match:
  any:
    - '\bids_dims\.size\(\) == 2(?: failed, (?P<rank>\d+) != 2)?'
title:
  en: This early Paddle accepts only embedding ids shaped `[N, 1]`
  zh: 这个早期版本的 Paddle 只接受形状为 `[N, 1]` 的 embedding 输入
advice:
  en: |
    The `lookup_table` operator behind `fluid.layers.embedding` was given ids of rank {{ rank }}, and the installed Paddle accepts only a rank-2 column, `[N, 1]`. {% if rank == '1' %}Most likely the ids are fed as a flat array.{% else %}Most likely the model was written for a newer Paddle: higher ranks, such as `[batch, length, 1]`, were allowed in August 2018. The dataset is not at fault.{% endif %}


    {% if rank == '1' %}
    1. Feed the ids as a column: `np.array(ids, dtype='int64').reshape(-1, 1)`.
    2. Use the Paddle release that this model's code was written for. From 1.6, `fluid.embedding` takes ids of any shape.
    {% else %}
    1. Upgrade Paddle to 1.0 or a later 1.x release, preferably the one that the model's README names. Check which one Python imports with `pip list | grep -i paddle`. Paddle 2.x and 3.x need the Fluid code to be ported.
    2. If you cannot upgrade, reshape the ids to `[-1, 1]` before the embedding, and reshape its output back to `[-1, length, emb_size]`.
    {% endif %}
  zh: |
    `fluid.layers.embedding` 底层的 `lookup_table` 算子收到了 {{ rank }} 维的 id，而当前安装的 Paddle 只接受 `[N, 1]` 形状的二维输入。{% if rank == '1' %}很可能是把 id 当作一维数组传入了。{% else %}很可能是模型代码比 Paddle 新：`[batch, length, 1]` 这类高维输入是 2018 年 8 月才支持的，与数据集无关。{% endif %}


    {% if rank == '1' %}
    1. 把 id 转成列向量再传入：`np.array(ids, dtype='int64').reshape(-1, 1)`。
    2. 使用与模型代码配套的 Paddle 版本。从 1.6 起，`fluid.embedding` 可以接受任意形状的 id。
    {% else %}
    1. 把 Paddle 升级到 1.0 或之后的 1.x 版本，最好与模型 README 要求的一致，可用 `pip list | grep -i paddle` 确认当前版本。若要用 2.x 或 3.x，需要先迁移 Fluid 代码。
    2. 无法升级时，先把 id reshape 成 `[-1, 1]` 再做 embedding，然后把输出 reshape 回 `[-1, length, emb_size]`。
    {% endif %}
general:
  rank:
    en: other than 2
    zh: 非二
ask:
  en: your Paddle version and the `fluid.layers.data` line that declares the ids
  zh: Paddle 的版本，以及声明 id 输入的那行 `fluid.layers.data`
sources:
  - https://github.com/PaddlePaddle/Paddle/pull/12485
  - https://github.com/PaddlePaddle/Paddle/pull/4987
  - https://github.com/PaddlePaddle/models/issues/800
examples:
  match:
    - 'paddle.fluid.core.EnforceNotMet: enforce ids_dims.size() == 2 failed, 3 != 2 at [/paddle/paddle/fluid/operators/lookup_table_op.cc:43]'
    - 'paddle.fluid.core.EnforceNotMet: enforce ids_dims.size() == 2 failed, 1 != 2'
  no_match:
    - 'paddle.fluid.core.EnforceNotMet: Enforce failed. Expected table_dims.size() == 2, but received table_dims.size():1 != 2:2.'
