"""Decides which of a text's errors are live: the writer's own, and a problem now. In doubt an error is live."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, pairwise

from bot.base.lazy import regex
from bot.report import citing, cues
from bot.report.outline import ERROR, Outline

_CUES = 20
_SENTENCE_END = regex(r"[。!?;\n]|\. ")
_CLAUSE_END = regex(r"[。!?;\n,()]|\. ")
_STRUCK_WORDS = regex(r"~~[^~¤§\n]{1,300}~~")
"""What the writer has struck out, they have taken back."""
_LINE_END = regex(r"\n")
_NAME = regex(r"[a-z_][a-z\d_.]{3,}[a-z\d]")
_EVERYDAY_NAME = regex(r"paddle|error|python|import|module|cannot|object|install|docker|model|train|windows|linux")
_EDIT = ("edit", "update", "更新", "编辑", "补充", "后续", "已解决", "问题已", "solved", "resolved")


class Judge:
    """Marks the places of an outline that are dead. Its first line is the title."""

    def __init__(self, outline: Outline) -> None:
        self.text, self.outputs = _STRUCK_WORDS.sub(lambda found: " " * len(found[0]), outline.text), outline.outputs
        self.body = self.text.index("\n") + 1
        self.dead: set[int] = set()
        self.history: set[int] = set()
        """The dead words that only tell how an error was solved."""
        self.earlier: list[int] = []
        """Errors that may still be live, though the writer has gone on to another."""
        self.settled = False

    def live_errors(self, start: int = 0, end: int | None = None) -> list[int]:
        end = len(self.text) if end is None else end
        return [at for at in self.outputs if start <= at < end and self.text[at] == ERROR and at not in self.dead]

    def judge(self) -> None:
        if self._is_over():
            self.settled = True
        else:
            self._solved()
        if self.settled or self._is_about_something_else():
            self._kill(0, len(self.text))
        elif self.outputs:
            self._quoted_or_denied()
            self._replaced()
            self._title_follows_body()

    def has_moved_on(self) -> bool:
        """For a reply: whether it says that the earlier error is past."""
        return any(self._sincere(cues.SOLVED)) or bool(
            cues.CHANGED.search(self.text) and not cues.BESIDES.search(self.text)
        )

    def bury(self, places: Iterable[int]) -> None:
        self.dead.update(places)
        self.earlier = [at for at in self.earlier if at not in self.dead]
        self._title_follows_body()

    def _is_over(self) -> bool:
        """Whether the title's tag, a closing remark or the tone of a tip ends the whole report."""
        if self.is_tagged():
            return True
        for cue in self._sincere(cues.CLOSING):
            rest = self.text[cue.end() :]
            # A note above the report is followed by the report as it was first written.
            on_top = not self.live_errors(self.body, cue.start()) and ERROR in rest
            after = rest.partition("\n")[0] if on_top else rest
            if not (ERROR in after or cues.RELAPSE.search(after) or self._goes_on(after)):
                return True
        return any(self._sincere(cues.TIP)) and not (self._wants_help or cues.RELAPSE.search(self.text))

    def is_tagged(self) -> bool:
        title = self.text[: self.body].strip()
        doubts = (cues.ASKS, cues.OTHER_PEOPLE, cues.RELAPSE, cues.PARTLY)
        return bool(cues.MARKED_SOLVED.search(title)) and not any(doubt.search(title) for doubt in doubts)

    def _solved(self) -> None:
        for cue in self._sincere(cues.SOLVED):
            start = self._start(_SENTENCE_END, cue.start())
            targets = self._solved_errors(cue, start)
            if targets is None:
                continue
            end = min([self._end(_CLAUSE_END, cue.end() - 1), *self.live_errors(cue.end())])
            end = max([end, *(at + 1 for at in targets)])
            later = [at for at in self.live_errors(end) if not self._repeats(at, targets)]
            if not later and self._is_taken_back(self.text[cue.end() :]):
                continue
            if not self._is_of_an_error(cue, start):
                continue
            # The words die with their error, back to the last error that stays.
            floor = max((at + 1 for at in self.live_errors(0, cue.start()) if at not in targets), default=0)
            self._kill(max(floor, min(start, self.body) if targets else start), end)
            self.history.update(range(max(floor, start), end))
            self.dead.update(targets, [at for at in self.live_errors(end) if at not in later])
            if "标题" in self.text[start:end] or "title" in self.text[start:end]:
                self._kill(0, self.body)
            was_all = bool(targets) or not cues.ASKS.search(self.text) or self._is_edit(start)
            self.settled = was_all and not self.live_errors() and not self._goes_on(self.text[cue.end() :])

    def _is_of_an_error(self, cue: re.Match[str], sentence: int) -> bool:
        """Without an error, "it is fine after a restart" and the like describe a symptom."""
        said = ERROR in self.text or self._is_edit(sentence)
        return said or bool(cues.ERROR_OR_VERDICT.search(self.text[: cue.end()]))

    def _solved_errors(self, cue: re.Match[str], sentence: int) -> list[int] | None:
        """The errors that a cue speaks of, or None if it speaks of something that the report does not show."""
        if inline := self.live_errors(sentence, cue.end()):
            return inline[-1:]
        line = self.text[self._start(_LINE_END, cue.start()) : self._end(_LINE_END, cue.end())]
        before, after = self.live_errors(self.body, cue.start()), self.live_errors(cue.end())
        introduces = after and line.endswith(":") and not self.text[cue.end() : after[0]].strip("):\n ")
        if introduces and cues.EARLIER.search(line):  # As in "the earlier error, now gone:".
            return after[:1]
        if after and not before:
            between = self.text[cue.end() : after[0]]
            is_label = len(line) < 40 and (line.startswith("#") or line.endswith(":"))
            if (is_label or between.strip() == "(") and not self._goes_on(between):
                return after[:1]
            if self._is_edit(sentence) and not self._goes_on(between.partition("\n")[0]):
                return after
        before = before or self.live_errors(0, min(self.body, cue.start()))
        words = self.text[sentence : self._end(_CLAUSE_END, cue.end())]
        named = cues.SUBJECT.search(words)
        if named and not cues.NO_SUBJECT.search(subject := named[1] or named[2]):
            before = [at for at in before if subject in self.outputs[at].lower()]
            return before or (None if self.live_errors() else [])
        return None if before and not after and cues.EARLIER.search(words) else before

    def _replaced(self) -> None:
        """An error that became another is past, whether or not it is called solved."""
        titled = self.live_errors(0, self.body)
        for first, second in pairwise(self.live_errors(self.body)[:_CUES]):
            if any(self.outputs[at][:40] in self.outputs[first] for at in titled):
                continue
            between = self.text[first:second]
            if self._repeats(second, [first]) or cues.BESIDES.search(between):
                continue
            if cues.CHANGED.search(between):
                self.dead.add(first)
            elif cues.NEXT_STEP.search(between):
                self.earlier.append(first)

    def _is_about_something_else(self) -> bool:
        """Whether the report shows its errors only to speak of a document, a message's wording or a feature."""
        if any(not self._owns(self.text[cue.end() :]) for cue in self._sincere(citing.DENIED_ALL)):
            return True
        if not self.outputs:
            return bool(citing.REQUEST.search(self.text)) and not self._wants_help
        if citing.BETTER_MESSAGE.search(self.text):
            return not self._wants_help
        errors = [self.outputs[at] for at in self.live_errors()]
        if any('File "' in error for error in errors):
            return False
        is_request = citing.REQUEST.search(self.text) and not any("\n" in error.strip() for error in errors)
        return bool(is_request or (errors and self._cites())) and not self._wants_help and not self._owns(self.text)

    def _cites(self) -> bool:
        """Whether the errors are set at a distance, in a report that has another purpose."""
        cites = citing.SOURCE.search(self.text) and citing.OTHER_PURPOSE.search(self.text)
        if not cites or self.live_errors(0, self.body):
            return False
        return not (citing.RAISES.search(self.text) or citing.RAN_IT.search(self.text))

    def reset(self) -> None:
        """Takes back what the phrases decided. What is struck out or disowned stays dead."""
        self.dead, self.history, self.settled = set(), set(), False
        self._struck_out()
        self._title_follows_body()

    def _struck_out(self) -> None:
        self.dead.update(at for at, text in self.outputs.items() if text[:2] == text.rstrip()[-2:] == "~~")

    def _quoted_or_denied(self) -> None:
        self._struck_out()
        for cue in islice(citing.DENIED_NEXT.finditer(self.text), _CUES):
            if not self._is_unsure(cue):
                self._kill(cue.start(), min([self._end(_CLAUSE_END, cue.end()), *self.live_errors(cue.end())]))
        hearsay = list(islice(citing.HEARSAY.finditer(self.text, self.body), _CUES))
        if not hearsay or self._wants_help or self._owns(self.text) or self.live_errors(0, self.body):
            return
        for cue in hearsay:
            quoted = next((at for at in self.outputs if at >= cue.end()), None)
            between = self.text[cue.end() : quoted].rstrip()
            if quoted and len(between) < 50 and not ("。" in between or ". " in between or citing.TURN.search(between)):
                self._kill(cue.start(), quoted + 1)

    def _title_follows_body(self) -> None:
        """A title that names a dead error, and no live one, is as dead. So is one that the body disowns."""
        if cues.STALE_TITLE.search(self.text, self.body):
            self._kill(0, self.body)
        if not self.dead:
            return
        title = "".join(self.outputs.get(at, self.text[at]) for at in range(self.body)).lower()
        names = {name for name in _NAME.findall(title) if not _EVERYDAY_NAME.search(name)}
        shown = [(at in self.dead, text.lower()) for at, text in self.outputs.items() if at >= self.body]
        dead, live = (
            {name for name in names for is_dead, text in shown if is_dead == state and name in text}
            for state in (True, False)
        )
        if dead - live and not live - dead:
            self._kill(0, self.body)

    def _sincere(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        """The cues that state a fact about the writer's own run."""
        for cue in islice(pattern.finditer(self.text), _CUES):
            at = cue.start() + (cue[0][0] in ",.。")
            clause, sentence = (self.text[self._start(ends, at) : at] for ends in (_CLAUSE_END, _SENTENCE_END))
            if cues.DOUBT.search(clause) or self._is_unsure(cue):
                continue
            if pattern is not cues.TIP and cues.ELSEWHERE.search(sentence):
                continue
            if pattern is not cues.SOLVED or not cues.OTHER_PEOPLE.search(sentence) or cues.HEEDED.search(sentence):
                yield cue

    def _is_unsure(self, cue: re.Match[str]) -> bool:
        rest = self.text[cue.end() : cue.end() + 80].partition("\n")[0]
        return cue[0][-1] not in ",.。!;" and bool(cues.UNSURE_AFTER.search(rest))

    def _is_edit(self, at: int) -> bool:
        return self.text[self._start(_LINE_END, at) :].lstrip("[(#-= ").startswith(_EDIT)

    @cached_property
    def _wants_help(self) -> bool:
        return bool(cues.WANTS_A_FIX.search(self.text))

    @staticmethod
    def _owns(words: str) -> bool:
        return bool(citing.OWN.search(words) or cues.RELAPSE.search(words))

    @staticmethod
    def _goes_on(words: str) -> bool:
        return bool(cues.ASKS.search(words) or cues.NEW_SUBJECT.search(cues.SOLVED.sub("", words)))

    @staticmethod
    def _is_taken_back(rest: str) -> bool:
        asks = cues.WANTS_A_FIX.search(rest)
        moves_on = asks and cues.NEW_SUBJECT.search(rest[: asks.start() + 1].rpartition(",")[0])
        return bool(cues.RELAPSE.search(rest) or (asks and not moves_on))

    def _repeats(self, at: int, others: list[int]) -> bool:
        last_lines = [self.outputs[place].strip("`\n ").rpartition("\n")[2][-60:] for place in (at, *others)]
        return last_lines[0] in last_lines[1:]

    def _kill(self, start: int, end: int) -> None:
        self.dead.update(range(start, end))

    def _start(self, ends: re.Pattern[str], at: int) -> int:
        floor = max(0, at - 300)
        return max((found.end() for found in ends.finditer(self.text, floor, at)), default=floor)

    def _end(self, ends: re.Pattern[str], at: int) -> int:
        found = ends.search(self.text, at)
        return found.start() if found else len(self.text)
