"""Groups a report's lines into errors, each with its frames and the chain that it belongs to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from bot.base.lazy import regex
from bot.report.origin import outsider
from bot.report.shapes import ATTACHED, Shape, ends_traceback, shapes_of
from bot.report.text import Line

MESSAGE_LIMIT = 1000
_MESSAGE_LINES = 8
_CONTEXT_LIMIT = 30_000
_LEAD_LINES = 4
_FRAME_SHAPES = (Shape.FRAME, Shape.NATIVE_FRAME, Shape.SOURCE, Shape.TRACEBACK)
_NUMBERED_SOURCE = regex(r"\d{1,5}(?: |$)")
_WITHOUT_MESSAGE = regex(r"[\w.]{1,200}(?:: ?(?:\(\w+\)|In user code:)?)")
_SKIPPED = ("When parsing line", "error happened with msg", "Exception ignored", "--- Logging error ---")
_DIGITS = regex(r"\d+")


@dataclass(frozen=True)
class Error:
    text: str
    """The message alone."""
    headline: str
    """The message's first line."""
    frames: tuple[str, ...] = ()
    context: str = ""
    """The messages and frames of its whole chain."""
    chain: int = 0
    count: int = 1

    @cached_property
    def outsider(self) -> str | None:
        """The package that raised it, or "" for the reporter's own code, if its traceback shows nothing of Paddle."""
        return outsider(self.frames, self.context, self.text)

    @property
    def is_only_a_name(self) -> bool:
        """Whether it is an exception's class with neither message nor frames, as in a title."""
        return not self.frames and self.text.isidentifier()

    @property
    def is_skipped(self) -> bool:
        """Whether the program logged it and went on."""
        return any(words in self.context for words in _SKIPPED)

    @property
    def follows_skips(self) -> bool:
        """Whether it is how a loader ends that has skipped every sample. It tells less than the skipped errors do."""
        return "maximum recursion depth" in self.text

    @property
    def is_in_loader(self) -> bool:
        """Whether it was raised while loading data, as it is once every sample has been skipped."""
        return any(words in self.context.lower() for words in ("dataloader", "dataset", "recursion", "reader"))


@dataclass(frozen=True, slots=True)
class Passage:
    """A stretch of the report outside any traceback's frames."""

    text: str
    error: Error | None
    """The error whose message this is."""
    fenced: bool = False
    apart: bool = False
    """Whether frames or the start of an error separate it from the passage before."""


@dataclass
class _Draft:
    lines: list[str]
    frames: list[str]
    lead: list[str]
    chain: int
    apart: bool


@dataclass
class _Scanner:
    drafts: list[_Draft] = field(default_factory=list)
    passages: list[tuple[str, bool, bool] | _Draft] = field(default_factory=list)
    frames: list[str] = field(default_factory=list)
    lead: list[str] = field(default_factory=list)
    open: _Draft | None = None
    """The error whose message may still continue."""
    after_blank: bool = False
    double_spaced: bool = False
    """Whether a blank line parted the last frame from its source line, so that one does not end the message."""
    linked: bool = False
    apart: bool = False
    mid_line: bool = False
    since_frame: int = 0

    def feed(self, shape: Shape, text: str, line: Line) -> None:
        if shape is Shape.BLANK or shape is Shape.RULER:
            self.after_blank = True
            return
        if shape is Shape.OTHER and self.frames and not self.open:
            shape = self._within_traceback(text, line)
        if self.open and self._continues(self.open, shape, text):
            self.open.lines.append(text)
        elif shape is Shape.ERROR:
            self._start(text)
        elif shape in _FRAME_SHAPES:
            self._frame(shape, text)
        elif shape is Shape.LINK:
            self.open, self.linked = None, True
        else:
            self._loose(shape, text, line)
        self.after_blank = False

    def finish_traceback(self) -> None:
        """Frames that no message ends were cut short, or are the native stack that follows an old-style message."""
        frames = self.frames
        raising = frames[-1:] if frames and frames[-1].startswith(("raise ", "assert ")) else []
        if raising:
            self._start(raising[0])
        elif frames and self.drafts and len(self.drafts[-1].frames) < 2000:
            self.drafts[-1].frames += frames
        self.frames, self.open = [], None

    def _within_traceback(self, text: str, line: Line) -> Shape:
        if not line.indented and ends_traceback(text):
            return Shape.ERROR
        follows_frame = self.since_frame == 0 and not self.after_blank and " line " in self.frames[-1]
        if _NUMBERED_SOURCE.match(text) or follows_frame or (line.indented and self.since_frame < 12):
            return Shape.SOURCE
        return Shape.OTHER

    def _continues(self, draft: _Draft, shape: Shape, text: str) -> bool:
        if text.startswith(ATTACHED):
            return len(draft.lines) < 3 * _MESSAGE_LINES
        empty = len(draft.lines) == 1 and _WITHOUT_MESSAGE.fullmatch(draft.lines[0])
        if empty:
            return shape in (Shape.OTHER, Shape.ERROR)
        ended = self.after_blank and not (self.double_spaced and draft.frames)
        return shape is Shape.OTHER and not ended and len(draft.lines) < _MESSAGE_LINES

    def _start(self, text: str) -> None:
        last = self.drafts[-1] if self.drafts else None
        apart = bool(self.frames) or not self.mid_line
        chain = last.chain if last and self.linked else len(self.drafts)
        self.open = _Draft([text], self.frames, [] if self.frames else self.lead[-_LEAD_LINES:], chain, apart)
        self.drafts.append(self.open)
        self.passages.append(self.open)
        self.frames, self.lead, self.linked, self.apart = [], [], False, False

    def _frame(self, shape: Shape, text: str) -> None:
        if self.open:
            # `EnforceNotMet:` and the loader's `with msg:` promise a message that comes after the frames.
            promised = self.open.lines[-1].endswith("msg:") or _WITHOUT_MESSAGE.fullmatch(self.open.lines[-1])
            self.open, self.linked = None, bool(promised)
        if shape is Shape.TRACEBACK and self.frames and not self.linked and text.startswith("Traceback"):
            self.finish_traceback()
        if shape is Shape.SOURCE and self.since_frame == 0:
            self.double_spaced = self.after_blank
        self.since_frame = self.since_frame + 1 if shape is Shape.SOURCE else 0
        self.frames.append(text)
        self.apart = True

    def _loose(self, shape: Shape, text: str, line: Line) -> None:
        self.open = None
        self.since_frame += 1
        if self.frames and self.since_frame > 6:
            self.finish_traceback()
        if text != "```":
            self.lead.append(text)
            self.passages.append((text, line.fenced, self.apart))
            self.apart = False


