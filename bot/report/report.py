"""Everything that can be read from an issue without knowing any rule."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.report.environment import Environment, environment_field, read_environment
from bot.report.errors import Error, Passage, read_errors
from bot.report.form import Answers, Form, read_answers
from bot.report.intent import Claims, Intent, is_request
from bot.report.live import living
from bot.report.prose import language_of, own_words
from bot.report.quoted import quoted_message
from bot.report.subject import Subject, subject_of
from bot.report.text import FENCE, HAS_CJK, split_lines
from bot.report.usage import read_usage

_SHORT_POST = 6000
"""The length up to which a report is read a second time. In a longer one, a known message is a line of a log."""


class _Source(NamedTuple):
    title: str
    body: str
    forms: Sequence[Form]
    replies: Sequence[str]
    judged: str


@dataclass(frozen=True)
class Report:
    title: str
    text: str
    """The whole report, tidied, on one line."""
    errors: tuple[Error, ...]
    passages: tuple[Passage, ...]
    environment: Environment
    answers: Answers
    language: str | None
    claims: Claims
    is_request: bool
    has_pictures: bool
    prose: tuple[str, ...]
    """The reporter's own lines, the title among them."""
    subject: Subject
    """That of the opening post, which replies do not change."""
    moved_on: bool = False
    """Whether a reply brings a new error, which then matters more than the one in the title."""
    live_text: str | None = None
    """`text` without what is solved, quoted or denied. None where that is nothing."""
    settled: bool = False
    """Whether the report asks for nothing: it is wholly solved, or only a tip for others."""
    source: _Source | None = None
    """What it was read from, if it may be read again."""

    def knowing(self, messages: Collection[str]) -> Report:
        """Rules know messages that have no error's shape. Told of them, the reader can judge whether they are live."""
        if not self.source or not (new := [message for message in messages if message not in self.source.judged]):
            return self
        again = read_report(self.source.title, self.source.body, self.source.forms, self.source.replies, new)
        return self if again.passages == self.passages else again

    @property
    def intent(self) -> Intent:
        return self.claims.intent

    @property
    def claims_error(self) -> bool:
        """Whether the reporter says that an error was printed, going by their words alone."""
        return self.intent in (Intent.CRASH, Intent.ERROR)


def read_report(
    title: str, body: str, forms: Sequence[Form] = (), replies: Sequence[str] = (), messages: Collection[str] = ()
) -> Report:
    """`replies` are the reporter's later comments. They are read first, since the latest word is the current one."""
    heading, lines, answers = split_lines(title), split_lines(body), [split_lines(reply) for reply in replies]
    later = [line for reply in reversed(answers) for line in (*reply, FENCE)]
    everything = [*later, *lines, FENCE, *heading]
    alive = living(heading, lines, answers, messages)
    source = _Source(title, body, forms, replies, alive.judged)
    errors, passages = read_errors(alive.lines)
    title = " ".join(line.text for line in heading)
    form_text = {label for form in forms for label, _ in form.fields}
    live_prose = own_words(title, passages, form_text)
    prose = live_prose if alive.words is None else own_words(title, read_errors(alive.words)[1], form_text)
    original = read_report(title, body, forms) if replies else None
    language = (original and original.language) or language_of(prose, title)
    distinct = list(dict.fromkeys(line.text for line in everything if line is not FENCE))
    text = " ".join(filter(None, distinct))
    has_pictures = "![" in text or "<img " in text
    # In a Chinese report, a line of English is a program's output rather than a claim that something fails.
    in_chinese = language == "zh" and any(HAS_CJK.search(line) for line in prose if line not in title)
    said = [line for line in live_prose if not in_chinese or HAS_CJK.search(line) or line in title]
    if is_past := alive.has_dead and not errors:  # The title's claim of a failure was about the dead error.
        said = [line for line in said if line not in title]
    # A reply can bring an error, but its mere mention of one ("that error is gone") claims nothing.
    opening = "\n".join(distinct[:500])[:20_000]
    claims = original.claims if original else Claims("" if is_past else title, said, opening, has_pictures)
    failing = not errors and language == "zh" and claims.intent in (Intent.CRASH, Intent.ERROR)
    if not errors and (message := quoted_message(live_prose, failing)):
        errors = [Error(message[:1000], message[:1000], context=message)]
    written = [line.text for line in lines]
    usage = read_usage(title, [frame for error in errors for frame in error.frames], distinct, prose)
    return Report(
        title=title,
        text=text,
        errors=tuple(errors),
        passages=tuple(passages),
        environment=read_environment(
            [*(line.text for line in later), *environment_field(written), title, *written], usage
        ),
        answers=read_answers(lines, forms),
        language=language,
        claims=claims,
        is_request=is_request(title, opening),
        has_pictures=has_pictures,
        prose=tuple(prose),
        subject=original.subject if original else subject_of(title, prose),
        moved_on=original is not None and not {e.headline for e in errors} <= {e.headline for e in original.errors},
        live_text=None if alive.words is None else " ".join(line.text for line in alive.lines if line is not FENCE),
        settled=alive.settled,
        source=source if len(text) <= _SHORT_POST and not messages else None,
    )
