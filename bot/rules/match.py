"""Finds the rules that hold for a report, and decides which of them speak."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, islice

from bot.report.errors import MESSAGE_LIMIT, Error
from bot.report.report import Report
from bot.report.shapes import quoted_from
from bot.rules.conditions import Condition, is_fixed
from bot.rules.model import Clause, Rule
from bot.rules.pattern import Haystack, Hit, Pattern
from bot.rules.ruleset import Rules

_HITS_A_PATTERN = 40
_NEARBY = 800
"""How many bytes either side of a message outside any traceback count as its context."""


@dataclass(frozen=True)
class Match:
    rule: Rule
    values: dict[str, str]
    error: Error | None = None
    """None for a match on `text` or on conditions alone."""
    evidence: str = ""
    """The words that the pattern matched."""
    assumed: tuple[Condition, ...] = ()
    position: int = 0
    in_title: bool = False
    patterns: tuple[Pattern, ...] = ()
    by_likeness: bool = False
    """Whether the reporter's words resemble the rule's phrasings."""
    on_facts: bool = False
    """Whether such a match also rests on hardware, a release or code that the rule insists on."""
    inexact: bool = False
    """Whether the words were read from a picture."""

    @property
    def confidence(self) -> str:
        """`certain` needs a line that a program printed."""
        return "likely" if self.assumed or self.inexact or not self.error else self.rule.confidence

    @property
    def is_described(self) -> bool:
        """Whether the report's words match, and not only its environment."""
        return bool(self.evidence or self.by_likeness)


class _Search:
    """A report, prepared once for all rules."""

    def __init__(self, report: Report) -> None:
        self.report = report
        pieces = [("\n" if passage.apart else " ") + passage.text for passage in report.passages]
        self.messages = Haystack("".join(pieces))
        self.starts = [0, *accumulate(len(piece.encode()) for piece in pieces)]
        self.whole = Haystack(report.text)
        self.live = self.whole if report.live_text is None else Haystack(report.live_text)
        self.title = Haystack("" if report.moved_on else report.title)
        self._contexts: dict[str, Haystack] = {}

    def matches(self, rule: Rule) -> Iterator[Match]:
        if rule.fixed_in and is_fixed(rule.fixed_in, self.report.environment):
            return
        for clause in rule.clauses:
            if clause.any:
                yield from self._on_errors(rule, clause)
            elif not clause.is_by_likeness and not self.report.is_request:
                yield from self._on_text(rule, clause)

    def _on_text(self, rule: Rule, clause: Clause) -> Iterator[Match]:
        if not all(condition.holds(self.report.environment) for condition in (*clause.when, *clause.requires)):
            return
        hits = [(pattern, hit) for pattern in clause.text if (hit := pattern.first(self.live))]
        if (hits or not clause.text) and (values := guard(clause.report, clause.report_none, self.whole)) is not None:
            if not hits:
                yield Match(rule, values, patterns=clause.report)
            for pattern, hit in hits:
                yield Match(rule, values | hit.values, evidence=hit.text, patterns=(pattern, *clause.report))

    def _on_errors(self, rule: Rule, clause: Clause) -> Iterator[Match]:
        environment = self.report.environment
        if any(condition.holds(environment) is False for condition in clause.when) or not all(
            condition.holds(environment) for condition in clause.requires
        ):
            return
        for pattern in clause.any:
            located = [(hit, self._error_at(hit)) for hit in islice(pattern.hits(self.messages), _HITS_A_PATTERN)]
            if not located or (shared := guard(clause.report, clause.report_none, self.whole)) is None:
                continue
            # A bare copy in the title or a sentence must not slip past a veto that the full error's frames raise.
            in_full = {hit.text.lower() for hit, error in located if error.frames}
            for hit, error in located:
                if not error.frames and hit.text.lower() in in_full:
                    continue
                if not _may_explain(rule, clause, pattern, error):
                    continue
                context = self._contexts.setdefault(error.context, Haystack(error.context))
                if (values := guard(clause.all, clause.none, context)) is not None:
                    yield Match(
                        rule,
                        shared | values | hit.values,
                        error,
                        hit.text,
                        tuple(condition for condition in clause.when if condition.holds(environment) is None),
                        hit.start,
                        bool(pattern.first(self.title)),
                        (pattern, *clause.all, *clause.report),
                    )
                    break

    def _error_at(self, hit: Hit) -> Error:
        """The error that a hit lies in. Outside any, the line is an error because a rule knows its words."""
        passages = self.report.passages
        index, last = (bisect_right(self.starts, at) - 1 for at in (hit.start, hit.start + len(hit.text.encode()) - 1))
        passage = passages[index]
        if error := next((spanned.error for spanned in passages[index : last + 1] if spanned.error), None):
            return error
        data = self.messages.data
        before = data[max(0, hit.start - _NEARBY) : hit.start].rpartition(b"\n")[2]
        context = (before + data[hit.start : hit.start + _NEARBY].partition(b"\n")[0]).decode(errors="ignore")
        offset = len(data[self.starts[index] + 1 : hit.start].decode(errors="ignore"))
        start = offset if offset > 300 else quoted_from(passage.text[:offset])
        line = passage.text[start : start + MESSAGE_LIMIT]
        text = line if hit.text in line else (passage.text[start:offset] + hit.text)[:MESSAGE_LIMIT]
        return Error(text, text, context=context, chain=-1 - index)


