"""Finds the topic that a report's own words are most like, if it is like enough to speak.

`docs/accuracy.md` tells how the numbers here were chosen.
"""

from __future__ import annotations

from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

from bot.likeness.features import blended, cosine
from bot.likeness.model import builtin_model
from bot.likeness.synonyms import Synonyms
from bot.report.report import Report
from bot.report.subject import Subject
from bot.rules.conditions import is_fixed
from bot.rules.match import Match, guard
from bot.rules.model import Phrasings
from bot.rules.pattern import Haystack
from bot.rules.ruleset import Rules

_RIVAL, _INTENT = 0.4, 0.2
"""What counts against a topic: the score of the next topic that the facts allow, and the best score of an intent."""
_FACTS = 0.25
"""What a topic gains where the report shows the hardware, release or code that its rule insists on."""
_LEAD = 0.1
"""Two topics that are closer than this are often opposites, such as joining boxes and parting them."""
ENOUGH = 0.55
"""The likeness at which the bot speaks. `python -m benchmarks.topics` cross-validates it."""
_CANDIDATES, _HOPELESS = 6, -1.0
"""How many of the best topics are checked against the facts, and the score below which none is."""
_CLOSE, _CLOSE_WITH_WORDS = 0.5, 0.3
"""The cosine that a phrasing needs when the model was not trained on it."""


class Candidate(NamedTuple):
    likeness: float
    matches: list[Match]
    """Those of the topic's own rule, and of the rules that name it under `same_as`."""


def recognise(report: Report, rules: Rules) -> list[Match]:
    """The matches of one topic. A repository's own topics come before the built-in ones."""
    if not (report.subject.title or report.subject.body) or not any(each.phrasings for each in rules.entries.values()):
        return []
    text = Haystack(report.text)
    for topic in _close_topics(report.subject, rules):
        if matches := _matches(topic, report, text, rules):
            return matches
    best = likeliest(report, rules)
    return best.matches if best and best.likeness >= ENOUGH else []


def likeliest(report: Report, rules: Rules) -> Candidate | None:
    """The trained topic that the facts allow, with its lead over the other readings of the report."""
    scores, text = builtin_model().score(report.subject.title, report.subject.body), Haystack(report.text)
    topics = (name for name in scores if name in rules.entries and scores[name] > _HOPELESS)
    allowed = [
        Candidate(scores[topic] + _FACTS * any(match.on_facts for match in matches), matches)
        for topic in nlargest(_CANDIDATES, topics, key=scores.__getitem__)
        if (matches := _matches(topic, report, text, rules))
    ]
    if not allowed:
        return None
    best, *others = sorted(allowed, key=lambda candidate: -candidate.likeness)
    rival = others[0].likeness if others else _HOPELESS
    if best.likeness - rival < _LEAD:
        return None
    intent = max(score for name, score in scores.items() if name.startswith(":"))
    return best._replace(likeness=best.likeness - _RIVAL * rival - _INTENT * intent)


def _matches(topic: str, report: Report, text: Haystack, rules: Rules) -> list[Match]:
    names = [name for name, entry in rules.entries.items() if topic in (name, entry.same_as)]
    return [match for name in names for match in gated(name, topic, report, text, rules)]


def gated(name: str, topic: str, report: Report, text: Haystack, rules: Rules) -> Iterator[Match]:
    """A rule's matches for a topic, where the report's facts and code allow them."""
    rule, environment = rules[name], report.environment
    for clause in () if is_fixed(rule.fixed_in, environment) else rule.clauses:
        if (
            (clause.same_as or (clause.phrasings and name)) == topic
            and all(condition.holds(environment) is not False for condition in clause.when)
            and all(condition.holds(environment) for condition in clause.requires)
            and (values := guard(clause.report, clause.report_none, text)) is not None
        ):
            on_facts = bool(clause.report) or any(condition.subject != "product" for condition in clause.requires)
            yield Match(rule, values, patterns=clause.report, by_likeness=True, on_facts=on_facts)


def _close_topics(subject: Subject, rules: Rules) -> list[str]:
    """Among those that the model was not trained on, the closest first."""
    trained = builtin_model().digests
    untrained = [name for name, entry in rules.entries.items() if entry.phrasings not in ("", trained.get(name))]
    close = {name: _closeness(subject, phrasings) for name in untrained if (phrasings := rules[name].phrasings)}
    return sorted(filter(close.get, close), key=lambda name: -close[name])


def _closeness(subject: Subject, phrasings: Phrasings) -> float:
    """The cosine of the nearest phrasing, or 0 if that is too far, or a near-miss is nearer."""
    if len(Synonyms(phrasings.words).touched(f"{subject.title}\n{subject.body}")) < len(phrasings.words):
        return 0
    model = builtin_model()
    title, body = model.vector(subject.title), model.vector(subject.body)
    views = (title, body, blended(title, body))
    like, unlike = (
        max((cosine(model.vector(text), view) for text in texts for view in views), default=0)
        for texts in (phrasings.like, phrasings.unlike)
    )
    return like if like > unlike and like >= (_CLOSE_WITH_WORDS if phrasings.words else _CLOSE) else 0
