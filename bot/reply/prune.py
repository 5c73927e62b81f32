"""Cuts out of one step the asides, alternatives, clauses and sentences that cannot apply."""

from __future__ import annotations

import re
from itertools import dropwhile

from bot.base.lazy import regex
from bot.reply.needs import asks_too_much, has_fit_command, is_aside_for_others, is_for_others, misfits
from bot.reply.situation import Situation
from bot.reply.steps import sentences

_WHOLE = regex(r"(?s)(`+).+?(?<!`)\1(?!`)|\[[^\]\n]*\]\([^)\s]*\)")
"""Code and links, inside which nothing is ever cut."""
_TOKEN = regex("`\0(\\d+)`")
_ASIDE = regex(r" \(([^()]+)\)|（([^（）]+)）")
_STOP = regex(r"[.。]?\s*$")
_CLAUSES = regex(r"(; |；)")
_VERB = r"(?:use|run|start|install|move|set|build|change|switch|pass|give|copy)\b"
_ALTERNATIVES = regex(rf"(, or | or (?={_VERB})|，或者?|，也可以)")
_STANDS_ALONE = regex(rf"{_VERB}| ?(?:[换改使]?用|安装|设置|把)")
_LAST_OPTION = regex(r"(?:,? or |(?<!，)或(?!者))([^,，:：`]{1,28}?)(?=$|[,，])")
_GOES_ON = regex(r", and |，请")
"""Shows that the words after an "or" are more than an alternative."""
_EXAMPLE = regex(r"(?:, for example |，例如)([^,，]+)")
_LAST_REMARK = regex(r"(?:, (?:and |(?=with .* only on ))|，)([^,，:：]+)$")
_PURPOSE = regex(r"(?:(?:If|To|For|Without)\b[^,]*, |(?:如果|要|不想)[^，]*，请?|[^，]*(?:时|的话)，请?)?")
_INDEPENDENT = regex(
    r"(?:(?i:on|in|with|without|for|to|behind) |If (?:you|the machine|a ))(?![^,]*\b(?:that|those)\b)"
    r"|(?i:also|otherwise) |[^，]{0,14}则|另外|其他情况"
    r"|没有|不能|无法|在线|离线|如果(?:你|机器)|[A-Za-z]+ [上下中]|在 [A-Z]"
)
"""How a sentence opens when it does not lean on the one before."""


def pruned(step: str, now: Situation) -> str:
    """Empty where nothing of it applies."""
    return _Pruner(now).step(step)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:] if text.split(" ", 1)[0].rstrip(",").isalpha() else text


class _Pruner:
    def __init__(self, now: Situation) -> None:
        self._now = now
        self._hidden: list[str] = []

    def step(self, step: str) -> str:
        parts = sentences(_WHOLE.sub(lambda whole: self._hide(whole[0]), step))
        kept = [self._sentence(part) for part in parts]
        if kept and not kept[0]:
            rest = self._shown("".join(kept))
            kept = list(dropwhile(lambda part: not _INDEPENDENT.match(part), kept))
            if not kept and not self._is_for_others(parts[0]) and has_fit_command(rest, self._now):
                return step  # What applies would make no sense without the sentence that does not.
        return self._shown("".join(kept)).rstrip()

    def _sentence(self, sentence: str) -> str:
        body = _STOP.sub("", sentence, count=1)
        stop = sentence[len(body) :]
        first, *rest = _CLAUSES.split(_ASIDE.sub(self._aside, body))
        text = self._clause(first)
        for mark, clause in zip(rest[::2], rest[1::2], strict=True):
            if not (kept := self._clause(clause)):
                continue
            if text:
                text += mark + kept
            elif _INDEPENDENT.match(kept) or has_fit_command(self._shown(kept), self._now):
                text = capitalised(kept)
        return text and text + stop

    def _aside(self, aside: re.Match[str]) -> str:
        """What is left of it is hidden, so that no cut in the sentence ends inside it."""
        text = aside[1] or aside[2]
        if is_aside_for_others(self._shown(text), self._now) or (_TOKEN.fullmatch(text) and not self._fits(text)):
            return ""
        return self._hide(self._shown(aside[0].replace(text, self._choices(text) or text)))

    def _clause(self, clause: str) -> str:
        if self._is_for_others(clause):
            return ""
        remark = _LAST_REMARK.search(clause)
        lead = clause[: remark.start()] if remark else ""
        if remark and not _PURPOSE.fullmatch(f"{lead}，") and is_aside_for_others(self._shown(remark[1]), self._now):
            clause = lead
        return self._choices(_LAST_OPTION.sub(self._option, _EXAMPLE.sub(self._option, clause)))

    def _choices(self, clause: str) -> str:
        first, *rest = _ALTERNATIVES.split(clause)
        others = [(mark, text) for mark, text in zip(rest[::2], rest[1::2], strict=True) if self._fits(text)]
        is_cut = len(others) < len(rest[1::2])
        joins_conditions = is_cut and _PURPOSE.fullmatch(first + ("，" if "，" in rest[0] else ", "))
        if joins_conditions or any(_GOES_ON.search(text) for text in rest[1::2]):  # The "or" joins no two remedies.
            return clause if self._fits(clause) else ""
        if self._fits(first):
            return first + "".join(mark + text for mark, text in others)
        if not others:
            return ""
        if not _STANDS_ALONE.match(others[0][1]):
            return clause if self._fits(clause) or not misfits(self._shown(first), self._now) else ""
        purpose = found[0] if (found := _PURPOSE.match(first)) else ""
        text = purpose + others[0][1] + "".join(mark + text for mark, text in others[1:])
        return capitalised(text) if clause[:1].isupper() else text

    def _option(self, option: re.Match[str]) -> str:
        """An example, or the second of two things, as in "a newer system or Paddle's Docker image"."""
        is_first_unfit = not self._fits(option.string[: option.start()])
        return option[0] if is_first_unfit or self._fits(option[1]) else ""

    def _fits(self, text: str) -> bool:
        return not asks_too_much(self._shown(text), self._now)

    def _is_for_others(self, text: str) -> bool:
        return is_for_others(self._shown(text), self._now)

    def _hide(self, text: str) -> str:
        self._hidden.append(text)
        return f"`\0{len(self._hidden) - 1}`"

    def _shown(self, text: str) -> str:
        return _TOKEN.sub(lambda token: self._hidden[int(token[1])], text)
