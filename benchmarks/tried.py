"""Cross-validates `rules/tried.txt`: each example is read with a model that saw no example of its rule."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.authoring.tried import Case, Example, cases_of, read_examples, train_tried
from bot.likeness.model import Model
from bot.reply import paraphrase
from bot.rules.index import load_builtin

FOLDS = 5
BARS = (0.5, 0.75, 1.0)


def outcome(example: Example, case: Case) -> str:
    advice = case.advice[example.language]
    found = {advice.steps.index(step) + 1 for step in paraphrase.retold([example.line], advice, case.error)}
    if not example.done:
        return "nothing done, mistaken" if found else "nothing done, left"
    return "done, mistaken" if found - example.done else "done, found" if found else "done, missed"


def main() -> None:
    examples = read_examples()
    cases = cases_of(examples, load_builtin())
    tallies: dict[float, Counter[str]] = {bar: Counter() for bar in BARS}
    with TemporaryDirectory() as folder:
        for fold in range(FOLDS):
            path, aside = Path(folder, f"{fold}.sqlite"), set([*cases][fold::FOLDS])
            train_tried([example for example in examples if example.rule not in aside], cases, path)
            for bar, tally in tallies.items():
                with patch.object(paraphrase, "_model", return_value=Model(path)), patch.object(paraphrase, "BAR", bar):
                    tally.update(outcome(example, cases[example.rule]) for example in examples if example.rule in aside)
    for bar, tally in tallies.items():
        print(f"bar {bar}:", "; ".join(f"{key} {count}" for key, count in sorted(tally.items())))


if __name__ == "__main__":
    main()
