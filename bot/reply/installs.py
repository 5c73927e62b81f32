"""Reads the packages that a step's command installs, and tells whether a report shows them to be there."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from bot.base.lazy import regex
from bot.reply.deeds import VERBS, names
from bot.report.versions import package_name
from bot.rules.versions import Range

_FLAGS = re.ASCII | re.IGNORECASE
INSTALL = regex(r"\b(?:pip3?|conda|apt|apt-get|yum|dnf) install (.*)")
REQUIREMENT = regex(
    r"(?<!\S)[\"']?([A-Za-z][\w.-]*(?:\[[\w,-]+\])?)((?:(?:==|[<>]=?)\d{1,9}(?:\.\d{1,9})*(?:,|\b(?!\.)))*)[\"']?(?!\S)"
)
UPGRADE = regex(r"(?:^| )(?:-U|--upgrade)\b", _FLAGS)
_OPTION_WITH_VALUE = regex(r" (?:-[ifcr]|--index-url) \S+")
_BOUND = regex(r"[<>=]+[\d.]+")
_RELEASE = regex(r"(?<![\w.])v?(\d{1,9}(?:\.\d{1,9})+)", re.ASCII)
_EVERY = regex(r"\b(?:all|every|both)\b|全|都|所有|两个包", _FLAGS)
_PACKAGES = regex(r"\bpackages\b|包(?![含括装])", _FLAGS)
_ADDS = regex(r"(?<!un)install |\b(?:uv|poetry|pdm) add ")
_ASKS_FOR = r"(?<![\w.-]){name}(?:\[([\w, -]+)\])?((?: ?(?:==|[<>]=?) ?[\d.]*\d,?)*)(?![\w\[=<>-])"
_ALL_EXTRAS = {"all", "base"}


def requirements(arguments: str) -> list[tuple[str, str]]:
    """Each package with its extras, and its bounds."""
    return REQUIREMENT.findall(_OPTION_WITH_VALUE.sub("", f" {arguments}").lower())


def range_of(bounds: str) -> Range:
    return Range.parse(",".join(_BOUND.findall(bounds)) or "*")


class Installs:
    """`shown` is the report's code and commands, and `deeds` what the reporter tells of, both in lower case."""

    def __init__(self, shown: Sequence[str], deeds: Sequence[str], packages: Mapping[str, str]) -> None:
        self._shown, self._deeds, self._packages = shown, deeds, packages

    def removed(self, arguments: str) -> bool:
        """Every package must have gone, since the one that is left may be the cause."""
        lines = [line for line in (*self._shown, *self._deeds) if "uninstall" in line or "卸" in line]
        gone = [any(names(line, name) for line in lines) for name, _ in requirements(arguments)]
        return any(gone) and (all(gone) or any(map(_EVERY.search, lines)))

    def added(self, arguments: str) -> bool:
        wanted = requirements(arguments)
        # The version alone does not tell one index's build from another's.
        if " -i " in arguments or (" -f " in arguments and "-gpu" in arguments):
            index = "/".join(arguments.split()[-1].rstrip("/").lower().split("/")[-2:])
            return any(index in line for line in self._shown)
        upgrade = bool(UPGRADE.search(arguments))
        return bool(wanted) and all(self._has(name, bounds, upgrade) for name, bounds in wanted)

    def _has(self, name: str, bounds: str, upgrade: bool) -> bool:
        bare = name.partition("[")[0]
        if self._was_asked_for(name, bounds, upgrade):
            return True
        if upgrade and not bounds.startswith(("<", "=")) and self._was_upgraded(bare):
            return True
        version = self._packages.get(package_name(name)) if bare == name else None
        if not bounds:
            told = any(names(deed, name) and VERBS["install"].search(deed) for deed in self._deeds)
            return not upgrade and bool(told or version)
        allowed = range_of(bounds)
        for deed in self._deeds if bare == name else ():
            # A release of three numbers that the step pins needs no name.
            releases = _RELEASE.findall(deed.partition(name)[2])[:2] if names(deed, name) else []
            if (releases and allowed.holds(releases[-1 if re.search("from|从", deed) else 0])) or (
                bounds.count(".") > 1 and names(deed, bounds.removeprefix("=="))
            ):
                return True
        return allowed.holds(version) is True

    def _was_asked_for(self, name: str, bounds: str, upgrade: bool) -> bool:
        """By a command, or by a line of a requirements file. A wider extra and a narrower pin will do."""
        bare, _, extra = name.rstrip("]").partition("[")
        pattern = _ASKS_FOR.replace("{name}", re.escape(bare))
        for line in (line for line in self._shown if bare in line):
            is_command = _ADDS.search(line) and (not upgrade or UPGRADE.search(line))
            is_listed = not upgrade and (bounds or extra) and re.fullmatch(pattern, line.strip("\"', "))
            for extras, given in re.findall(pattern, line) if is_command or is_listed else ():
                has_extra = not extra or {extra, *_ALL_EXTRAS} & set(re.split(", ?", extras))
                given = given.replace(" ", "").rstrip(",")
                is_within = given.startswith("==") and range_of(bounds).holds(given[2:])
                if has_extra and (given == bounds or (not upgrade and (not bounds or is_within))):
                    return True
        return False

    def _was_upgraded(self, name: str) -> bool:
        """By name, or among all the packages. An upgrade to a named release may have stopped short."""
        upgrades = (deed for deed in self._deeds if VERBS["upgrade"].search(deed) and not _RELEASE.search(deed))
        return any(names(deed, name) or (_EVERY.search(deed) and _PACKAGES.search(deed)) for deed in upgrades)
