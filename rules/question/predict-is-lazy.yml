kind: answer
match:
  like:
    - 'predict 瞬间返回，for 循环却要好几秒'
    - '遍历预测结果为什么这么耗时'
    - '推理只用了 0 毫秒，取结果花了两秒'
    - 'list(output) 特别慢'
    - 'for res in output 这一步很慢怎么优化'
    - '生成器转列表耗时很长'
    - 'PaddleX 的 predict 为什么返回 generator'
    - '不遍历结果模型好像就没有运行'
    - '怎么正确统计 PaddleX 的推理时间，predict 测出来几乎是零'
    - 'next 取第一个结果时卡很久'
    - '调用 predict 很快，读取输出很慢'
    - '有没有比循环更快的取结果方式'
    - '时间都花在迭代 output 上了'
    - 'predict_iter 马上返回但迭代很慢'
    - '目标检测预测不到一毫秒，解析结果却要几百毫秒'
    - 'predict returns immediately but iterating is slow'
    - 'Why does the for loop over the output take so long'
    - 'Converting the result generator to a list takes seconds'
    - 'Inference time is zero and reading results is slow'
    - 'Nothing runs until I iterate over the output'
    - 'Why does PaddleX predict return a generator'
    - 'next(output) is very slow'
    - 'Is there a faster way to get results out of the generator'
    - 'How to time inference when predict is lazy'
    - 'The call takes microseconds, yet fetching the first result takes ages'
  unlike:
    - '第一次推理特别慢'
    - '循环识别多张图片越来越慢'
    - 'save_to_img 保存图片很慢'
    - 'CPU 推理速度太慢'
    - 'generator 对象没有 print 属性'
    - 'Each iteration of training is slow'
    - 'Memory grows when I call predict in a loop'
    - 'The data generator is slow in training'
  words:
    - [遍历, 循环, 迭代, 生成器, 取结果, 读取, 解析结果, 统计, generator, iterat, loop, next, list, lazy, fetch, reading, for res]
when: {paddleocr: '>=3', paddlex: '>=3', caller: python}
title:
  en: Why `predict()` returns at once and the loop over it is slow
  zh: 为什么 `predict()` 立刻返回，遍历结果却很慢
advice:
  en: |
    The loop is where inference happens. PaddleX's `predict()` and PaddleOCR's `predict_iter()` return a generator, which does nothing until you ask for a result. What looks like the cost of reading results is the model's own time, so no other way of reading them is faster.

    1. To measure it, time `results = list(pipeline.predict(path))`. Leave out the first call, which includes warm-up.
    2. To shorten it, create the pipeline only once, and use a smaller model or a GPU.
  zh: |
    推理正是在遍历时进行的。PaddleX 的 `predict()` 和 PaddleOCR 的 `predict_iter()` 返回的是生成器，取结果之前不会做任何计算。看似花在取结果上的时间其实就是推理耗时，换一种取法并不会更快。

    1. 统计耗时请对 `results = list(pipeline.predict(path))` 计时，并排除包含预热的第一次调用。
    2. 想缩短耗时，产线只创建一次，并换用更小的模型或使用 GPU。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/ocr/pipeline.py
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/image_classification/pipeline.py#L89
