"""Three-valued comparison of release numbers.

PEP 440 would not do: under it `3.0.0rc1` is neither `<3.0` nor `>=3.0`, and `2.6.1.post120` is not `==2.6.1`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

_BOUND = re.compile(r"\s*(<=|>=|==|!=|<|>)\s*(\d{1,9}(?:\.\d{1,9})*)(?:\.\*)?\s*")
_RELEASE = re.compile(r"\d{1,9}(?:\.\d{1,9})*")
_HOLDS = {"<": (-1,), "<=": (-1, 0), "==": (0,), "!=": (-1, 1), ">=": (0, 1), ">": (1,)}


def all_hold(answers: Iterable[bool | None]) -> bool | None:
    """False if any is false, otherwise None if any is unknown."""
    seen = set(answers)
    return False if False in seen else None if None in seen else True


@dataclass(frozen=True)
class Range:
    bounds: tuple[tuple[str, tuple[int, ...]], ...]

    @classmethod
    def parse(cls, text: str) -> Range:
        if text.strip() == "*":
            return cls(())
        bounds = []
        for part in text.split(","):
            if not (found := _BOUND.fullmatch(part)):
                raise ValueError(f"found {text!r}; expected a range such as '>=2.4,<3.0' or '==2.6'")
            bounds.append((found[1], _numbers(found[2])))
        return cls(tuple(bounds))

    def __str__(self) -> str:
        return ",".join(operator + ".".join(map(str, bound)) for operator, bound in self.bounds)

    def holds(self, version: str | None) -> bool | None:
        """None where the version is unknown, or too short to tell: "2.6" may or may not be `>=2.6.1`."""
        if not (found := _RELEASE.match(version or "")):
            return None
        return all_hold(_compare(_numbers(found[0]), operator, bound) for operator, bound in self.bounds)


def _numbers(release: str) -> tuple[int, ...]:
    return tuple(map(int, release.split(".")))


def _compare(version: tuple[int, ...], operator: str, bound: tuple[int, ...]) -> bool | None:
    gap = len(bound) - len(version)
    # A release with three numbers is complete; a shorter one stands for every release that begins with it.
    candidates = [(*version, *[filler] * gap)[: len(bound)] for filler in ((0, 10**9) if len(version) < 3 else (0,))]
    low, high = (((candidate > bound) - (candidate < bound)) for candidate in (candidates[0], candidates[-1]))
    answers = {order in _HOLDS[operator] for order in range(low, high + 1)}
    return answers.pop() if len(answers) == 1 else None
