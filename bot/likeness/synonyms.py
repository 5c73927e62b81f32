"""Finds the groups of synonyms that a text has a word from. A group carries a meaning across wordings and languages."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

Groups = Sequence[Sequence[str]]


class Synonyms:
    def __init__(self, groups: Groups) -> None:
        self._by_opening: dict[str, list[tuple[str, int]]] = defaultdict(list)
        for number, group in enumerate(groups):
            for word in group:
                self._by_opening[word[:2]].append((word, number))

    def touched(self, text: str) -> set[int]:
        """The groups' numbers, for lower-case text. An English word counts only where one starts."""
        return {
            number
            for at, letter in enumerate(text)
            if not (letter.isascii() and "a" <= text[at - 1 : at] <= "z")
            for opening in (letter, text[at : at + 2])
            for word, number in self._by_opening.get(opening, ())
            if text.startswith(word, at)
        }
