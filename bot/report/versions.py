"""Finds the versions of packages, Python, CUDA and cuDNN that a report states."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import IntEnum
from itertools import islice

from bot.base.lazy import linear_text, regex


class Strength(IntEnum):
    """How far a source can be trusted to describe the run that failed."""

    HINT = 1
    """A path, an image's tag, or a version said to work."""
    COMMAND = 2
    MENTIONED = 3
    """In a sentence, which may be about something that was only tried."""
    STATED = 4
    LISTED = 5
    """A program's own listing, such as pip's."""
    RUNNING = 6
    """Printed by the failing process."""


Claim = tuple[str, str, Strength]

_FLAGS = re.ASCII | re.IGNORECASE
_NUMBER = r"\d{1,4}(?:\.\d{1,4}){1,3}(?:[.-]?(?:a|b|rc|beta|post|dev)\d{1,8}){0,2}"
_VERSION = rf"{_NUMBER}(?![\d*]|\.[\dx*])"
_NAMES = {
    "paddlepaddle-gpu": r"pad+le(?:[ _-]?pad+le)?[ _-]?\(?gpu\)?",
    "paddleocr": r"pad+le[ _-]?ocr|pp-?ocr(?![ _-]?v)|(?<![\w-])ocr(?=\d)",
    "paddlex": r"pad+le[ _-]?x",
    "paddlepaddle": r"pad+le[ _-]?pad+le(?:[ _-]?\(?cpu\)?)?|pad+le(?:[ _-]?cpu)?|pp(?=\d)",
    "python": r"python3?(?=[ :=])|python|py(?=[23]\.)",
    "cudnn": r"cudnn",
    "cuda": r"cuda(?:[ _-]?toolkit)?(?: ?/ ?cudnn)?",
}
_OTHERS = (
    "numpy|opencv(?:-contrib)?-python(?:-headless)?|protobuf|pillow|pymupdf|torch|langchain|safetensors|transformers|"
    "vllm|onnxruntime(?:-gpu)?|onnx|paddle2onnx|paddlenlp|paddlehub|pyinstaller|shapely|albumentations|tensorrt|scipy"
)
_MENTION = regex(
    rf"(?<![A-Za-z0-9_])(?:{'|'.join(f'({names})' for names in _NAMES.values())}|({_OTHERS})|(飞桨))"
    r"(?:\[[\w,-]{1,40}\])?"
    r"(?:[ :=|(\"'_-]|version|ver\.?|release[/-]?|branch|latest|最新|is|框架|的|版本号?"
    r"|[为是]|用的|使用|分支|gpu|cpu){0,9}"
    rf"v?({_VERSION})",
    _FLAGS,
)
_ROW = regex(
    rf"(?:[-*|] )?([A-Za-z][\w.-]{{1,50}})(?: ?(==) ?| \| |: ?| )v?({_VERSION})(?:\+[\w.]{{1,30}})?( .{{0,200}})?",
    _FLAGS,
)
_PIP_NAME = regex(f"paddlepaddle(?:-gpu)?|paddleocr|paddlex|{_OTHERS}")
_PLAIN_ROW = regex(rf"([A-Za-z][\w.-]{{1,50}})(?:==| )({_VERSION})", _FLAGS)
_LISTING_TAIL = regex(r" (?:pypi_0 pypi|<pip>|(?:py|h)\w{1,30}(?: \S+)?|[/A-Za-z]:?[\\/]?\S{0,200}[\\/]\S{0,100})")
_PIN = regex(rf"(?<![\w.>-])([A-Za-z][\w.-]{{1,50}})==({_VERSION})", _FLAGS)
_WHEEL = regex(rf"(?<![\w.])([A-Za-z]\w{{1,50}})-({_VERSION})(?:-cp(\d)(\d{{1,2}})-|-py\d)", _FLAGS)
_INSTALLED = regex(rf" ([A-Za-z][\w.-]{{1,50}}?)-({_VERSION})", _FLAGS)
_CONFLICT = regex(rf"(?<![\w.-])([\w.-]{{1,50}}) ({_VERSION}) requires |but you have ([\w.-]{{1,50}}) ({_VERSION})")
_PAIRED = regex(rf"(paddle\w{{1,6}})和(paddle\w{{1,6}})的版本号?: ?({_VERSION}) ?[和,、] ?({_VERSION})", _FLAGS)
_SHOWN = linear_text(rf"\bName: ([\w.-]{{1,50}})\sVersion: ({_NUMBER})")
_PRINTED = linear_text(rf"\b(\w{{1,50}})\.__version__\)?[\"']?\n'?({_NUMBER})(?:\+\w+)?'?(?:\n|$)")
_MODULES = {"paddle": "paddlepaddle", "PIL": "pillow"}
_FIXED: list[tuple[str, re.Pattern[str], Strength]] = [
    (name, linear_text(f"(?i){pattern}"), strength)
    for name, pattern, strength in [
        ("paddlepaddle", rf"train with paddle ({_NUMBER})", Strength.RUNNING),
        ("cuda", r"Runtime API Version: (\d+\.\d)", Strength.RUNNING),
        ("cudnn", r"device: \d+, cuDNN Version: (\d+\.\d+)", Strength.RUNNING),
        ("cuda", rf"compilation tools, release ({_NUMBER})", Strength.STATED),
        ("cuda", r"cuda[ :=-]{0,3}(9|1[0-3])(?:$|[^\w.-]|-\W)", Strength.HINT),
        ("python", r"[\\/]python([23]\.\d{1,2})[\\/]", Strength.COMMAND),
        ("python", r"[\\/]Python(3)(\d{1,2})(?:-32)?[\\/]|\.cp(?:ython-)?(3)(\d{1,2})m?-", Strength.COMMAND),
        ("python", r"\b([23]\.\d{1,2}\.\d{1,2}) (?:\((?:main|default|tags/)|\| packaged)", Strength.LISTED),
        ("python", r"\bpy -(3\.\d{1,2})\b", Strength.COMMAND),
        ("paddlepaddle", rf"paddlepaddle/paddle:({_NUMBER})", Strength.HINT),
        ("cuda", r"\.post(1[0-3])(\d)\b|/cu(1[0-3])(\d)\b", Strength.HINT),
    ]
]
_WORKS = regex(
    r"(?:[ ,]|版本?|上|下|时|是|就|则|都|可以|能|运行|使用){0,7}(?:正常|没问题|没有问题|好的)"
    r"|[ ,]{1,2}(?:it )?(?:works|worked|is fine|was fine)"
)
_UPGRADED = regex(
    rf" ?(?:版本)?(?:to|->|→|升级[到至为]|更新[到至为]|升到) ?(?:[a-z-]{{2,16}} ?)?v?({_VERSION})", _FLAGS
)
_WAS_GOOD = regex(r"working version|works (?:fine |well )?(?:with|on|in)|downgrad|降级|回退|降到|换回", _FLAGS)
_FORMERLY = regex(r"(?:之前|以前|原来|原先|旧版|老版|[Pp]reviously|used to)[^,.;。]{0,12}$|(?:\bfrom|从) ?$")
_DEMANDED = regex(r"(?:要求|\b(?:needs|wants)) ?$")
"""Stands before a version that something asks for, which the reporter may not have."""
_PAST = regex(r"[^.;]{0,50}\b(?:was|were|used to|worked|could)\b")
_NOT_INSTALLED = regex(
    r"^#(?!#)|^//|\b(?:requires|depends on|Collecting|Downloading|Using cached|Uninstalling"
    r"|uninstalled|Found existing)\b"
    r"|Requirement already|from versions|e\.g\.|例如|比如|Warning: |\bOpenCV\("
)
_COMMAND = regex(
    r"\b(?:pip3?|conda|uv|poetry) (?:install|create|add)\b|No matching distribution|satisfies the req", _FLAGS
)
_SENTENCE = regex(r"[了我就把换装吗]|\b(?:I|we|the|tried|when|but)\b", re.ASCII)
_IMAGE = regex(r"\w/(?:paddle|paddlex|cuda|paddleocr[\w-]{0,30}):\w|\bdocker (?:run|pull)\b", _FLAGS)
_DRIVER = regex(r"Driver Version: ?[\d.]{1,20} CUDA Version: ?[\d.]{1,8}", _FLAGS)
"""nvidia-smi shows the newest CUDA that the driver supports, not the one installed."""
_DOWNLOAD_FOLDER = regex(r"\.com/paddlex/(?:PaddleX|official_inference_model/paddle)3\.0[\w.]{0,10}", _FLAGS)
"""Every release fetches its fonts and models from folders that are named after 3.0."""


