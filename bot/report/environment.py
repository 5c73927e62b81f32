"""Weighs what a report says about its environment. What it does not say stays unknown."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from bot.base.lazy import regex
from bot.report.platform import platform_claims
from bot.report.usage import Usage
from bot.report.versions import Claim, Strength, printed_claims, version_claims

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
    product: str | None = None
    """`ocr`, `structure`, `vl`, or `other` for another Paddle toolkit or a PaddleX pipeline that reads no text."""
    task: str | None = None
    """`training` (with evaluation), `inference`, `export` or `serving`."""
    caller: str | None = None
    """`python`, or `cpp` for the C++ library, also through another language's binding."""
    distro: str | None = None
    """The family of Linux: `debian`, `redhat` or `other`."""
    vendor: str | None = None
    """The maker of an accelerator that is not NVIDIA's: `ascend`, `hygon`, `kunlun`, `amd` or `other`."""
    driver: str | None = None
    """The series of NVIDIA's driver, such as `535`."""


_TEMPLATE_CHOICES = regex(r"Linux/Windows/MacOS|\(?(?:eg\.|如|例如) ?Mac ?OS 10\.14\)?", _FLAGS)
_HAS_VERSION = regex(r"\d\.\d")
_BARE_VERSION = regex(r"v?\d+\.\d[\w.]{0,20}$")
_ASKS_FOR_ONE = regex(
    r"(?<!和)(python|cuda|paddleocr|paddlex|paddlepaddle)(?:/cuDNN)?.{0,3}(?:版本|version)[号是]{0,2}[?:]?$", _FLAGS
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
_VENDOR_BUILDS = ("paddlepaddle-dcu", "paddlepaddle-xpu", "paddlepaddle-rocm", "paddlepaddle-npu")
_FIELD = regex(r"#{1,6} .{0,12}(?:Environment|环境)", _FLAGS)
# The framework went from 2.6 to 3.0 and has three numbers; such a version can only be PaddleOCR's.
_NEVER_PADDLE = regex(r"2\.(?:[7-9]|10)\b|\d+\.\d+\.\d+\.\d")


def environment_field(lines: Sequence[str]) -> list[str]:
    """What stands under a form's heading for the environment. Read first, it outranks the story around it."""
    start = next((index for index, line in enumerate(lines) if line[:1] == "#" and _FIELD.match(line)), len(lines))
    return list(takewhile(lambda line: not line.startswith("##"), lines[start + 1 :]))


def read_environment(lines: Sequence[str], usage: Usage) -> Environment:
    """The strongest claim wins for each fact, and the first among equals."""
    lines = list(filter(None, lines))
    if len(lines) > _LINES_AT_EACH_END:
        lines = list(dict.fromkeys(lines))
        del lines[_LINES_AT_EACH_END:-_LINES_AT_EACH_END]
    facts: dict[str, tuple[Strength, str]] = {}
    versions: dict[str, tuple[Strength, str]] = {}
    lines = _TEMPLATE_CHOICES.sub("", "\n".join(line[:_LINE_LIMIT] for line in lines)).split("\n")
    for claim in platform_claims(lines):
        _weigh(facts, claim)
    claims = list(printed_claims("\n".join(lines)))
    for previous, line in pairwise(["", *lines]):
        if _BARE_VERSION.match(line) and (asked := _ASKS_FOR_ONE.search(previous[-60:])):
            claims += version_claims(f"{asked[1]} {line}")
        elif _HAS_VERSION.search(line):
            claims += version_claims(line)
    for claim in claims:
        if claim[0] not in _POSSIBLE or re.match(_POSSIBLE[claim[0]], claim[1]):
            _weigh(versions, claim)
    return _assemble({key: value for key, (_, value) in facts.items()}, versions, usage)


def _weigh(best: dict[str, tuple[Strength, str]], claim: Claim) -> None:
    key, value, strength = claim
    held, known = best.get(key, (0, ""))
    if strength > held and not known.startswith(f"{value}."):
        best[key] = strength, value
    elif value.startswith(f"{known}.") or strength > held:
        best[key] = max(strength, Strength(held)), max(value, known, key=len)


def _assemble(facts: dict[str, str], versions: dict[str, tuple[Strength, str]], usage: Usage) -> Environment:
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
    if paddle == "1.0.2" and "paddleocr" in packages:  # PyPI's unrelated `paddle`: PaddleOCR never ran on Paddle 1.0.
        packages.pop("paddlepaddle", None)
        packages["paddle"], paddle = paddle, None
    paddle = paddle or next((packages[name] for name in _VENDOR_BUILDS if name in packages), None)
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
        product=usage.product,
        task=usage.task,
        caller=usage.caller or facts.get("caller"),
        distro=facts.get("distro") if facts.get("os", "linux") == "linux" else None,
        vendor=usage.vendor,
        driver=facts.get("driver"),
    )
