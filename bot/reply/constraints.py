"""What reporters say that they do without, and what they cannot have or change.

A statement counts only when it is plain: not a question, not a program's message retold, not about a machine on which
things work, and not contradicted elsewhere in the report.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.base.lazy import linear_text, regex
from bot.reply.holdings import Holdings
from bot.reply.phrases import CANNOT, DOWN, END, OVER, is_plain, not_allowed, not_changed, not_used
from bot.report.report import Report

_LIMIT = 30_000
_MACHINE = r"(?:machine|server|vm|vps|box|laptop|pc|host|instance|node|computer)"


@dataclass(frozen=True)
class _Statement:
    said: str
    unless: str = ""
    """What speaks against it, anywhere in the reporter's words but in a denial."""


_DOCKER = r"docker|containers?\b|容器"
_CONDA = r"(?:ana|mini)?conda"
_NOTEBOOK = r"notebook|jupyter"
_VENV = r"\.?venv|virtual ?env(?:ironment)?|虚拟环境"
_CARD = (
    r"(?:(?:nvidia|discrete|dedicated|cuda|英伟达|独立) ?)?(?:gpus?|(?:graphics|video) cards?|显卡)"
    r"|nvidia cards?|独显|n ?卡"
)
_KUBERNETES = r"k[38]s|kubernetes|kubectl|openshift|\b(?:aks|eks|gke|pods?|helm)\b"
_METAL = r"bare[ -]metal|physical (?:server|machine)|裸机|裸金属|物理(?:机|服务器)"
_SYSTEM = r"\bos\b|operating system|distro|distribution|ubuntu|centos|rhel|debian|macos|系统|麒麟"
_SOURCE_BUILD = r"(?:build|compil)\w* (?:\w+ )?(?:from source|(?:it )?(?:my|our)sel\w+)|(?:从?源码|自[己行])编译"
_HOSTED = r"(?:\b(?:on|in|using|use) (?:an? )?(?:google )?|[在用]的?是? ?)(?:colab|kaggle|ai ?studio)"

