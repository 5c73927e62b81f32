"""`rules check`: runs each rule's examples through the real reader and the whole rule set."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

from bot.authoring.typical import typical_environments
from bot.base.yamlfile import FileError, Node
from bot.diagnosis.verdict import match_report, weigh
from bot.reply.finding import word
from bot.reply.markdown import Sandbox
from bot.reply.needs import misfits
from bot.reply.situation import situation_of
from bot.reply.steps import parse_advice
from bot.report.environment import Environment
from bot.report.report import Report, read_report
from bot.rules.lint import fault, lint_rule
from bot.rules.load import parse_rules
from bot.rules.match import Match, find_matches, standing
from bot.rules.model import LANGUAGES, Rule
from bot.rules.pattern import Haystack
from bot.rules.recognise import gated
from bot.rules.ruleset import Rules

_STEP_LIMIT = 5


def healthy_logs() -> dict[str, str]:
    return {
        path.name: path.read_text(encoding="utf-8")
        for path in sorted(Path(__file__).with_name("healthy").glob("*.log"))
    }


def check_rules(files: Mapping[str, str], others: Rules) -> list[FileError]:
    """The faults of the rules in `files` when they run beside `others`."""
    own, faults = parse_rules(files)
    everything = others.plus(own.values())
    sound = {}
    for name, rule in own.items():
        found = list(lint_rule(rule, everything))
        faults += found
        if not any(pattern.problem() for pattern in rule.patterns()):
            sound[name] = rule
    rules = others.plus(sound.values())
    sandbox = Sandbox({})
    for rule in sound.values():
        try:
            faults += _example_faults(rule, rules, sandbox)
        except FileError as error:
            faults.append(error)
    for name, text in healthy_logs().items():
        for match in find_matches(read_report("", text), Rules.of(sound.values())):
            if match.rule.kind != "notice":
                problem = f"fires on the healthy log {name}, at {match.evidence[:80]!r}; narrow the pattern"
                faults.append(fault(match.rule.node, problem, match.patterns[0].line))
    return sorted({str(item): item for item in faults}.values(), key=lambda item: (item.path, item.line))


def _example_faults(rule: Rule, rules: Rules, sandbox: Sandbox) -> Iterator[FileError]:
    examples = rule.node.get("examples")
    examples.mapping(("match", "no_match"))
    if not examples.get("match").sequence() and not all(clause.is_by_likeness for clause in rule.clauses):
        yield fault(examples.get("match"), "is missing; expected at least one report that this rule must win")
    exercised, reports = set(), []
    for example in examples.get("match").sequence():
        report = read_report("", example.text())
        reports.append(report)
        matches = _matches(rule, report, rules)
        own = [match for match in matches if match.rule is rule]
        exercised |= {pattern for match in own for pattern in match.patterns}
        causes = weigh(report, matches, rules).causes
        if problem := _why_it_loses(rule, own, standing(matches, rules), causes):
            yield fault(example, problem)
        for match in own[:1]:
            yield from _wording_faults(match, report.environment, sandbox, example)
    yield from _wording_faults(Match(rule, {}), Environment(), sandbox, rule.node.get("advice"))
    for place, environment in typical_environments(rule, reports):
        yield from _wording_faults(Match(rule, {}), environment, sandbox, rule.node.get("advice"), place)
    near_misses = []
    for example in examples.get("no_match").sequence():
        report = read_report("", example.text())
        near_misses.append(Haystack(report.text))
        if any(match.rule is rule for match in standing(match_report(report, rules).matches, rules)):
            yield fault(example, "the rule matches this, and must not")
    vetoes = {pattern for clause in rule.clauses for pattern in (*clause.none, *clause.report_none)}
    for pattern in rule.patterns():
        if not (any(pattern.first(text) for text in near_misses) if pattern in vetoes else pattern in exercised):
            needed = "no_match" if pattern in vetoes else "match"
            yield fault(rule.node, f"no example exercises this pattern; add one under examples.{needed}", pattern.line)


def _matches(rule: Rule, report: Report, rules: Rules) -> list[Match]:
    """A `match` example of a rule with phrasings tests its conditions and patterns, so the likeness is granted."""
    matches = find_matches(report, rules)
    if any(match.rule is rule for match in matches):
        return matches
    topics = {clause.same_as or rule.id for clause in rule.clauses if clause.is_by_likeness}
    return matches + [m for topic in topics for m in gated(rule.id, topic, report, Haystack(report.text), rules)]


def _why_it_loses(rule: Rule, own: list[Match], kept: list[Match], causes: list[Match]) -> str | None:
    if not own:
        return "the rule does not match this example"
    mine = next((match for match in kept if match.rule is rule), None)
    if mine is None:
        return f"the rule is superseded on this example, where {', '.join(match.rule.id for match in kept)} stands"
    if rule.kind == "cause" and not causes:
        return "a rule on `text` cannot explain the traceback in this example"
    rivals = [match for match in kept if match.rule.kind == rule.kind and match.error and match.error == mine.error]
    if rule.kind != "notice" or mine.error:
        rivals += causes[:1]
    names = sorted({match.rule.id for match in rivals} - {rule.id})
    return f"collides with {', '.join(names)}; narrow a pattern, or let one rule supersede the other" if names else None


def _wording_faults(
    match: Match, environment: Environment, sandbox: Sandbox, node: Node, place: str = ""
) -> Iterator[FileError]:
    for language in LANGUAGES:
        try:
            finding = word(match, environment, language, sandbox)
        except Exception as error:  # A rule's wording is a program, and can raise anything.
            yield fault(node, f"the `{language}` wording fails ({type(error).__name__}: {error})")
            continue
        if len(parse_advice(finding.steps).steps) > _STEP_LIMIT:
            yield fault(node, f"the `{language}` advice has more than {_STEP_LIMIT} steps")
        if not finding.cause:
            yield fault(node, f"the `{language}` advice must open with the cause, before its steps")
        situation = situation_of(match.rule, environment)
        for span, reason in misfits(finding.steps, situation).items() if place else ():
            yield fault(
                node, f"{place}, the `{language}` advice still says `{span}`, which is {reason}; branch on `env`"
            )
