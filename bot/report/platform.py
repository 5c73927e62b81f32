"""Finds what a report shows of its system, hardware and kind of installation."""

from __future__ import annotations

import re
from collections.abc import Iterator

from bot.base.lazy import linear, linear_text, regex
from bot.report.gpus import find_card
from bot.report.versions import Claim, Strength

_FLAGS = re.ASCII | re.IGNORECASE


def _signs(*rows: tuple[str, str, Strength, str]) -> list[tuple[Claim, re.Pattern[bytes]]]:
    """In RE2, which searches a whole report for so many alternatives several times faster than `re`."""
    return [((key, value, strength), linear(f"(?im){pattern}")) for key, value, strength, pattern in rows]


_START = r"(?:^|[^\w/\\.-])"
_END = r"(?:$|[^a-z_])"
_WINDOWS = r"win ?(?:7|8|10|11|server|系统|平台|环境|下)(?:$|\D)|win?dows? ?1[01]|win?dows(?:$|[^a-z_.]|\.(?:$|[^h]))"
_LINUX = r"linux|ub[ua]n?tu|cent ?os|debian|red ?hat|rhel|fedora|rocky|kylin|(?:open)?euler|uos|manjaro|alpine"
_OTHER_LINUX = r"alpine|arch ?linux|manjaro|endeavouros|(?:open)?suse|sles|nixos|gentoo|void linux"
_MACOS = r"mac(?: ?os(?: ?x)?|book|mini)?|imac|osx|darwin|apple (?:silicon|m\d)"
_SIGNS = _signs(
    ("os", "windows", Strength.STATED, f"{_START}(?:{_WINDOWS})"),
    (
        "os",
        "linux",
        Strength.STATED,
        f"{_START}(?:{_LINUX}|{_OTHER_LINUX}){_END}|\\.(?:el[789]|ky10)[._]|麒麟|(?:^|[^系])统信",
    ),
    ("os", "macos", Strength.STATED, f"{_START}(?:{_MACOS}){_END}"),
    (
        "os",
        "windows",
        Strength.COMMAND,
        r"\b[A-Z]:\\{1,2}(?:[\w>]|[^\x00-\x7f])|\$env:\w|\b[A-Z]:/\w|win_amd64|WinError|\w\.dll\b|\\site-packages|用提供的模式",
    ),
    ("os", "linux", Strength.RUNNING, _START + r"wsl2?\b"),
    ("os", "macos", Strength.COMMAND, r"(?:^|[^\w:])/Users/\w|\.dylib\b|macosx_\d|/opt/homebrew/"),
    (
        "os",
        "linux",
        Strength.COMMAND,
        r"(?:^|[^\w:])/(?:home|root)/\w|/dist-packages/|linux\d{0,4}_(?:x86|aarch)|-linux-gnu|\.so\.\d",
    ),
    (
        "os",
        "linux",
        Strength.HINT,
        r"(?:\b(?:on|in|using) (?:google )?|[在用] ?)(?:colab|kaggle|ai ?studio)|(?:^|[^\w:])/(?:content|kaggle)/\w",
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
        r"x86[_-]64|amd64|\bx64\b|\bxeon\b|\bryzen\b|\bi[3579][ -]\d{4}|TID 0x7f[0-9a-f]{10}\b"
        r"|(?:intel|英特尔)(?:-based| ?芯片| ?处理器| ?[版款])?的? ?i?mac"
        r"|mac(?:book|[ ]?mini)[\w ,(]{0,16}(?:intel|英特尔)",
    ),
    ("build", "gpu", Strength.RUNNING, r"Runtime API Version|works well on \d+ GPU|Paddle With CUDA: True"),
    ("build", "cpu", Strength.RUNNING, r"not compiled with CUDA|Paddle With CUDA: False"),
    ("build", "gpu", Strength.COMMAND, r"paddlepaddle[-_]gpu|paddle:[\w.]{1,20}-gpu"),
    ("build", "cpu", Strength.HINT, r"packages/\w{1,10}/cpu"),
    (
        "frozen",
        "yes",
        Strength.STATED,
        r"(?:pyinstall(?:er|\b)|nuitka)(?:$|[^ =-]|[ =]+(?:$|[^ =\d])|-[^h])|cx_freeze|_MEI\d|pyimod0\d"
        r"|[\\/]_internal[\\/]{1,2}(?:paddle|Cython|tools|ppocr)|File \"(?-i:paddle(?:ocr|x)?)[\\/]"
        r"|打包(?:成|为|的) ?exe|打包之?后.{0,60}(?:exe|dll)",
    ),
    (
        "caller",
        "cpp",
        Strength.STATED,
        r"paddle(?:ocr)?sharp|sdcb\.paddle|(?:through|via|通过) ?(?:jn[ia]|p/?invoke|cgo)\b"
        r"|\b(?:go|golang|java|rust|c#|\.net) ?(?:bindings?|绑定)|DllNotFoundException|UnsatisfiedLinkError|\[DllImport"
        r"|\bjn[ia] ?(?:wrapper|封装|调用)|\bgoapi\b|paddle_inference(?:_c)?\.(?:dll|so)\b|\.EnableUseGpu\(",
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
        r"PP-?StructureV3|PaddleOCR-?VL|PP-?OCRv[56]|use_textline_orientation|use_doc_unwarping|paddleocr ocr -i"
        r"|structure[ _-]?v3|(?:ocr|paddle)[ _-]?vl\b|\brec_(?:texts|polys|boxes|scores)\b|ocr ?产线|create_pipeline\("
        r"|paddlex --(?:pipeline|serve)|text_(?:detection|recognition)_model_(?:name|dir)|use_doc_orientation_classify"
        r"|\btext_(?:det_(?:limit|box|unclip|thresh)|rec_score)|\.save_to_(?:json|img|markdown)\(|paddleocr ?3\.x",
    ),
    ("distro", "debian", Strength.LISTED, r"/dist-packages/|\bFROM python:[\d.]+(?:-slim|-b|\s)|python:[\d.]+-slim"),
    (
        "distro",
        "debian",
        Strength.STATED,
        _START + r"(?:ub[ua]n?tu|debian|deepin|linux mint|raspbian|pop!?_os|kali)(?:$|[^a-z_@])",
    ),
    (
        "distro",
        "redhat",
        Strength.STATED,
        _START + r"(?:cent ?os|red ?hat|rhel|fedora|rocky|alma ?linux|(?:open)?euler|anolis|amazon ?linux)"
        r"|oracle ?linux|tencentos|opencloudos|alibaba cloud linux|\balinux|\bamzn2|\bubi[89]\b|lambda/python|龙蜥"
        r"|\.(?:el[789]|ky10)[._]|kylin linux advanced server|麒麟.{0,8}服务器",
    ),
    ("distro", "other", Strength.STATED, rf"{_START}(?:{_OTHER_LINUX})\b|python:[\d.]+-alpine"),
    ("distro", "other", Strength.COMMAND, r"\b(?:zypper (?:in|install)|pacman -S\w*|apk add) "),
    ("distro", "debian", Strength.COMMAND, r"\bapt(?:-get)? (?:-y )?(?:install|update)|/usr/lib/\w+-linux-gnu/"),
    ("distro", "redhat", Strength.COMMAND, r"\b(?:yum|dnf) (?:-y )?install"),
)
_ELSEWHERE = linear_text(
    r"(?i)\[GCC [^\]]{0,60}\]|GCC version: .{0,60}|\bwork(?:s|ed) (?:fine |well )?(?:on|in|under) (?:my |google )?\w+"
    r"|(?:windows|linux|ubuntu|centos)[\w. ]{0,8}[上下](?:训练|导出)好?的模型"
    r"|model (?:\w+ )?(?:trained|exported) on \w+"
    r"|sliding windows|mac address|(?:windows|linux): set"
    r"|(?:没有?[用装]|未使?用|不是|\b(?:no|not|without)\b)[^,.。;\n]{0,14}wsl2?"
    r"|\b(?:win|mac|linux|ubuntu|centos|colab|kaggle|ai ?studio)"
    r"[\w. ]{0,10}(?:系统|环境|[上下中里是都]|可以|运行|测试){0,5}(?:正常|没有?问题)"
)
"""A system on which it works is not the one that fails, and Paddle's own hints name every system."""
_OS_FIELD = regex(r"\bo ?s\b|system|platform|系统|平台|环境", _FLAGS)
_CAPABILITY = linear_text(r"(?i)(?:Compute|CUDA) Capability: ?(\d{1,2})\.?(\d)\b|current GPU is (\d{1,2})(\d)\b")
_DRIVER = linear_text(r"(?i)(?:driver|驱动)(?: ?version|版本)?(?: is| at|[是为])?:? ?r?([3-6]\d\d)(?:\.\d|\b)")


