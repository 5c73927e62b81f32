import pytest

STEPS = ["On Windows, use slashes.", "Restart it."]


@pytest.mark.parametrize(
    ("story", "stays"),
    [
        ("I am on Ubuntu 22.04.", False),
        ("I run it in Google Colab.", False),
        ("Windows 11 with WSL2.", False),
        ("It works on Windows but fails on Ubuntu.", False),
        ("I am on Windows 11.", True),
        ("Our Ubuntu server and my Windows laptop both fail.", True),
        ("在 Ubuntu 上训练的模型，拿到 Windows 上用就报错", True),
        ("It fails.", True),
    ],
)
def test_a_system_is_ruled_out_only_when_the_report_shows_just_others(advise, story, stays):
    assert ("On Windows" in advise(STEPS, story)) == stays


def test_a_binding_of_the_cpp_library_gets_no_python_commands(advise):
    assert advise(["Run `python -m pip list`.", "Restart it."], "We call it with PaddleSharp.") == "1. Restart it."
