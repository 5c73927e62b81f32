"""Picks the reporter's own words out of a report, and tells their language."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable

from bot.base.lazy import linear_text, regex
from bot.report.errors import Passage
from bot.report.shapes import NOISE
from bot.report.text import CJK, NOT_LATIN

_LINE_LIMIT = 2000
_LINES = 600
_FLAGS = re.ASCII | re.IGNORECASE
# Wording from the Markdown templates of Paddle's repositories, which reporters leave in place.
_BOILERPLATE_LINE = linear_text(
    r"(?i)请提供下述完整信息|AceIssueSolver|请尽量不要包含图片"
    r"|^(?:\d\. ?|[*-] )?(?:请提供您|请问您|您是否|您使用[的了]|您在服务化|如果是多语言调用)"
    r"|^\d\. ?(?:高性能推理|服务化部署|端侧部署|使用的模型和数据集是\?)$|为使您的问题|建立issue时|"
    r"如果您没有查询到|注:您可以通过|Thank you for contributing|Before submitting the issue|If there is no solution|"
    r"I have searched the|I'd like to help by|^Search before asking|^Are you willing"
    r"|^_?No response_?$|^[-*•] \[.{0,3}\] |"
    r"欢迎您?反馈|感谢您对|To get your problem|请清晰(?:而)?简洁"
)
_FIELD_NAME = regex(
    rf"(?:{NOT_LATIN}|&){{2,8}} ?/ ?(?:[A-Z][a-z]+ ?){{1,3}}(?:[a-z]+ ?)?(?::|$)"
    rf"|\((?:问题描述|运行环境|最小可复现问题的Demo)\)|^[-*\d). ]{{0,4}}(?:标题|版本、环境信息|复现信息|问题描述"
    r"|系统环境|PaddlePaddle版本|训练信息|预测信息|安装方式信息) ?:"
)
_HEADING = regex(r"#{1,6} ")
_TEMPLATE_HEADING = linear_text(
    r"描述|环境|复现|完整报错|解决方案|附件|请提出|补充信息|替代实现|Search before|Bug\b.{0,8}$"
    r"|Environment|Reproduc|Additional|"
    r"Checklist|willing|Error Message|Description",
)
_NOT_WORDS = regex(
    r"!\[[^\]]{0,300}\]\([^)]{0,600}\)|<img [^>]{0,800}>|https?://[!-~]+"
    r"|(?<![!-~])(?:[A-Za-z]:|[.~]{0,2})[\\/][^\s,]{1,300}"
)
_MACHINE = regex(
    r"\[?\d{4}[-/]\d\d[-/]\d\d[ T]|[IWEF]\d{4} \d\d:|[\w.]{1,60} ?= ?\S"
    r"|[\[{(]{1,4}['\"\d]|(?:import|from|def|for|print) ?[\w(].{0,200}(?:[:)]$|import)"
    r"|#(?!#)|//|[a-z_]{3,40} ?: ?\S{0,80}$|>>>|\$ |.{0,300}\wWarning: |.{0,60}\d%\|"
    r"|(?:LAUNCH )?(?:INFO|DEBUG|WARNING)\b|信息: 用提供的模式"
    r"|(?:FROM|RUN|ENV|COPY|WORKDIR|CMD|ENTRYPOINT|EXPOSE|ARG) |&& "
    r"|Namespace\(|Checking connectivity|Creating model|Using official|Model files already|Running verify",
    re.ASCII,
)
_NOISE = regex(f"^(?:which: |.{{0,300}}Warning: )?(?:{NOISE})")
_QUOTED = regex(r"\"[^\"]{0,200}\"|'[^']{0,60}'")
_CHINESE = regex(f"[{CJK}]")
# Text that was recognised, as against written, rarely has these.
_CHINESE_GRAMMAR = regex(
    "[的了吗呢么是不没在我请问错题用后时能何无就都也和会装训模版统运行求该下出别败持上跑有于与关对议需否多很太导测还怎啥吧]"
)
_KANA = regex("[\u3040-\u30ff]")
_ENGLISH_GRAMMAR = regex(
    r"\b(?:I|I'm|I've|my|we|how|why|what|thanks?|anyone|help|tried|trying|but|when|this|it)\b", _FLAGS
)
_ENGLISH_PHRASE = regex(
    r"\b(?:the|is|are|an?|with|for|on|in|to|not|\w{2,6}n't) [a-z]|\b(?:fails|problem|issue)\b", _FLAGS
)
_ENGLISH_WORD = regex(r"\b[A-Za-z']{2,20}\b", re.ASCII)


def own_words(title: str, passages: Iterable[Passage], form_text: Collection[str]) -> list[str]:
    """The lines that the reporter wrote: no logs, code, addresses or wording from a template."""
    lines = []
    for passage in passages:
        line = passage.text[:_LINE_LIMIT]
        if passage.error or passage.fenced or _BOILERPLATE_LINE.search(line) or _NOISE.match(line):
            continue
        if (
            _MACHINE.match(line)
            and line not in title
            and len(_CHINESE_GRAMMAR.findall(line.partition("#")[0][:300])) < 4
        ):
            continue
        if heading := _HEADING.match(line):
            line = line[heading.end() :]
            if line in form_text or _TEMPLATE_HEADING.search(line):
                continue
        if line := _NOT_WORDS.sub(" ", _FIELD_NAME.sub(" ", line)).strip(" -"):
            lines.append(line)
        if len(lines) == _LINES:
            break
    return lines


def is_template(line: str) -> bool:
    """Whether a line is the wording of an issue template."""
    return bool(
        (len(line) > 8 and _BOILERPLATE_LINE.search(line)) or (_HEADING.match(line) and _TEMPLATE_HEADING.search(line))
    )


def language_of(lines: Iterable[str], title: str) -> str | None:
    """`zh` or `en`, or None without prose. Chinese is favoured, since Chinese reports quote much English."""
    chinese = english = 0
    any_english = False
    for line in lines:
        unquoted = _QUOTED.sub(" ", line)
        is_chinese = not unquoted.isascii() and (_CHINESE if line in title else _CHINESE_GRAMMAR).search(unquoted)
        if is_chinese and not _KANA.search(unquoted):
            chinese += len(_CHINESE.findall(unquoted))
        elif _ENGLISH_GRAMMAR.search(line):
            english += len(_ENGLISH_WORD.findall(line))
        any_english = any_english or bool(_ENGLISH_PHRASE.search(line))
    if chinese >= 2 and 3 * chinese >= english:
        return "zh"
    if english or any_english:
        return "en"
    return "zh" if _CHINESE_GRAMMAR.search(title) and not _KANA.search(title) else None  # It may go on from an error.