_ABSENT = {
    "card": _Statement(
        r"(?:\bno|\bwithout|(?:\bnot|\w+n't) (?:have|got|own)|没有?(?:配备?|带|买)?|未配备"
        r"|不[带含]|无)"
        rf" ?(?:an? |any |任何)?(?:{_CARD})(?:{OVER}| ?(?:环境|机器|服务器|电脑|可以用|资源|也)"
        r"| (?:(?:at all|here|in|on|and|so|but|whatsoever|installed|attached"
        r"|of any|anywhere|either|or)\b|-))"
        rf"|(?:gpu|显卡) ?: ?(?:none|no|n/a|无|没有){OVER}"
        rf"|cpu[ -]only (?:\w+ )?{_MACHINE}|{_MACHINE} is cpu[ -]only|\bis a cpu {_MACHINE}|integrated graphics only"
        r"|(?:only (?:has|have|got)|(?:has|have) only) (?:an? )?(?:intel |amd )?(?:cpu|integrated|igpu|iris|uhd)"
        r"|(?:纯|是|^) ?cpu ?的?(?:机器|服务器|电脑|主机|云)|纯 ?cpu ?的?环境"
        r"|(?:\bno|nothing(?: from)?|没有) ?(?:nvidia|英伟达)(?:$|[,.。]| (?:in|here|hardware|at all))"
        r"|gpu-?less|(?:显卡|gpu|独显) ?[都也是]?没有(?:$|[,。的])|\bcpus?[ -]only(?:$|[,.;)])"
        r"|\b(?:only|just) (?:an? |the )?(?:intel |amd )?(?:integrated|onboard) (?:graphics|gpu)"
        r"|[只仅]有 ?(?:intel ?的?)?(?:cpu ?(?:$|[,。的])|核显|集显|集成显卡)",
        r"\b(?:i|we|host|it) (?:do |does )?ha(?:ve|s) (?:an? |\w+ )?(?:gpu|nvidia)|宿主机|\bthe host\b|明明"
        r"|有(?:显卡|卡|独显| ?gpu)|gpu ?(?:机器|服务器|server|machine|node)|docker build",
    ),
    "docker": _Statement(rf"{not_used(_DOCKER)}|{_METAL}|not containeri[sz]ed", rf"{_DOCKER}|{_KUBERNETES}"),
    "docker command": _Statement(
        _KUBERNETES, r"docker[ -](?:run|compose|desktop)|local|later|plan|本地|以后|准备|打算"
    ),
    "kubernetes": _Statement(rf"{not_used(_KUBERNETES)}|{_METAL}|docker (?:run|desktop)", _KUBERNETES),
    "virtual machine": _Statement(rf"{not_used('vm|virtual machine|虚拟机')}|{_METAL}", r"\bvm|virtual mach|虚拟机"),
    "ide": _Statement(not_used(r"ide\b|pycharm|vs ?code"), r"pycharm|vs ?code"),
    "desktop": _Statement(rf"headless {_MACHINE}|{not_used('desktop|display|gui|桌面|图形界面|显示器')}{OVER}"),
    "proxy": _Statement(not_used(r"proxy|代理"), r"proxy|代理|vpn"),
    "python": _Statement(
        rf"{not_used('python')}(?:{OVER}| ?环境| (?:at all|on|here|in|installed|involved)\b)"
        r"|python is(?:n't| not) installed",
        r"pip",
    ),
    "several cards": _Statement(
        r"\b(?:only|just)(?: ha(?:ve|s)| got| use| want)? (?:one|1|a single) (?:gpu|card|[rg]tx)|single[ -]gpu (?:"
        rf"{_MACHINE}|laptop|workstation|desktop)|\bha(?:ve|s) (?:one|a single) (?:gpu|card|[rg]tx)"
        r"|(?:^|[,.] )single [rg]tx"
        r"|(?:只有|就|仅有?|只想?用)[一1单][张块个] ?(?:显?卡|gpu|[rg]tx|[av]?\d{3})|(?:只有|只用|只想用|是)单卡",
        r"\b(?:[2-8]|two|four|eight) ?(?:x|gpus|cards)|[两双四八2-8][张块]?卡",
    ),
    "one card": _Statement(
        r"\b(?:need|want|have to use) (?:to (?:use|train on) )?(?:all|both|multi|several)[\w -]{0,8}(?:gpus?|cards)"
        rf"|\bneed all (?:[2-8]|two|four|eight) |{not_allowed('(?:one|a single) (?:gpu|card)|单卡')}"
        r"|(?:必须|需要|一定要|就是要)用?[多两双四八2-8][张块]?卡|单卡(?:放不下|太慢|跑不[动了完])"
    ),
    "conda": _Statement(not_used(_CONDA), rf"(?:\b(?:in|with|use|using) (?:an? )?|用的?是? ?){_CONDA}"),
    "notebook": _Statement(not_used(_NOTEBOOK), rf"{_NOTEBOOK}|colab|kaggle|ai ?studio"),
    "pyinstaller": _Statement(not_used("pyinstaller")),
    "system python": _Statement(
        r"(?:\b(?:in|inside|within|using|use|activated|created|with) (?:(?:an?|my|the|our|fresh|new|plain|python) )*"
        rf"|(?:在|用的?是?|激活了?|建了)[^,。\n没不]{{0,12}})(?:{_VENV})|(?:venv|virtualenv) is activ",
        rf"{_CONDA}|outside",
    ),
}
_BARRED = {
    "docker": _Statement(not_allowed(_DOCKER)),
    "conda": _Statement(not_allowed(_CONDA)),
    "pyinstaller": _Statement(not_allowed("pyinstaller")),
    "wsl": _Statement(not_allowed(r"wsl ?2?")),
    "source build": _Statement(rf"{CANNOT} ?(?:{_SOURCE_BUILD})|{not_allowed(_SOURCE_BUILD)}"),
    "system": _Statement(not_changed(_SYSTEM)),
    "hardware": _Statement(not_changed(rf"{_MACHINE}|hardware|x86|机器|服务器|硬件|显卡")),
    "edits": _Statement(
        rf"{CANNOT} ?(?:edit|patch|modify|touch|修?改|动) ?(?:(?:the|its|their|any|installed) )*"
        r"(?:source|site-packages|librar|packages|third-party|vendor|源码|第三方|库)"
    ),
    "root": _Statement(
        r"(?:\bno|(?:\bnot|n't) (?:have|get|got|give (?:me|us))|\black|(?:user|account) without|没有?|无|拿不到|不给)"
        rf" ?(?:any )?(?:sudo|root|admin\w*|管理员)(?:{OVER}| ?(?:权限|密码|账号|[和或/])"
        r"| (?:access|rights|priv\w+|perm\w+|password|on|here|or|and|so|there|in)\b)"
        r"|without (?:sudo|root|admin\w*) (?:access|rights|priv|perm)|not in (?:the )?sudoers"
        r"|(?:\bam|'m|\bare|'re) not (?:root|an? admin|the admin)|不是管理员|只[有给是]了?普通(?:用户|账[号户])"
        rf"|{not_allowed('sudo|system packages|系统[包库]')}",
        r"dockerfile|alpine",
    ),
    "driver": _Statement(not_changed(r"drivers?|驱动")),
    "machine": _Statement(_HOSTED, r"local|my (?:own )?(?:pc|machine|laptop|computer|server)|本地|本机|自己的|docker"),
    "reboot": _Statement(
        rf"{CANNOT} ?(?:reboot|restart the {_MACHINE}|(?:随[便意])?重启(?:{OVER}|机器|服务器|宿主机))"
    ),
    "python": _Statement(
        rf"{not_changed('python')}|(?:只能|必须)(?:使?用|是) ?python ?3|(?:can only|must|have to) use python ?3",
        r"system(?:'s)? python|系统(?:自带)?的? ?python",
    ),
    "internet": _Statement(
        r"air[ -]?gap"
        rf"|(?:(?:machine|box|pc|computer|environment|(?:the|our|my|this|production) {_MACHINE}s?) (?:is|are)"
        rf"|fully|completely|strictly) offline|offline (?:{_MACHINE}|env|deploy)"
        r"|(?:\bno|\bwithout|n't have|\bnot have) (?:any )?(?:access to the )?(?:outbound |external )?internet"
        r"|(?:isolated|closed) (?:network|intranet)|(?:on|in) (?:an?|our|the) intranet|intranet[ -]only"
        rf"|(?:not connected to|{CANNOT} (?:reach|access|connect to)) the internet"
        r"|(?:离线|内网|断网|无网络?)的?(?:环境|机器|服务器|部署|电脑)|(?:完全|是)离线|物理隔离|[纯在是]内网"
        rf"|(?:{CANNOT}|不通?|没有?|无)(?:连接?|访问|[上联通])?(?:外网|互联网|公网)|[上连]不[了上](?:外网|互联网)"
        r"|(?:不能|无法|不允许|不)联网",
        r"proxy|代理|vpn",
    ),
}
_TOOLS = {"docker", "conda", "pyinstaller", "wsl"}
"""One that is not allowed is not in use either."""
_SAID = {statement: linear_text(f"(?m){statement.said}") for statement in (*_ABSENT.values(), *_BARRED.values())}
_UNLESS = {statement: linear_text(statement.unless) for statement in _SAID if statement.unless}
_OTHERS = r"proxy|代理|vpn|vm|virtual machine|虚拟机|pycharm|vs ?code|pip|docker run"
_DENIAL = linear_text(not_used(rf"{_OTHERS}|{_DOCKER}|{_CONDA}|{_NOTEBOOK}|{_VENV}|{_CARD}|{_KUBERNETES}"))
_RUNS_UV = regex(
    r"(?<![\w./-])uv (?:add|run|sync|pip|venv|project)\b|\buv\.lock\b|\buv-managed"
    r"|(?<!not )(?<!n't )\b(?:with|by|use|using|via) uv\b"
    r"|(?<![不没有未使])(?:使?用的?是?) ?uv(?![a-z])|uv ?(?:管理|项目|创建)"
)
_SHOWS_VENV = regex(r"\(\.?venv\) |[\\/]\.?venv[\\/]+lib|[\\/]\.?virtualenvs[\\/]")
_SHOWS_POWERSHELL = regex(r"\bps [a-z]:\\|\$env:\w|powershell")
_SHOWS_CMD = regex(r"(?<!ps )\b[a-z]:\\[^ >]*>|\bcmd\b|\.bat\b")
_SHOWS_PACKAGE = regex(r"-packages[\\/]+paddleocr[\\/]|install \W?paddleocr|from paddleocr |import paddleocr")
_SHOWS_CLONE = regex(r"clone|checkout|\bgit\b|requirements|源码|仓库|克隆|python3? \S*(?:tools|ppstructure)[\\/]")
_NEEDS_3X = linear_text(rf"ocr[ _-]?v[56]|structure[ _-]?v3|ocr[ _-]?vl|{CANNOT} ?(?:{DOWN})(?: to|到)? ?2\.x")