def package_name(name: str) -> str:
    """The name in the form under which pip compares names."""
    return re.sub(r"[-_.]+", "-", name).lower()


def printed_claims(text: str) -> Iterator[Claim]:
    """The versions that programs print in a fixed wording, anywhere in a report."""
    for name, pattern, strength in _FIXED:
        for found in islice(pattern.finditer(text), 10):
            yield name, ".".join(filter(None, found.groups())), strength
    for found in _SHOWN.finditer(text):
        yield package_name(found[1]), found[2], Strength.LISTED
    for found in _PRINTED.finditer(text):  # It does not tell which build of Paddle that is, as a listing would.
        yield package_name(_MODULES.get(found[1], found[1])), found[2], Strength.STATED
    for found in _CONFLICT.finditer(text) if "but you have" in text else ():
        yield package_name(found[1] or found[3]), found[2] or found[4], Strength.STATED


def version_claims(line: str) -> Iterator[Claim]:
    """Each (package, version, strength) that one line lists or mentions."""
    if (row := _PLAIN_ROW.fullmatch(line)) and not _MENTION.search(line):  # Most lines of a package list.
        yield package_name(row[1]), row[2], Strength.LISTED
        return
    line = _PAIRED.sub(r"\1 \3, \2 \4", line) if "和" in line else line
    if line.startswith("Successfully installed"):
        yield from ((package_name(found[1]), found[2], Strength.LISTED) for found in _INSTALLED.finditer(line))
        return
    if len(line) < 600 and _NOT_INSTALLED.search(line):
        return
    general = Strength.MENTIONED if _SENTENCE.search(line) else Strength.STATED
    if _COMMAND.search(line):
        general = Strength.COMMAND
    line = _DOWNLOAD_FOLDER.sub("", _DRIVER.sub("", line))
    if _IMAGE.search(line):
        general = Strength.HINT
    yield from _listed(line, general)
    for found in _MENTION.finditer(line):
        *names, other, _, version = found.groups()
        name = next((key for key, given in zip(_NAMES, names, strict=True) if given), other or "paddlepaddle")
        before, after = line[max(0, found.start() - 40) : found.start()], line[found.end() : found.end() + 20]
        if version == "1.0.2" and re.fullmatch(
            r"(?i)paddle[ =-]+1\.0\.2", found[0]
        ):  # PyPI's `paddle` is an unrelated project.
            yield "paddle", version, general
        elif not before and not after:
            yield package_name(name), version, general
        elif _DEMANDED.search(before):
            continue
        elif before.endswith(("/", "\\")) or (after.startswith(("/", "\\")) and not after[1:2].isalpha()):
            yield package_name(name), version, Strength.HINT
        elif upgraded := _UPGRADED.match(line, found.end()):
            yield package_name(name), upgraded[1], general
        else:
            works = _WORKS.match(after) or _WAS_GOOD.search(before) or _is_recalled(line, found)
            yield package_name(name), version, Strength.HINT if works else general


