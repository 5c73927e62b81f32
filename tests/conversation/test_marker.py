import pytest

from bot import TriageError
from bot.conversation.marker import Marked, State, is_marked, read_marked

VERSION_1 = (
    '<!-- paddle-triage v1 answer {"seen":7,"off":true,"forced":"a","withdrawn":["b"],"shown":["a"],"diagnosed":true,'
    '"rendered":"ba9876543210","labels":{"x":1},'
    '"pointer":"posted","signature":"0123456789ab","related":{"3":true}} -->\r\n\r\nText\r\n'
)


def test_version_1_opens_whole():
    state = State(7, True, "a", ("b",), ("a",), True, "ba9876543210", {"x": 1}, "posted", "0123456789ab", {"3": True})
    assert read_marked(VERSION_1) == Marked("answer", state, "Text")


def test_no_label_can_end_the_hidden_comment():
    marked = Marked("answer", State(labels={"a --> b} ---": 1}), "Text")
    assert str(marked).count("-->") == 1
    assert read_marked(str(marked)) == marked


def test_a_quoted_marker_does_not_count():
    assert not is_marked(f"> {VERSION_1}")


def test_a_spoiled_value_falls_back():
    assert read_marked('<!-- paddle-triage v1 answer {"seen":"x","off":true} -->').state == State(off=True)


def test_a_later_version_is_refused():
    with pytest.raises(TriageError, match="newer"):
        read_marked("<!-- paddle-triage v2 answer {} -->")
