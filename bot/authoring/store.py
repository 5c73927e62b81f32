"""What the training of every model shares: the matrix that scikit-learn takes, and the file that a run reads."""

from __future__ import annotations

import json
import sqlite3
from array import array
from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from bot.likeness.features import Vector
from bot.likeness.model import SCALE, SCHEMA
from bot.likeness.synonyms import Groups
from bot.rules.model import Phrasings

_SMALLEST_WEIGHT = 0.04
"""Dropping the weights below this makes the file ten times smaller."""


def matrix_of(vectors: Iterable[Vector]) -> tuple[Any, list[str]]:
    """A sparse matrix, and the feature of each column."""
    from sklearn.feature_extraction import DictVectorizer

    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(vectors)
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    return matrix, vectorizer.feature_names_


def write(
    path: Path,
    classes: Mapping[str, Phrasings],
    fitted: list[Any],
    rarity: Mapping[str, float],
    *,
    digest: str = "",
    synonyms: Groups = (),
) -> None:
    weights = [array("h") for _ in rarity]
    for index, model in enumerate(fitted):
        for column in (abs(model.coef_[0]) >= _SMALLEST_WEIGHT).nonzero()[0]:
            weights[column].extend((index, round(model.coef_[0][column] * SCALE)))
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(SCHEMA)
        for (name, phrasings), model in zip(classes.items(), fitted, strict=True):
            database.execute("INSERT INTO classes VALUES (?, ?, ?)", (name, phrasings.digest, model.intercept_[0]))
        database.execute("INSERT INTO lessons VALUES (?, ?)", (digest, json.dumps(synonyms, ensure_ascii=False)))
        rows = zip(rarity, (round(value, 2) for value in rarity.values()), map(bytes, weights), strict=True)
        database.executemany("INSERT INTO features VALUES (?, ?, ?)", sorted(rows))
