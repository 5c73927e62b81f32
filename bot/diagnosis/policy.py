"""What a repository lets the bot say."""

from __future__ import annotations

from dataclasses import dataclass

from bot.rules.match import Match


@dataclass(frozen=True)
class Policy:
    """Names are rule ids and default labels. What is held back is not replaced by a lesser answer."""

    only: frozenset[str] | None = None
    muted: frozenset[str] = frozenset()
    certain_only: bool = False

    def allows_name(self, *names: str) -> bool:
        return self.muted.isdisjoint(names) and (self.only is None or not self.only.isdisjoint(names))

    def allows(self, match: Match) -> bool:
        is_claim = match.rule.kind in ("cause", "answer") or match.by_likeness
        held_back = self.certain_only and is_claim and match.confidence != "certain"
        return self.allows_name(match.rule.id, match.rule.label) and not held_back
