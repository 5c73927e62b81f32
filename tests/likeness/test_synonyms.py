import pytest

from bot.likeness.synonyms import Synonyms
from bot.rules.shared import example_lines

GROUPS = [("miss", "left out", "漏", "少了"), ("c++", "--serve"), ("少了",)]


@pytest.mark.parametrize(
    ("text", "touched"),
    [
        ("missing lines", {0}),
        ("it left out a row", {0}),
        ("no permission", set()),
        ("结果miss了", {0}),
        ("字漏", {0}),
        ("用c++时少了一行", {0, 1, 2}),
        ("paddlex --serve", {1}),
        ("", set()),
    ],
)
def test_an_english_word_counts_where_one_starts_and_a_chinese_one_anywhere(text, touched):
    assert Synonyms(GROUPS).touched(text) == touched


def test_every_built_in_synonym_can_be_found():
    for name, words in example_lines("synonyms.txt", 2):
        assert all(Synonyms([[word]]).touched(f"a {word.lower()}") for word in words.split(", ")), name
