"""Installs each requirements file once, and links the results into throwaway virtual environments."""

from __future__ import annotations

import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from importlib.metadata import Distribution, distributions
from pathlib import Path

REQUIREMENTS = Path(__file__).parents[1] / "requirements"
CACHE = Path(__file__).parents[2] / ".cache" / "reproductions"
PYTHON = "3.11"
NEWEST = "newest"
_INSTALL_TIMEOUT = 1800
_NOT_PACKAGES = {"..", "bin", "__pycache__"}


@cache
def interpreter() -> str:
    """Every pin has a wheel for this Python, and the wording of its own errors is part of what is tested."""
    if sys.version.startswith(f"{PYTHON}."):
        return sys.executable
    if found := shutil.which(f"python{PYTHON}"):
        return found
    raise RuntimeError(f"The reproductions need python{PYTHON} on PATH.")


@cache
def layer(name: str) -> Path:
    """The folder that holds the packages of requirements/NAME.txt."""
    requirements = REQUIREMENTS / f"{name}.txt"
    digest = hashlib.sha256(PYTHON.encode() + requirements.read_bytes()).hexdigest()[:12]
    folder = CACHE / f"{name}-{digest}"
    if name == NEWEST or not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        # The folder gets its name only when it is whole, so an interrupted install is never reused.
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            staged = Path(scratch, "packages")
            _install(requirements, staged, resolve=name == NEWEST)
            for stale in CACHE.glob(f"{name}-{'?' * len(digest)}"):
                if stale.name.rpartition("-")[0] == name:
                    shutil.rmtree(stale)
            staged.rename(folder)
    return folder


def versions(name: str) -> dict[str, str]:
    return {_name(package): package.version for package in distributions(path=[str(layer(name))])}


def _install(requirements: Path, target: Path, *, resolve: bool) -> None:
    if uv := shutil.which("uv"):
        installer = [uv, "pip", "install", "--python", interpreter()]
    else:
        installer = [sys.executable, "-m", "pip", "--python", interpreter(), "install", "--no-compile"]
    options = ["--quiet", "--only-binary", ":all:", "--upgrade" if resolve else "--no-deps"]
    subprocess.run([*installer, *options, "--target", target, "-r", requirements], check=True, timeout=_INSTALL_TIMEOUT)


class Environment:
    """A virtual environment of links, so that installing and uninstalling take milliseconds and touch no other test."""

    def __init__(self, root: Path) -> None:
        subprocess.run([interpreter(), "-m", "venv", "--without-pip", root], check=True, timeout=60)
        self.python = root / "bin" / "python"
        self.site_packages = root / "lib" / f"python{PYTHON}" / "site-packages"
        self._links: dict[str, set[str]] = {}

    def install(self, name: str) -> None:
        """Adds the packages of a requirements file, in place of any other versions of them."""
        folder = layer(name)
        for package, entries in _contents(folder).items():
            if package in self._links:
                self.uninstall(package)
            self._links[package] = entries
            for entry in entries:
                (self.site_packages / entry).unlink(missing_ok=True)
                (self.site_packages / entry).symlink_to(folder / entry)

    def uninstall(self, package: str) -> None:
        for entry in self._links.pop(package):
            (self.site_packages / entry).unlink(missing_ok=True)


@cache
def _contents(folder: Path) -> dict[str, set[str]]:
    """The top-level files and folders of each package."""
    return {
        _name(package): {line.split(",")[0].split("/")[0] for line in package.read_text("RECORD").splitlines()}
        - _NOT_PACKAGES
        for package in distributions(path=[str(folder)])
    }


def _name(package: Distribution) -> str:
    return re.sub(r"[-_.]+", "-", package.name).lower()
