"""`make generate`: rewrites the files that are derived from the built-in rules."""

from pathlib import Path

from bot.authoring import liveness, tried
from bot.authoring.lessons import read_lessons
from bot.authoring.train import rivals_of, train
from bot.likeness.model import PATH, Model
from bot.reply import paraphrase
from bot.report import leaning
from bot.rules.index import INDEX, index_text, load_builtin
from bot.rules.model import Phrasings
from bot.rules.shared import builtin_folder


def _is_stale(path: Path, name: str, examples: Phrasings) -> bool:
    return not path.exists() or Model(path).digests[name] != examples.digest


if __name__ == "__main__":
    (builtin_folder() / INDEX).write_text(index_text(), encoding="utf-8")
    rules = load_builtin()
    lessons = read_lessons(rules)
    # A model is a large binary file, so it is left alone unless its examples have changed.
    if not PATH.exists() or Model(PATH).learnt_from != lessons.digest:
        train(lessons, rivals_of(rules), PATH)
    outlines = liveness.read_examples()
    if _is_stale(leaning.PATH, "dead", liveness.learnt_from(outlines)):
        liveness.train_liveness(outlines, leaning.PATH)
    lines = tried.read_examples()
    if _is_stale(paraphrase.PATH, "tried", tried.learnt_from(lines)):
        tried.train_tried(lines, tried.cases_of(lines, rules), paraphrase.PATH)
