"""Cross-validates `rules/posts`: each retold thread is diagnosed with a model that was trained without it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from zlib import crc32

from bot import Settings, diagnose, load_settings
from bot.authoring.lessons import read_lessons
from bot.authoring.posts import INVENTED, Post
from bot.authoring.train import rivals_of, train
from bot.likeness import model
from bot.rules import recognise

FOLDS = 5
BARS = (0.45, 0.55, 0.65)


def outcomes(post: Post, fair: set[str], settings: Settings) -> Iterator[tuple[str, bool]]:
    """`fair` holds every label that a retelling of the thread has."""
    result = diagnose(post.body, title=post.title, settings=settings).to_json()
    leads = [finding["rule"] for finding in (*result["diagnoses"], *result["answers"])][:1]
    is_right = any(fair & {rule, settings.rules.entries[rule].same_as} for rule in leads)
    has_topic = not post.label.startswith(":")
    if has_topic:
        yield "with a topic, answered rightly", is_right
    if leads and (has_topic or not is_right):
        yield "answers that are right", is_right
    if post.label == ":error":
        yield "lacking their error, asked", "error-text" in result["missing"]
    elif ":error" not in fair:
        yield "others, asked", "error-text" in result["missing"]
        if not has_topic and not is_right:
            yield "with no topic, left alone", not result["comment"]


def fold_of(post: Post) -> int | None:
    return None if post.thread == INVENTED else crc32(post.thread.encode()) % FOLDS


def summary(tally: Counter[tuple[str, bool]], names: Sequence[str]) -> str:
    totals = {name: tally[name, True] + tally[name, False] for name in names}
    return "\n".join(
        f"  {name}: {tally[name, True]} of {n} ({tally[name, True] / n:.0%})" for name, n in totals.items()
    )


def main() -> None:
    settings = load_settings()
    lessons = read_lessons(settings.rules)
    fair: dict[str, set[str]] = defaultdict(set)
    for post in lessons.posts:
        fair[post.thread].update([post.label, *post.also])
    tallies: dict[float, Counter[tuple[str, bool]]] = {bar: Counter() for bar in BARS}
    with TemporaryDirectory() as folder:
        for fold in range(FOLDS):
            path, others = Path(folder, f"{fold}.sqlite"), [post for post in lessons.posts if fold_of(post) != fold]
            train(replace(lessons, posts=others), rivals_of(settings.rules), path)
            model.builtin_model.cache_clear()
            for bar, tally in tallies.items():
                with patch.object(model, "PATH", path), patch.object(recognise, "ENOUGH", bar):
                    for post in (post for post in lessons.posts if fold_of(post) == fold):
                        tally.update(outcomes(post, fair[post.thread], settings))
    for bar, tally in tallies.items():
        print(f"bar {bar}:\n{summary(tally, sorted({name for name, _ in tally}))}")


if __name__ == "__main__":
    main()
