kind: answer
match:
  like:
    - 'PP-OCRv5 支持 C++ 部署吗'
    - 'PP-StructureV3 有没有 C++ 版本'
    - 'C++ 怎么调用 PaddleOCR 3.x'
    - 'cpp_infer 支持表格识别和版面分析吗'
    - 'Windows 下 C++ 部署教程'
    - 'PaddleX 有 C++ 推理接口吗'
    - '我们的软件是 Qt 写的，不能带 Python 环境，想把文字识别集成进去，应该从哪里开始'
    - '新版 cpp_infer 里找不到 table 和 layout 的代码了，是不支持了吗'
    - '公式识别和印章识别能用 C++ 推理吗'
    - '想在自己的 C++ 工程里只加载一次模型然后反复调用，有 API 示例吗'
    - 'VS2022 如何集成 OCR'
    - '有没有编译好的 C++ 库可以直接调用'
    - 'PP-DocLayout 的 cpp 部署示例'
    - 'C++ 版本能只做检测或只做识别吗'
    - 'linux c++ 本地部署需要哪些依赖'
    - 'MFC 程序如何调用文字识别'
    - 'C++ deployment for PP-OCRv5'
    - 'Is PP-StructureV3 available in C++'
    - 'How to call PaddleOCR from C++'
    - 'Table recognition support in cpp_infer'
    - 'I need OCR inside a native desktop app with no Python. Is there a C++ API and an example?'
    - 'The 3.x cpp demo seems to have only text OCR. Can it use the layout model too?'
    - 'any c++ sdk for paddlex pipeline inference'
    - 'Integrate OCR in a Visual Studio project'
    - 'Formula recognition C++ inference'
    - 'Use the mobile models with the cpp demo'
    - '有 C++ 的部署方案吗'
    - 'PP-StructureV3 什么时候支持 C++ 推理'
    - 'c++ 版本支持 PP-OCRv5 模型吗'
    - '表格识别v2 如何用 C++ 部署'
    - 'Does cpp_infer support PP-OCRv5'
    - 'C++ inference for the layout and table models'
    - '工控软件是 C++ 写的，怎么把文字识别集成进去'
    - 'PP-StructureV3 有 C++ 版本吗'
    - '表格识别能用 cpp 部署吗'
    - 'Qt 项目里调用 OCR 有没有示例'
    - '现场不能装 python，有纯 C++ 的推理方案吗'
    - 'cpp_infer 只有命令行，想在自己的代码里初始化一次反复调用'
    - 'VS2022 下部署 PP-OCRv5 的教程在哪'
    - '版面分析的 C++ 接口什么地方有'
    - 'C++ 部署需要准备哪些库'
    - '新版 C++ demo 支持哪些产线'
    - 'linux 下如何用 c++ 跑最新的 OCR 模型'
    - '公式和印章识别支持 C++ 调用吗'
    - 'Embed OCR in a C++ desktop application'
    - 'Is there a C++ API for table recognition?'
    - 'How to build the cpp demo for the new models'
    - 'Can PP-StructureV3 run in C++ without Python?'
    - 'Minimal example calling the OCR pipeline from my own cpp code'
    - 'which libraries needed for c++ deploy on windows'
    - 'C++ SDK for layout detection available?'
    - 'Use PaddleOCR in a Qt project'
  unlike:
    - 'C++ 部署文档里有错别字'
    - '能识别截图里的 C++ 代码吗，支持缩进不'
    - 'C++ 自定义算子的接口怎么写'
    - 'cpp 代码风格检查支持 clang-format 吗'
    - 'Custom C++ operator API question'
    - 'Typo in the cpp deployment guide'
    - 'Does it support reading C++ code screenshots?'
  words:
    - ['c++', cpp, visual studio, vs20, qt, mfc]
    - [部署, 支持, 调用, 集成, 示例, 教程, 接口, 版本, 有没有, 推理, deploy, support, call, integrat, example, api, use, infer, available, 怎么, 如何, 封装, 编译, 能用, sdk, demo, how, build, embed, run]
when: {product: [ocr, structure]}
title:
  en: What can be run from C++, and how
  zh: C++ 可以部署哪些功能，如何部署
advice:
  en: |
    From PaddleOCR 3.2, `deploy/cpp_infer` runs the general OCR pipeline and its modules on Linux and Windows. PP-StructureV3, the table, layout, formula and seal pipelines, and PaddleX's others such as object detection have no C++ version, so run those as a service (`paddlex --serve`) and call it over HTTP.

    1. Get OpenCV 4 and the prebuilt Paddle Inference 3 library, set their paths in `tools/build.sh`, and run it. Windows has its own CMake guide beside the Linux one.
    2. In your program, include `src/api/pipelines/ocr.h`, fill a `PaddleOCRParams` with the model folders, create one `PaddleOCR(params)` and call `Predict(path)` on it as often as you like. It takes file paths, not a `cv::Mat`.
    3. For a model other than the default, set its model name as well as its folder.
  zh: |
    PaddleOCR 3.2 起，`deploy/cpp_infer` 支持在 Linux 和 Windows 上运行通用 OCR 产线及其各个模块。PP-StructureV3 以及表格、版面、公式、印章产线，还有 PaddleX 的目标检测等其他产线都没有 C++ 版本，请用 `paddlex --serve` 部署成服务，再通过 HTTP 调用。

    1. 准备 OpenCV 4 和预编译的 Paddle Inference 3 预测库，在 `tools/build.sh` 中填好路径后执行。Windows 另有对应的 CMake 编译教程。
    2. 在自己的程序中包含 `src/api/pipelines/ocr.h`，在 `PaddleOCRParams` 中填写模型目录，创建一个 `PaddleOCR(params)`，之后即可反复调用 `Predict(path)`。它只接受文件路径，不接受 `cv::Mat`。
    3. 使用非默认模型时，除了目录还要设置对应的模型名称。
docs:
  en: https://www.paddleocr.ai/latest/en/version3.x/inference_deployment/local_inference/cpp/OCR.html
  zh: https://www.paddleocr.ai/latest/version3.x/inference_deployment/local_inference/cpp/OCR.html
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/main/docs/version3.x/inference_deployment/local_inference/cpp/OCR.md
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15370
  - https://github.com/PaddlePaddle/PaddleX/issues/3817
  - https://github.com/PaddlePaddle/PaddleX/issues/4259
  - https://github.com/PaddlePaddle/PaddleOCR/blob/198699fb2252c2c3728da6297c6d079efc7f1be6/deploy/cpp_infer/src/api/pipelines/ocr.h
