"""A text as its writer's words, with one sign in place of each piece of pasted output.

"I got\\n```\\nKeyError: 1\\n```\\nuntil I upgraded" becomes "i got\\n¤\\nuntil i upgraded". What people say about an
error can then be read without the error's own words, or its length, getting in the way.
"""

from __future__ import annotations

import string
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from bot.base.lazy import regex
from bot.report.prose import is_template
from bot.report.shapes import Shape, error_words_at, shapes_of
from bot.report.text import FENCE, HAS_CJK, NOT_ASCII, Line

ERROR, OUTPUT = "¤", "§"
"""Stand for output with and without a recognised error."""
_LINES_AT_EACH_END = 150
_LINE_LIMIT = 2000
_FOLD = str.maketrans(string.ascii_uppercase + ERROR + OUTPUT, string.ascii_lowercase + "  ")
_MACHINE_SHAPES = (Shape.TRACEBACK, Shape.FRAME, Shape.NATIVE_FRAME, Shape.SOURCE, Shape.LINK)
_LOGGED = regex(r"\[?\d{4}[-/]\d\d[-/]\d\d[ T]|[IWEF]\d{4} \d\d:|\[Hint|\d\. The |[$>]+ |!\[|<img ")
_QUOTATION = regex(r"\"[ -!#-~]{12,600}\"|~~.{1,900}?~~")
# Where the writer takes over from an unquoted message.
_WRITER_RESUMES = regex(
    rf"[,.;( -]*(?<![\\/]){NOT_ASCII}(?![^ ,]{{0,40}}[\\/'])"
    r"|(?:[,.;] | \(| -+>? | )(?=(?:I|I'\w+|[Mm]y|[Ww]e|until|EDIT|UPDATE|[Ss]olved|[Ff]ixed|[Nn]ever ?mind)\b)"
    r"|(?:[,.;] | \(| -+>? )(?=(?i:that|this (?:is|was)|it|which|but|so|now|after|edit|update|turn\w+ out|resolved)\b)"
)
_CHINESE_MESSAGE = regex(rf"[:\]] ?{NOT_ASCII}\S*")
"""After an error's colon or code, Chinese is still the program's, as far as the next space."""
SPOKEN = regex(
    rf"{NOT_ASCII}|^[(>^-]|(?i:\b(?:i|my|we|me|until|edit|update|solved|fixed|resolved|works|worked|thanks|now|never"
    r"|today|gone|away|trick|sorry|closing|anyone)\b)"
)
_LEAD_IN = regex(
    rf"(?:{NOT_ASCII}|\b(?:got|get|getting|gives?|hit|had|see|saw|says?|with|was|is|past|of|error)\b)[:, ]*|[(\]] ?"
)

_COMPLAINT = regex(
    r"(?i)\b(?:error|failed|cannot|could not)\b|\"[^\"]{0,60}(?:[a-z]{1,20} ){4}[^\"]{1,200}\""
    r"|^(?!if |elif |while |assert |#)[^=(]{0,200}\bnot? [a-z]{2,20}\b"
)
"""A word for a failure, a sentence in quotation marks, as code and people cite a message, or one that denies."""
_ENGLISH_SENTENCE = regex(r"(?<![!-~])(?:[A-Za-z]{1,20} ){6}[ -~]{1,600}")
"""Amid Chinese, it is a program's."""


@dataclass
class _Piece:
    start: int
    """Its place in the outline."""
    sign: str
    """Empty for words."""
    parts: list[tuple[int, str]] = field(default_factory=list)
    """The number and text of each line, or part of a line, that it stands for."""