def _is_recalled(line: str, mention: re.Match[str]) -> bool:
    """Whether a sentence tells how things were with a version that the reporter has left."""
    before, after = line[max(0, mention.start() - 30) : mention.start()], line[mention.end() : mention.end() + 60]
    return bool(_FORMERLY.search(before) or (before.lower().endswith(("in ", "with ", "on ")) and _PAST.match(after)))


def _listed(line: str, general: Strength) -> Iterator[Claim]:
    row = _ROW.fullmatch(line)
    if row and (not row[4] or row[4] == " |" or _LISTING_TAIL.fullmatch(row[4])):
        # Loose spellings such as `Paddle` are left to `_MENTION`, and `name: 0.9` is more often a setting.
        is_setting = ":" in line[: row.start(3)]
        if _PIP_NAME.fullmatch(row[1]) or not (is_setting or _MENTION.match(f"{row[1]} 1.1")):
            yield package_name(row[1]), row[3], Strength.STATED if is_setting else Strength.LISTED
    for found in _WHEEL.finditer(line) if "-cp" in line or "-py" in line else ():
        strength = Strength.LISTED if " @ " in line else Strength.COMMAND
        yield package_name(found[1]), found[2], strength
        if found[3]:
            yield "python", f"{found[3]}.{found[4]}", Strength.COMMAND
    listing_end = -1
    for found in _PIN.finditer(line):
        if found.start() == listing_end + 1:  # `pip freeze`, with its newlines lost.
            listing_end = found.end()
        if found.end() == listing_end and _PIP_NAME.fullmatch(found[1]):
            yield found[1], found[2], Strength.LISTED
        elif not _MENTION.match(found[0]):
            yield package_name(found[1]), found[2], general
