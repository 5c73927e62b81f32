"""Tells whether a report shows that a step has been done already.

A step is known by its first sentence: by the settings, installs and code in its spans.
"""

from __future__ import annotations

import re
from functools import cached_property
from itertools import count

from bot.base.lazy import regex
from bot.reply.deeds import PROPOSED, VERBS, asserted, deeds, names
from bot.reply.steps import SPAN, sentences
from bot.report.prose import own_words
from bot.report.report import Report
from bot.report.versions import package_name
from bot.rules.versions import Range

_FLAGS = re.ASCII | re.IGNORECASE
_LINES = 2000
_NOT_AN_INSTRUCTION = regex(
    r"\b(?:if|when|remove|delete|drop|not|never|instead of|without|unless|check|default|reinstall)\b"
    r"|如果|若|删|去掉|移除|不要|不能|不是|不再|检查|确认|默认|重装|重新安装",
    _FLAGS,
)
_CONDITION = regex(r"^(?:(?:If|Unless|When|With|On|In|For) [^,]*, |[^，]*(?:时|的话)，|(?:如果|若)[^，]*，)")
_FURTHER = regex(r"(?:\b(?:and|then)\b|并|再|然后|同时)(?! ?(?:restart|重启))")
_ALTERNATIVE = regex(r"\bor\b|或|[(（;；]")
_SETTING = regex(
    r"(?<![\w.\"'\[-])(?:--)?([A-Za-z][\w.]*_[\w.]*|[a-z]+(?:-[a-z]+){1,5}|[A-Z][A-Z\d]{3,}|device|lang|^[a-z]+(?=: ))"
    r" ?(?:=|: | (?=True|False))\s?[\"']?([\w.:/-]+)"
)
_CALL = regex(r"[A-Za-z]\w+\(")
_INSTALL = regex(r"\b(?:pip3?|conda|apt|apt-get|yum|dnf) install (.*)")
_REQUIREMENT = regex(
    r"(?<!\S)[\"']?([A-Za-z][\w.-]*(?:\[[\w,-]+\])?)((?:(?:==|[<>]=?)\d{1,9}(?:\.\d{1,9})*(?:,|\b(?!\.)))*)[\"']?(?!\S)"
)
_OPTION_WITH_VALUE = regex(r" -[ifcr] \S+")
_BOUND = regex(r"[<>=]+[\d.]+")
_NAME = regex(r"[A-Za-z][\w.]*_\w+")
_RELEASE = regex(r"(?<![\w.])v?(\d{1,9}(?:\.\d{1,9})+)", re.ASCII)
_AMOUNT = regex(r"(\d{1,9}(?:\.\d{1,9})?)([a-z]?)b?")
_BECOMES = r"(?:[\"'\]]* ?[=: ] ?[\"']?|[^\da-z]{0,8}[到成为至] ?| to )"
_CODE = regex(r"(?!import |from )[\w.]+(?:\(\w|\[\w+:| = | [\w/-])")
"""A statement or command. An import is not one, since a step is about where it stands."""
_SPELLING = regex(r" 2>\S+|[\s\"']")
_EVERY = regex(r"\b(?:all|every|both)\b|全|都|所有|两个包", _FLAGS)
_PACKAGES = regex(r"\bpackages\b|包(?![含括装])", _FLAGS)
_CHECKS = regex(r"\b(?:check|verify|confirm)\b|检查|确认", _FLAGS)
_VARIABLE = regex(r"(?:export |set )?([A-Z][A-Z\d_]{3,})(?:=[/$~].*)?")
"""An environment variable, alone or with a path that only stands for the reporter's own."""
_CHANGES_VERSION = regex(r"\d|grad|back|old|new|match|pin|升|降|退|换|改|新|旧|版", _FLAGS)
_COMMENT = regex(r" # .*")


