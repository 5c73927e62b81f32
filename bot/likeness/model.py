"""The trained model: a linear score for each topic and each intent. `bot.authoring.train` writes it.

It is an SQLite file, so that a run reads only the few hundred rows that its report needs.
"""

from __future__ import annotations

import json
import sqlite3
from array import array
from collections.abc import Collection, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path

from bot.likeness.features import UNSEEN, Vector, post_vector, terms, weighted
from bot.likeness.synonyms import Synonyms

PATH = Path(__file__).with_name("model.sqlite")
SCALE = 1000
"""Weights are stored as whole thousandths."""
SCHEMA = """
CREATE TABLE classes (name TEXT, digest TEXT, bias REAL);
CREATE TABLE lessons (digest TEXT, synonyms TEXT);
CREATE TABLE features (name TEXT PRIMARY KEY, rarity REAL, weights BLOB) WITHOUT ROWID;
"""
Scores = Mapping[str, float]
"""By class. Above 0 is a likely yes, and -1 a clear no. The name of an intent starts with a colon."""


def features_of(text: str, synonyms: Synonyms) -> set[str]:
    return terms(text) | {f"={number}" for number in synonyms.touched(text)}


class Model:
    def __init__(self, path: Path) -> None:
        self._database = sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True, check_same_thread=False)
        rows = self._database.execute("SELECT * FROM classes ORDER BY rowid").fetchall()
        self.digests: dict[str, str] = {name: digest for name, digest, _ in rows}
        """For each class, a digest of the phrasings that it was trained on."""
        self._biases = [bias * SCALE for _, _, bias in rows]
        self.score = lru_cache(2)(self._score)
        """The intent and the topic of a report are read from the same scores."""

    def _score(self, title: str, body: str) -> Scores:
        parts = features_of(title, self._synonyms), features_of(body, self._synonyms)
        rows = self._rows(parts[0] | parts[1])
        return self._totals(post_vector(*parts, {name: rarity for name, (rarity, _) in rows.items()}), rows)

    @cached_property
    def _synonyms(self) -> Synonyms:
        return Synonyms(json.loads(self._database.execute("SELECT synonyms FROM lessons").fetchone()[0]))

    @property
    def learnt_from(self) -> str:
        """A digest of all that the model was trained on."""
        return str(self._database.execute("SELECT digest FROM lessons").fetchone()[0])

    def weigh(self, vector: Vector) -> dict[str, float]:
        """Each class's score for features that the caller has found."""
        return self._totals(vector, self._rows(vector))

    def _totals(self, vector: Vector, rows: Mapping[str, tuple[float, bytes]]) -> dict[str, float]:
        totals = list(self._biases)
        for name, value in vector.items():
            pairs = array("h", rows[name][1] if name in rows else b"")
            for index, weight in zip(pairs[::2], pairs[1::2], strict=True):
                totals[index] += weight * value
        return {name: total / SCALE for name, total in zip(self.digests, totals, strict=True)}

    def vector(self, text: str) -> Vector:
        """For comparing texts directly, where rare words must decide."""
        features = terms(text)
        rows = self._rows(features)
        return weighted(features, lambda name: (rows[name][0] if name in rows else UNSEEN) ** 2)

    def rarities(self, names: Collection[str]) -> dict[str, float]:
        """For those of the features that the model knows."""
        return {name: rarity for name, (rarity, _) in self._rows(names).items()}

    def _rows(self, names: Collection[str]) -> dict[str, tuple[float, bytes]]:
        query = "SELECT * FROM features WHERE name IN (SELECT value FROM json_each(?))"
        return {name: (rarity, blob) for name, rarity, blob in self._database.execute(query, [json.dumps([*names])])}


@cache
def builtin_model() -> Model:
    return Model(PATH)
