"""What a report is about, in the reporter's own words. Code and versions are evidence, and are left out."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from bot.base.lazy import regex
from bot.report.text import HAS_CJK

_LIMIT = 400
"""People say what the matter is first, and then go into detail that blurs it."""
_FLAGS = re.ASCII | re.IGNORECASE
_CODE = regex(
    r"--\w[\w-]{0,60}(?:[ =](?:true|false|[\w:-]{0,40}[\d./]\S{0,200}))?"
    r"|\b[a-z_][\w.]{0,60}\([\s!-'*-~]{0,400}\)?|\b\w{1,60} ?= ?[!-~]+|\bv?\d{1,4}(?:\.\d+)+\w*",
    _FLAGS,
)
_COMMAND = regex(r"\W{0,4}(?:paddle\w*|python[\d.]*|pip3?|docker)(?: [!-~]+){0,3} --?[a-z][ -~]*", _FLAGS)
_FLAG_RUN = regex(r"(?:--\w[\w-]{0,60}(?:[ =][!-,.-~][!-~]{0,200})? ?){2,}", _FLAGS)
"""One flag in a title is usually what it asks about. Several are a pasted command."""
_VERSION = regex(r"\d\.\d")
_PLAIN_WORD = regex(r"(?<!\S)[a-z']{1,20}[,.?!]?(?!\S)", _FLAGS)


@dataclass(frozen=True)
class Subject:
    title: str
    body: str


def subject_of(title: str, prose: Iterable[str]) -> Subject:
    body = ""
    for line in prose:
        if len(body) < _LIMIT and line not in title and _is_sentence(line := line[: 2 * _LIMIT]):
            body += f" {_CODE.sub(' ', line)}"
    return Subject(_FLAG_RUN.sub(" ", title[:_LIMIT]).lower(), body.strip()[:_LIMIT].lower())


def _is_sentence(line: str) -> bool:
    """A line with a version needs more words, to tell it from a row of the environment."""
    if _COMMAND.fullmatch(line):
        return False
    chinese, english = (8, 4) if _VERSION.search(line) else (2, 3)
    return len(HAS_CJK.findall(line)) >= chinese or len(_PLAIN_WORD.findall(line)) >= english
