"""Tells whether a report without an error's text claims that there was one.

The model decides, from `rules/intents.yml` and `rules/posts`. Words such as "error" only lower its bar, since they also
describe a wrong result. In doubt, a report must be more like a crash than like anything else.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from bot.base.lazy import regex
from bot.report.subject import subject_of

_FLAGS = re.ASCII | re.IGNORECASE
_SURE, _LIKELY, _POSSIBLE, _PICTURED = 0.2, -0.5, -0.85, -1.1
"""The scores that are needed with no word for a failure, with one, with one for a crash, and with a picture of it."""


class Intent(Enum):
    CRASH = "crash"
    """The program dies or will not install."""
    ERROR = "error"
    """The reporter speaks of an error, which may be only an alarming log line."""
    HANG = "hang"
    WARNING = "warning"
    """The reporter asks what a message means."""
    OTHER = "other"


_REQUEST_TITLE = regex(
    r"feature(?: request|\]|:)|\[(?:request|proposal|rfc|docs?)\]|功能(?:请求|建议)|新功能"
    r"|新增需求|^\W?(?:需求|建议|希望)",
    _FLAGS,
)
_REQUEST_HEADING = regex(r"^#{1,6} .{0,12}(?:需求描述|Feature (?:Description|Request)|文档链接)", _FLAGS | re.MULTILINE)
_SEGFAULT = r"(?<![分字片阶这那一大])段错误"
"""In 分段错误 and 字段错误, the same characters speak of a wrong paragraph or field."""
_CRASH = regex(
    rf"(?<![没不会])(?:崩[了溃掉]|闪退|(?<![图片接站页])挂[了掉]|{_SEGFAULT}|被杀)"
    r"|(?<!not )(?<!n't )(?<!no )\b(?:crash|killed|segfault|core dump|die[sd]\b)",
    _FLAGS,
)
_FAILURE = regex(
    r"错|异常|失败|不[了通上]|起不来|打不开|无法|不能|缺|提示|退出|终止|exit|quit|error|exception|traceback|fail|break|n't|\bnot\b|cannot|unable",
    _FLAGS,
)
_POINTS_AT_ERROR = regex(
    r"(?<![没无不未有])报了?.{0,3}错|这[个种样]的?错(?![别字位])|出现了?(?:这个|如下|以下)的?问题"
    r"|\b(?:this|following|an) (?:error|exception)\b|traceback"
    r"|\b(?:errors?|exception) (?:\w+ ){0,2}in the (?:\w+ )?(?:picture|screenshot)",
    _FLAGS,
)
_BEYOND_DOUBT = regex(rf"报错(?:信息)?(?:如[下图]|见|截图)|segfault|segmentation fault|{_SEGFAULT}", _FLAGS)
_PICTURE_AS_ERROR = regex(r"Complete Error Message:?\s{0,5}(?:!\[|<img )")
_ABOUT_A_MESSAGE = regex(
    r"警告|告警|(?<![没无不未有])报错|什么意思|有(?:什么|没有)?影响|提示了"
    r"|\b(?:this|the|these|an?) (?:warning|message|error)\b|what does .{1,60} mean",
    _FLAGS,
)


def is_request(title: str, body: str) -> bool:
    """Whether the title's tag or the form says that this is a request."""
    return bool(_REQUEST_TITLE.search(title) or _REQUEST_HEADING.search(body[:5000]))


@dataclass(frozen=True)
class Claims:
    """What the reporter says is happening now. It is judged only when asked, since that opens the model."""

    title: str
    prose: Sequence[str]
    body: str
    has_pictures: bool

    @cached_property
    def intent(self) -> Intent:
        from bot.likeness.model import builtin_model

        words, subject = "\n".join(self.prose)[:20_000], subject_of(self.title, self.prose)
        if not words.strip():
            return Intent.OTHER
        scores = builtin_model().score(subject.title, subject.body)
        crashes = bool(_CRASH.search(words))
        pictured = self.has_pictures and (_POINTS_AT_ERROR.search(words) or _PICTURE_AS_ERROR.search(self.body))
        bar = _PICTURED if pictured else _POSSIBLE if crashes else _LIKELY if _FAILURE.search(words) else _SURE
        if not (crashes or _POINTS_AT_ERROR.search(words)):
            bar = max(bar, *(score for name, score in scores.items() if name not in (":error", ":hang")))
        if scores[":error"] >= bar or _BEYOND_DOUBT.search(words):
            return Intent.CRASH if crashes else Intent.ERROR
        if scores[":hang"] >= _LIKELY:
            return Intent.HANG
        return Intent.WARNING if _ABOUT_A_MESSAGE.search(words) else Intent.OTHER
