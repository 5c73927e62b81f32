"""What reporters say about any one package: that they need it, refuse it, or cannot move it up or down.

The advice supplies the name. It is replaced by a mark in the reporter's sentences, so one set of patterns serves all.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from bot.base.lazy import linear_text, regex
from bot.reply.installs import INSTALL, REQUIREMENT, UPGRADE, range_of, requirements
from bot.reply.phrases import DOWN, END, UP, fixed, is_plain, needed, not_moved, not_run, refused
from bot.rules.versions import Range

_MARK = "¤"
_SPELLINGS = {
    "torch": r"(?:py)?torch|ultralytics",
    "paddlepaddle": r"paddle(?:paddle)?(?:-gpu)?|飞桨|框架|the framework",
    "onnxruntime": r"onnx(?: ?runtime)?",
    "opencv": r"opencv[a-z-]*|cv2",
}
_FIXED, _NOT_UP, _NOT_DOWN, _NEEDED, _REFUSED = (
    linear_text(pattern)
    for pattern in (fixed(_MARK), not_moved(_MARK, UP), not_moved(_MARK, DOWN), needed(_MARK), refused(_MARK))
)
_NOT_RUN = linear_text(not_run(_MARK))
_RELEASE = regex(
    rf"{_MARK}(?: (?:is |pinned |locked |must |has to |stay |at |to |on )+|[^ -~,。]{{0,8}} ?| )"
    r"([<>=]{0,2}) ?v?(\d{1,4}(?:\.\d{1,4}){0,3})(?:\.x)?(\+| or (?:later|newer)| ?及?以上)?"
)
_INSISTS = regex(r"need|require|must|mandatory|to stay|需要|要求|必须|只能|依赖|得用")
_DENIED = regex(r"(?:\b(?:not|no|never)|n't)(?: \w+)? $|[不没无未]有?再?$")
_FROM_PIP = regex(r"but you have|is incompatible|^\W*paddle\w* [\d.]+ (?:depends on|requires)")


@dataclass(frozen=True)
class Holdings:
    words: str = ""
    """The reporter's own, in lower case."""
    code: str = ""
    packages: Mapping[str, str] = field(default_factory=dict)

    def needs(self, name: str) -> bool:
        """By their word, or because their own code imports it."""
        spelling = _spelling(name)
        imports = re.search(rf"(?m)^(?:import|from) (?:{spelling})\b", self.code)
        return bool(imports or any(self._saying(_NEEDED, name)) or any(self._saying(_FIXED, name)))

    def refuses(self, name: str) -> bool:
        return any(self._saying(_REFUSED, name))

    def does_without(self, name: str) -> bool:
        """Said in the only sentence that names it."""
        return any(self._saying(_NOT_RUN, name)) and len(_named(name).findall(self.words)) == 1

    def rules_out(self, span: str) -> bool:
        """Whether a command or a pin brings in a package that is refused, or moves one that has to stay."""
        install = INSTALL.search(span)
        if not self.words or not (install or ((pin := REQUIREMENT.fullmatch(span)) and pin[2])):
            return False
        wanted = requirements(install[1] if install else span)
        upgrade = bool(UPGRADE.search(span))
        names = [(name.partition("[")[0], bounds) for name, bounds in wanted]
        return any(self.refuses(name) or self._would_move(name, bounds, upgrade) for name, bounds in names)

    def _would_move(self, name: str, bounds: str, upgrade: bool) -> bool:
        stays, not_up, not_down = (any(self._saying(pattern, name)) for pattern in (_FIXED, _NOT_UP, _NOT_DOWN))
        asked = self._asked(name, _NEEDED) or self._asked(name, _FIXED)
        if asked and bounds:
            return not _overlap(asked, range_of(bounds))
        have = self.packages.get(name) or self.packages.get(f"{name}-gpu")
        if bounds and range_of(bounds).holds(have):
            return False
        way = _way(bounds, have) or ("up" if upgrade else "")
        return (stays and bool(bounds or upgrade)) or (not_up and way == "up") or (not_down and way == "down")

    def _asked(self, name: str, pattern: re.Pattern[str]) -> Range | None:
        """The releases that will do. To use one is not to need it, so a sentence has to insist."""
        for sentence in self._saying(pattern, name):
            insists = pattern is _FIXED or _INSISTS.search(sentence)
            if insists and (found := _RELEASE.search(sentence)):
                operator = ">=" if found[3] else found[1] if found[1] in ("<", "<=", ">", ">=") else "=="
                return Range.parse(operator + found[2])
        return None

    def _saying(self, pattern: re.Pattern[str], name: str) -> Iterator[str]:
        """Each sentence that plainly says so of this package, from where it starts to say it."""
        named = _named(name)
        for sentence in END.split(self.words) if named.search(self.words) else ():
            marked, count = named.subn(_MARK, sentence)
            found = count and not _FROM_PIP.search(sentence) and pattern.search(marked)
            if found and is_plain(marked, *found.span()) and not _DENIED.search(marked[: found.start()]):
                yield marked[found.start() :]


def _named(name: str) -> re.Pattern[str]:
    return re.compile(rf"`?(?<![a-z_.-])(?:{_spelling(name)})(?![a-z_-])`?")


def _spelling(name: str) -> str:
    return _SPELLINGS.get(name.partition("-")[0], re.escape(name))


def _way(bounds: str, have: str | None) -> str:
    """Which way the bounds lead from the installed release. Empty where that cannot be told."""
    if not bounds.startswith("=="):
        return {"<": "down", ">": "up", "": ""}[bounds[:1]]
    return {True: "up", False: "down", None: ""}[Range.parse(f"<{bounds[2:]}").holds(have)]


def _overlap(one: Range, other: Range) -> bool:
    """Two ranges that share a release share one at or just beside one of their bounds."""
    edges = [(*numbers, 0, 0)[: max(3, len(numbers))] for _, numbers in (*one.bounds, *other.bounds)]
    releases = ["0.0.0", *(".".join(map(str, (*edge[:-1], edge[-1] + step))) for edge in edges for step in (0, 1))]
    return any(one.holds(release) and other.holds(release) for release in releases)
