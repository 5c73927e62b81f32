from bot.attachments.layout import lay_out
from bot.attachments.ocr import Box


def box(text, row, column=0):
    return Box(text, column * 8, row * 16, (column + len(text)) * 8, row * 16 + 15)


def texts(*boxes):
    return [line.text for line in lay_out(boxes) if line.text]


def test_boxes_are_put_in_reading_order_with_their_indentation():
    boxes = (
        box("run()", 2, 4),
        box("line 3", 1, 15),
        box('File "a.py",', 1, 2),
        box("Traceback (most recent call last):", 0),
    )
    assert texts(*boxes) == ["Traceback (most recent call last):", '  File "a.py", line 3', "  run()"]


def test_wrapped_rows_are_joined_with_a_space_only_where_one_was():
    rows = box("a" * 80, 0), box("b" * 79, 1), box("c" * 80, 2), box("d", 3, 1), box("next", 4)
    assert texts(*rows) == [f"{'a' * 80}{'b' * 79} {'c' * 80} d", "next"]


def test_an_error_does_not_continue_a_full_row():
    assert texts(box("a" * 80, 0), box("KeyError: 'x'", 1)) == ["a" * 80, "KeyError: 'x'"]


def test_a_finished_sentence_is_not_wrapped_for_being_the_longest():
    assert texts(box("a" * 70 + ".", 0), box("next", 1)) == ["a" * 70 + ".", "next"]


def test_a_sidebar_stays_out_of_the_lines_beside_it():
    boxes = box("data", 0), box("the first line of output", 0, 20), box("models", 1), box("the second", 1, 20)
    assert texts(*boxes) == ["the first line of output", "the second", "data", "models"]


def test_a_blank_picture_has_no_lines():
    assert lay_out([]) == []


def test_a_path_that_a_browser_broke_at_a_hyphen_is_whole():
    assert texts(box("/lib/site-", 0), box("packages/paddle/a.py", 1)) == ["/lib/site-packages/paddle/a.py"]
