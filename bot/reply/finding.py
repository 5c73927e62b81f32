"""Words one matched rule for one report."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from bot.base.redact import redact
from bot.diagnosis.verdict import Origin
from bot.reply.fit import fitted, fitted_request
from bot.reply.markdown import Absent, Markdown, Sandbox, shorten
from bot.reply.progress import Progress, progress_of
from bot.reply.situation import situation_of
from bot.reply.steps import Advice, parse_advice
from bot.reply.tried import Attempts
from bot.reply.vocabulary import Pieces, vocabulary
from bot.report.environment import Environment
from bot.report.report import Report
from bot.report.text import NOT_LATIN
from bot.rules.match import Match

_QUOTE_LIMIT = 300
_REMARK = re.compile(rf"(?<!{NOT_LATIN}) ?(?:。|[,(] ?{NOT_LATIN})")
_UNFILLED = re.compile(r"\{[\w.!:]{0,40}\}|%[sd]\b")
"""Shows that a value was captured from the `raise` statement and not from its message."""
_THREAD = re.compile(r"^https://github\.com/(?=[^/]+/[^/]+/(?:issues|pull|discussions)/\d)")


@dataclass(frozen=True)
class Finding:
    rule: str
    kind: str
    label: str
    confidence: str
    title: Markdown
    cause: Markdown
    steps: Markdown
    script: str
    ask: Markdown
    quote: str
    """The decisive line, redacted."""
    assumed: tuple[str, ...]
    sources: tuple[str, ...]
    origin: Origin | None = None
    docs: str = ""
    """The official page, in the comment's language."""
    by_likeness: bool = False
    exhausted: bool = False
    """Whether every step has been tried."""
    known: bool = False
    """Whether the report already does what an answer says, and so must be asking something else."""

    @property
    def advice(self) -> str:
        script = self.script and f"```python\n{self.script}\n```"
        return "\n\n".join(filter(None, (self.cause, self.steps, script)))

    @property
    def link(self) -> Markdown:
        return quiet_link(self.sources[0])


def quiet_link(address: str) -> Markdown:
    """GitHub notes each link to a thread in that thread, unless the link goes through its redirecting host."""
    return Markdown(_THREAD.sub("https://redirect.github.com/", address))


def word(
    match: Match,
    environment: Environment,
    language: str,
    sandbox: Sandbox,
    origin: Origin | None = None,
    report: Report | None = None,
) -> Finding:
    """With the report, the steps leave out what it shows was tried."""
    rule, wording = match.rule, match.rule.wording
    values = vocabulary(environment, language, sandbox)
    values |= {name: Absent("…") for pattern in rule.patterns() for name in pattern.names}
    values |= {name: Absent(texts[language]) for name, texts in wording.general.items()}
    values |= {name: value for name, value in match.values.items() if not _UNFILLED.search(value)}
    if wording.verbatim:
        title, advice = wording.title[language], Advice(wording.advice[language], "", ())
    else:
        title = sandbox.render_text(wording.title[language], values)
        advice = parse_advice(sandbox.render_text(wording.advice[language], values))
    situation = situation_of(rule, environment, report)
    pieces = Pieces(environment, language, sandbox)
    advice = replace(advice, steps=tuple(fitted(advice.steps, situation, pieces)))
    attempts = Attempts(report) if report else None
    progress = progress_of(advice, attempts, match) if attempts else Progress(advice.steps)
    return Finding(
        rule=rule.id,
        kind=rule.kind,
        label=rule.label,
        confidence=match.confidence,
        title=Markdown(" ".join(title.split())),
        cause=Markdown(advice.opening),
        steps=Markdown("\n\n".join(filter(None, (advice.middle, *progress.paragraphs(pieces, language))))),
        script=sandbox.render_text(wording.script, values) if "{%" in wording.script else wording.script,
        ask=fitted_request(sandbox.render_text(wording.ask.get(language, ""), values), situation),
        quote=_quote(match),
        assumed=tuple(map(str, match.assumed)),
        sources=wording.sources,
        origin=origin,
        docs=Markdown(wording.docs.get(language, "")),
        by_likeness=match.by_likeness,
        exhausted=progress.is_exhausted,
        known=bool(attempts and match.by_likeness and rule.kind == "answer" and attempts.done(advice.opening)),
    )


def _without_remark(message: str, evidence: str) -> str:
    """Cuts the Chinese sentence with which a reporter goes on after the message."""
    remark = _REMARK.search(message, message.find(evidence) + len(evidence)) if evidence in message else None
    return message[: remark.start()] if remark else message


def _quote(match: Match) -> str:
    """The error's first line, or the part of its message around the matched words."""
    if match.error is None or match.rule.kind == "answer":
        return ""
    headline, text, evidence = (redact(part) for part in (match.error.headline, match.error.text, match.evidence))
    headline, text = (_without_remark(part, evidence) for part in (headline, text))
    if evidence[:20] in headline[:_QUOTE_LIMIT]:
        end = text.find(evidence) + len(evidence)
        return shorten(text[:end] if end > len(headline) else headline, _QUOTE_LIMIT)
    start = text.find(evidence[:20])
    if start < 0:
        return shorten(evidence, _QUOTE_LIMIT)
    return shorten(text if start < 120 else f"…{text[start:]}", _QUOTE_LIMIT)
