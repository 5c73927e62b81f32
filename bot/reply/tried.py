"""Tells whether a report shows that a step has been done already.

A step is known by the settings, installs and code in the spans of its first sentence. Where that only looks at
something or states a goal, the second sentence has the remedy.
"""

from __future__ import annotations

import re
from functools import cached_property
from itertools import count

from bot.base.lazy import regex
from bot.reply.deeds import VERBS, deeds, names
from bot.reply.installs import INSTALL, REQUIREMENT, Installs
from bot.reply.shown import Shown, is_like
from bot.reply.steps import SPAN, sentences
from bot.report.prose import own_words
from bot.report.report import Report

_FLAGS = re.ASCII | re.IGNORECASE
_NOT_AN_INSTRUCTION = regex(
    r"\b(?:if|when|remove|delete|drop|not|never|instead of|without|unless|check that|default|reinstall)\b"
    r"|如果|若|删|去掉|移除|不要|不能|不是|不再|是否|默认|重装|重新安装",
    _FLAGS,
)
_CONDITION = regex(r"^(?:(?:If|Unless|When|With|On|In|For) [^,]*, |[^，]*(?:时|的话)，|(?:如果|若)[^，]*，)")
_FURTHER = regex(r"(?:\b(?:and|then)\b|并|再|然后|同时)(?! ?(?:restart|重启))")
_ALTERNATIVE = regex(r"\bor\b|或|[(（;；]")
_LEAVING_OUT = regex(r"(?:\bwithout|不要(?:通过|使?用|加)) `(\d+)`")
_LOOKS = regex(
    r"^(?:Print|Check|Confirm|Verify|Look|Find|List|See|Compare|Watch)\b|^先?(?:打印|检查|确认|查[看找]|列出|对比|比较)"
    r"|^[^`]*`(?:nvidia-smi|curl |python (?:-X \w+ )?-c )"
)
_DEPENDS = regex(r"(?:If|Otherwise)\b|如果|若|否则|[^，。]*(?:时|的话|则|就)")
_ON_FAILURE = regex(r"If (?:it|that) (?:fails|crashes)|[^，。]{0,10}(?:失败|崩溃|报错)")
_NAMES_THE_WAY = regex(r"[^`,，]*(?:\bis|[是为用:：]) ?`(?:python -m |uv )?pip install ")
"""As in "The last 2.x release is `pip install …`"."""
_RENAMES = regex(r"`([\w.-]{4,})` ?(?:to|with|becomes|改[成为]|改名为|替?换[成为]) ?`([\w.-]{4,})`")
_CONSTANT = regex(r"[a-z]\w+\.[A-Z][A-Z\d_]+")
_LIST = regex(r"(\w+): \[\.?/.*\]")
"""A list of the reporter's own paths."""
_ABSOLUTE = regex(r"absolute path|绝对路径")
_SETTING = regex(
    r"(?<![\w.\"'\[-])(?:--)?([A-Za-z][\w.]*_[\w.]*|[a-z]+(?:-[a-z]+){1,5}|[A-Z][A-Z\d]{3,}|device|lang|engine"
    r"|^[a-z]+(?=: ))"
    r" ?(?:=|: | (?=True|False))\s?[\"']?([\w.:/-]+)"
)
_CALL = regex(r"[A-Za-z][\w.]+\(")
_NAME = regex(r"[A-Za-z][\w.]*_\w+")
_AMOUNT = regex(r"(\d{1,9}(?:\.\d{1,9})?)([a-z]?)b?")
_BECOMES = r"(?:[\"'\]]* ?[=: ] ?[\"']?|[\"'], ?[\"']|[^\da-z]{0,8}[到成为至是] ?| to | is (?:set to )?)"
_CODE = regex(r"(?!import |from )(?:[\w.]+(?:\([\w\"]|\(\)$|\[\w+:| = | [\w/-])|-\w \S|nvidia-smi$)")
"""A statement or command. An import is not one, since a step is about where it stands."""
_SPELLING = regex(r" 2>\S+|[\s\"']")
_VARIABLE = regex(r"(?:export |set |\$env:)?([A-Z][A-Z\d_]{3,})(?:=\"?(?:[/$~%]|C:).*)?")
"""An environment variable, alone or with a path that only stands for the reporter's own."""
_CHANGES_VERSION = regex(r"\d|grad|back|old|new|match|pin|升|降|退|换|改|新|旧|版", _FLAGS)


