"""Photographs text in a real xterm, and a page in a real Chromium."""

from __future__ import annotations

import html
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageChops, ImageGrab
from transcripts import rows

_ERROR_LINE = re.compile(r"^[\w.]*(?:Error|ERROR|Exception)\b")
_CHROMIUM = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --hide-scrollbars"
)


@dataclass(frozen=True)
class Style:
    font: str
    pixels: int
    """The font's size, before `scale`."""
    columns: int
    dark: bool
    scale: int


@contextmanager
def virtual_display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "3840x2800x24", "-dpi", "72", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def terminal(lines: list[str], style: Style, display: str) -> Image.Image:
    height = sum(rows(line, style.columns) for line in lines) + 2
    back, fore = ("#1e1e1e", "#cccccc") if style.dark else ("#ffffff", "#202020")
    red = "\x1b[91m" if style.dark else "\x1b[31m"
    with tempfile.TemporaryDirectory() as folder:
        shown, done = Path(folder, "shown"), Path(folder, "done")
        shown.write_text("\n".join(f"{red}{line}\x1b[0m" if _ERROR_LINE.match(line) else line for line in lines))
        command = ["xterm", "-u8", "-geometry", f"{style.columns}x{height}+0+0", "-bg", back, "-fg", fore, "-bw", "0"]
        command += ["-fa", style.font, "-fd", "Noto Sans Mono CJK SC", "-fs", str(style.pixels * style.scale)]
        command += ["-e", "sh", "-c", 'cat "$0"; touch "$1"; sleep 60', str(shown), str(done)]
        environment = os.environ | {"DISPLAY": display, "LC_ALL": "C.UTF-8"}
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as window:
            try:
                return _once_drawn(display, done)
            finally:
                window.terminate()


def _once_drawn(display: str, done: Path) -> Image.Image:
    previous = None
    for _ in range(100):
        time.sleep(0.4)
        if done.exists():
            screen = ImageGrab.grab(xdisplay=display)
            picture = screen.crop(screen.getbbox())
            if picture == previous and picture.entropy() > 1.6:
                return picture
            previous = picture
    raise TimeoutError("xterm drew nothing")


def notebook(lines: list[str], style: Style, sidebar: bool) -> Image.Image:
    back, fore, output, red = ("#111", "#ddd", "#3a2224", "#f77") if style.dark else ("#fff", "#111", "#fdd", "#b22b31")
    text = _ERROR_LINE.pattern[1:]
    marked = re.sub(f"(?m)^{text}", rf'<b style="color:{red}">\g<0></b>', html.escape("\n".join(lines)))
    files = "<br>".join(["Files", "data", "models", "output", "main.ipynb", "job.py", "笔记.md", "README.md"] * 2)
    body = f"""<body style="margin:0;background:{back};color:{fore};font:13px sans-serif">
<div style="padding:6px;border-bottom:1px solid #888">File &emsp; Edit &emsp; View &emsp; Run &emsp; Kernel</div>
<div style="display:flex;gap:12px;padding:10px">
{f'<div style="width:130px;line-height:22px;border-right:1px solid #888">{files}</div>' if sidebar else ""}
<div style="color:#37c">[3]:</div><div style="font:{style.pixels}px/1.3 '{style.font}';width:{style.columns}ch">
<pre style="font:inherit;margin:0 0 8px;padding:5px;border:1px solid #888">job = Job(options)\njob.run()</pre>
<pre style="font:inherit;margin:0;padding:5px;background:{output};
white-space:pre-wrap;overflow-wrap:anywhere">{marked}</pre>
</div></div>"""
    return page(body, round(style.columns * style.pixels * 0.61) + 90 + 145 * sidebar, style.scale)


def page(body: str, width: int, scale: int = 1) -> Image.Image:
    """The page, down to the end of its content."""
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "page.html"), Path(folder, "page.png")
        source.write_text(f'<!doctype html><meta charset="utf-8">{body}')
        command = ["chromium", *_CHROMIUM.split(), *["--no-sandbox"] * (os.geteuid() == 0)]
        command += [f"--user-data-dir={folder}/profile", f"--window-size={width},1600", f"--screenshot={target}"]
        command += [f"--force-device-scale-factor={scale}", source.as_uri()]
        subprocess.run(command, check=True, capture_output=True, timeout=180)
        picture = Image.open(target).convert("RGB")
    blank = Image.new("RGB", picture.size, picture.getpixel((0, picture.height - 1)))
    content = ImageChops.difference(picture, blank).getbbox()
    assert content, "Chromium drew nothing"
    return picture.crop((0, 0, picture.width, min(picture.height, content[3] + 20)))
