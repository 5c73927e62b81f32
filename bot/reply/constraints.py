"""What reporters say that they do without, and what they cannot have or change.

A statement counts only when it is plain: not a question, not a program's message retold, not about a machine on which
things work, and not contradicted elsewhere in the report.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from bot.base.lazy import linear_text, regex
from bot.report.report import Report

_LIMIT = 30_000
_NEAR = r"[^,.;。\n]"
_NO = (
    r"(?:\b(?:no|not|without|neither|nor)"
    r"|\b(?:not|(?:do|does|is|are|have|has)n't|never)(?: (?:have|has|got|use|using|run|running|in|inside))+"
    r"|没有?(?:使?用|安?装|配备?|带)?|未(?:使?用|安?装|配备)|不(?:是在?|在|使?用|带|含)|[无非])"
    r" ?(?:an? |any |the |任何)?"
)
_CANNOT = (
    r"(?:\bcan(?:no|')t|\b(?:can|may|must) not|(?:\bnot|n't) (?:be )?(?:allowed|able|permitted|possible) to"
    r"|\bunable to|\bno (?:way|permission|rights?) to|n't (?:let|allow) (?:me|us)(?: to)?|(?:\bnot|n't) want to"
    r"|\bforbids?|不能|不可以|无法|没办?法|不允许|不让|不准|不给|不想|禁止|严禁|不方便|无权|没有?权限)"
)
_IS_BARRED = (
    r"(?:is|are)(?: not|n't) (?:an option|possible|allowed|permitted|available)"
    r"|(?:is|are) (?:forbidden|banned|prohibited|off[ -]limits|out of the question)"
)
_CHANGE = r"(?:chang|up(?:dat|grad)|downgrad|switch|touch|replac|reinstall|modif|mov)\w*"
_ALTER = r"(?:随[便意])?(?:升级?|降级?|更新|更?换|[修更]?改|重装|变更?|动)"
_AFTER_ANOTHER = r"(?:[a-z]+(?: or |/| ?[和或、] ?))?"
"""As in "no conda or Docker"."""
_OVER = r" ?(?:$|[,.;:。!()的啊呀])"
_MACHINE = r"(?:machine|server|vm|vps|box|laptop|pc|host|instance|node|computer)"


def _not_used(name: str) -> str:
    return rf"{_NO}{_AFTER_ANOTHER}(?:{name})"


def _not_allowed(name: str) -> str:
    """The name has to end the phrase, since "cannot run docker compose up" tells of a failure."""
    return (
        rf"(?:{_CANNOT} ?(?:use |install |run |使?用|安?装)?|[用装]不了) ?{_AFTER_ANOTHER}(?:{name})"
        rf"(?:{_OVER}| ?[和或、/]| (?:here|there|on|at|for|because|due|either|or|and|so)\b)"
        rf"|(?:{name}) (?:{_IS_BARRED})|(?:{name}) ?也?(?:被禁|不让|不允许|装不了)"
    )


def _not_changed(name: str) -> str:
    named = rf"(?:{name})(?: version| ?版本)?(?: ?[\d.]+)?"
    whose = r"(?:(?:the|our|my|its|to|from|another|a|host|host's|system|gpu|nvidia) ){0,3}"
    return (
        rf"{_CANNOT} {_CHANGE} (?:or \w+ )?{whose}(?:{name})(?:{_OVER}| [^pl]| ?\d)"
        rf"|(?:{_CANNOT}{_ALTER}|{_ALTER}不了)[^ -~。]{{0,5}} ?(?:nvidia ?)?(?:{name})(?:{_OVER}| ?版本| ?\d)"
        rf"|{_CHANGE} {whose}{named} (?:{_IS_BARRED})"
        rf"|{named}{_NEAR}{{0,14}}(?:,{_NEAR}{{0,8}})?(?:{_CANNOT}{_ALTER}(?:版本|它)?了?|{_ALTER}不了){_OVER}"
        rf"|{named}{_NEAR}{{0,40}}(?:,(?: \w+){{0,3}})? {_CANNOT} (?:be )?{_CHANGE}(?: (?:it|that|them)\b|{_OVER})"
        rf"|{named} (?:is |are )?(?:locked|pinned|frozen|fixed (?:at|to|by)|managed by|(?:must|has to) (?:stay|remain))"
        rf"|{named} ?是?(?:固定|锁定|[锁定写]死|必须是|只能是)"
        rf"|(?:stuck (?:on|with|at)|(?:must|have to|need to) (?:stay (?:on|with|at)|keep)|(?:locked|pinned|tied) to)"
        rf" (?:the |this )?(?:{name})"
    )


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
_HOSTED = r"(?:\b(?:on|in|using|use) (?:an? )?(?:google )?|[在用]的?是? ?)(?:colab|kaggle|ai ?studio)"

_ABSENT = {
    "card": _Statement(
        r"(?:\bno|\bwithout|(?:\bnot|\w+n't) (?:have|got|own)|没有?(?:配备?|带)?|未配备|不[带含]|无)"
        rf" ?(?:an? |any |任何)?(?:{_CARD})(?:{_OVER}| ?(?:环境|机器|服务器|电脑|可以用|资源)"
        r"| (?:(?:at all|here|in|on|and|so|but|whatsoever|installed|attached)\b|-))"
        rf"|(?:gpu|显卡) ?: ?(?:none|no|n/a|无|没有){_OVER}"
        rf"|cpu[ -]only (?:\w+ )?{_MACHINE}|{_MACHINE} is cpu[ -]only|\bis a cpu {_MACHINE}|integrated graphics only"
        r"|(?:only (?:has|have|got)|(?:has|have) only) (?:an? )?(?:intel |amd )?(?:cpu|integrated|igpu|iris|uhd)"
        r"|(?:纯|是|^) ?cpu ?的?(?:机器|服务器|电脑|主机|云)|纯 ?cpu ?的?环境"
        r"|[只仅]有 ?(?:intel ?的?)?(?:cpu ?(?:$|[,。的])|核显|集显|集成显卡)",
        r"\b(?:i|we|host|it) (?:do |does )?ha(?:ve|s) (?:an? |\w+ )?(?:gpu|nvidia)|宿主机|\bthe host\b|明明"
        r"|有(?:显卡|卡|独显| ?gpu)|gpu ?(?:机器|服务器|server|machine|node)|docker build",
    ),
    "docker": _Statement(rf"{_not_used(_DOCKER)}|bare[ -]metal|裸机|裸金属", rf"{_DOCKER}|k8s|kubernetes"),
    "conda": _Statement(_not_used(_CONDA), rf"(?:\b(?:in|with|use|using) (?:an? )?|用的?是? ?){_CONDA}"),
    "notebook": _Statement(_not_used(_NOTEBOOK), rf"{_NOTEBOOK}|colab|kaggle|ai ?studio"),
    "pyinstaller": _Statement(_not_used("pyinstaller")),
    "system python": _Statement(
        r"(?:\b(?:in|inside|within|using|use|activated|created|with) (?:(?:an?|my|the|our|fresh|new|plain|python) )*"
        rf"|(?:在|用的?是?|激活了?|建了)[^,。\n没不]{{0,12}})(?:{_VENV})|(?:venv|virtualenv) is activ",
        rf"{_CONDA}|outside",
    ),
}
_BARRED = {
    "docker": _Statement(_not_allowed(_DOCKER)),
    "conda": _Statement(_not_allowed(_CONDA)),
    "pyinstaller": _Statement(_not_allowed("pyinstaller")),
    "root": _Statement(
        r"(?:\bno|(?:\bnot|n't) (?:have|get|got|give (?:me|us))|\black|(?:user|account) without|没有?|无|拿不到|不给)"
        rf" ?(?:any )?(?:sudo|root|admin\w*|管理员)(?:{_OVER}| ?(?:权限|密码|账号|[和或/])"
        r"| (?:access|rights|priv\w+|perm\w+|password|on|here|or|and|so|there|in)\b)"
        r"|without (?:sudo|root|admin\w*) (?:access|rights|priv|perm)|not in (?:the )?sudoers"
        r"|(?:\bam|'m|\bare|'re) not (?:root|an? admin|the admin)|不是管理员|只[有给是]了?普通(?:用户|账[号户])"
        rf"|{_not_allowed('sudo|system packages|系统[包库]')}",
        r"dockerfile|alpine",
    ),
    "driver": _Statement(_not_changed(r"drivers?|驱动")),
    "machine": _Statement(_HOSTED, r"local|my (?:own )?(?:pc|machine|laptop|computer|server)|本地|本机|自己的|docker"),
    "reboot": _Statement(
        rf"{_CANNOT} ?(?:reboot|restart the {_MACHINE}|(?:随[便意])?重启(?:{_OVER}|机器|服务器|宿主机))"
    ),
    "python": _Statement(
        rf"{_not_changed('python')}|(?:只能|必须)(?:使?用|是) ?python ?3|(?:can only|must|have to) use python ?3",
        r"system(?:'s)? python|系统(?:自带)?的? ?python",
    ),
    "internet": _Statement(
        r"air[ -]?gap"
        rf"|(?:(?:machine|box|pc|computer|environment|(?:the|our|my|this|production) {_MACHINE}s?) (?:is|are)"
        rf"|fully|completely|strictly) offline|offline (?:{_MACHINE}|env|deploy)"
        r"|(?:\bno|\bwithout|n't have|\bnot have) (?:any )?(?:access to the )?(?:outbound |external )?internet"
        r"|(?:isolated|closed) (?:network|intranet)|(?:on|in) (?:an?|our|the) intranet|intranet[ -]only"
        rf"|(?:not connected to|{_CANNOT} (?:reach|access|connect to)) the internet"
        r"|(?:离线|内网|断网|无网络?)的?(?:环境|机器|服务器|部署|电脑)|(?:完全|是)离线|物理隔离|[纯在是]内网"
        rf"|(?:{_CANNOT}|不通?|没有?|无)(?:连接?|访问|[上联通])?(?:外网|互联网|公网)|[上连]不[了上](?:外网|互联网)"
        r"|(?:不能|无法|不允许|不)联网",
        r"proxy|代理|vpn",
    ),
}
_SAID = {statement: linear_text(f"(?m){statement.said}") for statement in (*_ABSENT.values(), *_BARRED.values())}
_UNLESS = {statement: linear_text(statement.unless) for statement in _SAID if statement.unless}
_DENIAL = linear_text(_not_used(rf"{_DOCKER}|{_CONDA}|{_NOTEBOOK}|{_VENV}|{_CARD}|proxy|代理"))
_END = regex(r"(?<=[。;!?\n])|(?<=\. )")
_DOUBT_BEFORE = linear_text(
    r"\b(?:if|whether|says?|said|claims?|reports?|tells?|thinks?|finds?|found|sees?|detects?|shows?|with or|even"
    r"|tried)\b|试过|试了|如果|假如|是不是|是否|提示|显示|报错?说|检测|即使|就算|有$"
)
_DOUBT_AFTER = linear_text(r"^[^,]{0,30}(?:\?|吗|一样|\bwork(?:s|ed)\b|\bfine\b|正常|没有?问题|可以(?:跑|运行))")
_WORKS = linear_text(r"\b(?:work(?:s|ed)|fine)\b[^,]{0,30}$")
_RUNS_UV = regex(
    r"(?<![\w./-])uv (?:add|run|sync|pip|venv|project)\b|\buv\.lock\b|\buv-managed"
    r"|(?<!not )(?<!n't )\b(?:with|by|use|using|via) uv\b"
    r"|(?<![不没有未使])(?:使?用的?是?) ?uv(?![a-z])|uv ?(?:管理|项目|创建)"
)
_SHOWS_VENV = regex(r"\(\.?venv\) |[\\/]\.?venv[\\/]+lib|[\\/]\.?virtualenvs[\\/]")
_NEEDS_3X = regex(r"ocr[ _-]?v[56]|structure[ _-]?v3|ocr[ _-]?vl")


@dataclass(frozen=True)
class Constraints:
    absent: frozenset[str] = frozenset()
    """What is not in use. Advice for those who use it does not apply, though advice to take it up may."""
    barred: frozenset[str] = frozenset()
    """What the reporter cannot have, or cannot change."""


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
        "cpu alone": report.environment.gpu and "card" not in absent,
    }
    absent |= {name for name, holds in shown.items() if holds}
    if report.environment.gpu or report.environment.compute_capability or report.environment.vendor:
        absent.discard("card")
    if barred & {"root", "machine"}:
        barred |= {"driver", "reboot"}
    if "machine" in barred:
        absent.add("docker")
    return Constraints(frozenset(absent | (barred & _ABSENT.keys())), frozenset(barred))


def _stated(statements: dict[str, _Statement], words: str) -> Iterator[str]:
    for name, statement in statements.items():
        if not _SAID[statement].search(words):
            continue
        if statement.unless and _UNLESS[statement].search(_DENIAL.sub(" ", words)):
            continue
        if any(_is_plain(sentence, statement) for sentence in _END.split(words)):
            yield name


def _is_plain(sentence: str, statement: _Statement) -> bool:
    found = _SAID[statement].search(sentence)
    if not found:
        return False
    before, after = sentence[: found.start()].rpartition(",")[2], sentence[found.end() :]
    is_denied = any(denial.start() < found.start() < denial.end() for denial in _DENIAL.finditer(sentence))
    is_ended = found[0].endswith((",", "."))
    return not (
        is_denied
        or _DOUBT_BEFORE.search(before)
        or _WORKS.search(before)
        or (not is_ended and _DOUBT_AFTER.search(after))
    )