@dataclass(frozen=True)
class Constraints:
    absent: frozenset[str] = frozenset()
    """What is not in use. Advice for those who use it does not apply, though advice to take it up may."""
    barred: frozenset[str] = frozenset()
    """What the reporter cannot have, or cannot change."""
    holdings: Holdings = field(default_factory=Holdings, compare=False)


def read_constraints(report: Report) -> Constraints:
    words = "\n".join(report.prose)[:_LIMIT].lower().replace("\u2019", "'")
    text = report.text[:_LIMIT].lower()
    absent, barred = set(_stated(_ABSENT, words)), set(_stated(_BARRED, words))
    uses_uv = "uv" in text and _RUNS_UV.search(text)
    shown = {
        "pip": uses_uv,
        "system python": uses_uv or _SHOWS_VENV.search(text),
        "pyinstaller": "nuitka" in text and "pyinstall" not in text,
        "nuitka": "pyinstall" in text and "nuitka" not in text,
        "paddleocr2": _NEEDS_3X.search(words),
        "cmd": _SHOWS_POWERSHELL.search(text) and not _SHOWS_CMD.search(text),
        "clone": "-packages" in text and _SHOWS_PACKAGE.search(text) and not _SHOWS_CLONE.search(text),
        "cpu alone": report.environment.gpu and "card" not in absent,
    }
    absent |= {name for name, holds in shown.items() if holds}
    if report.environment.gpu or report.environment.compute_capability or report.environment.vendor:
        absent.discard("card")
    if barred & {"root", "machine"}:
        barred |= {"driver", "reboot"}
    if "machine" in barred:
        absent.add("docker")
    if report.environment.caller == "python":
        absent.discard("python")
    code = "\n".join(each.text for each in report.passages[:500] if each.fenced and not each.error)
    holdings = Holdings(words, code, report.environment.packages)
    return Constraints(frozenset(absent | (barred & _TOOLS)), frozenset(barred), holdings)


def _stated(statements: dict[str, _Statement], words: str) -> Iterator[str]:
    for name, statement in statements.items():
        if not _SAID[statement].search(words):
            continue
        if statement.unless and _UNLESS[statement].search(_DENIAL.sub(" ", words)):
            continue
        if any(_is_plain(sentence, statement) for sentence in END.split(words)):
            yield name


def _is_plain(sentence: str, statement: _Statement) -> bool:
    found = _SAID[statement].search(sentence)
    if not found:
        return False
    is_denied = any(denial.start() < found.start() < denial.end() for denial in _DENIAL.finditer(sentence))
    return not is_denied and is_plain(sentence, *found.span())
