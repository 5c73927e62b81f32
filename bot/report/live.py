"""Leaves a report's dead errors out, so that no later stage has to know of them."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.base.lazy import regex
from bot.report import cues
from bot.report.judge import Judge
from bot.report.leaning import review
from bot.report.outline import ERROR, Outline
from bot.report.text import FENCE, Line

_MESSAGE_AS_KEY = r"[\"'][^\"']{20,300}[\"']: "
# Code that names a message in order to catch, test, look up or log it.
_HANDLES_A_MESSAGE = regex(
    r"(?:el)?if .{0,300}[\"'] (?:not )?in \w|with .{0,40}(?:raises|assertRaises)|assert .{0,300}[\"'] in \w|or [\"']"
    r"|[A-Za-z_]{1,40} = (?:[\[({]|re\.compile\()r?[\"']|(?:el)?if .{0,80}(?:startswith|search|match)\(|grep "
    r"|[\w.]{1,60} ?= ?\w{0,40}(?:Error|Exception)\("
    rf"|{_MESSAGE_AS_KEY}"
)
_MESSAGE = regex(r"[\"'][\w:.()]+ [\w:.()]+ ")
_ONLY_CODE = regex(rf"\b(?:try|except|def|if|with)\b.{{0,300}}:$| = |^grep |^{_MESSAGE_AS_KEY}.{{1,200}},$")


@dataclass(frozen=True)
class Living:
    lines: list[Line]
    """What is live, in reading order: the newest reply first, a later error before an earlier, the title last."""
    words: list[Line] | None = None
    """As `lines`, but with the sentences around a dead error, for what else they ask. None if nothing is dead."""
    has_dead: bool = False
    """Whether a recognised error is among the dead."""
    settled: bool = False
    judged: str = ""
    """The text of everything that was taken for an error, live or dead."""


def living(title: list[Line], body: list[Line], replies: Sequence[list[Line]], messages: Collection[str]) -> Living:
    heading = Line(" ".join(line.text for line in title), code=title[0].code)
    texts = [(Line(""), reply) for reply in reversed(replies)] + [(heading, body)]
    lines: list[Line] = []
    words: list[Line] = []
    judged: list[str] = []
    replaced = relapsed = has_dead = changed = False
    for first, rest in texts:
        outline = Outline([first, *_without_handlers(rest)], messages)
        judged += [text for at, text in outline.outputs.items() if outline.text[at] == ERROR]
        judge = Judge(outline)
        if replaced:
            judge.bury(outline.outputs)
        elif not relapsed:
            judge.judge()
            if rest is body:
                review(judge)
        signs = judge.dead & outline.outputs.keys()
        for target, places in ((lines, judge.dead), (words, signs | judge.history)):
            top, *others = outline.without(places.union(judge.earlier))
            target += [*others, FENCE, *(line for at in judge.earlier[::-1] for line in outline.lines_of(at)), top]
        changed = changed or bool(judge.dead) or others != rest
        has_dead = has_dead or judge.settled or any(outline.text[at] == ERROR for at in signs)
        if rest is not body:
            # A reply that only says "fixed" leaves the answer standing. With a new error, it replaces the old.
            replaced = replaced or (bool(judge.live_errors()) and judge.has_moved_on())
            relapsed = relapsed or bool(cues.RELAPSE.search(outline.text))
    asks_again = bool(replies) and (replaced or any(cues.ASKS.search(line.text) for reply in replies for line in reply))
    return Living(lines, words if changed else None, has_dead, judge.settled and not asks_again, "\n".join(judged))


def _without_handlers(lines: list[Line]) -> list[Line]:
    """Blanks the code that names a message, unless it is the source line of a frame."""
    return [
        replace(line, text="") if _names_a_message(previous.text, line.text) else line
        for previous, line in pairwise([FENCE, *lines])
    ]


def _names_a_message(previous: str, text: str) -> bool:
    # A traceback shows a `raise` under its frame, and quoted source shows it under its condition.
    is_quoted_raise = (
        text.startswith("raise ") and previous.startswith(("if ", "elif ", "else")) and previous[-1] == ":"
    )
    return is_quoted_raise or (_is_handler(text) and " line " not in previous)


def _is_handler(text: str) -> bool:
    is_code = ("'" in text or '"' in text) and _HANDLES_A_MESSAGE.match(text) and _ONLY_CODE.search(text[:600])
    return bool(is_code and _MESSAGE.search(text[:600]))
