"""The posts in `rules/posts`, each with the topic or intent that it has."""

from __future__ import annotations

from typing import NamedTuple

from bot.report.subject import Subject, subject_of
from bot.report.text import split_lines
from bot.rules.shared import builtin_folder, example_lines

INVENTED = "-"
"""Stands for the thread of a post that retells none."""
_PICTURE = "🖼"


class Post(NamedTuple):
    thread: str
    label: str
    also: tuple[str, ...]
    """The other topics whose answer would be fair."""
    title: str
    prose: str
    evidence: str

    @property
    def body(self) -> str:
        prose = self.prose.replace(_PICTURE, "\n\n![](picture.png)")
        return "\n".join([prose, "", "```", *self.evidence.split(", "), "```"]) if self.evidence else prose

    @property
    def subject(self) -> Subject:
        """Not by reading the whole report, which needs the model that is being trained."""
        title, prose = (split_lines(text.replace(_PICTURE, ""))[0].text for text in (self.title, self.prose))
        return subject_of(title, [prose])


def read_posts(files: str = "*.txt") -> list[Post]:
    return [
        Post(thread, labels.split()[0], tuple(labels.split()[1:]), title, prose, evidence)
        for path in sorted((builtin_folder() / "posts").glob(files))
        for thread, labels, title, prose, evidence in example_lines(f"posts/{path.name}", 5)
    ]
