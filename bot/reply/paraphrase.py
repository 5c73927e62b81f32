"""Finds the steps that reporters seem to tell of having done, in words of their own.

A model, trained on `rules/tried.txt`, weighs what a line has in common with a step and how the line speaks of it:
"§ 过了" and "already § it" tell of a deed, while "should I §" does not. The sign stands for the step's rare words.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from bot.base.lazy import regex
from bot.likeness.features import Vector, stem
from bot.reply.deeds import PROPOSED, VERBS, asserted
from bot.reply.steps import SPAN, Advice, sentences
from bot.report.outline import SPOKEN
from bot.report.text import plain
from bot.report.wording import kinds_in

if TYPE_CHECKING:
    from bot.likeness.model import Model

PATH = Path(__file__).with_name("tried.sqlite")
BAR = 0.75
"""The score at which a step counts as tried. `python -m benchmarks.tried` cross-validates it."""
RAREST = 6.0
"""The rarity of a word that the examples hardly have. A word that most of them have has none."""
_TELLING, _RARE = 1.5, 4.2
"""The rarity above which a step's word becomes `§`, and that above which any other English word becomes `#`."""
_LINES, _LENGTH = 12, 400
_TOKEN = regex("[a-z]+(?:'[a-z]+)?|[0-9]+(?:\\.[0-9]+)*|[\u4e00-\u9fff?,]")
_KIND_WEIGHT, _WORDING_WEIGHT = 0.5, 2

Rarity = Callable[[str], float]


def retold(lines: Sequence[str], advice: Advice, error: str) -> list[str]:
    """The steps that one of the reporter's first lines tells of. The error itself may give a step's very advice."""
    first = [line[:_LENGTH].lower() for line in lines if line != error][:_LINES]
    lines = [line for line in first if not _is_pasted(line)]
    if not (lines and advice.steps):
        return []
    model = _model()
    known = model.rarities(all_terms([*lines, *advice.steps]))
    stated = {line: all_terms(asserted(line)) for line in lines}

    def score(line: str, step: str) -> float:
        return model.weigh(features(line, step, advice, error, lambda term: known.get(term, RAREST)))["tried"]

    def shares_a_rare_word(line: str, step: str) -> bool:
        """In a clause that states something, and is no wish, denial or question."""
        return any(known.get(term, RAREST) > _TELLING for term in stated[line] & terms(step))

    return [
        step
        for step in advice.steps
        if any(score(line, step) > BAR for line in lines if shares_a_rare_word(line, step))
    ]


def _is_pasted(line: str) -> bool:
    """A command or a program's own advice, outside a fence, often has the very words of a step."""
    return bool(PROPOSED.search(line) or " --" in line or "$ " in line) and not SPOKEN.search(line)


def features(line: str, step: str, advice: Advice, error: str, rarity: Rarity) -> Vector:
    first = sentences(step)[0]
    kinds = {f"kind:{kind}" for kind in _kinds(line)}
    kinds |= {f"verbs:{asked}:{done}" for asked in _verbs(first) for done in _verbs(line)}
    wording = {*terms(line), *_wording(line, terms(step), rarity)}
    return {
        **dict.fromkeys(wording, _WORDING_WEIGHT / math.sqrt(len(wording))),
        **dict.fromkeys(kinds, _KIND_WEIGHT),
        **_overlaps(line, step, advice, error, rarity),
        f"place:{min(advice.steps.index(step), 2)}": 1,
        "place:only": len(advice.steps) == 1,
        "verbs:same": bool(set(_verbs(first)) & set(_verbs(line)) - {"none"}),
    }


def _overlaps(line: str, step: str, advice: Advice, error: str, rarity: Rarity) -> Vector:
    """Words that the error, the cause or another step also has say less about this step."""
    said, asked, first = terms(line), terms(step), terms(sentences(step)[0])
    others = all_terms(other for other in advice.steps if other != step)
    given = all_terms([advice.opening, error])
    foreign = said - asked - others - given

    def mass(words: Iterable[str]) -> float:
        """A Chinese character is counted again in its pairs."""
        return math.fsum(rarity(word) if word.isascii() else rarity(word) / 2 for word in words)

    parts = {
        "step": said & asked,
        "first": said & first,
        "code": said & terms(" ".join(SPAN.findall(step))),
        "own": said & asked - others,
        "new": said & asked - given,
        "own and new": said & asked - others - given,
        "others": said & others - asked,
        "foreign": foreign,
        "foreign names": {word for word in foreign if word.isascii() and not line.isascii()},
    }
    return {f"overlap:{name}": math.sqrt(mass(words)) / 3 for name, words in parts.items()} | {
        "share:step": mass(said & first) / (mass(first) + 5),
        "share:line": mass(said & asked) / (mass(said) + 3),
    }


def _wording(line: str, asked: frozenset[str], rarity: Rarity) -> set[str]:
    """The line's words as written, alone and in pairs, with signs for those that name something."""

    def masked(word: str) -> str:
        if stem(word) in asked and rarity(stem(word)) > _TELLING:
            return "§"
        return "#" if word[0].isalnum() and word.isascii() and rarity(stem(word)) > _RARE else word

    words = [word for word, _ in groupby(["^", *map(masked, _TOKEN.findall(line)), "$"])]
    return {f"word:{word}" for word in (*words, *map(" ".join, pairwise(words)))}


@lru_cache(64)
def terms(text: str) -> frozenset[str]:
    """English stems, numbers, and Chinese characters alone and in pairs."""
    words = [stem(word) for word in _TOKEN.findall(plain(text).lower())]
    pairs = (one + other for one, other in pairwise(words) if not (one.isascii() or other.isascii()))
    return frozenset([*words, *pairs]) - {"?", ","}


def all_terms(texts: Iterable[str]) -> frozenset[str]:
    return frozenset().union(*map(terms, texts))


@lru_cache(64)
def _verbs(text: str) -> list[str]:
    return [kind for kind, verb in VERBS.items() if verb.search(text)] or ["none"]


_kinds = lru_cache(_LINES)(kinds_in)


@cache
def _model() -> Model:
    from bot.likeness.model import Model  # A bare log does without SQLite.

    return Model(PATH)
