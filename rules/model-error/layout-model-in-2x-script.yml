match:
  - any:
      - 'input''s dimension is -1, input''s shape is \[\]'
    report:
      - 'predict_layout|ppstructure[\\/]+predict_system'
supersedes: [conv-input-rank]
title:
  en: The `ppstructure` scripts cannot run PP-StructureV3's layout models
  zh: ppstructure 目录下的脚本不支持 PP-StructureV3 的版面模型
advice:
  en: |
    The scripts in `ppstructure/` stop at PP-StructureV2 and feed the layout model one input. Most likely you gave them a newer model such as PP-DocLayout, which has several.

    1. Use the 3.x package: `python -m pip install "paddleocr[doc-parser]"`, then `PPStructureV3()`, or `LayoutDetection(model_name="PP-DocLayout-L", model_dir="...")` for layout alone.
    2. To keep the script, use a V2 model such as `picodet_lcnet_x1_0_fgd_layout_infer`.
  zh: |
    `ppstructure/` 目录下的脚本只支持到 PP-StructureV2，只会给版面模型传一个输入。很可能传入了 PP-DocLayout 等有多个输入的新模型。

    1. 改用 3.x 的 wheel 包：`python -m pip install "paddleocr[doc-parser]"`，然后使用 `PPStructureV3()`；只做版面检测可用 `LayoutDetection(model_name="PP-DocLayout-L", model_dir="...")`。
    2. 要继续用该脚本，请换成 `picodet_lcnet_x1_0_fgd_layout_infer` 等 V2 模型。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16615
  - https://github.com/PaddlePaddle/PaddleOCR/issues/16318
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15847
examples:
  match:
    - |
      python ppstructure/layout/predict_layout.py
      InvalidArgumentError: The input of Op(Conv) should be a 4-D or 5-D Tensor. But received: input's dimension is -1, input's shape is [].
