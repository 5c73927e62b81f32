"""Weighs what a report says about its environment. What it does not say stays unknown."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from bot.issue.gpus import find_card
from bot.issue.versions import Claim, Strength, version_claims

_LINES_AT_EACH_END = 1500
_LINE_LIMIT = 20_000
_FLAGS = re.ASCII | re.IGNORECASE


@dataclass(frozen=True)
class Environment:
    paddle: str | None = None
    paddleocr: str | None = None
    paddlex: str | None = None
    python: str | None = None
    cuda: str | None = None
    cudnn: str | None = None
    compute_capability: str | None = None
    os: str | None = None
    arch: str | None = None
    build: str | None = None
    gpu: str | None = None
    frozen: bool = False
    paddleocr_series: str | None = None
    """"2" or "3" where frames or arguments show it. It decides conditions when no version is given."""
    packages: Mapping[str, str] = field(default_factory=dict)


def _signs(*rows: tuple[str, str, Strength, str]) -> list[tuple[Claim, re.Pattern[str]]]:
    return [((key, value, strength), re.compile(pattern, _FLAGS)) for key, value, strength, pattern in rows]


_START = r"(?<![A-Za-z0-9_/\\.-])"
_SIGNS = _signs(
    (
        "os",
        "windows",
        Strength.STATED,
        _START
        + r"(?:win ?(?:7|8|10|11|server|系统|平台|环境|下)(?!\d)|win?dows?(?:(?<=s)|(?= ?1[01]))(?![a-z_]|: set|\.h))",
    ),
    (
        "os",
        "linux",
        Strength.STATED,
        _START + r"(?:linux(?!: set)|ub[ua]n?tu|cent ?os|debian|red ?hat|rhel|fedora|rocky|kylin|(?:open)?euler|uos"
        r"|manjaro|alpine)(?![a-z_])|麒麟|(?<!系)统信",
    ),
    (
        "os",
        "macos",
        Strength.STATED,
        _START + r"(?:mac(?: ?os(?: ?x)?|book|mini)?|osx|darwin|apple (?:silicon|m\d))(?![a-z_])",
    ),
    (
        "os",
        "windows",
        Strength.COMMAND,
        r"\b[A-Z]:\\{1,2}\w|\b[A-Z]:/\w|win_amd64|WinError|\w\.dll\b|\\site-packages|用提供的模式",
    ),
    ("os", "linux", Strength.RUNNING, _START + r"wsl2?\b"),
    ("os", "macos", Strength.COMMAND, r"(?<![\w:])/Users/\w|\.dylib\b|macosx_\d|/opt/homebrew/"),
    (
        "os",
        "linux",
        Strength.COMMAND,
        r"(?<![\w:])/(?:home|root)/\w|/dist-packages/|linux\d{0,4}_(?:x86|aarch)|-linux-gnu|\.so\.\d",
    ),
    (
        "arch",
        "arm64",
        Strength.STATED,
        r"aarch64|arm64|armv8|\barm\b|鲲鹏|飞腾|kunpeng|phytium|jetson|raspberry|树莓派|apple (?:silicon|m\d)"
        r"|TID 0xffff[0-9a-f]{8}\b|mac.{0,16}\bm[1-5]\b|\bm[1-5]\b.{0,12}(?:mac|芯片|chip)",
    ),
    (
        "arch",
        "x86_64",
        Strength.STATED,
        r"x86[_-]64|amd64|\bx64\b|\bxeon\b|\bryzen\b|\bi[3579][ -]\d{4}|TID 0x7f[0-9a-f]{10}\b",
    ),
    ("build", "gpu", Strength.RUNNING, r"Runtime API Version|works well on \d+ GPU|Paddle With CUDA: True"),
    ("build", "cpu", Strength.RUNNING, r"not compiled with CUDA|Paddle With CUDA: False"),
    ("build", "gpu", Strength.COMMAND, r"paddlepaddle[-_]gpu|paddle:[\w.]{1,20}-gpu"),
    ("build", "cpu", Strength.HINT, r"packages/\w{1,10}/cpu"),
    (
        "frozen",
        "yes",
        Strength.STATED,
        r"pyinstaller(?![ =]{1,3}\d|-hooks)|nuitka(?![ =]{1,3}\d)|cx_freeze|_MEI\d|pyimod0\d"
        r"|[\\/]_internal[\\/]{1,2}(?:paddle|Cython|tools|ppocr)|File \"paddle(?:ocr|x)?[\\/]"
        r"|打包(?:成|为|的|后的?) ?exe",
    ),
    (
        "series",
        "3",
        Strength.RUNNING,
        r"paddleocr[\\/]+_(?:pipelines|models|common_args|cli)|paddlex[\\/]+inference[\\/]|Creating model: \(",
    ),
    (
        "series",
        "2",
        Strength.RUNNING,
        r"paddleocr[\\/]+(?:paddleocr\.py|tools[\\/]+infer)|ppocr DEBUG: Namespace|\.paddleocr[\\/]+whl",
    ),
    (
        "series",
        "3",
        Strength.HINT,
        r"PP-?StructureV3|PaddleOCR-?VL|PP-?OCRv[56]|use_textline_orientation|use_doc_unwarping|paddleocr ocr -i",
    ),
)
_ELSEWHERE = re.compile(
    r"\bwork(?:s|ed) (?:fine |well )?(?:on|in|under) (?:my )?\w+|sliding windows|mac address"
    r"|\b(?:win|mac|linux|ubuntu|centos)[\w. ]{0,10}(?:系统|环境|[上下中里是都]|可以|运行|测试){0,5}(?:正常|没有?问题)",
    _FLAGS,
)
"""A system on which it works is not the one that fails."""
_OS_FIELD = re.compile(r"\bo ?s\b|system|platform|系统|平台|环境", _FLAGS)
_TEMPLATE_CHOICES = re.compile(r"Linux/Windows/MacOS|\(?(?:eg\.|如|例如) ?Mac ?OS 10\.14\)?", _FLAGS)
_CAPABILITY = re.compile(r"(?:Compute|CUDA) Capability: ?(\d{1,2})\.?(\d)\b|current GPU is (\d{1,2})(\d)\b", _FLAGS)
_HAS_VERSION = re.compile(r"\d\.\d|\d\d")
_BARE_VERSION = re.compile(r"v?\d+\.\d[\w.]{0,20}$")
_ASKS_FOR_ONE = re.compile(
    r"(python|cuda|paddleocr|paddlepaddle)(?:/cuDNN)?.{0,3}(?:版本|version)[号是]{0,2}[?:]?$", _FLAGS
)
_POSSIBLE = {
    "python": r"2\.[67]\b|3\.(?:[4-9]|1\d)\b",
    "cuda": r"(?:[7-9]|1\d)\b",
    "cudnn": r"(?:[5-9]|1\d)\.",
    "paddleocr": r"[1-9]\.",
    "paddlex": r"[1-9]\.",
    "paddlepaddle": r"(?!0\.0)\d\.",
    "paddlepaddle-gpu": r"(?!0\.0)\d\.",
}
# The framework went from 2.6 to 3.0 and has three numbers; such a version can only be PaddleOCR's.
_NEVER_PADDLE = re.compile(r"2\.(?:[7-9]|10)\b|\d+\.\d+\.\d+\.\d")


def read_environment(lines: Sequence[str]) -> Environment:
    """The strongest claim wins for each fact, and the first among equals."""
    lines = list(filter(None, lines))
    if len(lines) > _LINES_AT_EACH_END:
        lines = list(dict.fromkeys(lines))
        del lines[_LINES_AT_EACH_END:-_LINES_AT_EACH_END]
    facts: dict[str, tuple[Strength, str]] = {}
    versions: dict[str, tuple[Strength, str]] = {}
    lines = [_TEMPLATE_CHOICES.sub("", line[:_LINE_LIMIT]) for line in lines]
    for claim in _fact_claims(lines):
        _weigh(facts, claim)
    for previous, line in zip(["", *lines], lines, strict=False):
        if _HAS_VERSION.search(line):
            if _BARE_VERSION.match(line) and (asked := _ASKS_FOR_ONE.search(previous[-60:])):
                line = f"{asked[1]} {line}"
            for claim in version_claims(line, previous[:80]):
                if re.match(_POSSIBLE.get(claim[0], ""), claim[1]):
                    _weigh(versions, claim)
    return _assemble({key: value for key, (_, value) in facts.items()}, versions)


def _weigh(best: dict[str, tuple[Strength, str]], claim: Claim) -> None:
    key, value, strength = claim
    held, known = best.get(key, (0, ""))
    if strength > held and not known.startswith(f"{value}."):
        best[key] = strength, value
    elif value.startswith(f"{known}.") or strength > held:
        best[key] = max(strength, Strength(held)), max(value, known, key=len)


def _fact_claims(lines: list[str]) -> Iterator[Claim]:
    lines = [_ELSEWHERE.sub("", line) if len(line) < 1000 else line for line in lines]
    whole = "\n".join(lines)
    found = sorted((hit.start(), claim) for claim, pattern in _SIGNS if (hit := pattern.search(whole)))
    yield from (claim for _, claim in found)
    # A system named beside the word "OS" outranks one that the story mentions.
    fields = "\n".join(line[:200] for line in lines if _OS_FIELD.search(line[:40]))
    named = [(hit.start(), claim) for claim, pattern in _SIGNS[:3] if (hit := pattern.search(fields))]
    if named:
        yield "os", min(named)[1][1], Strength.LISTED
    if card := find_card(whole):
        yield "gpu", card[0], Strength.STATED
        yield "compute_capability", card[1], Strength.STATED
    if capability := _CAPABILITY.search(whole):
        yield "compute_capability", ".".join(filter(None, capability.groups())), Strength.RUNNING


def _assemble(facts: dict[str, str], versions: dict[str, tuple[Strength, str]]) -> Environment:
    builds = {name: versions.pop(name) for name in ("paddlepaddle-gpu", "paddlepaddle") if name in versions}
    packages = {name: version for name, (_, version) in versions.items()}
    paddle = build = None
    if builds:
        name = max(builds, key=lambda name: builds[name][0])
        paddle = packages[name] = builds[name][1]
        listed: dict[str, str] = {
            name: version for name, (strength, version) in builds.items() if strength is Strength.LISTED
        }
        packages |= listed
        if "paddlepaddle-gpu" in builds:
            build = "cpu" if list(listed) == ["paddlepaddle"] else "gpu"
        elif listed:
            build = "cpu"
        if _NEVER_PADDLE.match(paddle):
            if not _NEVER_PADDLE.match(packages.get("paddleocr", "")):
                packages.pop("paddleocr", None)
            paddle = None
            del packages[name]
    python, cuda, cudnn = (packages.pop(name, None) for name in ("python", "cuda", "cudnn"))
    return Environment(
        paddle=paddle and re.sub(r"\.?post\d+$", "", paddle),
        paddleocr=packages.get("paddleocr"),
        paddlex=packages.get("paddlex"),
        python=python,
        cuda=cuda,
        cudnn=cudnn,
        compute_capability=facts.get("compute_capability"),
        os=facts.get("os"),
        arch=facts.get("arch"),
        build=facts.get("build", build),
        gpu=facts.get("gpu"),
        frozen="frozen" in facts,
        paddleocr_series=facts.get("series"),
        packages=packages,
    )
