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


@pytest.mark.parametrize(
    ("step", "against", "control"),
    [
        ("Start it with `--shm-size=8g`.", "It runs on GKE.", "It fails under docker run and on Kubernetes."),
        ("On Kubernetes, add a volume.", "It is bare metal.", "Our Kubernetes nodes are bare metal."),
        ("For several cards, install NCCL.", "I only have one GPU.", "It works with only one GPU."),
        ("For one GPU, hide the rest.", "One GPU is not an option.", "The server has eight GPUs."),
        ("In PyCharm or VS Code, set it.", "没用任何 IDE", "Not using PyCharm, it is VS Code."),
        ("Behind a proxy, set it.", "We have no proxy.", "No proxy at home, but a proxy at work."),
        ("Build Paddle from source.", "We can't build from source.", "Should I build from source?"),
        ("Run it on Ubuntu 20.04.", "We cannot downgrade the OS.", "We upgraded the OS."),
        ("Run `python -m pip list`.", "Python isn't installed there.", "Python is installed there."),
        ("Run `conda install nccl`.", "Please don't suggest conda.", "Would you suggest conda?"),
        ("Run `nvidia-smi`.", "There is no GPU of any kind.", "It finds no GPU of any kind."),
    ],
)
def test_a_step_goes_only_when_the_report_contradicts_its_condition(advise, step, against, control):
    assert step not in advise([step, "Restart it."], against)
    assert step in advise([step, "Restart it."], control)


@pytest.mark.parametrize(
    ("step", "story", "wording"),
    [
        ("Run `export A_B=1`.", "```\nPS E:\\毕设> python a.py\n```", '`$env:A_B="1"`'),
        ("Run `export A_B=1`.", "```\nE:\\毕设>python a.py\n```", "`set A_B=1`"),
        ("Try it on Linux, or under WSL2.", "I am on Ubuntu.", "Try it on Linux."),
        ("Read the log (`docker logs a`): it says why.", "We have no Docker.", "Read the log: it says why."),
        ("Add it: {{ shared.system_packages(apt='a', yum='b') }}.", "openSUSE Tumbleweed", "names for Debian's `a`."),
        ("Run {{ shared.install_paddle(gpu=true) }}.", "Driver Version: 470.82.01", "/cu118/`."),
        ("Run {{ shared.install_paddle(gpu=true) }}.", "Driver Version: 570.86", "/cu126/`"),
        ("Run {{ shared.install_paddle() }}.", "Python 3.8.10", "paddlepaddle==3.0.0"),
        ("Run {{ shared.install_paddle() }}.", "It is an Intel MacBook.", "paddlepaddle==3.0.0"),
        ("Run {{ shared.install_paddle(series=3) }}.", "Python 3.8.10, paddlepaddle 3.0.0", "paddlepaddle==3.2.2"),
    ],
)
def test_a_step_is_worded_for_the_reporters_setup(advise, step, story, wording):
    assert wording in advise([step], story)
