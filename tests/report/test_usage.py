import pytest

from bot.report.report import read_report

IMPORT_FAILS = """Traceback (most recent call last):
  File "/v/site-packages/paddlex/inference/pipelines/layout_parsing/pipeline.py", line 9, in <module>
    import cv2
ImportError: libGL.so.1: cannot open shared object file"""
NESTED = """Traceback (most recent call last):
  File "/v/site-packages/paddlex/inference/pipelines/layout_parsing/pipeline_v2.py", line 9, in predict
  File "/v/site-packages/paddlex/inference/pipelines/ocr/pipeline.py", line 3, in predict
IndexError: list index out of range"""


@pytest.mark.parametrize(
    ("title", "body", "facts"),
    [
        ("paddleocr 很慢", "paddleocr 3.1.0\npaddlenlp 2.6.1", {"product": None, "task": None, "caller": None}),
        ("ppstructurev3 很慢", "比 PP-OCRv5 慢很多", {"product": "structure", "paddleocr_series": "3"}),
        ("paddle-vl 版面解析漏字", "", {"product": "vl"}),
        ("paddleocr_vl很慢", "", {"product": "vl"}),
        ("本地部署的vl显存占用很高", "", {"product": "vl"}),
        ("VL 怎么导出 word", "", {"product": "vl"}),
        ("速度很慢", "paddlex_genai_server --backend vllm --port 8118", {"product": "vl"}),
        ("VL fails on sideways photos", "", {"product": "vl"}),
        ("想退回上一版 vl", "", {"product": "vl"}),
        ("doc_parser 后面能跟目录吗", "", {"product": "vl"}),
        ("Can I use Qwen-VL here?", "", {"product": None}),
        ("能接 Qwen2.5 VL 吗", "", {"product": None}),
        ("版面解析漏了标题", "", {"product": "structure"}),
        ("PP-OCRv5 和 PaddleOCR-VL 选哪个", "", {"product": None}),
        ("漏字", "PaddleOCR-VL 没试过\n```\nocr = PaddleOCR(lang='ch')\n```", {"product": "ocr", "caller": "python"}),
        ("PP-OCRv5 报错", NESTED, {"product": "structure"}),
        ("导入报错", IMPORT_FAILS, {"product": None, "task": None}),
        ("很慢", "paddlex --pipeline object_detection --input a.jpg", {"product": "other"}),
        ("PaddleDetection训练报错", "", {"product": "other", "task": "training"}),
        ("训练好的模型推理结果为空", "python tools/train.py -c a.yml", {"task": "inference"}),
        ("报错", "python tools/export_model.py -c configs/rec/a.yml", {"task": "export", "product": "ocr"}),
        ("服务化部署推理很慢", "", {"task": "serving"}),
        ("C++ 部署结果不对", "python tools/infer/predict_system.py 是对的", {"caller": "cpp"}),
        ("安装报错", "需要 Microsoft Visual C++ 14.0 吗", {"caller": None}),
        ("", "OS: Ubuntu 22.04", {"distro": "debian"}),
        ("", "在ubuntu上正常，centos7 报错", {"distro": "redhat"}),
        ("", "Windows 11, 文档里写的是 apt install", {"distro": None}),
        ("昇腾910B 推理报错", "", {"vendor": "ascend"}),
        ("", "paddlepaddle-dcu 3.0.0", {"vendor": "hygon"}),
        ("", "CPU: 海光 7285, AMD Ryzen with Radeon Graphics, amd64\nuse_xpu=False, use_npu=False", {"vendor": None}),
        ("AMD显卡能用吗", "", {"vendor": "amd"}),
        ("rec_texts 是空的", "", {"paddleocr_series": "3"}),
    ],
)
def test_facts(title, body, facts):
    environment = read_report(title, body).environment
    assert {key: getattr(environment, key) for key in facts} == facts
