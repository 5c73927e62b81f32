"""Runs the post-processing code that answers give, on a result in each version's format."""

import re

import numpy as np
import pytest

from bot import diagnose

BOXES = {
    "right-2": (300, 34, 400, 54),
    "left-1": (10, 10, 200, 30),
    "apart": (10, 90, 200, 110),
    "right-1": (300, 11, 500, 31),
    "left-2": (10, 35, 120, 55),
}
RESULTS = {
    "2.10.0": {"result": [[[[[a, b], [c, b], [c, d], [a, d]], (text, 0.9)] for text, (a, b, c, d) in BOXES.items()]]},
    "3.2.0": {"res": {"rec_boxes": np.array(list(BOXES.values())), "rec_texts": list(BOXES)}},
}


def run(question, version, settings):
    (answer,) = diagnose(f"paddleocr {version}", title=question, settings=settings).to_json()["answers"]
    names = dict(RESULTS[version])
    exec(re.search(r"(?s)```python\n(.*?)```", answer["advice"])[1], names)
    return names


@pytest.mark.parametrize("version", RESULTS)
@pytest.mark.parametrize(
    ("question", "gap"), [("How can I merge several lines into a paragraph?", " "), ("多行文字怎么合并成段落", "")]
)
def test_lines_are_joined_within_their_column(question, gap, version, settings):
    assert run(question, version, settings)["blocks"] == [
        [10, 10, 200, 55, f"left-1{gap}left-2"],
        [300, 11, 500, 54, f"right-1{gap}right-2"],
        [10, 90, 200, 110, "apart"],
    ]


@pytest.mark.parametrize("version", RESULTS)
@pytest.mark.parametrize("question", ["One line is split into several boxes", "同一行文字被拆成了多个框"])
def test_boxes_are_joined_into_rows(question, version, settings):
    assert run(question, version, settings)["lines"] == ["left-1 right-1", "left-2 right-2", "apart"]