def systems_shown(text: str) -> set[str]:
    """Every system of which the text has a sign. Under WSL Windows is only the host, and Docker Desktop runs Linux."""
    data = _ELSEWHERE.sub("", text).encode()
    claims = [claim for claim, pattern in _SIGNS if claim[0] == "os" and pattern.search(data)]
    shown = {value for _, value, _ in claims} | ({"linux"} if b"docker desktop" in data.lower() else set())
    return shown - {"windows"} if ("os", "linux", Strength.RUNNING) in claims else shown


def platform_claims(lines: list[str]) -> Iterator[Claim]:
    whole = _ELSEWHERE.sub("", "\n".join(lines))
    lines = whole.split("\n")
    data = whole.encode()
    found = sorted((hit.start(), claim) for claim, pattern in _SIGNS if (hit := pattern.search(data)))
    yield from (claim for _, claim in found)
    # A system named beside the word "OS" outranks one that the story mentions.
    fields = "\n".join(line[:200] for line in lines if _OS_FIELD.search(line[:40])).encode()
    named = [(hit.start(), claim) for claim, pattern in _SIGNS[:3] if (hit := pattern.search(fields))]
    if named:
        yield "os", min(named)[1][1], Strength.LISTED
    if card := find_card(whole):
        yield "gpu", card[0], Strength.STATED
        yield "compute_capability", card[1], Strength.STATED
    if driver := _DRIVER.search(whole):
        yield "driver", driver[1], Strength.STATED
    if capability := _CAPABILITY.search(whole):
        yield "compute_capability", ".".join(filter(None, capability.groups())), Strength.RUNNING
