"""Trains the liveness model on `rules/liveness`. Needs the `dev` extra."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from bot.authoring.store import matrix_of, write
from bot.report.leaning import tidied
from bot.report.outline import ERROR
from bot.report.text import split_lines
from bot.report.wording import features
from bot.rules.model import Phrasings
from bot.rules.shared import builtin_folder, example_lines

_LEAST_SCALE = 0.3
"""That of a feature which is as common in one class as in the other."""


class Example(NamedTuple):
    kind: str
    """The name of its file."""
    title: str
    body: str

    @property
    def outline(self) -> str:
        parts = (" ".join(line.text for line in split_lines(part)) for part in (self.title, self.body))
        return tidied("\n".join(parts).lower())


def read_examples() -> list[Example]:
    return [
        Example(path.stem, title, body)
        for path in sorted((builtin_folder() / "liveness").glob("*.txt"))
        for title, body in example_lines(f"liveness/{path.name}", 2)
    ]


def learnt_from(examples: Sequence[Example]) -> Phrasings:
    """Its digest changes with the examples, and also with the way that their features are found."""
    return Phrasings(tuple(" ".join([example.kind, *sorted(features(example.outline))]) for example in examples))


def train_liveness(examples: Sequence[Example], path: Path) -> None:
    as_written = learnt_from(examples)
    examples = [*examples, *_with_the_error_last(examples)]
    vectors = [features(example.outline) for example in examples]
    counts = Counter(name for vector in vectors for name in vector)
    matrix, names = matrix_of({name: v for name, v in vector.items() if counts[name] > 1} for vector in vectors)
    kinds = dict(enumerate(example.kind for example in examples))
    dead = {row: kind in ("solved", "aside") for row, kind in kinds.items()}
    several = [row for row, example in enumerate(examples) if example.outline.count(ERROR) > 1]
    tasks = {
        "dead": dead,
        "solved": {row: kind == "solved" for row, kind in kinds.items() if dead[row]},
        "replaced": {row: kinds[row] == "replaced" for row in several},
        "background": {row: kinds[row] == "background" for row in several},
    }
    fitted = [_fit(matrix[[*task]], [*task.values()]) for task in tasks.values()]
    write(path, dict.fromkeys(tasks, as_written), fitted, dict.fromkeys(names, 1))


def _fit(matrix: Any, labels: list[bool]) -> Any:
    """Scales each feature by how lopsided it is between the classes, so that telling words outweigh a style."""
    import numpy as np
    from sklearn.svm import LinearSVC

    is_yes = np.array(labels)
    yes, no = (1 + matrix[rows].getnnz(axis=0) for rows in (is_yes, ~is_yes))
    scale = _LEAST_SCALE + abs(np.log(yes / yes.sum() / (no / no.sum())))
    model = LinearSVC(C=2, random_state=0).fit(matrix.multiply(scale).tocsr(), labels)
    model.coef_ *= scale
    return model


def _with_the_error_last(examples: Sequence[Example]) -> list[Example]:
    """A remark means the same above a log as below it, so the model must not learn that a log at the end is live."""
    return [
        example._replace(body=f"{example.body.replace(ERROR, '')} {ERROR}")
        for example in examples
        if example.body.count(ERROR) == 1 and (example.kind == "solved" or example.body.startswith(ERROR))
    ]
