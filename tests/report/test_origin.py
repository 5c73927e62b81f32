import pytest

from bot.report.report import read_report


def error_at(statement, message, marks=""):
    lines = ["Traceback (most recent call last):", '  File "/app/main.py", line 5, in <module>', f"    {statement}"]
    return read_report("", "\n".join([*lines, *filter(None, [marks]), message])).errors[0]


@pytest.mark.parametrize("marks", ["", "    ^^^^^^^^^^^^", "    ~~~~~~^^^^^^"])
def test_the_marks_that_python_draws_under_a_statement_change_nothing(marks):
    assert error_at("result.print()", "AttributeError: 'list' object has no attribute 'print'", marks).outsider is None
    assert error_at("settings['port']", "KeyError: 'port'", marks).outsider == ""


def test_a_message_that_names_a_result_class_is_paddles():
    assert error_at("x.rec_texts", "AttributeError: 'OCRResult' object has no attribute 'rec_texts'").outsider is None


LOADER = "error while loading shared libraries: {}: cannot open shared object file: No such file or directory"


@pytest.mark.parametrize(
    ("log", "outsider"),
    [
        ("$ mongod --version\nIllegal instruction (core dumped)", "mongod"),
        ("$ python run.py\nIllegal instruction (core dumped)", None),
        ("$ ffmpeg -i a.mp4 %d.png\n$ python run.py\nIllegal instruction (core dumped)", None),
        ("ffmpeg: " + LOADER.format("libssl.so.1.1"), "ffmpeg"),
        ("./server: " + LOADER.format("libpq.so.5"), "server"),
        ("./server: " + LOADER.format("libiomp5.so"), None),
        ("./ppocr: " + LOADER.format("libpq.so.5"), None),
        ('File "a.py", line 4, in run\n    cur.execute(sql)\npsycopg2.errors.DiskFull: No space left', "psycopg2"),
        ('File "a.py", line 4, in run\n    save(state)\nOSError: [Errno 28] No space left on device', None),
    ],
)
def test_without_a_whole_traceback_the_program_must_show_itself(log, outsider):
    assert read_report("", f"```\n{log}\n```").errors[0].outsider == outsider


def test_a_failed_import_in_an_unknown_package_may_be_on_paddles_way():
    log = (
        'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n    import wrapper\n'
        '  File "/v/site-packages/wrapper/__init__.py", line 2, in <module>\n    import cv2\n'
        "ImportError: libGL.so.1: cannot open shared object file"
    )
    assert read_report("", log).errors[0].outsider is None


def test_a_failed_import_that_paddle_has_no_need_of_is_the_packages_own():
    log = (
        'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n    import chatbot\n'
        '  File "/v/site-packages/chatbot/__init__.py", line 2, in <module>\n    import imghdr\n'
        "ModuleNotFoundError: No module named 'imghdr'"
    )
    assert read_report("", log).errors[0].outsider == "chatbot"


def test_what_the_reporters_own_code_raises_is_not_paddles_whatever_its_names():
    assert error_at('raise ValueError(f"Invalid engine: {engine}")', "ValueError: Invalid engine: x").outsider == ""
    assert error_at("engine.run(page)", "ValueError: Invalid engine: x").outsider is None