class Attempts:
    """What one report shows of the things that its author has done."""

    def __init__(self, report: Report) -> None:
        self._report = report

    def done(self, step: str) -> list[str]:
        """What the report shows to be done, as Markdown. Empty unless that is all that the step asks."""
        first = sentences(step)[0].split("\n")[0]
        spans, numbers = SPAN.findall(first), count()
        outline = _CONDITION.sub("", SPAN.sub(lambda _: f"`{next(numbers)}`", first))
        return [f"`{span}`" for span in self._by_spans(outline, spans)]

    @cached_property
    def lines(self) -> list[str]:
        """The reporter's own lines. The report's `prose` has lost its paths, which a step may name."""
        return [passage.text for passage in self._report.passages[:200] if own_words("", [passage], ())]

    def _by_spans(self, outline: str, spans: list[str]) -> list[str]:
        lead, _, rest = outline.partition("`")
        if rest:
            first = spans[int(rest.partition("`")[0])]
            if self._was_undone(lead, first) or self._was_checked(lead, first):
                return [first]
        if _NOT_AN_INSTRUCTION.search(lead):
            return []
        # Where a step only says to install something that is missing, any release would have done.
        any_release = not _CHANGES_VERSION.search(SPAN.sub("", outline)) and self._lacks_a_module
        ways = [way for way in ("lower", "raise") if VERBS[way].search(outline)]
        way = ways[0] if len(ways) == 1 else ""
        if any(map(_INSTALL.search, spans)):  # Beside a command, a bare pin only says what to give it.
            spans = ["" if _REQUIREMENT.fullmatch(span) else span for span in spans]
        for alternative in _ALTERNATIVE.split(outline):
            if _NOT_AN_INSTRUCTION.search(alternative):
                continue
            verdicts = {
                span: self._is_done(re.sub(r"==[\d.]+", "", span) if any_release else span, way)
                for span in (spans[int(n)] for n in SPAN.findall(alternative))
            }
            if any(verdicts.values()) and False not in verdicts.values():
                return [span for span, is_done in verdicts.items() if is_done]
        return []

    def _told(self, kind: str, name: str) -> list[str]:
        return [deed for deed in self._deeds if names(deed, name) and VERBS[kind].search(deed)]

    def _was_undone(self, lead: str, span: str) -> bool:
        """Whether a step says to delete or reinstall the thing that the reporter deleted or reinstalled."""
        target = span.split()[-1].strip("\"'").lower().rstrip("/")
        kinds = [kind for kind in ("reinstall", "remove") if VERBS[kind].search(lead) and len(target) > 3]
        if "uninstall" in span or (_FURTHER.search(lead) and "remove" in kinds):
            return False
        ran = "remove" in kinds and any(names(line, "rm") and names(line, target) for line in self._shown)
        return ran or any(self._told(kind, target) for kind in kinds)

    def _was_checked(self, lead: str, span: str) -> bool:
        """Whether a step says to check something with a command that the report shows."""
        return bool(_CHECKS.search(lead) and span.startswith("python ") and self._is_done(span))

    def _is_done(self, span: str, way: str = "") -> bool | None:
        """None for a span that only names something. `way` is `lower` or `raise` if the step moves a number."""
        if "uninstall" in span:
            return self._is_uninstalled(_REQUIREMENT.findall(span.lower().partition("uninstall")[2]))
        if "--force-reinstall" in span:
            return False
        if install := _INSTALL.search(span):
            return self._is_installed(install[1])
        if (pin := _REQUIREMENT.fullmatch(span)) and pin[2]:
            return self._is_installed(span)
        if variable := _VARIABLE.fullmatch(span):
            assignment = rf"(?<![\w$]){variable[1].lower()}[\"'\]]* ?="
            return any(re.search(assignment, line) for line in self._shown) or (False if "=" in span else None)
        if _CALL.match(span) and "=" in span:  # The same setting in another call is often the very mistake.
            return any(span.lower().rstrip(")") in line for line in self._shown)
        if settings := _SETTING.findall(span):
            return all(self._is_set(name.rpartition(".")[2], value, way) for name, value in settings)
        if span.startswith("--"):
            return any(span.partition("=")[0].lower() in line for line in self._shown)
        if _NAME.fullmatch(span):
            return bool(way and self._told(way, span.rpartition(".")[2].lower())) or None
        if _CODE.match(span):
            code = _SPELLING.sub("", span.lower())
            return any(_SPELLING.sub("", line).endswith(code) for line in (*self._shown, *self._deeds))
        return False if " " in span else None

    def _is_set(self, name: str, value: str, way: str) -> bool:
        name, value = name.lower(), value.lower()
        assignment = rf"(?<!\w){re.escape(name)}{_BECOMES}([\w.:/-]*[\w/])"
        given = (found for line in self._shown if name in line for found in re.findall(assignment, line, re.ASCII))
        if any(_reaches(found, value, way) for found in given):
            return True
        feature = name.removeprefix("use_").removeprefix("enable_")
        return value in ("true", "false") and bool(self._told(value, feature) or self._told(value, name))

    def _is_uninstalled(self, wanted: list[tuple[str, str]]) -> bool:
        """Every package must have gone, since the one that is left may be the cause."""
        lines = [line for line in (*self._shown, *self._deeds) if "uninstall" in line or "卸" in line]
        gone = [any(names(line, name) for line in lines) for name, _ in wanted]
        return any(gone) and (all(gone) or any(map(_EVERY.search, lines)))

    def _is_installed(self, arguments: str) -> bool:
        upgrade = bool(re.search(r"(?:^| )(?:-U|--upgrade)\b", arguments))
        wanted = _REQUIREMENT.findall(_OPTION_WITH_VALUE.sub("", f" {arguments}"))
        if " -i " in arguments or " -f " in arguments:  # The version alone does not tell one build from another.
            return any(arguments.split()[-1].rstrip("/").lower() in line for line in self._shown)
        return bool(wanted) and all(self._has(name.lower(), bounds, upgrade) for name, bounds in wanted)

    def _has(self, name: str, bounds: str, upgrade: bool) -> bool:
        commands = [line for line in self._shown if "install " in line and "uninstall" not in line]
        named = rf"(?<![\w.-]){re.escape(name + bounds)}(?![\w\[=<>-])"
        if any(re.search(named, line) and (not upgrade or re.search(r" -u |--upgrade", line)) for line in commands):
            return True
        bare = name.partition("[")[0]
        if upgrade and not bounds.startswith(("<", "=")):
            return self._was_upgraded(bare)
        if not bounds:
            return bool(self._told("install", name))
        allowed = Range.parse(",".join(_BOUND.findall(bounds)))
        for deed in self._deeds if bare == name else ():
            # A release of three numbers that the step pins needs no name.
            releases = _RELEASE.findall(deed.partition(name)[2])[:2] if names(deed, name) else []
            if (releases and allowed.holds(releases[-1 if re.search("from|从", deed) else 0])) or (
                bounds.count(".") > 1 and names(deed, bounds.removeprefix("=="))
            ):
                return True
        version = self._report.environment.packages.get(package_name(name))
        return bare == name and allowed.holds(version) is True

    def _was_upgraded(self, name: str) -> bool:
        """By name, or among all the packages. An upgrade to a named release may have stopped short."""
        upgrades = (deed for deed in self._deeds if VERBS["upgrade"].search(deed) and not _RELEASE.search(deed))
        return any(names(deed, name) or (_EVERY.search(deed) and _PACKAGES.search(deed)) for deed in upgrades)

    @cached_property
    def _shown(self) -> list[str]:
        """The report's code, commands and prose, without errors, comments and the hints that programs print."""
        frames = (frame for error in self._report.errors[:5] for frame in error.frames[:4] if "File" not in frame)
        passages = [passage for passage in self._report.passages[:_LINES] if not passage.error]
        lines = [*(each.text if each.fenced else ",".join(asserted(each.text)) for each in passages), *frames]
        codes = (_COMMENT.sub("", line[:2000]).lower() for line in lines if not line.startswith("#"))
        return [code for code in codes if code and not PROPOSED.search(code)]

    @cached_property
    def _lacks_a_module(self) -> bool:
        return any("no module named" in error.text.lower() for error in self._report.errors)

    @cached_property
    def _deeds(self) -> list[str]:
        return [deed for line in self.lines for deed in deeds(line)]


def _reaches(given: str, wanted: str, way: str) -> bool:
    """Whether a value is the one that the step wants, or goes further the same way."""
    have, want = _AMOUNT.fullmatch(given), _AMOUNT.fullmatch(wanted)
    # A size with a unit is room to work in, so more will do.
    if not (have and want and have[2] == want[2] and (way or want[2])):
        return given == wanted
    return float(have[1]) <= float(want[1]) if way == "lower" else float(have[1]) >= float(want[1])
