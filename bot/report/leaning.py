"""A second opinion on a report's errors, from a model that is trained on the examples in `rules/liveness`."""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from bot.base.lazy import regex
from bot.report import citing, cues
from bot.report.judge import Judge
from bot.report.outline import ERROR, OUTPUT, SPOKEN
from bot.report.wording import TROUBLE, features, kinds_in

if TYPE_CHECKING:
    from bot.likeness.model import Model

PATH = Path(__file__).with_name("liveness.sqlite")
CLEARLY_DEAD, LIKELY_LIVE = 0.3, 0.0
CLEARLY_REPLACED, LIKELY_REPLACED = 0.25, -0.1
CLEARLY_BACKGROUND = 0.25
"""The bars for the model's scores. `python -m benchmarks.liveness` cross-validates them."""
_PLEA, _FEW_WORDS = 0.5, 40
"""What raises the bar for a dead error: a wish for a fix or a relapse, and this number over the text's features."""
_EMBEDDED = 0.35
"""What lowers it: every error stands in a comment, a string, a table or a ticked box."""
_CALM = 0.3
"""What else lowers it: no traceback, no plea, and a title that speaks of no trouble."""
_LABELLED = 0.4
"""How much surer the model must be to revive an error in what calls itself a feature request."""
_LONGEST = 1200
"""A longer outline is unlike any example, so the model has no opinion of it."""
_PROGRESS = frozenset(["fixed", "good", "remedy", "after", "past", "close"])
"""Without a word of one of these kinds, no error has replaced another."""
_UNRESOLVED = frozenset(["plea", "still", "unfixed"])
_SHORT = 60
"""More letters than this after an error are a story, and no mere plea."""
_PRINTED = regex(rf"^{ERROR}[,.;]|warning:|=|\w\(|[\\/]\w+[\\/]")
_RUN_OF_OUTPUT = regex(rf"[{ERROR}{OUTPUT}\s]+")


class Leaning(NamedTuple):
    """Scores, of which 1 is a clear yes and -1 a clear no."""

    dead: float
    """No error is live."""
    solved: float
    """If none is, nothing else is asked either."""
    replaced: float
    """Of several errors, only the last is live."""
    background: float
    """Of two errors, only the first is live."""
    size: int
    """The number of features that the scores rest on."""


def review(judge: Judge) -> None:
    """Finds the dead errors that the phrases missed, and revives those that they seem to have mistaken."""
    errors = [at for at in judge.outputs if judge.text[at] == ERROR]
    live = judge.live_errors()
    if not errors or (live and live != errors):  # The phrases have told the dead from the live.
        return
    text = tidied(judge.text[: judge.body] + _spoken(judge.text[judge.body :]))
    if len(text) > _LONGEST or not any(map(str.isalpha, text)):
        return
    if len(errors) == text.partition("\n")[2].count(ERROR) == 2 and _leaning(text).background > CLEARLY_BACKGROUND:
        judge.reset()
        judge.bury(errors[1:])
    elif not live:
        if not judge.is_tagged() and _is_mistaken(text):
            judge.reset()
    elif _is_clearly_dead(text, [judge.outputs[at] for at in errors]):
        judge.settled = _leaning(text).solved > 0
        judge.bury(range(len(judge.text)))
    elif text.count(ERROR) > 1 and not _is_last_fixed(text):
        former = _before_the_last_remark(judge, errors)
        if kinds_in(text) & _PROGRESS and _leaning(text).replaced > CLEARLY_REPLACED:
            judge.bury(former)
        elif _leaning(text).replaced > LIKELY_REPLACED and not cues.BESIDES.search(text):
            judge.earlier = sorted([*judge.earlier, *(at for at in former if at >= judge.body)])


def _is_mistaken(text: str) -> bool:
    """For a text in which the phrases left no error live. The bar is higher where the error has the last word."""
    bar = CLEARLY_DEAD if _ends_on_its_error(text) else LIKELY_LIVE
    return _leaning(text).dead < bar - _LABELLED * bool(citing.REQUEST.search(text))


def _ends_on_its_error(text: str) -> bool:
    """Whether a sentence leads into the last error, and at most a plea follows. Any success was of something else."""
    before, _, after = text.partition("\n")[2].rpartition(ERROR)
    kinds = kinds_in(after)
    is_open = not any(map(str.isalpha, after)) or (
        len(after) < _SHORT and kinds & _UNRESOLVED and not kinds & _PROGRESS
    )
    return bool(is_open and before and not before.endswith((".", "。", "!")))


def _is_last_fixed(text: str) -> bool:
    """An error that is itself called fixed has replaced no other."""
    kinds = kinds_in(text.rpartition(ERROR)[2])
    return "fixed" in kinds and not kinds & _UNRESOLVED


def _is_clearly_dead(text: str, errors: list[str]) -> bool:
    """The fewer the words, the more one of them sways the score. A title alone, or a log's own words, will not do."""
    title, _, body = text.partition("\n")
    is_bare_log = not title and not SPOKEN.search(_RUN_OF_OUTPUT.sub(" ", body))
    if is_bare_log or not any(map(str.isalpha, body)):
        return False
    pleads = bool(cues.WANTS_A_FIX.search(text) or cues.RELAPSE.search(text))
    is_troubled = ERROR in title or kinds_in(title) & TROUBLE or any('File "' in error for error in errors)
    is_calm = bool(title) and not (is_troubled or pleads)
    bar = CLEARLY_DEAD + _PLEA * pleads - _EMBEDDED * all(map(citing.is_embedded, errors)) - _CALM * is_calm
    return _leaning(text).dead > bar + _FEW_WORDS / _leaning(text).size


def tidied(outline: str) -> str:
    """Without blank lines, and with one sign for errors that no words stand between."""
    parts = ("\n".join(filter(None, map(str.strip, part.splitlines()))) for part in outline.split("\n", 1))
    return "\n".join(_RUN_OF_OUTPUT.sub(lambda run: ERROR if ERROR in run[0] else run[0], part) for part in parts)


def _spoken(outline: str) -> str:
    """Without the lines of a program's that the outline took for words. Their signs stay."""
    return "\n".join(
        ERROR * (ERROR in line)
        if _PRINTED.search(line[:_LONGEST]) and not SPOKEN.search(line.replace(ERROR, " "))
        else line
        for line in outline.split("\n")
    )


def _before_the_last_remark(judge: Judge, errors: list[int]) -> list[int]:
    """The errors that words part from the last one, unless they are shown again or already yield to it."""
    starts = [later for at, later in pairwise(errors) if any(map(str.isalpha, _spoken(judge.text[at:later])))]
    last = max(starts, default=0)
    shown = " ".join(judge.outputs[at] for at in errors if at >= last)
    messages = {at: judge.outputs[at].strip("`\n ").rpartition("\n")[2][:30] for at in errors if at < last}
    return [at for at, message in messages.items() if message not in shown and at not in judge.earlier]


@lru_cache(1)
def _leaning(text: str) -> Leaning:
    vector = features(text)
    return Leaning(**_model().weigh(vector), size=len(vector))


@cache
def _model() -> Model:
    from bot.likeness.model import Model  # A report with no words around its error does without SQLite.

    return Model(PATH)
