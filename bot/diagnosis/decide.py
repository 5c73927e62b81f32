"""The decide stage: what to say about a report, as data."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.base.redact import holds_credential
from bot.diagnosis.policy import Policy
from bot.diagnosis.verdict import Evidence, Origin, Verdict
from bot.report.errors import Error
from bot.report.intent import Intent
from bot.report.report import Report
from bot.rules.match import Match
from bot.rules.model import NEEDS_INFO, Rule

_CREDENTIAL_SEARCH = 1_000_000


@dataclass(frozen=True)
class Decision:
    report: Report
    origin: Origin | None
    """The attachment that the errors were read from."""
    findings: tuple[Match, ...]
    """What is worth a comment by itself, best first."""
    remarks: tuple[Match, ...]
    """What only joins a comment."""
    missing: tuple[str, ...]
    credential: bool
    errors: tuple[Error, ...]
    unexplained: tuple[Error, ...]
    """The errors that no rule speaks of, when there is no diagnosis."""
    may_link: bool
    """Whether earlier issues with the same unexplained error are wanted."""

    @property
    def causes(self) -> tuple[Match, ...]:
        return tuple(match for match in self.findings if match.rule.kind == "cause")

    @property
    def solutions(self) -> tuple[Match, ...]:
        """The causes, or the answer to a question."""
        return tuple(match for match in self.findings if match.rule.kind in ("cause", "answer"))

    @property
    def label(self) -> str | None:
        """The default name, before the repository's mapping."""
        return self.solutions[0].rule.label if self.solutions else NEEDS_INFO if self.missing else None


def decide(
    typed: Verdict,
    policy: Policy,
    evidence: Sequence[Evidence] = (),
    *,
    forced: Rule | None = None,
    withdrawn: Collection[str] = (),
) -> Decision:
    """`forced` and `withdrawn` come from a maintainer's commands. A forced rule is given whatever the policy."""
    verdict, origin = _best_source(typed, evidence)
    report = verdict.report
    chosen = [match for match in verdict.causes if match.rule.id not in withdrawn] or verdict.answers
    if forced:
        own = [match for match in (*verdict.causes, *typed.matches) if match.rule.id == forced.id]
        chosen = own[:1] or [Match(forced, {})]
    is_question = bool(chosen) and chosen[0].rule.kind == "answer"
    failing = bool(verdict.errors or (chosen and not is_question)) or report.claims_error
    harmless = _harmless_asked_about(verdict)
    standalone = [
        match for match in verdict.environment if match.rule.standalone and (failing or report.intent is Intent.HANG)
    ]
    findings = chosen or [*standalone, *verdict.symptoms, *verdict.behaviour, *harmless]
    remarks = [match for match in verdict.environment if failing and match not in findings]
    answered = bool(verdict.causes or chosen or verdict.behaviour) or bool(
        harmless and report.intent is not Intent.CRASH
    )
    may_ask = failing and not report.settled and not report.is_request and NEEDS_INFO not in withdrawn

    def allowed(matches: Sequence[Match]) -> tuple[Match, ...]:
        kept = (match for match in matches if match.rule.id not in withdrawn)
        return tuple(match for match in kept if match.rule is forced or policy.allows(match))

    said = allowed(findings)
    missing = _missing(verdict, answered) if may_ask and policy.allows_name(NEEDS_INFO) else ()
    # Under `only`, nothing but the chosen names starts a comment.
    may_speak = policy.only is None or bool(said or missing)
    return Decision(
        report=report,
        origin=origin,
        findings=said,
        remarks=allowed(remarks),
        missing=missing,
        credential=may_speak and holds_credential(report.text[:_CREDENTIAL_SEARCH]),
        errors=tuple(verdict.errors),
        unexplained=tuple(verdict.unexplained),
        may_link=may_speak and bool(verdict.unexplained) and not chosen,
    )


def _best_source(typed: Verdict, evidence: Sequence[Evidence]) -> tuple[Verdict, Origin | None]:
    """The text, unless an attachment has the cause, or a log the error, that it lacks."""
    with_cause = (item for item in evidence if item.verdict.causes)
    with_error = (item for item in evidence if item.verdict.errors and item.origin.kind == "file" and not typed.errors)
    best = None if typed.causes else next(with_cause, None) or next(with_error, None)
    if best is None:
        return typed, None
    causes = best.verdict.causes
    # A log may give only the context of a line that the reporter typed.
    was_typed = best.origin.kind == "file" and causes and causes[0].evidence in typed.report.text
    return best.verdict, None if was_typed else best.origin


def _harmless_asked_about(verdict: Verdict) -> list[Match]:
    """Someone who sees only a harmless line and calls it an error is asking about that line."""
    report = verdict.report
    if not verdict.harmless:
        return []
    calls_it_error = report.intent is Intent.ERROR and not report.has_pictures
    asked_about = not verdict.errors and (calls_it_error or report.intent is Intent.WARNING)
    return [match for match in verdict.harmless if match.in_title or asked_about][:1]


def _missing(verdict: Verdict, answered: bool) -> tuple[str, ...]:
    report, no_error = verdict.report, not answered and all(error.is_only_a_name for error in verdict.errors)
    wanted = {
        "error-text": no_error,
        # An error that no rule knows may need no version at all, so the version is asked for only with the error.
        "paddle-version": no_error and report.environment.paddle is None and report.environment.caller != "cpp",
        "checkboxes": any(box.required and box.checked is False for box in report.answers.checkboxes),
        "fields": no_error and bool(report.answers.empty_fields),
    }
    return tuple(name for name, is_missing in wanted.items() if is_missing)