def read_errors(lines: Iterable[Line]) -> tuple[list[Error], list[Passage]]:
    """The distinct errors in order of appearance, and every distinct passage for patterns to search."""
    scanner = _Scanner()
    shapes: dict[str, list[tuple[Shape, str]]] = {}
    for line in lines:
        if line.text not in shapes:
            shapes[line.text] = shapes_of(line.text)
        for index, (shape, text) in enumerate(shapes[line.text]):
            scanner.mid_line = index > 0
            scanner.feed(shape, text, line)
    scanner.finish_traceback()
    errors = _collapse(scanner.drafts)
    return _without_echoes(list(errors.values())), list(_passages(scanner, errors))


def _collapse(drafts: list[_Draft]) -> dict[int, Error]:
    """One error, keyed by its draft's identity, for all that differ only in their numbers."""
    chains: dict[int, list[_Draft]] = {}
    repeats: dict[tuple[str, ...], list[_Draft]] = {}
    for draft in drafts:
        chains.setdefault(draft.chain, []).append(draft)
        if draft.frames or not _WITHOUT_MESSAGE.fullmatch(" ".join(draft.lines)):
            repeats.setdefault((_DIGITS.sub("0", " ".join(draft.lines[:2])), *draft.frames[-2:]), []).append(draft)
    contexts: dict[int, str] = {}
    errors = {}
    for first, *others in repeats.values():
        chain = chains[first.chain]
        if first is not chain[-1] and _WITHOUT_MESSAGE.fullmatch(" ".join(first.lines)):
            continue
        if first.chain not in contexts:
            whole = " ".join(text for link in chain for text in (*link.lead, *link.frames, *link.lines))
            half = _CONTEXT_LIMIT // 2
            contexts[first.chain] = whole if len(whole) <= _CONTEXT_LIMIT else f"{whole[:half]} {whole[-half:]}"
        headline = " ".join(first.lines[:2]) if _is_preamble(first.lines[0]) else first.lines[0]
        errors[id(first)] = Error(
            _once(" ".join(first.lines)),
            _once(headline),
            tuple(first.frames),
            contexts[first.chain],
            first.chain,
            1 + len(others),
        )
    return errors


def _is_preamble(line: str) -> bool:
    return line.startswith("terminate called") or bool(_WITHOUT_MESSAGE.fullmatch(line))


def _once(message: str) -> str:
    """The message within the limit, and without the repeats that lost newlines leave on its line."""
    again = message.find(message[:60], 60) if len(message) > 120 else -1
    return message[: again if again > 0 else None][:MESSAGE_LIMIT].strip()


def _without_echoes(errors: list[Error]) -> list[Error]:
    """Drops the bare copy, typically in the title, of an error that the report also gives in full."""
    fullest = sorted(errors, key=lambda error: (not error.frames, -len(error.text)))[:50]
    return [
        error
        for error in errors
        if error.frames
        or not any(error.text in other.text and (other.frames or other.text != error.text) for other in fullest)
    ]


def _passages(scanner: _Scanner, errors: dict[int, Error]) -> Iterator[Passage]:
    seen = set()
    for item in scanner.passages:
        if isinstance(item, _Draft):
            if id(item) in errors:
                yield Passage(" ".join(item.lines), errors[id(item)], apart=item.apart)
        elif item[0] not in seen:
            seen.add(item[0])
            yield Passage(item[0], None, item[1], item[2])
