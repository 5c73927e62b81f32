"""The match stage: which rules hold for a report, and the part that each would play in a reply."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.report.errors import Error
from bot.report.report import Report
from bot.rules.match import Match, find_matches, standing
from bot.rules.ruleset import Rules

_CAUSES = 3


@dataclass(frozen=True)
class Origin:
    """The attachment that a line was read from."""

    kind: str
    """`image` or `file`."""
    number: int
    name: str


@dataclass(frozen=True)
class Verdict:
    report: Report
    matches: Sequence[Match]
    """Every way in which a rule holds. The lists below have those that stand."""
    causes: list[Match]
    answers: list[Match]
    symptoms: list[Match]
    harmless: list[Match]
    behaviour: list[Match]
    environment: list[Match]
    errors: list[Error]
    unexplained: list[Error]


@dataclass(frozen=True)
class Evidence:
    """What an attachment shows, read together with the report."""

    origin: Origin
    verdict: Verdict


def match_report(report: Report, rules: Rules) -> Verdict:
    matches = find_matches(report, rules)
    messages = dict.fromkeys(match.evidence.strip() for match in matches if match.error and match.rule.kind != "notice")
    if (again := report.knowing(messages)) is not report:
        return match_report(again, rules)
    verdict = weigh(report, matches, rules)
    # A known error outranks any likeness, and no standard answer accounts for a traceback.
    if verdict.causes or report.settled or report.is_request or any(e.frames for e in verdict.errors):
        return verdict
    from bot.rules.recognise import recognise  # It opens the model, which a run on a known error does without.

    alike = recognise(report, rules)
    if alike and (report.claims_error or "Traceback (most recent call last)" in (report.live_text or report.text)):
        # The trouble is an error that we cannot see or do not know, and a how-to would miss it.
        alike = [match for match in alike if match.rule.kind != "answer"]
    return weigh(report, [*matches, *alike], rules) if alike else verdict


def weigh(report: Report, matches: Sequence[Match], rules: Rules) -> Verdict:
    kept = standing(matches, rules)
    notices = [match for match in kept if match.rule.kind == "notice"]
    noise = {
        match.error
        for match in matches
        if match.rule.kind == "notice"
        and match.error
        and not match.error.frames
        and match.evidence[:30] in match.error.headline
    }
    failures = [match.error for match in matches if match.error and match.rule.kind != "notice"]
    errors = [error for error in report.errors if error not in noise or error in failures]
    errors += [match.error for match in kept if match.error and match.rule.kind != "notice" and match.error.chain < 0]
    explained = {error.chain for error in failures}
    unexplained = [error for error in errors if error.chain not in explained]
    # A rule on behaviour describes a failure that prints nothing, so it cannot account for a traceback.
    traceback = any(error.frames for error in unexplained)
    # Nor does an error that the program skipped account for the one that ended it.
    fatal = any(error.frames and not error.is_skipped and not error.is_in_loader for error in unexplained)
    able = (m for m in kept if (not (fatal and m.error.is_skipped) if m.error else not traceback))
    causes = _one_a_chain(match for match in able if match.rule.kind == "cause")[:_CAUSES]
    symptoms = [] if causes else [match for match in kept if match.rule.kind == "symptom"][:1]
    return Verdict(
        report=report,
        matches=matches,
        causes=causes,
        answers=[] if causes or symptoms else [match for match in kept if match.rule.kind == "answer"][:1],
        symptoms=symptoms,
        harmless=[match for match in notices if match.error],
        behaviour=[match for match in notices if not match.error and match.is_described],
        environment=[match for match in notices if not match.error and not match.is_described],
        errors=list({error.text: error for error in errors}.values()),
        unexplained=[] if causes else unexplained,
    )


def _one_a_chain(matches: Iterable[Match]) -> list[Match]:
    """Chained errors are one failure, and behaviour needs no explaining once an error has been explained."""
    chosen: dict[int | None, Match] = {}
    for match in matches:
        if match.error or not chosen:
            chosen.setdefault(match.error.chain if match.error else None, match)
    return list(chosen.values())
