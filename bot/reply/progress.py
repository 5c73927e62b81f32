"""Sorts a rule's steps by how far the reporter has got, so that the comment leads with what is new."""

from __future__ import annotations

from dataclasses import dataclass

from bot.reply.paraphrase import retold
from bot.reply.steps import Advice, numbered
from bot.reply.tried import Attempts
from bot.reply.vocabulary import Pieces
from bot.rules.match import Match


@dataclass(frozen=True)
class Progress:
    left: tuple[str, ...]
    """The steps still to do."""
    shown: tuple[str, ...] = ()
    """The settings and commands that the report shows. Their steps are left out."""
    told: tuple[str, ...] = ()
    """The steps that the reporter seems to tell of. That may be a misreading, so they are still given, last."""

    @property
    def is_exhausted(self) -> bool:
        return bool(self.shown or self.told) and not self.left

    def paragraphs(self, pieces: Pieces, language: str) -> list[str]:
        what = ("、" if language == "zh" else ", ").join(self.shown)
        told = [pieces["seemingly_done"](), "\n".join(f"- {step}" for step in self.told)] if self.told else []
        if self.is_exhausted:
            return [*told, pieces["all_done"](what="" if told else what)]
        return [pieces["already_done"](what=what) if what else "", numbered(self.left), *told]


def progress_of(advice: Advice, attempts: Attempts, match: Match) -> Progress:
    """After an uninstall, an install is always still to do."""
    # Without a printed line, a report has a step's words because it describes the same problem.
    seeming = retold(attempts.lines, advice, match.error.text if match.error else "") if match.evidence else []
    left: list[str] = []
    shown: list[str] = []
    told: list[str] = []
    for step in advice.steps:
        if any("uninstall" in earlier for earlier in left):
            left.append(step)
        elif done := attempts.done(step):
            shown += done
        else:
            (told if step in seeming else left).append(step)
    return Progress(tuple(left), tuple(dict.fromkeys(shown)), tuple(told))
