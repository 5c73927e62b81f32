"""Trains the likeness model, which scores each topic and each intent. Needs the `dev` extra."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from bot.authoring.lessons import Example, Lessons
from bot.authoring.store import matrix_of, write
from bot.likeness.features import post_vector
from bot.likeness.model import features_of
from bot.likeness.synonyms import Synonyms
from bot.report.environment import Environment
from bot.rules.conditions import CHOICES
from bot.rules.model import Clause
from bot.rules.ruleset import Rules


def rivals_of(rules: Rules) -> Callable[[str, str], bool]:
    """Tells whether two classes can meet on one report, which twins such as slow OCR and slow VL cannot."""
    products: dict[str, set[str | None]] = {}
    for rule in rules.values():
        for clause in (clause for clause in rule.clauses if clause.is_by_likeness):
            products.setdefault(clause.same_as or rule.id, set()).update(_products(clause))
    return lambda one, other: not (one in products and other in products and products[one].isdisjoint(products[other]))


def _products(clause: Clause) -> Iterator[str | None]:
    when, requires = ([item for item in items if item.subject == "product"] for items in (clause.when, clause.requires))
    for product in (None, *CHOICES["product"]):
        environment = Environment(product=product)
        if all(item.holds(environment) is not False for item in when) and all(i.holds(environment) for i in requires):
            yield product


def train(lessons: Lessons, can_meet: Callable[[str, str], bool], path: Path) -> None:
    from sklearn.svm import LinearSVC

    examples, synonyms = list(lessons.examples()), Synonyms(lessons.synonyms)
    features = [(features_of(each.title, synonyms), features_of(each.body, synonyms)) for each in examples]
    counts = Counter(name for title, body in features for name in title | body)
    # A feature of one example alone adds nothing to the accuracy, and there are more of those than of all others.
    rarity = {name: 1 + math.log((1 + len(features)) / (1 + count)) for name, count in counts.items() if count > 1}
    matrix, names = matrix_of(post_vector(title, body, rarity) for title, body in features)
    fitted = []
    for name in lessons.classes:
        rivals = {other for other in lessons.classes if can_meet(name, other)}
        rows = [row for row, example in enumerate(examples) if _bears_on(example, name, rivals)]
        wanted = [examples[row].label == name for row in rows]
        weights = [examples[row].weight for row in rows]
        fitted.append(LinearSVC(C=1.3, tol=0.01, random_state=0).fit(matrix[rows], wanted, sample_weight=weights))
    rarity = {name: rarity[name] for name in names}
    write(path, lessons.classes, fitted, rarity, digest=lessons.digest, synonyms=lessons.synonyms)


def _bears_on(example: Example, name: str, rivals: set[str]) -> bool:
    """Whether the example is known to be of the class, or known not to be."""
    return name in (example.label, example.unlike) or (example.label in rivals and name not in example.also)
