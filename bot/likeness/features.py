"""Turns text into the weighted features that likeness is measured in."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import pairwise

from bot.base.lazy import regex

Vector = dict[str, float]

_ENGLISH = regex(r"[a-z][a-z0-9+]*|[0-9]{2,}[a-z]*")
_ENDING = regex(r"(?<=[a-z]{3})(?:ing|ed|es|s|e)$")
_CHINESE = regex("[\u4e00-\u9fff]+")
_PRODUCT = regex(
    r"(?:paddle[ _-]?)?(?:ocr[ _-]?|(?<![a-z]))vl(?![a-z])|(?:pp[ _-]?)?structure[ _-]?v?[23]|pp[ _-]?structure"
    r"|paddle[ _-]?(?:ocr|x|paddle|vl)|pp[ _-]?ocr(?:[ _-]?v\d)?"
)
"""A product's name says nothing of the question. The report's facts take care of it."""
_NO_ERROR = regex(
    r"(?:没有?|不会?|未|无)(?:任何|出现|提示)?(?:报错|错误|异常)"
    r"|\b(?:no|without|n[o']t \w+ any) (?:any )?(?:error|exception)s?"
)
"""It says the opposite of its last word, so it becomes a word of its own."""
_BODY_WEIGHT = 0.8
"""A title of a few words counts for more than a whole body, since it usually carries the question."""
UNSEEN = 9.0
"""The rarity of a word that the model does not know."""
_DOUBT = 15


def grams(text: str) -> set[str]:
    """English stems and Chinese characters, alone and in pairs."""
    text = _NO_ERROR.sub(" noerror ", _PRODUCT.sub(" ", text.lower()))
    stems = [stem(word) for word in _ENGLISH.findall(text)]
    found = {*stems, *map(" ".join, pairwise(stems))}
    for run in _CHINESE.findall(text):
        found.update(run, map("".join, pairwise(run)))
    return found


def terms(text: str) -> set[str]:
    """Without the pairs of English words, which seldom recur in a question."""
    return {gram for gram in grams(text) if " " not in gram}


def stem(word: str) -> str:
    return _ENDING.sub("", word) if word.isascii() else word


def weighted(features: Iterable[str], rarity: Callable[[str], float]) -> Vector:
    return _unit({feature: rarity(feature) for feature in features})


def blended(title: Vector, body: Vector) -> Vector:
    return _unit({name: title.get(name, 0) + _BODY_WEIGHT * body.get(name, 0) for name in title.keys() | body.keys()})


def post_vector(title: Collection[str], body: Collection[str], rarity: Mapping[str, float]) -> Vector:
    """It is shorter for a text of few words or of unknown ones, so that one familiar word does not decide."""
    vector: Vector = {}
    whole = math.hypot(bool(title), _BODY_WEIGHT * bool(body))
    for features, share in ((title, 1), (body, _BODY_WEIGHT)):
        length = math.hypot(_DOUBT, *sorted(rarity.get(name, UNSEEN) for name in features))
        for name in filter(rarity.__contains__, features):
            vector[name] = vector.get(name, 0) + share / whole * rarity[name] / length
    return vector


def cosine(one: Mapping[str, float], other: Mapping[str, float]) -> float:
    return sum(weight * other.get(name, 0) for name, weight in one.items())


def _unit(vector: Vector) -> Vector:
    length = math.hypot(*vector.values())
    return {name: weight / length for name, weight in vector.items() if weight}
