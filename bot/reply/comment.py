"""Lays findings and requests out as one comment."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.base.failure import TriageError
from bot.reply.constraints import read_constraints
from bot.reply.finding import Finding, quiet_link
from bot.reply.markdown import Markdown, Sandbox, shorten
from bot.report.environment import Environment
from bot.report.report import Report

_COMMENT_LIMIT = 60_000
"""GitHub takes 65,536 characters; the rest is left for the marker."""
_OTHERS = 2
_SYSTEMS = {"linux": "Linux", "windows": "Windows", "macos": "macOS"}


@dataclass(frozen=True)
class Related:
    """An earlier issue with the same error."""

    number: int
    url: str
    closed: bool

    @property
    def link(self) -> Markdown:
        """An address that leaves no cross-reference. Enterprise servers have no redirecting host, but a search does."""
        quiet = quiet_link(self.url)
        return quiet if quiet != self.url else Markdown(f"{self.url.rpartition('/')[0]}?q={self.number}")


def builtin_templates() -> Mapping[str, str]:
    return {path.name: path.read_text(encoding="utf-8") for path in Path(__file__).with_name("templates").glob("*.md")}


def render(sandbox: Sandbox, name: str, language: str, **values: object) -> str:
    file = f"{name}.{language}.md"
    try:
        return sandbox.render(file, **values)
    except Exception as error:  # A template is a program, and can raise anything.
        raise TriageError(
            f"The template {file} failed ({type(error).__name__}: {error}). "
            "Correct or delete it in .github/paddle-triage/templates/."
        ) from error


def render_post(sandbox: Sandbox, name: str, language: str, **values: object) -> str:
    """For text that is posted to GitHub, which limits its length."""
    return shorten(render(sandbox, name, language, **values), _COMMENT_LIMIT)


def write_comment(
    sandbox: Sandbox,
    language: str,
    report: Report,
    findings: Sequence[Finding],
    remarks: Sequence[Finding],
    missing: Sequence[str],
    related: Sequence[Related],
    credential: bool,
) -> str | None:
    """`findings` are worth a comment by themselves; `remarks` only join one."""
    if not (findings or missing or related or credential):
        return None
    boxes = report.answers.checkboxes if "checkboxes" in missing else ()
    return render_post(
        sandbox,
        "comment",
        language,
        lead=findings[0] if findings else None,
        others=[*findings[1:], *remarks][:_OTHERS],
        missing_error="error-text" in missing,
        missing_version="paddle-version" in missing,
        empty_fields=[Markdown(label) for label in report.answers.empty_fields if "fields" in missing],
        unticked=[Markdown(box.label) for box in boxes if box.required and box.checked is False],
        related=related,
        credential=credential,
        has_pictures=report.has_pictures,
        uses_uv="paddle-version" in missing and "pip" in read_constraints(report).absent,
        env=report.environment,
        versions=_versions(report.environment),
    )


def _versions(environment: Environment) -> Markdown:
    """Safe as Markdown: the reader accepts only digits, dots and a short suffix as a version."""
    build = f" ({environment.build.upper()})" if environment.build else ""
    parts = [
        environment.paddle and f"Paddle {environment.paddle}{build}",
        environment.paddleocr and f"PaddleOCR {environment.paddleocr}",
        environment.paddlex and f"PaddleX {environment.paddlex}",
        environment.python and f"Python {environment.python}",
        environment.cuda and f"CUDA {environment.cuda}",
        environment.os and _SYSTEMS[environment.os],
    ]
    return Markdown(", ".join(filter(None, parts)))
