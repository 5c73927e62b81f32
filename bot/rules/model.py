"""What a rule is. `docs/writing-rules.md` describes each field."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from bot.rules.conditions import Condition
from bot.rules.pattern import Pattern
from bot.yamlfile import Node

LANGUAGES = ("en", "zh")
KINDS = ("cause", "symptom", "notice")
NEEDS_INFO = "needs-info"
Translations = Mapping[str, str]


@dataclass(frozen=True)
class Clause:
    any: tuple[Pattern, ...] = ()
    all: tuple[Pattern, ...] = ()
    none: tuple[Pattern, ...] = ()
    text: tuple[Pattern, ...] = ()
    report: tuple[Pattern, ...] = ()
    report_none: tuple[Pattern, ...] = ()
    when: tuple[Condition, ...] = ()
    requires: tuple[Condition, ...] = ()


@dataclass(frozen=True)
class Wording:
    title: Translations
    advice: Translations
    ask: Translations
    general: Mapping[str, Translations]
    script: str


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    label: str
    kind: str
    confidence: str
    clauses: tuple[Clause, ...]
    supersedes: tuple[str, ...]
    standalone: bool
    wording: Wording
    sources: tuple[str, ...]
    node: Node
    """The file, for its examples and for the line of a fault."""

    def patterns(self) -> Iterator[Pattern]:
        for clause in self.clauses:
            yield from (*clause.any, *clause.all, *clause.none, *clause.text, *clause.report, *clause.report_none)


Rules = Mapping[str, Rule]
