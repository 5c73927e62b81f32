"""Trains the model of tried steps on `rules/tried.txt`. Needs the `dev` extra."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from bot.authoring.posts import read_posts
from bot.authoring.store import matrix_of, write
from bot.reply.finding import word
from bot.reply.markdown import Sandbox
from bot.reply.paraphrase import RAREST, all_terms, features, terms
from bot.reply.steps import Advice, parse_advice
from bot.report.report import read_report
from bot.report.text import HAS_CJK, plain
from bot.rules.match import find_matches
from bot.rules.model import LANGUAGES, Phrasings, Rule
from bot.rules.ruleset import Rules
from bot.rules.shared import example_lines

_STRIDE = 3
"""One in this many lines of the invented posts is learnt from."""
_COMMON = 60
"""A word that the steps of this many rules have does not tie a line to any of them."""


class Example(NamedTuple):
    rule: str
    done: frozenset[int]
    """The numbers of the steps that it tells of."""
    line: str

    @property
    def language(self) -> str:
        return "zh" if HAS_CJK.search(self.line) else "en"


class Case(NamedTuple):
    """A rule as it is worded for its first example."""

    error: str
    advice: Mapping[str, Advice]


def read_examples() -> list[Example]:
    return [
        Example(rule, frozenset(map(int, numbers.split(","))) - {0}, plain(line).lower())
        for rule, numbers, line in example_lines("tried.txt", 3)
    ]


def cases_of(examples: Sequence[Example], rules: Rules) -> dict[str, Case]:
    sandbox = Sandbox({})
    return {name: _case(rules[name], sandbox) for name in dict.fromkeys(example.rule for example in examples)}


def _case(rule: Rule, sandbox: Sandbox) -> Case:
    report = read_report("", rule.node.get("examples").get("match").sequence()[0].text())
    match = find_matches(report, Rules.of([rule]))[0]
    advice = {language: word(match, report.environment, language, sandbox).advice for language in LANGUAGES}
    return Case(match.error.text if match.error else "", {key: parse_advice(text) for key, text in advice.items()})


def learnt_from(examples: Sequence[Example]) -> Phrasings:
    """Its digest changes with the examples and with the way that features are found, but not with a rule's advice."""
    advice = Advice("", "", ("Install it.",))
    found = (features(example.line, advice.steps[0], advice, "", len) for example in examples)
    described = (
        f"{example.rule} {sorted(example.done)} {sorted(each)}" for example, each in zip(examples, found, strict=True)
    )
    return Phrasings((*described, *_ordinary_lines()))


def train_tried(examples: Sequence[Example], cases: Mapping[str, Case], path: Path) -> None:
    from sklearn.linear_model import LogisticRegression

    as_written = learnt_from(examples)
    examples = [*examples, *_about_something_else({example.rule: cases[example.rule] for example in examples})]
    steps = [step for case in cases.values() for advice in case.advice.values() for step in advice.steps]
    rarity = _rarities([*steps, *(example.line for example in examples)])
    vectors, wanted = [], []
    for example in examples:
        error, advice = cases[example.rule].error, cases[example.rule].advice[example.language]
        for number, step in enumerate(advice.steps, 1):
            vectors.append(features(example.line, step, advice, error, lambda term: rarity.get(term, RAREST)))
            wanted.append(number in example.done)
    matrix, names = matrix_of(vectors)
    fitted = LogisticRegression(C=5, solver="liblinear", random_state=0).fit(matrix, wanted)
    write(path, {"tried": as_written}, [fitted], dict.fromkeys(names, RAREST) | rarity)


def _about_something_else(cases: Mapping[str, Case]) -> list[Example]:
    """Most lines of a real report tell of no step, though they have a step's words.

    So lines of ordinary posts serve as such examples, each for the rule whose steps it is most like.
    """
    rules_with: dict[tuple[str, str], list[str]] = defaultdict(list)
    for rule, case in cases.items():
        for language, advice in case.advice.items():
            for term in all_terms(advice.steps):
                rules_with[language, term].append(rule)
    found = []
    for example in (Example("", frozenset(), plain(line).lower()) for line in _ordinary_lines()):
        likeness: dict[str, float] = defaultdict(float)
        for rules in (rules_with[example.language, term] for term in sorted(terms(example.line))):
            for rule in rules if len(rules) < _COMMON else ():
                likeness[rule] += math.log(len(cases) / len(rules))
        if likeness:
            found.append(example._replace(rule=max(likeness, key=likeness.__getitem__)))
    return found


def _ordinary_lines() -> list[str]:
    return [line for post in read_posts("invented.txt") for line in (post.title, post.prose) if line][::_STRIDE]


def _rarities(texts: Sequence[str]) -> dict[str, float]:
    counts = Counter(term for text in texts for term in sorted(terms(text)))
    found = {term: max(0, math.log(len(texts) / count) - 2) for term, count in counts.items()}
    return {term: round(value, 2) for term, value in found.items() if value < RAREST}
