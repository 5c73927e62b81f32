"""Lays out a PaddleOCR checkout from the installed wheel, with a tiny dataset and configuration for each task."""

import json
import shutil
from importlib.metadata import distribution
from pathlib import Path

from PIL import Image

HERE = Path(__file__).parent
SAMPLES = range(4)
BOX = [[10, 8], [50, 8], [50, 24], [10, 24]]
TABLE = {
    "structure": {"tokens": ["<tr>", "<td>", "</td>", "<td>", "</td>", "</tr>"]},
    "cells": [{"tokens": ["1"], "bbox": [2, 2, 30, 30]}, {"tokens": ["2"], "bbox": [32, 2, 60, 30]}],
}


def write_lines(path, lines):
    Path(path).write_text("".join(f"{line}\n" for line in lines))


wheel = distribution("paddleocr").locate_file("paddleocr")
for folder in ("tools", "ppocr"):
    shutil.copytree(wheel / folder, folder, ignore=shutil.ignore_patterns("__pycache__"))
Path("ppocr/modeling").mkdir()
for module in ("modeling/architectures", "losses", "optimizer", "metrics"):
    shutil.copy(HERE / "trainable.py", f"ppocr/{module}.py")
shutil.copytree(HERE / "configs", "configs")

Path("data").mkdir()
for n in SAMPLES:
    Image.new("RGB", (64, 32), (60 * n,) * 3).save(f"data/{n}.jpg")
write_lines("data/dict.txt", "0123456789")
write_lines("data/rec.txt", (f"{n}.jpg\t202{n}" for n in SAMPLES))
write_lines("data/cls.txt", (f"{n}.jpg\t{90 * n}" for n in SAMPLES))
write_lines("data/det.txt", (f"{n}.jpg\t{json.dumps([{'transcription': f'202{n}', 'points': BOX}])}" for n in SAMPLES))
write_lines("data/table.txt", (json.dumps({"filename": f"{n}.jpg", "html": TABLE}) for n in SAMPLES))
