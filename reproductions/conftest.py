"""The fixtures that hand each reproduction a working project, and the `--newest` option."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import pytest

from reproductions.harness import packages, sandbox, setups
from reproductions.harness.project import Project

_PROVEN = pytest.StashKey[set[str]]()
_RELEASES = pytest.StashKey[str]()
_FOLLOWS_NEWEST = "current"

READ_PAGE_3 = """
    from paddleocr import PaddleOCR

    ocr = PaddleOCR(lang="en")
    result = ocr.predict("page.png")
    print("text:", result[0]["rec_texts"][0])
"""
READ_PAGE_2 = """
    import zlib
    from paddleocr import PaddleOCR

    ocr = PaddleOCR(lang="en")
    result = ocr.ocr("page.png")
    print("text:", result[0][0][1][0])
"""


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--newest",
        action="store_true",
        help="run the 3.x reproductions on the newest PaddleOCR, PaddleX and Paddle, and leave out the others",
    )


def pytest_configure(config: pytest.Config) -> None:
    config.stash[_PROVEN] = set()


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Function]) -> None:
    if config.getoption("newest"):
        config.hook.pytest_deselected(items=[item for item in items if _FOLLOWS_NEWEST not in item.fixturenames])
        items[:] = [item for item in items if _FOLLOWS_NEWEST in item.fixturenames]


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter, config: pytest.Config) -> None:
    if releases := config.stash.get(_RELEASES, None):
        terminalreporter.write_line(f"3.x releases: {releases}")
    if proven := config.stash[_PROVEN]:
        terminalreporter.write_line(f"Distinct rules proven: {len(proven)}")


@pytest.fixture(scope="session")
def workshop(tmp_path_factory: pytest.TempPathFactory, pytestconfig: pytest.Config) -> setups.Workshop:
    if reason := sandbox.unavailable():
        pytest.exit(f"Cannot cut off the network ({reason}). See docs/reproductions.md.", returncode=1)
    # Tracebacks show these folders, so they are not named after the test, whose words a pattern might match.
    return setups.Workshop(lambda: tmp_path_factory.mktemp("user"), pytestconfig.stash[_PROVEN].add)


@pytest.fixture(scope="session")
def current(pytestconfig: pytest.Config) -> setups.Setup:
    """PaddleOCR 3.x as pinned, or as released today under `--newest`."""
    setup = setups.OCR3_NEWEST if pytestconfig.getoption("newest") else setups.OCR3
    installed = packages.versions(setup.layers[0])
    releases = ", ".join(f"{name} {installed[name]}" for name in ("paddleocr", "paddlex", "paddlepaddle"))
    pytestconfig.stash[_RELEASES] = releases
    return setup


@pytest.fixture
def start(workshop: setups.Workshop) -> Iterator[Callable[..., Project]]:
    """Makes projects, and sees that none is left with a diagnosis whose advice was never tried."""
    projects = []

    def make(setup: setups.Setup, script: str = "", prints: str = "") -> Project:
        project = workshop.project(setup)
        project.write(script)
        project.expected = prints
        projects.append(project)
        return project

    yield make
    untried = [project.awaiting_fix for project in projects if project.awaiting_fix]
    assert not untried, f"No call of works() followed the diagnosis of {untried}."


@pytest.fixture
def ocr3(start, current) -> Project:
    """PaddleOCR 3.x, with a main.py that reads page.png."""
    return start(current, READ_PAGE_3, "text: 7")


@pytest.fixture
def pinned3(start) -> Project:
    """As `ocr3`, for a failure that belongs to certain releases, so `--newest` leaves it out."""
    return start(setups.OCR3, READ_PAGE_3, "text: 7")


@pytest.fixture
def paddle3(start, current) -> Project:
    """Paddle 3.x, with an empty folder."""
    return start(setups.Setup(current.layers))


@pytest.fixture
def ocr2(start) -> Project:
    """PaddleOCR 2.x on Paddle 2.x, with a main.py that reads page.png."""
    return start(setups.OCR2, READ_PAGE_2, "text: 7")


@pytest.fixture
def training(start) -> Callable[[str], Project]:
    """Gives a checkout on Paddle 3.x that trains `rec`, `det`, `cls` or `table` for one epoch."""

    def train(task: str) -> Project:
        project = start(setups.TRAINING, prints="save model in ./output/latest")
        project.arguments = ["tools/train.py", "-c", f"configs/{task}.yml"]
        return project

    return train
