"""All that the likeness model learns from: phrasings, whole posts and synonyms."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32

from bot.authoring.posts import INVENTED, Post, read_posts
from bot.likeness.synonyms import Groups
from bot.rules.model import Phrasings
from bot.rules.ruleset import Rules
from bot.rules.shared import example_lines, shared_file

_THREAD_WEIGHT = 2.8
"""A real thread counts for more than an invented example. Its retellings share the weight, by their square root."""


class Example(NamedTuple):
    title: str
    body: str = ""
    label: str = ""
    also: Sequence[str] = ()
    """The other topics that would be fair."""
    unlike: str = ""
    """A near-miss is known not to be this topic, but may well be any other."""
    weight: float = 1


@dataclass(frozen=True)
class Lessons:
    classes: Mapping[str, Phrasings]
    """The topics by their rule's id, and the intents, each after a colon."""
    posts: Sequence[Post]
    synonyms: Groups

    @property
    def digest(self) -> str:
        return format(crc32(repr(self).encode()), "x")

    def examples(self) -> Iterator[Example]:
        for name, phrasings in self.classes.items():
            yield from (Example(text.lower(), label=name) for text in phrasings.like)
            yield from (Example(text.lower(), unlike=name) for text in phrasings.unlike)
        retellings = Counter(post.thread for post in self.posts)
        for post in self.posts:
            subject = post.subject
            weight = 1 if post.thread == INVENTED else _THREAD_WEIGHT / retellings[post.thread] ** 0.5
            yield Example(subject.title, subject.body, post.label, post.also, weight=weight)


def read_lessons(rules: Rules) -> Lessons:
    topics = {name: rule.phrasings for name, rule in sorted(rules.items()) if rule.phrasings}
    intents = {
        f":{name}": Phrasings(tuple(item.text() for item in node.sequence()))
        for name, node in shared_file("intents.yml").items()
    }
    groups = {tuple(words.split(", ")) for _, words in example_lines("synonyms.txt", 2)}
    groups.update(group for phrasings in topics.values() for group in phrasings.words)
    return Lessons(topics | intents, read_posts(), sorted(groups))