def _may_explain(rule: Rule, clause: Clause, pattern: Pattern, error: Error) -> bool:
    """An error outside Paddle needs a rule that looks at its frames, or names the package that raised it."""
    is_a_repositorys_own = rule.path.startswith(".github")  # Such a rule may be about any program.
    if error.outsider is None or clause.all or is_a_repositorys_own:
        return True
    return bool(error.outsider) and error.outsider in pattern.source.lower()


def guard(needed: Iterable[Pattern], vetoes: Iterable[Pattern], text: Haystack) -> dict[str, str] | None:
    """The values that `needed` captures, or None if one of them is absent or a veto is present."""
    values: dict[str, str] = {}
    for pattern in needed:
        if not (hit := pattern.first(text)):
            return None
        values = hit.values | values
    return None if any(pattern.first(text) for pattern in vetoes) else values


def find_matches(report: Report, rules: Rules) -> list[Match]:
    """Every way in which a rule holds, before any rule is weighed against another."""
    search = _Search(report)
    return [match for rule in rules.candidates(search.whole.vocabulary) for match in search.matches(rule)]


def beaten_by(rule: Rule, rules: Rules) -> set[str]:
    """The ids that a rule supersedes, directly or through others."""
    beaten: set[str] = set()
    pending = list(rule.supersedes)
    while pending:
        if (name := pending.pop()) not in beaten:
            beaten.add(name)
            pending += rules[name].supersedes if name in rules else ()
    return beaten


def standing(matches: Iterable[Match], rules: Rules) -> list[Match]:
    """One match for each rule that no other supersedes, best first."""
    best: dict[str, Match] = {}
    for match in sorted(matches, key=_rank):
        first = best.setdefault(match.rule.id, match)
        if match.error is first.error and match.values.keys() - first.values.keys():
            best[match.rule.id] = replace(first, values=match.values | first.values)
    beaten = {name for match in best.values() for name in beaten_by(match.rule, rules)}
    return [match for name, match in best.items() if name not in beaten]


def _rank(match: Match) -> tuple[bool, bool, bool, int, int, int, int, str]:
    """Errors before behaviour: the title's, then the fatal, then the earliest. For one, the better-supported rule."""
    chain = match.error.chain if match.error else 0
    # Lines that only a rule recognises (negative chains) yield to errors that announce themselves.
    order = chain if chain >= 0 else 10**9 - chain
    letters = len(re.sub(r"\W", "", match.evidence))
    return (
        match.error is None,
        not match.in_title,
        bool(match.error and (match.error.is_skipped or match.error.follows_skips)),
        order,
        len(match.assumed),
        -len(match.patterns),
        -letters,
        match.rule.id,
    )
