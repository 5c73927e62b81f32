"""What a piece of advice takes for granted, going by its commands, its opening condition and its remedy."""

from __future__ import annotations

import re
from collections.abc import Callable

from bot.base.lazy import regex
from bot.reply.situation import Situation
from bot.reply.steps import SPAN
from bot.rules.versions import Range

_Holds = Callable[[Situation], bool]


def _absent(name: str) -> _Holds:
    return lambda now: name in now.absent


def _barred(name: str) -> _Holds:
    return lambda now: name in now.barred


_NEW_CARDS = ("9.0", "10.0", "12.0")
_COMMANDS: list[tuple[str, str, _Holds]] = [
    (
        "a Unix command on Windows",
        r"^(?:sudo|apt(?:-get)?|yum|dnf|df|du|dmesg|ldd|ldconfig|find /|free -|strings|sysctl|ulimit|lscpu|chmod|ln -s"
        r"|which|nproc|uname|brew|export)\b|\| ?grep\b|/dev/shm|\bLD_(?:PRELOAD|LIBRARY_PATH)\b",
        lambda now: now.environment.os == "windows",
    ),
    (
        "a Linux command on macOS",
        r"^(?:sudo )?(?:apt(?:-get)?|yum|dnf|ldd|ldconfig|free -|lscpu)\b|/dev/shm|\bLD_(?:PRELOAD|LIBRARY_PATH)\b",
        lambda now: now.environment.os == "macos",
    ),
    (
        "a Windows command elsewhere",
        r"^(?:chcp|where(?:\.exe)? \w|dumpbin|setx? \w+=)|\bfindstr\b",
        lambda now: now.environment.os in ("linux", "macos"),
    ),
    (
        "apt on the Red Hat family",
        r"\bapt(?:-get)? (?:install|update)",
        lambda now: now.environment.distro == "redhat",
    ),
    ("yum on the Debian family", r"\b(?:yum|dnf) install", lambda now: now.environment.distro == "debian"),
    (
        "a Python command for a C++ program",
        r"^(?:python3?|pip3?) |^import \w",
        lambda now: now.environment.caller == "cpp" or "python" in now.absent,
    ),
    (
        "NVIDIA's software without an NVIDIA card",
        r"(?<!un)install .*paddlepaddle-gpu|/stable/cu\d|^nvidia-smi|^nvcc\b",
        _absent("nvidia"),
    ),
    (
        "a training setting for inference",
        r"\b(?:Train|Eval)\.|batch_size_per_card|tools/train\.py",
        _absent("training"),
    ),
    ("CUDA 11 for a card that needs 12", r"/stable/cu11", lambda now: now.environment.compute_capability in _NEW_CARDS),
    ("conda without conda", r"^conda |CONDA_PREFIX", _absent("conda")),
    (
        "Docker without Docker",
        r"^docker |^--shm-size|^--gpus all|^--ipc=|^--network[= ]host",
        lambda now: bool({"docker", "docker command"} & now.absent),
    ),
    (
        "PyInstaller's options for Nuitka",
        r"^pyinstaller |--(?:collect-(?:all|data|binaries)|copy-metadata|hidden-import)\b",
        _absent("pyinstaller"),
    ),
    ("PaddleOCR 2.x for a model of 3.x", r"install \"?paddleocr(?:==2\.|<3)", _absent("paddleocr2")),
    (
        "an administrator's command",
        r"^(?:sudo|chown|systemctl) |^(?:apt(?:-get)?|yum|dnf) (?:install|update)",
        _barred("root"),
    ),
    ("`--user` in a virtual environment", r"^--user$", _absent("system python")),
    ("another Python", r"^conda create .*python=|^uv venv --python|^py(?:thon| -)3\.\d+ -m venv", _barred("python")),
    (
        "a download without a network",
        r"^curl -I https|^--proxy ",
        _barred("internet"),
    ),
]
_ACTION = regex(r"\S+ \S|\w=|^--\w|^nvidia-smi")
"""A span that gives something to run or set, as against one that only names a thing."""

