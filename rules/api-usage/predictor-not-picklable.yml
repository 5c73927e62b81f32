confidence: certain
match:
  any:
    - '(?:cannot|can''t) pickle ''?paddle\.[\w.]*(?:PaddleInfer|Analysis)Predictor'
title:
  en: A loaded model cannot be sent to another process
  zh: 已加载的模型不能传给其他进程
advice:
  en: |
    An object that holds a Paddle predictor, such as a `PaddleOCR` instance, was pickled or deep-copied. Predictors do not support that, and `multiprocessing` does it to every argument, including the `self` of a method.

    1. Create the model inside each worker: give the pool an `initializer` that builds it and stores it in a global variable.
    2. Send the workers only paths or arrays, through a module-level function rather than a method of an object that holds the model.
    3. Start the pool under `if __name__ == "__main__":`, and on a GPU use `multiprocessing.get_context("spawn")`.
  zh: |
    持有 Paddle 预测器的对象（如 `PaddleOCR` 实例）被 pickle 或深拷贝了，而预测器不支持这类操作。`multiprocessing` 会 pickle 传给子进程的所有参数，包括方法的 `self`。

    1. 在每个子进程里各自创建模型：给进程池传入 `initializer`，在其中初始化模型并保存到全局变量。
    2. 只向子进程传路径或数组；任务函数请用模块级函数，不要用持有模型的对象的方法。
    3. 在 `if __name__ == "__main__":` 下启动进程池；使用 GPU 时请用 `multiprocessing.get_context("spawn")`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/6860
  - https://github.com/PaddlePaddle/PaddleOCR/issues/1560
  - https://github.com/PaddlePaddle/Paddle/issues/40135
examples:
  match:
    - 'TypeError: cannot pickle ''paddle.base.libpaddle.PaddleInferPredictor'' object'
    - 'TypeError: can''t pickle paddle.fluid.core_avx.AnalysisPredictor objects'
  no_match:
    - 'TypeError: cannot pickle ''_thread.lock'' object'
