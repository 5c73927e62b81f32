"""Runs a command with no network but loopback, a scratch home and a time limit."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

TIMEOUT = 180
_SILENCE = 3
_PATH = "/usr/sbin:/usr/bin:/sbin:/bin"
_ISOLATE = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
_VARIABLES = {
    "PATH": _PATH,
    "LANG": "C.UTF-8",
    "OMP_NUM_THREADS": "1",
    "PYTHONUNBUFFERED": "1",
    "PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK": "True",
    "NO_ALBUMENTATIONS_UPDATE": "1",
}


@dataclass(frozen=True)
class Run:
    status: int | None
    """None when it had to be stopped."""
    output: str
    """stdout and stderr together, as a terminal shows them."""


def run(
    command: Sequence[str | Path],
    *,
    folder: Path,
    home: Path,
    variables: Mapping[str, str] | None = None,
    hangs: bool = False,
) -> Run:
    """Nothing of the caller's environment is passed on, so no proxy or token reaches the command.

    A command that `hangs` is stopped as soon as it has printed a traceback and fallen silent.
    """
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            [*_ISOLATE, *command],
            cwd=folder,
            env={**_VARIABLES, "HOME": str(home), **(variables or {})},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            status = _wait(process, log, hangs)
        finally:
            # Data loader workers can outlive their parent.
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        return Run(status, _written(log).decode(errors="replace"))


def _wait(process: subprocess.Popen[bytes], log: IO[bytes], hangs: bool) -> int | None:
    seen = b""
    for _ in range(TIMEOUT // _SILENCE):
        with contextlib.suppress(subprocess.TimeoutExpired):
            return process.wait(_SILENCE)
        before, seen = seen, _written(log)
        if hangs and b"Traceback" in seen and seen == before:
            break
    return None


def _written(log: IO[bytes]) -> bytes:
    """Leaves the file's position alone, since the command shares it."""
    return os.pread(log.fileno(), os.fstat(log.fileno()).st_size, 0)


def unavailable() -> str | None:
    """Why commands cannot be isolated on this machine, if they cannot."""
    try:
        probe = run(["true"], folder=Path.cwd(), home=Path.cwd())
    except OSError as error:
        return str(error)
    return None if probe.status == 0 else probe.output.strip()