_PLACES = {
    "windows": r"Windows(?: \d+)?|PowerShell",
    "linux": r"Linux|WSL(?: ?2)?",
    "kubernetes": r"Kubernetes",
    "virtual machine": r"virtual machine|虚拟机",
    "ide": r"PyCharm (?:or|或) VS Code",
    "desktop": r"desktop|桌面(?=环境下)",
    "clone": r"clone|源码(?=时|，)",
    "macos": r"macOS|Mac",
    "debian": r"(?:Debian|Ubuntu)(?: ?(?:and|or|和|或|、) ?Ubuntu)?",
    "jetson": r"Jetson",
    "docker": r"Docker(?:file)?(?! Desktop| Hub)|container|容器",
    "conda": r"conda",
    "notebook": r"(?:hosted |在线 )?[Nn]otebook|Colab",
    "nuitka": r"Nuitka",
    "pyinstaller": r"PyInstaller",
    "cpp": r"C\+\+",
    "training": r"training|训练(?=时[^的])",
    "nvidia": r"NVIDIA (?:GPU|card|显卡)|GPU(?=,| 上)",
}
_ONE = r"(?:{name})(?![A-Za-z-]|,? (?:or|and) | ?[或和、/])"
_OPENINGS = (
    rf"(?i:on|in|inside|with|under|for|from) (?:an? |the )?{_ONE}(?: environment)?(?:[,:]| (?:it|the|use)\b)",
    rf"(?:If|In|When) (?:(?! or )[^,]){{1,30}} on {_ONE},",
    rf"(?=[A-Z]){_ONE}(?::| (?:is|needs?|does|images|archive)\b)",
    rf"在? ?{_ONE} ?(?:[上下中里内时为]|环境|路径|部署|启动时|镜像自带|[还不]?需要|不会|的解压)(?!启动|运行|安装)",
    rf"(?:如果)?使用 ?{_ONE} ?(?:时|的话|，)",
)
"""The ways in which a clause says that it is only for one place."""
_CONDITIONS = {
    "nvidia": r"To (?:use|train on) (?:the|an NVIDIA) GPU,|If you meant to use (?:an NVIDIA|the) (?:GPU|card)"
    r"|(?:如果)?(?:本意是|要)用 ?(?:NVIDIA|GPU)",
    "cpu alone": r"Without an NVIDIA (?:card|GPU),|没有 NVIDIA 显卡",
    "internet": r"If the machine (?:is|should be) online|If the download keeps"
    r"|如果机器(?:本应能|可以)联网|需要(?:通过)?代理|下载反复中断",
    "proxy": r"(?i:behind) (?:such )?a proxy|If a proxy is set|需要(?:通过)?代理(?:上网)?时|设置了代理的话",
    "several cards": r"(?:For|With) several(?: cards| GPUs)?,|需要多卡时|多卡(?:训练：|时)",
    "one card": r"For one (?:GPU|card),|只用单卡的话|单卡训练：",
    "system python": r"Outside a virtual environment|For a system-wide Python|不在虚拟环境|如果(?:用的)?是系统",
    "pip": r"Without uv,|没有使用 uv 时",
}
_FOR_A_TOOL = regex(r"(?i:with|under) `?([A-Za-z][\w -]{1,20})`?,|(?:使用 )?([A-Za-z][A-Za-z ]{2,20}) (?=[^ -~])")
_CLOSING = r"(?:(?! or |或)[^,;，；]){{1,40}} (?:on|in|when using) {name}$"

_REMEDIES: list[tuple[str, _Holds]] = [
    (
        r"(?<!cannot )\b(?i:(?:re)?install|update|upgrade|repair) the (?:host's |NVIDIA )?driver"
        r"|(?<!不能)(?<!无法)(?:安装|重装|升级|更新|修复)(?:宿主机|显卡| NVIDIA )?驱动",
        lambda now: "driver" in now.barred or "card" in now.absent,
    ),
    (r"^Reboot\b|^重启宿主机", _barred("reboot")),
    (
        r"\b(?i:use|run it on|environment with) (?:a supported |64-bit )?Python(?: 3\.\d|$)"
        r"|(?:改用|换用|新建)(?:受支持的| 64 位的?)? ?Python(?: 3\.\d|$)",
        _barred("python"),
    ),
    (
        r"\b(?i:run|use) (?:it |a Linux image )?(?:in )?(?:(?:a|Paddle's|GPU) )*Docker\b(?!'s|(?: image)? or )"
        r"|[在用][^，。或、]{0,8}Docker (?:镜像(?!或)|中?运行)|^(?:Paddle's |飞桨官方 | )?Docker(?: image| 镜像)?$",
        _barred("docker"),
    ),
    (r"\bstart Docker with|启动 Docker", _absent("docker")),
    (r"Python from conda|conda 的 Python|用 conda 安装 Python", _barred("conda")),
    (
        r"PADDLE_PDX_MODEL_SOURCE|run again to download|运行[^。]{0,4}重新下载|(?i:set|设置) `HTTPS_PROXY`",
        _barred("internet"),
    ),
    (r"^ ?(?:(?:under|in) )?WSL ?2?$|^(?:convert|install it) in(?:side)? WSL$|^改在 WSL 中转换", _absent("wsl")),
    (r"\b(?i:build) Paddle (?:from source|with `|on this)|从源码编译|自行编译 Paddle", _barred("source build")),
    (
        r"\b(?i:run it on Ubuntu|(?:use|move to) a (?:newer )?system(?! or )|update macOS)"
        r"|在 Ubuntu [\d.]+ 中运行|把 macOS 升级",
        _barred("system"),
    ),
    (r"\b(?i:use) (?:another|an x86-64) machine$|^a newer card$|换用 x86-64 机器", _barred("hardware")),
    (r"\b(?i:edit) (?:th(?:at|e) (?:line|file)|`)|\bpatch your copy|直接改报错的|修改报错的文件", _barred("edits")),
    (r"Visual C\+\+|\.(?:dll|pyd|exe)`", _absent("windows")),
]
_DOES_WITHOUT = regex(
    r"(?:If you do not (?:use|need)|environment without|^Remove|用不到|不含|从该环境中卸载) ([A-Z]\w+)(?! on the GPU)\b"
    r"|(?:If nothing of yours uses it|如果[^，]*用不?到)[^`]*`[^`]*uninstall (?:-y )?([\w-]+)"
)
"""Advice that removes a sound package. One that is replaced, or is the wrong one, has to go whoever needs it."""
_APART = regex(r"separate environment|environment of its own|另建|单独|--force-reinstall")
"""An install that leaves the reporter's own releases as they are, or could."""
_ABOUT_A_RELEASE = regex(r"(?i:upgrade|downgrade|\bback\b)|Paddle [23]|2\.x|\b\d\.\d\.\d|升级(?!驱动)|降|退|框架换")
_NEWEST_PYTHON = regex(r"Python (3\.\d+) (?:or earlier|or older|及以下|或更早)")
_TAKES_UP = regex(r"(?:\b(?:with|use an?|Use the)|[改使]用) (ONNX Runtime|vLLM|llama\.cpp|TensorRT)")