class Outline:
    def __init__(self, lines: Sequence[Line], messages: Collection[str] = ()) -> None:
        """`messages` are words that are known to be an error, though they have no error's shape."""
        self._lines, self._messages = lines, messages
        self._pieces: list[_Piece] = []
        self._text: list[str] = []
        self._size = 0
        block: _Piece | None = None
        for number, line in enumerate(lines):
            if not line.text and block:
                block.parts.append((number, ""))
            elif sign := self._sign_of_line(number, block is not None and block.sign == ERROR):
                if not block:
                    block = self._add(sign, number, line.text)
                    self._write("\n")
                else:
                    block.parts.append((number, line.text))
                    block.sign = ERROR if ERROR in (sign, block.sign) else OUTPUT
                if line is FENCE and number and lines[number - 1].fenced and len(block.parts) > 1:
                    block = None
            else:
                for sign, text in _parts_of(line, messages):
                    piece = self._add(sign, number, text)
                block = piece if line.text and sign == ERROR else None
                self._write("\n")
        self._find_shapeless_error()
        characters = list("".join(self._text))
        self.outputs = {piece.start: "\n".join(text for _, text in piece.parts) for piece in self._pieces if piece.sign}
        """The text behind each sign, by its place."""
        for piece in self._pieces:
            if piece.sign:
                characters[piece.start] = piece.sign
        self.text = "".join(characters)
        """In lower case."""

    def without(self, places: Collection[int]) -> list[Line]:
        """The lines without the words and the output at these places. Their number stays the same."""
        if not places:
            return list(self._lines)
        kept: dict[int, list[str]] = {}
        for piece in self._pieces:
            for number, text in piece.parts:
                if piece.sign:
                    rest = " " if piece.start in places else text
                else:
                    rest = "".join(" " if at in places else letter for at, letter in enumerate(text, piece.start))
                kept.setdefault(number, []).append(rest)
        texts = {number: " ".join("".join(parts).split()) for number, parts in kept.items()}
        return [
            line if line is FENCE or texts.get(number, line.text) == line.text else replace(line, text=texts[number])
            for number, line in enumerate(self._lines)
        ]

    def lines_of(self, place: int) -> list[Line]:
        """The output at a place, closed by a fence."""
        piece = next(piece for piece in self._pieces if piece.start == place and piece.sign)
        return [*(replace(self._lines[number], text=text) for number, text in piece.parts if text != FENCE.text), FENCE]

    def _find_shapeless_error(self) -> None:
        """Rules also know messages that have no error's shape. With no other error, output that complains is one."""
        if all(piece.sign != ERROR for piece in self._pieces):
            outputs = (piece for piece in self._pieces if piece.sign)
            for piece in islice((p for p in outputs if any(_COMPLAINT.search(text) for _, text in p.parts[:200])), 1):
                piece.sign = ERROR

    def _sign_of_line(self, number: int, after_error: bool) -> str:
        """Empty for a line that has words of the writer's."""
        line = self._lines[number]
        if not line.text:
            return ""
        if _LINES_AT_EACH_END < number < len(self._lines) - _LINES_AT_EACH_END:
            return ERROR  # Nobody comments on a log from its middle.
        shapes = [shape for shape, _ in shapes_of(line.text)]
        traced = any(shape in _MACHINE_SHAPES for shape in shapes)
        printed = traced or _LOGGED.match(line.text) or len(line.text) > _LINE_LIMIT
        if line.fenced or printed:
            is_known = any(message in line.text for message in self._messages)
            return ERROR if Shape.ERROR in shapes or traced or is_known else OUTPUT
        follows = after_error and self._lines[number - 1].text and not self._lines[number - 1].fenced
        if follows and shapes[0] is not Shape.BREAK and (line.indented or not SPOKEN.search(line.text)):
            return ERROR
        return ""

    def _add(self, sign: str, number: int, text: str) -> _Piece:
        self._pieces.append(_Piece(self._size, sign, [(number, text)]))
        self._write(sign or (" " * len(text) if is_template(text) else text.translate(_FOLD)))
        return self._pieces[-1]

    def _write(self, text: str) -> None:
        self._text.append(text)
        self._size += len(text)


def _parts_of(line: Line, messages: Collection[str]) -> Iterator[tuple[str, str]]:
    """Splits a sentence from the messages that it quotes."""
    text = line.text
    codes = (code for code in line.code if code.count(" ") > 1 or code.lower().startswith("error: "))
    quotations = [(at, at + len(code)) for code in codes if (at := text.find(code)) >= 0]
    quotations += [found.span() for found in _QUOTATION.finditer(text) if found[0].count(" ") > 1]
    if HAS_CJK.search(text) and error_words_at(text) is None:
        quotations += [found.span() for found in _ENGLISH_SENTENCE.finditer(text)]
    known = [(at, at + len(message)) for message in messages if (at := text.find(message)) >= 0]
    quotations += [span for span in known if not any(start <= span[0] < end for start, end in quotations)]
    done = 0
    while span := _next_message(text, done, quotations):
        sign, start, end = span
        yield "", text[done:start]
        yield ERROR if any(start <= at < end for at, _ in known) else sign, text[start:end]
        done = end
    if done < len(text) or not text:
        yield "", text[done:]


def _next_message(text: str, done: int, quotations: list[tuple[int, int]]) -> tuple[str, int, int] | None:
    offset = error_words_at(text[done:])
    at = len(text) if offset is None else done + offset
    if quotation := min((span for span in quotations if done <= span[0] <= at), default=None):
        return (ERROR if at < quotation[1] else OUTPUT), *quotation
    if offset is None:
        return None
    lead = text[done:at]
    if lead.count(" ") > 3 or SPOKEN.search(lead):
        # A message that is known by words in its middle, such as "x.so: cannot open", starts a word or two before.
        spoken = max((found.end() for found in _LEAD_IN.finditer(lead)), default=0)
        lead = lead[spoken:] if lead[spoken:].count(" ") < 3 else ""
    start, resumes = at - len(lead), _WRITER_RESUMES.search(text, at + 12)
    if resumes and (chinese := _CHINESE_MESSAGE.match(text, resumes.start() - 1)):
        resumes = _WRITER_RESUMES.search(text, chinese.end())
    end = resumes.start() if resumes else len(text)
    if text[:start].endswith("("):
        end = next((place for place in range(at, end) if text[place] == ")" and _closes(text[start:place])), end)
    return ERROR, start, end


def _closes(inside: str) -> bool:
    return inside.count("(") == inside.count(")")
