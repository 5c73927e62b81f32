import json
from pathlib import Path

import pytest

from tests.support.texts import UNKNOWN

FOLDER = ".github/paddle-triage/rules"
CRASH = (
    "C++ Traceback (most recent call last):\n0   flux::Valve::Open(int)\n\nFatalError: "
    "`Termination signal` is detected."
)


def test_list_and_show(cli):
    listed = {rule["id"]: rule for rule in json.loads(cli("rules", "list", "--json")[1])}
    assert listed["paddle-not-installed"]["label"] == "install-error"
    assert listed["paddle-not-installed"]["sources"][0] in cli("rules", "show", "paddle-not-installed")[1]
    status, _, errors = cli("rules", "show", "paddle-not-instaled")
    assert status == 1 and "did you mean paddle-not-installed" in errors


@pytest.mark.parametrize(
    ("log", "elsewhere"),
    [
        (UNKNOWN, "RuntimeError: the flux table of C:\\data\\t.bin has 4096 stale rows"),
        ("KeyError: 'flux'", "x\nKeyError: 'flux'"),
        (CRASH, CRASH.replace("0  ", "3  ")),
        (
            '  File "/home/jdoe/flux.py", line 3, in load\n    x[1]\nIndexError: list index out of range',
            '  File "D:\\flux.py", line 88, in load\nIndexError: list index out of range',
        ),
    ],
)
def test_a_draft_passes_once_filled_in_and_matches_other_machines(cli, log, elsewhere):
    Path("a.log").write_text(log)
    Path("b.log").write_text(elsewhere)
    assert cli("rules", "new", "flux", "--from", "a.log")[0] == 0
    draft = Path(FOLDER, "known-bug/flux.yml")
    status, out, _ = cli("rules", "check", FOLDER)
    assert status == 1 and "TODO" in out
    text = draft.read_text(encoding="utf-8")
    assert "jdoe" not in text
    lines = ["  - https://example.org" if line.startswith("  - TODO") else line for line in text.split("\n")]
    draft.write_text("\n".join(lines).replace("TODO ", ""), encoding="utf-8")
    assert cli("rules", "check", FOLDER)[:2] == (0, "1 rules, 0 faults\n")
    assert (
        json.loads(cli("diagnose", "--json", "--github-dir", ".github", "b.log")[1])["diagnoses"][0]["rule"] == "flux"
    )


def test_a_draft_overwrites_nothing(cli):
    Path("a.log").write_text(UNKNOWN)
    cli("rules", "new", "flux", "--from", "a.log")
    status, _, errors = cli("rules", "new", "flux", "--from", "a.log")
    assert status == 1 and "already exists" in errors


def test_an_empty_folder_does_not_pass(cli):
    assert cli("rules", "check", ".")[0] == 1