def misfits(text: str, now: Situation) -> dict[str, str]:
    """The code spans that cannot apply, each with why."""
    unfit = [(reason, pattern) for reason, pattern, holds in _COMMANDS if holds(now)]
    return {span: reason for span in SPAN.findall(text) for reason, pattern in unfit if re.search(pattern, span)}


def has_fit_command(text: str, now: Situation) -> bool:
    unfit = {*misfits(text, now), *_ruled_out(text, now)}
    return any(span not in unfit for span in SPAN.findall(text) if _ACTION.search(span))


def asks_too_much(text: str, now: Situation) -> bool:
    """Whether all its commands are unfit, or its words ask for what the reporter cannot do."""
    if misfits(text, now) and not has_fit_command(text, now):
        return True
    if _crosses_holdings(text, now) or _needs_an_older_python(text, now):
        return True
    return any(holds(now) and re.search(pattern, text) for pattern, holds in _REMEDIES)


def _needs_an_older_python(text: str, now: Situation) -> bool:
    newest = _NEWEST_PYTHON.search(text) if "python" in now.barred else None
    return bool(newest and Range.parse(f"<={newest[1]}").holds(now.environment.python) is False)


def _crosses_holdings(text: str, now: Situation) -> bool:
    """Whether it removes a package that is needed, moves one that has to stay, or brings in one that is refused."""
    spare = [(found[1] or found[2]).lower().removeprefix("py") for found in _DOES_WITHOUT.finditer(text)]
    taken_up = [name.lower().replace(" ", "") for name in _TAKES_UP.findall(text)]
    return (
        any(map(now.holdings.needs, spare)) or any(map(now.holdings.refuses, taken_up)) or bool(_ruled_out(text, now))
    )


def _ruled_out(text: str, now: Situation) -> list[str]:
    """The installs that the reporter cannot make. Where Paddle's build is the point, its release is only an example."""
    words = SPAN.sub("", text)
    spans = [span for span in SPAN.findall(text) if "paddlepaddle" not in span or _ABOUT_A_RELEASE.search(words)]
    return [] if _APART.search(text) else list(filter(now.holdings.rules_out, spans))


def is_for_others(clause: str, now: Situation) -> bool:
    """Whether it opens with a condition that the reporter does not meet."""
    openings = [pattern for name, pattern in _CONDITIONS.items() if name in now.absent]
    if places := _absent_places(now):
        openings += [opening.replace("{name}", places) for opening in _OPENINGS]
    if (tool := _FOR_A_TOOL.match(clause)) and now.holdings.does_without((tool[1] or tool[2]).lower()):
        return True
    return any(re.match(opening, clause) for opening in openings)


def is_aside_for_others(aside: str, now: Situation) -> bool:
    """An aside may also close with its condition, as in "`PATH` on Windows"."""
    places = _absent_places(now)
    return is_for_others(aside, now) or bool(places and re.match(_CLOSING.format(name=f"(?:{places})"), aside))


def is_for_cpu_alone(sentence: str) -> bool:
    return bool(re.match(_CONDITIONS["cpu alone"], sentence))


def _absent_places(now: Situation) -> str:
    return "|".join(pattern for name, pattern in _PLACES.items() if name in now.absent)
