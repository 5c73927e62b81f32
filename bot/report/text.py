"""Undoes what terminals, editors and Markdown do to pasted text.

The reader uses `re` where it needs lookaround or a low cost a call, and RE2 for long lists of alternatives. In `re`,
every repeat that could be retried from many positions is bounded, which keeps the search linear.
"""

from __future__ import annotations

import html
from dataclasses import dataclass

from bot.base.lazy import linear_text, regex
from bot.report.relays import unboxed, unescaped, unprefixed, without_powershell
from bot.report.wraps import rejoin

CJK = "\u4e00-\u9fff"
NOT_ASCII = r"[^\x00-\x7f]"
NOT_LATIN = r"(?u:[^\W\x00-\x7f])"
"""A letter outside ASCII. `re` takes 2 ms to compile the range `CJK`, so these two are used wherever they will do."""
HAS_CJK = linear_text(f"[{CJK}]")

_ASCII_FORMS = {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)} | dict(
    zip("“”‘’【】\u3000\xa0", "\"\"''[]  ", strict=True)
)
_ASCII_FORMS["："] = ": "  # The wide form holds its own space.
_WIDE = regex(f"[{''.join(_ASCII_FORMS)}]")
# The escape byte is often lost or mangled on the way through a clipboard, so a bare `[32m` counts too.
_COLOUR = regex(r"\x1b\[[0-9;?]{0,20}[A-Za-z]|(?:[\ufffd␛←]|\^\[|\\x1b|\\033)?\[[0-9]{1,2}(?:;[0-9]{1,3}){0,5}m")
_INVISIBLE = regex("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_ENTITY = regex(r"&(?:lt|gt|amp|quot|nbsp|#39|#x27);")
_FENCE = regex(r"(?:`{3,99}|~{3,99}|'{3}) {0,9}[\w+-]{0,20}")
_OPENS_FENCE = regex(r"\s*(`{3,}|~{3,})[^`]*")
_GAP = regex(r"\n{5,}")
"""More blank lines than this say nothing more."""
_QUOTE = regex(r"(?m)^ {0,3}(?:> ?(?!>))+")
_NOTEBOOK_LINK = regex(r"\[([^\[\]]{1,300})\]\((?:https://localhost|vscode-|file:)[^()]{0,500}\)")
_TAG = regex(r"</?(?:details|summary|pre|code|b|strong|br|p) ?/?>")
_STRIKE = regex(r"</?(?:s|del|strike)>")
_BOLD = regex(r"\*\*_(?=[A-Z])|(?<=\W)_\*\*(?!\*)|(?<!\*)\*\*(?!\*)")


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    """Tidied: single spaces, ASCII punctuation, no Markdown emphasis."""
    fenced: bool = False
    indented: bool = False
    code: tuple[str, ...] = ()
    """What stood between backticks."""


FENCE = Line("```", fenced=True)
"""Stands for every opening and closing fence."""


def plain(text: str) -> str:
    """The text with Unix newlines and ASCII punctuation, and without colours or invisible characters."""
    text = _INVISIBLE.sub("", _COLOUR.sub("", text.replace("\r\n", "\n").replace("\r", "\n")))
    text = text if text.isascii() else _WIDE.sub(lambda found: _ASCII_FORMS[found[0]], text)
    return _ENTITY.sub(lambda found: html.unescape(found[0]).replace("\xa0", " "), text)


def tidy(line: str) -> str:
    """One line in the form that patterns see."""
    if "](" in line:
        line = _NOTEBOOK_LINK.sub(r"\1", line)
    if "<" in line:
        line = _TAG.sub(" ", _STRIKE.sub("~~", line))
    if "**" in line:
        line = _BOLD.sub("", line)
    return " ".join(line.replace("`", "").split())


def split_lines(text: str) -> list[Line]:
    """The tidied lines of a report. A fence that is never closed hides nothing."""
    text = plain(text)
    if (unfolded := unescaped(text)) != text:
        text = plain(unfolded)
    raw = _QUOTE.sub("", without_powershell(_GAP.sub("\n" * 4, _without_comments(text)))).split("\n")
    raw = unprefixed(list(rejoin(list(unboxed(raw)) if "│" in text or "- Traceback" in text else raw)))
    known: dict[tuple[str, bool], Line] = {}
    lines = []
    for line, fenced in zip(raw, fenced_flags(raw), strict=True):
        if (line, fenced) not in known:
            known[line, fenced] = (
                FENCE if _FENCE.fullmatch(line.strip()) else Line(tidy(line), fenced, line[:1].isspace(), _code(line))
            )
        lines.append(known[line, fenced])
    return lines


def _code(line: str) -> tuple[str, ...]:
    return tuple(map(tidy, line.replace("```", "`").split("`", 40)[1:-1:2])) if "`" in line else ()


def fenced_flags(lines: list[str]) -> list[bool]:
    """For each line, whether it lies inside a closed code fence."""
    flags = [False] * len(lines)
    opened, marker = 0, ""
    for index, line in enumerate(lines):
        if marker:
            if line.rstrip().endswith(marker):
                flags[opened : index + 1] = [True] * (index + 1 - opened)
                marker = ""
        elif ("```" in line or "~~~" in line) and (found := _OPENS_FENCE.match(line)) and found.end() == len(line):
            opened, marker = index, found[1]
    return flags


def _without_comments(text: str) -> str:
    """Templates explain themselves in HTML comments, often with a sample error or version."""
    first, *rest = text.split("<!--")
    return first + "".join(part.partition("-->")[2] if "-->" in part else part for part in rest)
