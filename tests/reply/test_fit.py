import pytest

from bot import diagnose
from bot.reply.fit import fitted_request
from bot.reply.situation import Situation
from bot.report.environment import Environment

NEXT = "Restart it."
NO_LIBGL = "ImportError: libGL.so.1: cannot open shared object file: No such file or directory"


@pytest.mark.parametrize(
    ("step", "unfit", "fit"),
    [
        ("Look at `df -h`.", "OS: Windows 11", "OS: Ubuntu 22.04"),
        ("Run `sudo apt install libxcb1`.", "OS: Rocky Linux 9", "OS: Ubuntu 22.04"),
        ("Run `yum install mesa-libGL`.", "OS: Debian 12", "OS: CentOS 7"),
        ("Run `chcp 65001` first.", "OS: Ubuntu 22.04", "OS: Windows 10"),
        ("Run `pip install paddlepaddle-gpu`.", "OS: macOS 14", "OS: Windows 10"),
        ("Look at `nvidia-smi`.", "The card is an AMD Radeon with ROCm 6.", "The card is an RTX 3090."),
        ("Run `python -X faulthandler app.py`.", "I built deploy/cpp_infer and run ppocr.exe.", "python app.py"),
        ("Lower `Train.loader.num_workers`.", "```\nPaddleOCR().predict('a.png')\n```", "python tools/train.py"),
        ("Run `conda install libgl`.", "We don't have conda here.", "I use conda."),
        ("Run `conda install libgl`.", "单位禁止使用 Anaconda。", "单位要求使用 Anaconda。"),
        ("Add `--copy-metadata paddlex`.", "Built with Nuitka.", "Nuitka and PyInstaller both fail."),
        ("Add `--copy-metadata paddlex`.", "只能用 Nuitka，不能用 PyInstaller。", "用 PyInstaller 打包。"),
        ('Run `pip install "paddleocr==2.10.0"`.', "We need the PP-OCRv5 models.", "We use the PP-OCRv4 models."),
    ],
)
def test_a_step_goes_only_where_it_cannot_apply(advise, step, unfit, fit):
    assert advise([step, NEXT], unfit) == f"1. {NEXT}"
    assert advise([step, NEXT], fit) == f"1. {step}\n2. {NEXT}"


def test_a_later_sentence_goes_alone(advise):
    assert advise(["Set `a_b=1`. On Ubuntu, run `apt install x`."], "OS: CentOS 7") == "1. Set `a_b=1`."


def test_commands_are_put_in_the_shell_of_windows(advise):
    steps = advise(["Run `pip list | grep -i paddle`.", "Run `export A_B=1`."], "OS: Windows 11")
    assert steps == "1. Run `pip list | findstr /i paddle`.\n2. Run `set A_B=1`."


def test_advice_is_never_left_without_a_step(advise):
    assert advise(["Look at `df -h`."], "OS: Windows 11") == "1. Look at `df -h`."


@pytest.mark.parametrize(
    ("command", "for_uv"),
    [
        ('python -m pip install -U "numpy<2"', 'uv pip install -U "numpy<2"'),
        ("python -m pip uninstall -y paddlepaddle", "uv pip uninstall paddlepaddle"),
        ("python -m pip install -U pip", "python -m pip install -U pip"),
        ("python -m pip debug --verbose", "python -m pip debug --verbose"),
    ],
)
def test_someone_who_runs_uv_gets_its_commands(advise, command, for_uv):
    assert advise([f"Run `{command}`."], "I start it with `uv run app.py`.") == f"1. Run `{for_uv}`."
    assert advise([f"Run `{command}`."], "I start it with `python app.py`.") == f"1. Run `{command}`."


def test_a_new_environment_is_made_with_the_reporters_tool(advise):
    step = "Run `conda create -n paddle python=3.10`."
    assert advise([step, NEXT], "We have no conda.").startswith("1. Run `python3.10 -m venv .venv`.")
    assert advise([step, NEXT], "This is a uv project.").startswith("1. Run `uv venv --python 3.10`.")


def test_a_second_choice_that_comes_first_loses_its_or(advise):
    assert advise(["Use Python 3.10.", "Or edit the line."], "I cannot change Python.") == "1. Edit the line."


def test_what_needs_root_is_left_to_the_administrator():
    steps = diagnose(f"I have no sudo.\n```\n{NO_LIBGL}\n```").causes[0].steps
    assert "apt-get" not in steps
    assert "conda install" in steps
    assert steps.endswith("administrator.")


@pytest.mark.parametrize("story", ["This server has no GPU.", "这台服务器没有显卡。"])
@pytest.mark.parametrize("message", ["(100), no CUDA-capable device is detected.", "(999), unknown error."])
def test_a_machine_without_a_card_is_sent_to_the_cpu(story, message):
    steps = diagnose(f"{story}\n```\nOSError: (External) CUDA error{message}\n```").causes[0].steps
    assert "CPU" in steps
    assert "nvidia-smi" not in steps
    assert "\n2. " not in steps


def test_the_closing_request_is_fitted_too():
    error = "ValueError: Unknown argument: no_such_option"
    assert "`uv pip show paddleocr`" in diagnose(f"I manage it with uv.\n```\n{error}\n```").comment
    situation = Situation(Environment(os="windows"), frozenset(), frozenset(), is_about_gpu=False)
    assert fitted_request("the output of `ldconfig -p`", situation) == ""
