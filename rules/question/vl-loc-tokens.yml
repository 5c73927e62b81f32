kind: answer
match:
  like:
    - 'LOC 标记怎么换算成像素坐标'
    - 'spotting 输出的 LOC_460 是什么意思'
    - 'VL 1.5 返回的位置 token 怎么解析'
    - 'spotting 的坐标是归一化到 1000 的吗'
    - 'Spotting 结果里每行后面八个数字的顺序是什么'
    - '直接请求 vllm 得到一串 LOC，怎么画框'
    - 'spotting 没有输出 LOC_BEGIN 和 LOC_END'
    - 'LOC 的数值比图片尺寸还大'
    - '用 transformers 跑 Spotting 提示词，后处理怎么写'
    - '模型给的相对坐标如何对应到原图 LOC'
    - 'spotting 的框直接画上去位置不对，要缩放吗'
    - '文本定位任务的输出格式有说明吗，都是 LOC 标签'
    - '怎么把 LOC token 转成四点框'
    - '输出的文字中夹着很多 LOC 符号'
    - 'spotting 原始输出如何拆成文字和坐标'
    - 'LOC 坐标是相对于缩放后的图还是原图'
    - 'llama.cpp 跑 spotting 得到的 LOC 怎么用'
    - 'spotting 坐标的取值范围'
    - '求解析 Spotting 返回字符串的代码'
    - 'How do I convert LOC tokens to pixels'
    - 'What do the LOC numbers in spotting output mean'
    - 'Parse the raw Spotting response into text and boxes'
    - 'Are spotting coordinates normalised to 1000'
    - 'LOC values do not match my image size'
    - 'In which order are the eight location tokens'
    - 'Spotting output has no LOC_BEGIN or TEXT_START markers'
  unlike:
    - 'PaddleOCR-VL 能输出每行文字的坐标吗'
    - '表格输出里有 fcel 标签'
    - 'block_bbox 和 PDF 的坐标对不上'
    - 'spotting 漏了很多字'
    - 'How do I load a local model'
    - 'Can VL give word boxes'
  words:
    - [LOC, spotting, 位置 token]
  report: ['\bloc\b|loc_|spotting']
when: {product: vl}
title:
  en: How to turn PaddleOCR-VL's `LOC` tokens into pixels
  zh: PaddleOCR-VL 的 `LOC` 标记怎么换算成像素坐标
advice:
  en: |
    Each line of text is followed by eight `LOC` tokens: x and y of its four corners, in thousandths of the picture's width and height. With the model's reply in `output` and your picture's `width` and `height`:

    ```python
    import re

    for text, tokens in re.findall(r"(.*?)((?:<\|LOC_\d+\|>){8})", output, re.S):
        v = [int(n) / 1000 for n in re.findall(r"\d+", tokens)]
        print(re.sub(r"<\|\w+\|>", "", text).strip(), [(x * width, y * height) for x, y in zip(v[::2], v[1::2])])
    ```

    1. In PaddleOCR 3.4 or later, the pipeline converts them for you. Call `predict(img, use_layout_detection=False, prompt_label="spotting")` and read `rec_texts` and `rec_polys` in `res["spotting_res"]`.
  zh: |
    每行文字后面有八个 `LOC` 标记，依次是四个角点的 x 和 y，单位是图片宽、高的千分之一。设模型的回复为 `output`，图片宽高为 `width` 和 `height`：

    ```python
    import re

    for text, tokens in re.findall(r"(.*?)((?:<\|LOC_\d+\|>){8})", output, re.S):
        v = [int(n) / 1000 for n in re.findall(r"\d+", tokens)]
        print(re.sub(r"<\|\w+\|>", "", text).strip(), [(x * width, y * height) for x, y in zip(v[::2], v[1::2])])
    ```

    1. PaddleOCR 3.4 及以上的产线会自动完成换算：调用 `predict(img, use_layout_detection=False, prompt_label="spotting")`，再读取 `res["spotting_res"]` 中的 `rec_texts` 和 `rec_polys`。
sources:
  - https://github.com/PaddlePaddle/PaddleX/blob/v3.7.2/paddlex/inference/pipelines/paddleocr_vl/uilts.py#L1134
examples:
  match:
    - 'PaddleOCR-VL 输出的 <|LOC_460|> 怎么换算成像素坐标'
