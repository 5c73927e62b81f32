"""Finds the error in a screenshot, and lets nothing else of the picture out."""

from __future__ import annotations

import re

from bot.attachments.extend import extend
from bot.attachments.ocr import read_boxes
from bot.issue.report import Report, read_report
from bot.reply.finding import Origin
from bot.rules.match import find_matches
from bot.rules.model import Rules
from bot.triage import Evidence

SECONDS = 60.0
_SIGNATURE = re.compile(rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", re.DOTALL)


def is_picture(data: bytes) -> bool:
    return bool(_SIGNATURE.match(data))


def read_picture(data: bytes, origin: Origin, report: Report, rules: Rules, *, seconds: float = SECONDS) -> Evidence:
    """Raises `TriageError` when the extra is missing, or the picture is broken or over a limit."""
    boxes = read_boxes(data, min(seconds, SECONDS))
    extended = extend(report, read_report("", "\n".join(box.text for box in boxes)))
    return Evidence(origin, extended, [m for m in find_matches(extended, rules) if m.error and m.rule.kind == "cause"])
