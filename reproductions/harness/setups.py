"""The starting points of the reproductions: which packages are installed, and which stand-ins lie ready."""

from __future__ import annotations

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from reproductions.harness.packages import NEWEST
from reproductions.harness.project import Project

STANDINS = Path(__file__).parents[1] / "standins"


@dataclass(frozen=True)
class Setup:
    layers: tuple[str, ...]
    builder: str | None = None
    """The script under standins/ that fills the user's folder and home."""


OCR3 = Setup(("ocr3",), "build_ocr3.py")
OCR3_NEWEST = Setup((NEWEST,), "build_ocr3.py")
OCR2 = Setup(("ocr2", "paddle2"), "build_ocr2.py")
TRAINING = Setup(("ocr3", "training"), "build_training.py")


class Workshop:
    """Builds each setup's stand-ins once, and gives every project a copy of its own."""

    def __init__(self, new_folder: Callable[[], Path], on_proof: Callable[[str], None]) -> None:
        self._new_folder = new_folder
        self._on_proof = on_proof
        self._originals: dict[Setup, Project] = {}

    def project(self, setup: Setup) -> Project:
        project = self._empty(setup)
        if setup.builder:
            original = self.original(setup)
            shutil.copytree(original.folder, project.folder, dirs_exist_ok=True)
            shutil.copytree(original.home, project.home, dirs_exist_ok=True)
        return project

    def original(self, setup: Setup) -> Project:
        if setup not in self._originals:
            project = self._empty(setup)
            project.arguments = [str(STANDINS / setup.builder)]
            run = project.run()
            assert run.status == 0, f"{setup.builder} failed:\n{run.output}"
            self._originals[setup] = project
        return self._originals[setup]

    def _empty(self, setup: Setup) -> Project:
        project = Project(self._new_folder(), self._on_proof)
        for name in setup.layers:
            project.environment.install(name)
        return project
