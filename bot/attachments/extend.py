"""Adds what an attachment shows to what the reporter typed."""

from __future__ import annotations

from dataclasses import fields, replace

from bot.report.environment import Environment
from bot.report.errors import Error
from bot.report.report import Report


def extend(typed: Report, attached: Report) -> Report:
    """The attachment's errors come first. The title, language, answers and intent stay the reporter's."""
    shift = 1 + max((error.chain for error in attached.errors), default=0)

    def moved(error: Error) -> Error:
        return replace(error, chain=error.chain + shift)

    passages = [replace(passage, error=passage.error and moved(passage.error)) for passage in typed.passages]
    passages[:1] = [replace(passage, apart=True) for passage in passages[:1]]
    return replace(
        typed,
        text=f"{typed.text} {attached.text}".strip(),
        errors=(*attached.errors, *map(moved, typed.errors)),
        passages=(*attached.passages, *passages),
        environment=fill(typed.environment, attached.environment),
        source=None,
    )


def fill(typed: Environment, attached: Environment) -> Environment:
    """Each fact that was typed, and the attachment's where none was."""
    facts = {field.name: getattr(typed, field.name) or getattr(attached, field.name) for field in fields(Environment)}
    return replace(Environment(**facts), packages={**attached.packages, **typed.packages})
