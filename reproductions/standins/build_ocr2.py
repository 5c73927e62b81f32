"""Fills the working folder and PaddleOCR 2.x's model cache, so that it runs in English with no download."""

import shutil
import zlib  # noqa: F401  It must be loaded before Paddle 2.6, which exports zlib symbols of its own.
from pathlib import Path

from networks import Detector, Orientation, Recogniser, export
from page import draw_page

CACHE = Path.home() / ".paddleocr" / "whl"

draw_page()
export(Detector(), "models/det")
export(Recogniser(), "models/rec")
export(Orientation(), "models/cls")
shutil.copytree("models/det", CACHE / "det/en/en_PP-OCRv3_det_infer")
shutil.copytree("models/rec", CACHE / "rec/en/en_PP-OCRv4_rec_infer")
shutil.copytree("models/cls", CACHE / "cls/ch_ppocr_mobile_v2.0_cls_infer")
