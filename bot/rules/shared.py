"""What rules share: named patterns, pieces of advice and recommended versions. Each file is read when first needed."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from bot.base import yamlfile
from bot.base.failure import TriageError
from bot.base.yamlfile import Node, expected
from bot.rules.syntax import expand

PATTERNS = "patterns.yml"


def builtin_folder() -> Path:
    """A wheel carries the rules inside the package; a checkout has them beside it."""
    package = Path(__file__).parent.parent
    beside = package.parent / "rules"
    return package / "builtin_rules" if (package / "builtin_rules").is_dir() else beside


@cache
def shared_file(name: str) -> Mapping[str, Node]:
    path = builtin_folder() / name
    return yamlfile.parse(path.read_text(encoding="utf-8-sig"), str(path)).mapping()


def example_lines(name: str, fields: int) -> list[list[str]]:
    """The rows of a file of training examples, in which " | " parts the fields and "# " starts a comment."""
    lines = (builtin_folder() / name).read_text(encoding="utf-8-sig").splitlines()
    rows = [[field.strip() for field in f"{line} ".split(" | ", fields - 1)] for line in lines if _is_example(line)]
    if short := next((row for row in rows if len(row) < fields), None):
        raise TriageError(f"rules/{name} needs {fields} fields on each line, with ' | ' between them: {short[0]!r}")
    return rows


def _is_example(line: str) -> bool:
    return bool(line.strip()) and not line.startswith("# ")


def expression(node: Node, within: tuple[str, ...] = ()) -> str:
    """The RE2 that a node stands for. `within` holds the named patterns that are being expanded."""

    def named(name: str) -> str:
        patterns = shared_file(PATTERNS)
        if name not in patterns:
            node.fail(f"there is no shared pattern {name!r}; {expected(name, patterns, 'see rules/patterns.yml')}")
        if name in within:
            node.fail(f"the shared pattern {name!r} leads back to itself; remove one link")
        return expression(patterns[name], (*within, name))

    return expand(node.text(), named)


def advice_pieces() -> Mapping[str, Node]:
    return shared_file("advice.yml")


def recommended_versions() -> dict[str, str]:
    return {name: node.text() for name, node in shared_file("versions.yml").items()}
