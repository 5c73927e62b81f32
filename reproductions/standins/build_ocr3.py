"""Fills the working folder and PaddleX's model cache, so that PaddleOCR 3.x runs with its defaults and no download."""

import shutil
from pathlib import Path

import yaml
from networks import Detector, Layout, Orientation, Recogniser, Unwarper, UpsamplingDetector, export
from paddlex.inference.utils.official_models import ALL_MODELS
from page import draw_page

CACHE = Path.home() / ".paddlex" / "official_models"
DETECTION = {
    "PreProcess": {
        "transform_ops": [
            {"DecodeImage": {"channel_first": False, "img_mode": "BGR"}},
            {"DetResizeForTest": {"resize_long": 960}},
            {"NormalizeImage": {"mean": [0.5] * 3, "std": [0.5] * 3, "order": "hwc", "scale": "1./255."}},
            {"ToCHWImage": None},
        ]
    },
    "PostProcess": {"name": "DBPostProcess"},
}
RECOGNITION = {
    "PreProcess": {"transform_ops": [{"RecResizeImg": {"image_shape": [3, 48, 320]}}]},
    "PostProcess": {"name": "CTCLabelDecode", "character_dict": list("0123456789")},
}
ORIENTATION = {
    "PreProcess": {"transform_ops": [{"ResizeImage": {"size": [32, 32]}}, {"NormalizeImage": {}}, {"ToCHWImage": {}}]},
    "PostProcess": {"Topk": {"topk": 1, "label_list": ["0", "180"]}},
}
LAYOUT = {
    "Preprocess": [{"type": "Resize", "target_size": [64, 64]}, {"type": "NormalizeImage"}, {"type": "Permute"}],
    "label_list": ["text"],
    "draw_threshold": 0.5,
}


def build(network, folder, name, config, official=()):
    """Exports the network under one model name, and caches a copy under each official name."""
    export(network, folder)
    describe(Path(folder), name, config)
    for model in official:
        describe(shutil.copytree(folder, CACHE / model), model, config)


def describe(folder, name, config):
    (folder / "inference.yml").write_text(yaml.safe_dump({"Global": {"model_name": name}, **config}))


def ocr_models(suffix):
    """Every official name, so that the cache still serves when a release changes its default models."""
    return {name for name in ALL_MODELS if "PP-OCR" in name and name.endswith(suffix)}


draw_page()
orientation_models = {name for name in ALL_MODELS if name.endswith("_ori")}
build(Detector(), "models/det", "PP-OCRv5_mobile_det", DETECTION, ocr_models("_det"))
build(UpsamplingDetector(), "models/upsampling_det", "PP-OCRv5_mobile_det", DETECTION)
build(Recogniser(), "models/rec", "PP-OCRv5_mobile_rec", RECOGNITION, ocr_models("_rec"))
build(Orientation(), "models/orientation", "PP-LCNet_x1_0_doc_ori", ORIENTATION, orientation_models)
build(Unwarper(), "models/unwarping", "UVDoc", {}, ["UVDoc"])
build(Layout(), "models/layout", "PP-DocLayout_plus-L", LAYOUT, ["PP-DocLayout_plus-L"])
