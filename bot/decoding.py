"""Turns a saved log into text."""

from __future__ import annotations

from charset_normalizer import from_bytes

_ENCODINGS = ["ascii", "utf_8", "utf_16", "gb18030", "latin_1"]
"""What Linux, macOS and Chinese or Western Windows write. Left to all encodings, short GBK is taken for Korean."""


def decode(data: bytes) -> str | None:
    """None for data that is not text. Colours and progress bars look like garbage, so no amount of it disqualifies."""
    text = str(from_bytes(data, cp_isolation=_ENCODINGS, threshold=100).best())
    return None if "\0" in text[:8192] else text
