match:
  - any:
      - 'You may need to confirm if you put exe\.run\(startup_program\)'
      - 'Cannot find \w+\.[wb]_\d+ in scope'
    none:
      - 'create_(?:paddle_)?predictor|AnalysisPredictor|predictor\.run\('
  - any:
      - 'product\(lr_dims\) == 1.{0,50}\b0 != 1'
supersedes: [tensor-not-initialized]
title:
  en: 'The static graph''s parameters were never initialised'
  zh: 静态图的参数没有初始化
advice:
  en: |
    The program ran before its parameters existed. Most likely the startup program was not run, or was run before the network and optimiser were defined.

    1. Build the network, call `optimizer.minimize(loss)`, and only then run `exe.run(paddle.static.default_startup_program())`, once.
    2. Load any saved parameters after that, in the same scope. In a notebook, restart the kernel before building the network again.
  zh: |
    执行 Program 时参数还不存在。很可能是没有运行 startup program，或者在定义网络和优化器之前就运行了。

    1. 先组网，再调用 `optimizer.minimize(loss)`，之后执行一次 `exe.run(paddle.static.default_startup_program())`。
    2. 已保存的参数要在这之后、在同一个 scope 中加载。notebook 中重新组网前请先重启内核。
sources:
  - https://github.com/PaddlePaddle/Paddle/blob/v3.3.1/python/paddle/base/executor.py
  - https://github.com/PaddlePaddle/Paddle/issues/11976
examples:
  match:
    - 'PreconditionNotMetError: The Input variable Y has not been initialized. You may need to confirm if you put exe.run(startup_program) after optimizer.minimize function.'
    - 'RuntimeError: (NotFound) Cannot find fc_0.b_0 in scope.'
    - 'paddle.fluid.core.EnforceNotMet: enforce framework::product(lr_dims) == 1 failed, 0 != 1'
  no_match:
    - |
      Traceback (most recent call last):
        File "infer.py", line 85, in <module>
          predictor = create_predictor(config)
      RuntimeError: (NotFound) Cannot find conv2d_0.w_0 in scope.
