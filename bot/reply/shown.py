"""The code and commands that a report shows, and whether a step's own are among them.

A step's code is an example, so only its telling tokens are compared: not its variables, paths, hosts or spacing.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property

from bot.base.lazy import regex
from bot.reply.deeds import PROPOSED, asserted, names
from bot.report.report import Report

_LINES = 2000
_WIDTH = 2000
_COMMENT = regex(r" # .*")
_ONE_LINER = regex(r"python3? (?:-x \w+ )?-c \"(?:(?:import|from) [^;]+; ?)*(.+)\"")
_SHELL = regex(r"(?!(?:for|if|with|from|import|return) )[\w.-]+ (?![=+*] )[^(]*$")
_CODE_TOKEN = regex(r"\"[^\"]*\"|'[^']*'|\.?[a-z_]\w*(?:\(|=(?!=))?|\d+|[()]", re.ASCII)
_KEYWORDS = frozenset({"none", "true", "false", "is", "not", "or", "for", "if", "continue"})
_STAND_IN = regex(r"[/\\…]|\.\.\.|\w\.[a-z]{2,}$|^output$")
_WORD = regex(r"[\w-]+(?:\.\w+)*", re.ASCII)
_HOST = regex(r"https?://(?:host|127\.0\.0\.1|localhost)[^/\s]*")
_EXAMPLE_PATH = regex(r"path/to|\b(?:my|your)_|\boutput/|\bmodels?[/.]|^config\.yml|\.(?:png|pdf)$")
"""Any other path names a file that the step means, such as one of the repository's configs."""
_SUFFIX = regex(r"\.[a-z]{2,8}$")
_OUTPUT = regex(r" (?:2>|\| ?sort|-o -name).*")
_FAILED = regex(r"not found|not recognized|fail|error|denied|refused|couldn't|no devices|fault|未找到|不是内部|失败")


class Shown:
    """Everything is in lower case."""

    def __init__(self, report: Report) -> None:
        self._report = report

    @cached_property
    def lines(self) -> list[str]:
        """The report's code, commands and prose, without errors, comments and the hints that programs print."""
        frames = (frame for error in self._report.errors[:5] for frame in error.frames[:4] if "File" not in frame)
        passages = [passage for passage in self._report.passages[:_LINES] if not passage.error]
        lines = [*(each.text if each.fenced else ",".join(asserted(each.text)) for each in passages), *frames]
        codes = (_COMMENT.sub("", line[:_WIDTH]).lower() for line in lines if not line.startswith("#"))
        return [code for code in codes if code and not PROPOSED.search(code)]

    @cached_property
    def statements(self) -> list[str]:
        """The lines, with those joined over which one call or command runs."""
        joined: list[str] = []
        for line in self.lines:
            last = joined[-1] if joined else ""
            is_open = last.endswith("\\") or (last.endswith(("(", ",")) and last.count("(") > last.count(")"))
            if is_open and len(last) < _WIDTH:
                joined[-1] = last.removesuffix("\\") + " " + line
            else:
                joined.append(line)
        return joined

    def has(self, span: str) -> bool:
        """Whether the report has this command or code, perhaps with other names and more arguments."""
        span = span.lower()
        if one_liner := _ONE_LINER.fullmatch(span):  # It may as well have been typed into Python.
            wanted = [token for token in _code_tokens(one_liner[1]) if token != "print("]
            return bool(wanted) and _in_order(wanted, self._code)
        if _SHELL.match(span) or span == "nvidia-smi":
            wanted = _command_words(span)
            return any(all(_has_word(line, word) for word in wanted) for line in self.statements if wanted[0] in line)
        wanted = _code_tokens(span)
        if len(wanted) < 2:
            return False
        if ": " in span or "; " in span:  # Several statements.
            return _in_order(wanted, self._code)
        return any(_in_order(wanted, tokens) for tokens in self._tokens)

    def went_well(self, span: str) -> bool:
        """Whether the command's output is there too, and tells of no failure."""
        word = _WORD.findall(span.lower())[-1].rpartition(".")[2]
        passages = self._report.passages[:_LINES]
        start = next((n for n, each in enumerate(passages) if each.fenced and word in each.text.lower()), len(passages))
        output = passages[start + 1 : start + 2]
        return any(each.fenced and not each.error and not _FAILED.search(each.text.lower()) for each in output)

    def is_commented_out(self, name: str) -> bool:
        return not self.uses(name) and any(names(line, name) for line in self._fenced)

    def uses(self, name: str) -> bool:
        """Whether the name is in a block of code, outside its comments."""
        return any(names(line.partition("#")[0], name) for line in self._fenced)

    @cached_property
    def _fenced(self) -> list[str]:
        return [each.text.lower() for each in self._report.passages[:_LINES] if each.fenced and not each.error]

    @cached_property
    def _tokens(self) -> list[list[str]]:
        return [_code_tokens(statement) for statement in self.statements]

    @cached_property
    def _code(self) -> list[str]:
        return [token for tokens in self._tokens for token in tokens]


def is_like(given: str, wanted: str) -> bool:
    """Whether a value can stand where a step has an example path or address. Only the ending has to agree."""
    if _HOST.match(wanted):
        return given.startswith("http") and given.endswith(_HOST.sub("", wanted))
    return bool(_EXAMPLE_PATH.search(wanted)) and "/" in given and _SUFFIX.findall(given) == _SUFFIX.findall(wanted)


def _code_tokens(code: str) -> list[str]:
    """The calls, attributes, constants and keys, and each keyword argument with the call that it is given to."""
    code = re.sub(r"-c [\"']", "", code)
    tokens: list[str] = []
    calls: list[str] = []
    previous = ""
    for token in _CODE_TOKEN.findall(re.sub(r"(?<=[(,])( ?\w+) = ?", r"\1=", code)):
        name = token.lstrip(".")
        key = tokens[-1] if previous.endswith("=") else ""  # A constant counts only for its own argument.
        previous = token
        if token[0] in "\"'":
            tokens += [] if _STAND_IN.search(token[1:-1]) else [key + token[1:-1]]
        elif token[-1] == "(":
            calls.append(name)
            tokens += [name] if name != "(" else []
        elif token == ")":
            del calls[-1:]
        elif token[-1] == "=":
            tokens.append("".join(calls[-1:]) + name)
        elif token[0] == "." or token.isdigit() or token in _KEYWORDS:
            tokens.append(key + name)
    return tokens


def _command_words(command: str) -> list[str]:
    """The program, its options and what it is given, with only the ending of an example path."""
    words = []
    for part in _OUTPUT.sub("", _HOST.sub("", command)).split():
        if _EXAMPLE_PATH.search(part):
            words += _SUFFIX.findall(part)
        elif "*" in part:
            words += re.findall(r"\w{4,}", part)[-1:] or [part]
        else:
            words += _WORD.findall(part)
    return words or [command]


def _has_word(line: str, word: str) -> bool:
    """An option has to be whole, and a name may be the start of a file's."""
    start = "" if word[0] == "." else r"(?<![\w-])"
    return word in line and bool(re.search(rf"{start}{re.escape(word)}(?![\w-])", line, re.ASCII))


def _in_order(wanted: Sequence[str], tokens: Sequence[str]) -> bool:
    rest = iter(tokens)
    return all(token in rest for token in wanted)
