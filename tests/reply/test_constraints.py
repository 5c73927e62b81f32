import time

import pytest

from bot.reply.constraints import Constraints, read_constraints
from bot.report.report import read_report


def read(story):
    return read_constraints(read_report("", story))


@pytest.mark.parametrize(
    ("story", "name"),
    [
        ("I don't have an NVIDIA card.", "card"),
        ("It is a CPU-only VM.", "card"),
        ("办公电脑只有核显", "card"),
        ("We have no conda or Docker.", "docker"),
        ("直接装在物理机上的，没用容器", "docker"),
        ("I am not in a notebook.", "notebook"),
        ("I'm inside a venv.", "system python"),
        ("```\n(.venv) PS D:\\ocr> pip install paddlex\n```", "system python"),
        ("用 uv 管理的项目", "pip"),
    ],
)
def test_what_is_not_in_use(story, name):
    assert name in read(story).absent
    assert not read(story).barred


@pytest.mark.parametrize(
    ("story", "name"),
    [
        ("IT won't give us root.", "root"),
        ("学校的服务器，没有 root 权限", "root"),
        ("I have no sudo.", "driver"),
        ("This is on Kaggle.", "driver"),
        ("Driver 470, which I cannot update.", "driver"),
        ("生产服务器的驱动不能动", "driver"),
        ("We must stay on Python 3.13.", "python"),
        ("Python 版本没法换", "python"),
        ("The server is air-gapped.", "internet"),
        ("内网机器，不能连外网", "internet"),
        ("Docker is forbidden here.", "docker"),
        ("这是生产机，不能重启", "reboot"),
    ],
)
def test_what_cannot_be_had_or_changed(story, name):
    assert name in read(story).barred


@pytest.mark.parametrize(
    "story",
    [
        "It says there is no GPU.",
        "No GPU is detected.",
        "I have no GPU driver.",
        "I tried without GPU, same error.",
        "It works on my CPU-only laptop.",
        "没有 GPU 的机器上正常",
        "容器里没有显卡，宿主机是有的",
        "It fails with or without sudo.",
        "I found no root cause.",
        "是不是不能升级驱动？",
        "I cannot upgrade Python packages.",
        "The system Python cannot be changed.",
        "公司内网环境，要通过代理上网",
        "支持离线部署吗",
        "I am not in a venv.",
        "I can't run docker compose up.",
        "Without Docker it works, inside the container it fails.",
        "I don't use uv.",
    ],
)
def test_what_is_no_constraint(story):
    assert read(story) == Constraints()


def test_a_named_card_outweighs_a_denial():
    assert "card" not in read("I have an RTX 4090. There is no GPU in there.").absent


@pytest.mark.parametrize("piece", ["if no gpu, ", "no docker or ", "python cannot ", "不能驱动没有"])
def test_a_long_report_is_read_quickly(piece):
    report = read_report("", "\n".join(f"I {piece * 150} {number}" for number in range(30)))
    start = time.process_time()
    read_constraints(report)
    assert time.process_time() - start < 1


@pytest.mark.parametrize(
    ("story", "is_offered"),
    [("Python 3.12.3, and we cannot change Python.", False), ("Python 3.10.9, and we cannot change Python.", True)],
)
def test_a_step_for_an_older_python_is_dropped_where_python_is_fixed(advise, story, is_offered):
    steps = ["Restart it.", "Or install the old library, on Python 3.10 or earlier: `pip install old`."]
    assert ("old library" in advise(steps, story)) == is_offered
