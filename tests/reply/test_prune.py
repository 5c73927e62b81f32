import pytest

from bot.reply.prune import pruned
from bot.reply.situation import Situation
from bot.report.environment import Environment


def without(*names):
    return Situation(Environment(), frozenset(names), frozenset(names), is_about_gpu=False)


@pytest.mark.parametrize(
    ("name", "step", "left"),
    [
        ("windows", "On Windows, use slashes. They are safe.", ""),
        ("windows", "On Windows, use slashes. Also check the name.", "Also check the name."),
        ("windows", "Check the path. On Windows, use slashes.", "Check the path."),
        ("windows", "Set `HOME` (`USERPROFILE` on Windows) first.", "Set `HOME` first."),
        ("windows", "改用绝对路径，Windows 下不要含中文。", "改用绝对路径。"),
        ("windows", "Windows 下请安装运行库。", ""),
        ("windows", "Install the Visual C++ Redistributable.", ""),
        ("docker", "Set `A=1`; in Docker, mount it.", "Set `A=1`."),
        ("docker", "In Docker, mount it. On Kubernetes, add a volume.", "On Kubernetes, add a volume."),
        ("docker", "Use a newer system or Paddle's Docker image.", "Use a newer system."),
        ("docker", "Run it in Docker, or move to a newer system.", "Move to a newer system."),
        ("docker", "检查目录；使用 Docker 时确认已挂载。", "检查目录。"),
        ("driver", "If it fails, update the driver or use an older image.", "If it fails, use an older image."),
        ("python", "修改这一行，或改用 Python 3.9。", "修改这一行。"),
        ("conda", "Install it, for example with `conda install x`.", "Install it."),
        ("conda", "Get it (`libx`, or `conda install x`) and retry.", "Get it (`libx`) and retry."),
    ],
)
def test_only_what_cannot_apply_is_cut(name, step, left):
    assert pruned(step, without(name)) == left
    assert pruned(step, without()) == step


@pytest.mark.parametrize(
    "step",
    [
        "On Windows or macOS, use one process.",
        "It breaks on Windows, or when a space follows it.",
        "Print `a; on Windows, b` first.",
        "Print ``a`. On Windows, <b>`` first.",
        "See [the page (on Windows, its end)](https://example.com/a).",
        "Run this:\n```\nx = 1. On Windows, y\n```",
    ],
)
def test_a_wider_condition_code_and_links_stay_whole(step):
    assert pruned(step, without("windows")) == step


@pytest.mark.parametrize(
    "step",
    [
        "如果不想改代码，或者代码是别人的，可以执行 `conda install old`。",
        "If you cannot edit it, or it is not yours, run `conda install old`.",
    ],
)
def test_a_condition_does_not_outlive_its_remedy(step):
    assert pruned(step, without("conda")) == ""
