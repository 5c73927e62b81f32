"""Reads what reporters say that they did, clause by clause."""

from __future__ import annotations

import re
from collections.abc import Iterator

from bot.base.lazy import regex

_FLAGS = re.ASCII | re.IGNORECASE
VERBS = {
    "reinstall": regex(r"\breinstall\w*|重装|重新安?装", _FLAGS),
    "remove": regex(r"\b(?:uninstall|delet|remov|clear)\w*|卸[载掉]?|删[除掉]?|清[除理空掉]|去掉|移除", _FLAGS),
    "install": regex(r"\b(?:re)?install(?:ed|ing)?\b|[安补]?装", _FLAGS),
    "upgrade": regex(r"\b(?:upgrad|updat)\w*|\b(?:latest|newest)\b|升级?|[更最]新", _FLAGS),
    "lower": regex(r"\b(?:lower|reduc|decreas|shrink|downgrad)\w*|\bcap\b|[调改减缩][小低少]|降[低级]?|限制", _FLAGS),
    "raise": regex(r"\b(?:rais|increas|enlarg)\w*|\bor more\b|[调改加增更][大高]|增加|提高|加到", _FLAGS),
    "false": regex(r"\bdisabl\w*|\b(?:turn|switch)\w* (?:\w+ )?off|关[闭掉了]|禁用", _FLAGS),
    "true": regex(r"\benabl\w*|\bturn\w* (?:\w+ )?on\b|开启|打开|启用", _FLAGS),
    "change": regex(r"\b(?:chang|switch|mov|tried)\w*|\b(?:set|use)\b|[改换][成为用]?|设[置为成]|[移挪]到|试", _FLAGS),
}
"""Each kind of action, as a step or a reporter puts it. `true` and `false` turn something on and off."""
_PAST = regex(
    r"\b(?:already|(?<!be )(?<!was )(?<!is )\w{2,20}ed|still|even (?:with|after)|no (?:effect|change|luck|use))\b"
    r"|已(?!知)|[了过]|无效|没有?(?:用|效果|作用)|不管用|也不行|还是|仍|依[然旧]|照旧",
    _FLAGS,
)
PROPOSED = regex(
    r"\b(?:(?:should|can|do) I|you (?:can|may|could)|please(?! help| don't)|try|to install|hint)\b"
    r"|(?<!n't )(?<!anyone )\bsuggests?\b"
    r"|要不要|是否需要|是不是要|(?<!申)请(?![问教帮求])",
    _FLAGS,
)
_IN_VAIN = regex(r"(?:n't|not) (?:help|work|fix)|没有?(?:用|效果|作用|解决)|不(?:行|管用)|(?:还是|仍|依然).*", _FLAGS)
_NOT_DONE = regex(
    r"\b(?:not|never|without|cannot|would|if|whether|sa(?:id|ys?)|(?:wants?|going|plan|how|have) to|failed)\b"
    r"|\b(?:needs?|requires?)\b|需要|要求"
    r"|n't\b|\?$|[没未不想吗哪]|说(?!的)|无法|失败|怎么|如何|是否|如果|打算|准备|建议|[之以]?后,?就?(?:报|出现|开始)",
    _FLAGS,
)
"""A denial, a wish, a need, a question or hearsay, or a deed with which the failure began."""
_SENTENCE_END = regex(r"[。;!]|\. |(?<=\?)")
_CLAUSE_END = regex(r",| but | and (?=now|then|it |i |kept|left|(?:\S+ ){1,2}(?:is|was|still) )|但|然后", _FLAGS)


def asserted(text: str) -> list[str]:
    """The clauses of a text that state something, in lower case."""
    clauses = (clause for sentence in _sentences(text) for clause in _CLAUSE_END.split(sentence))
    return [clause for clause in clauses if not _NOT_DONE.search(_IN_VAIN.sub("", clause))]


def deeds(line: str) -> list[str]:
    """The clauses that tell of something done, without the complaint that follows."""
    return [_IN_VAIN.sub("", clause) for part in _sentences(line) if _PAST.search(part) for clause in asserted(part)]


def names(text: str, name: str) -> bool:
    """Whether the text has the name whole: `paddlepaddle-gpu` does not name `paddle`."""
    return name in text and bool(re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-]|\.\w)", text, re.ASCII))


def _sentences(text: str) -> Iterator[str]:
    return (part for part in _SENTENCE_END.split(text[:2000].lower()) if not PROPOSED.search(part))
