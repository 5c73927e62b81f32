"""The facts about a reporter that decide whether a piece of advice can apply."""

from __future__ import annotations

from dataclasses import dataclass, field

from bot.reply.constraints import Constraints, read_constraints
from bot.reply.holdings import Holdings
from bot.report.environment import Environment
from bot.report.platform import systems_shown
from bot.report.report import Report
from bot.rules.model import Rule

_LIMIT = 30_000


@dataclass(frozen=True)
class Situation:
    environment: Environment
    absent: frozenset[str]
    """What is known not to be in use: a system, a tool, a task or a kind of hardware."""
    barred: frozenset[str]
    """What the reporter cannot have, or cannot change."""
    is_about_gpu: bool
    """Whether the failure lies in the GPU's software, so that no repair helps a machine without a card."""
    holdings: Holdings = field(default_factory=Holdings)


def situation_of(rule: Rule, environment: Environment, report: Report | None = None) -> Situation:
    constraints = read_constraints(report) if report else Constraints()
    absent, barred = _other_platforms(environment, report) | constraints.absent, constraints.barred
    if "card" in absent or environment.os == "macos" or environment.vendor:
        absent.add("nvidia")
    if "internet" in barred:
        absent |= {"internet", "proxy"}
    holdings = constraints.holdings
    if rule.kind == "answer":  # Someone who asks about versions is told which go together, and how to have both.
        barred, holdings = barred - {"python"}, Holdings()
    else:  # The answer to a question may lie in training or C++, whatever is being done now.
        elsewhere = {"training": environment.task in ("inference", "serving"), "cpp": environment.caller == "python"}
        absent |= {name for name, holds in elsewhere.items() if holds}
    is_about_gpu = rule.kind == "cause" and rule.label == "gpu-error"
    return Situation(environment, frozenset(absent), barred, is_about_gpu, holdings)


def _other_platforms(environment: Environment, report: Report | None) -> set[str]:
    """A second system that the report shows is not ruled out, since the wrong one may have been taken."""
    if not environment.os:
        return {"jetson"} if environment.arch == "x86_64" else set()
    shown = {environment.os}
    if report:
        printed = [line for error in report.errors for line in (error.text, *error.frames[-1:])]
        shown |= systems_shown("\n".join(report.prose)[:_LIMIT] + "\n" + "\n".join(printed)[:_LIMIT])
    others = {"windows", "linux", "macos"} - shown
    if "linux" in others or environment.distro == "redhat":
        others.add("debian")
    if "linux" in others or environment.arch == "x86_64":
        others.add("jetson")
    if "windows" in others and not (report and "wsl" in report.text.lower()):
        others.add("wsl")
    return others