class Attempts:
    """What one report shows of the things that its author has done."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._shown = Shown(report)

    def done(self, step: str) -> list[str]:
        """What the report shows to be done, as Markdown. Empty unless that is all that the step asks."""
        first, second, *_ = *sentences(step.split("\n", 1)[0]), "", ""
        found = self._in_sentence(first)
        if _LOOKS.match(first) and _DEPENDS.match(second):  # Having looked is not having acted on it.
            is_moot = found and _ON_FAILURE.match(second) and self._shown.went_well(found[0])
            found = found if is_moot else self._in_sentence(second)
        elif not SPAN.search(first) and _NAMES_THE_WAY.match(second):
            found = self._in_sentence(second[second.index("`") :])
        return [f"`{span}`" for span in found]

    @cached_property
    def lines(self) -> list[str]:
        """The reporter's own lines. The report's `prose` has lost its paths, which a step may name."""
        return [passage.text for passage in self._report.passages[:200] if own_words("", [passage], ())]

    def _in_sentence(self, sentence: str) -> list[str]:
        spans, numbers = SPAN.findall(sentence), count()
        outline = _CONDITION.sub("", SPAN.sub(lambda _: f"`{next(numbers)}`", sentence))
        if any(spans[int(n)].lower() in line for n in _LEAVING_OUT.findall(outline) for line in self._shown.lines):
            return []
        lead, _, rest = outline.partition("`")
        if rest and self._was_undone(lead, first := spans[int(rest.partition("`")[0])]):
            return [first]
        if _NOT_AN_INSTRUCTION.search(lead):
            return []
        if _ABSOLUTE.search(outline) and (given := [span for span in spans if self._is_absolute(span)]):
            return given
        if (renames := _RENAMES.findall(sentence)) and all(self._was_renamed(*pair) for pair in renames):
            return [new for _, new in renames]
        return self._by_spans(_LEAVING_OUT.sub("", outline), spans)

    def _by_spans(self, outline: str, spans: list[str]) -> list[str]:
        # Where a step only says to install something that is missing, any release would have done.
        any_release = not _CHANGES_VERSION.search(SPAN.sub("", outline)) and self._lacks_a_module
        ways = [way for way in ("lower", "raise") if VERBS[way].search(outline)]
        way = ways[0] if len(ways) == 1 else ""
        if any(map(INSTALL.search, spans)):  # Beside a command, a bare pin only says what to give it.
            spans = ["" if REQUIREMENT.fullmatch(span) else span for span in spans]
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
        if "remove" in kinds:
            ran = any(names(line, "rm") and names(line, target) for line in self._shown.lines)
            if ran or self._shown.is_commented_out(target):
                return True
        return any(self._told(kind, target) for kind in kinds)

    def _was_renamed(self, old: str, new: str) -> bool:
        """The old name may also be in an error, and is then still in use."""
        return self._shown.uses(new.lower()) and not names(self._report.text.lower(), old.lower())

    def _is_done(self, span: str, way: str = "") -> bool | None:
        """None for a span that only names something. `way` is `lower` or `raise` if the step moves a number."""
        if "uninstall" in span:
            return self._installs.removed(span.partition("uninstall")[2])
        if "--force-reinstall" in span:
            return any("--force-reinstall" in line and names(line, span.split()[-1]) for line in self._shown.statements)
        if install := INSTALL.search(span):
            return self._installs.added(install[1]) if " -r " not in span else self._shown.has(f"install {install[1]}")
        if (pin := REQUIREMENT.fullmatch(span)) and pin[2]:
            return self._installs.added(span)
        if variable := _VARIABLE.fullmatch(span):
            assignment = rf"(?<![\w$]){variable[1].lower()}[\"'\]]* ?="
            return any(re.search(assignment, line) for line in self._shown.lines) or (False if "=" in span else None)
        if _CALL.match(span) and "=" in span:  # The same setting in another call is often the very mistake.
            return self._shown.has(span)
        if _CONSTANT.fullmatch(span):
            return self._shown.uses(span.lower()) or None
        if listed := _LIST.fullmatch(span):
            return any(re.search(rf"{listed[1]}(?:: |=)\[", line) for line in self._shown.lines)
        if "(" not in span and (settings := _SETTING.findall(span)):
            return all(self._is_set(name.rpartition(".")[2], value, way) for name, value in settings)
        if span.startswith("--"):
            return self._shown.has(span) or any(span.partition("=")[0].lower() in line for line in self._shown.lines)
        if _NAME.fullmatch(span):
            return bool(way and self._told(way, span.rpartition(".")[2].lower())) or None
        if _CODE.match(span) or ("(" in span and "=" in span):
            return self._was_run(span) or (None if span.endswith("()") and " " not in span else False)
        return False if " " in span else None

    def _was_run(self, span: str) -> bool:
        code = _SPELLING.sub("", span.lower())
        lines = (*self._shown.lines, *self._deeds)
        return self._shown.has(span) or any(_SPELLING.sub("", line).endswith(code) for line in lines)

    def _is_set(self, name: str, value: str, way: str) -> bool:
        name, value = name.lower(), value.lower()
        if any(_reaches(given, value, way) or is_like(given, value) for given in self._values(name)):
            return True
        feature = name.removeprefix("use_").removeprefix("enable_")
        return value in ("true", "false") and bool(self._told(value, feature) or self._told(value, name))

    def _is_absolute(self, span: str) -> bool:
        """Whether the setting is given a whole path, and not a tutorial's placeholder."""
        name = span.strip("-=").rpartition(".")[2].lower()
        paths = self._values(name) if _NAME.fullmatch(name) else []
        return bool(paths) and all(re.match("/|[a-z]:/", path) and "path/to" not in path for path in paths)

    def _values(self, name: str) -> list[str]:
        assignment = rf"(?<!\w){re.escape(name)}{_BECOMES}(?:r[\"'])?([\w.:/-]*[\w/])"
        lines = (line.replace("\\", "/") for line in self._shown.lines if name in line)
        return [value for line in lines for value in re.findall(assignment, line, re.ASCII)]

    @cached_property
    def _installs(self) -> Installs:
        return Installs(self._shown.statements, self._deeds, self._report.environment.packages)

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
