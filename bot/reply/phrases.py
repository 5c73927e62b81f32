"""The ways of saying that a thing is not used, not allowed, needed or fixed, as patterns around its name."""

from __future__ import annotations

from bot.base.lazy import linear_text, regex

_NEAR = r"[^,.;。\n]"
_NO = (
    r"(?:\b(?:no|not|without|neither|nor|never)"
    r"|\b(?:not|(?:do|does|is|are|have|has)n't|never)"
    r"(?: (?:have|has|got|do|use|using|run|running|in|inside|on|behind))+"
    r"|没有?(?:使?用|安?装|配备?|带|开|走|上|设置?)?|未(?:使?用|安?装|配备)|不(?:是在?|在|使?用|带|含|走|涉及)|[无非])"
    r" ?(?:an? |any |the |任何 ?)?"
)
_FORBIDS = (
    r"(?:\b(?:may|must) not|(?:\bnot|n't) (?:be )?(?:allowed|permitted) to|n't (?:let|allow) (?:me|us)(?: to)?"
    r"|(?:\bnot|n't) want to|\brather not|\b(?:forbids?|bans?|prohibits?)"
    r"|(?:\bnot|n't) (?:approve|allow|permit|(?:tell|ask) (?:me|us) to)"
    r"|不允许|不让|不准|不许|不给|不想|不打算|禁止|严禁)"
)
CANNOT = (
    rf"(?:{_FORBIDS}|\bcan(?:no|')t|\bcan not|(?:\bnot|n't) (?:be )?(?:able|possible) to|\bunable to|\bwon't"
    r"|\bno (?:way|permission|rights?) to|不可?能|不可以|无法|没办?法|不方便|不敢|无权|没有?权限)"
)
_IS_FORBIDDEN = (
    r"(?:is|are)(?: not|n't) (?:an option|allowed|permitted|approved)"
    r"|(?:is|are) (?:both |all )?(?:forbidden|banned|prohibited|off[ -]limits|off the table|out of the question"
    r"|ruled out|(?:blocked|disabled) by)"
)
_IS_BARRED = rf"{_IS_FORBIDDEN}|(?:is|are)(?: not|n't) (?:possible|available)"
UP = r"up(?:dat|grad)\w*|bump\w*|go (?:above|past|beyond)|升级?|更新"
DOWN = r"downgrad\w*|(?:go|roll)(?:ing)? back|go (?:below|lower|under)|降级?|回退|退回|回滚"
_CHANGE = r"(?:chang|switch|touch|replac|reinstall|modif|mov)\w*|更?换|[修更]?改|重装|变更?|动"
_AFTER_ANOTHER = r"(?:[a-z]+(?: or |/| ?[和或、] ?))?"
"""As in "no conda or Docker"."""
OVER = r" ?(?:$|[,.;:。!()的啊呀])"

END = regex(r"(?<=[。;!?\n])|(?<=\. )")
_DOUBT_BEFORE = linear_text(
    r"\b(?:if|whether|says?|said|claims?|reports?|tells?|thinks?|finds?|found|sees?|detects?|shows?|with or|even"
    r"|tried)\b|试过|试了|如果|假如|是不是|是否|提示|显示|报错?说|检测|即使|就算|有$"
)
_DOUBT_AFTER = linear_text(r"^[^,]{0,30}(?:\?|吗|一样|\bwork(?:s|ed)\b|\bfine\b|正常|没有?问题|可以(?:跑|运行))")
_WORKS = linear_text(r"\b(?:work(?:s|ed)|fine)\b[^,]{0,30}$")


def not_used(name: str) -> str:
    return rf"{_NO}{_AFTER_ANOTHER}(?:{name})"


def not_run(name: str) -> str:
    """Narrower than `not_used`: to lack a thing may be the very fault. It may be one of a list."""
    return (
        r"(?:(?:\bnot|n't|\bnever) (?:use|using)|(?:没有?|不|未)使?用到?) ?"
        rf"(?:[a-z][a-z ]{{1,14}}(?: or |, ?|/| ?[和或、] ?)){{0,3}}(?:{name})"
    )


def refused(name: str) -> str:
    """By a rule or by choice, as against an attempt that failed."""
    return (
        rf"{_FORBIDS} ?(?:(?:use|using|install|run|add) |使?用|安?装|引入|上)? ?{_AFTER_ANOTHER}(?:{name})"
        rf"|(?:\bnot|n't) (?:suggest|recommend|tell (?:me|us) to (?:use|install)) {_AFTER_ANOTHER}(?:{name})"
        rf"|(?:别|不要)再?(?:推荐|建议|[让叫]我们?)(?:使?用|安?装)? ?(?:{name})|\bno (?:{name}),? please"
        rf"|(?:{name})(?: or \w+| and \w+)? (?:{_IS_FORBIDDEN})"
        rf"|(?:{name}) ?[^ -~。]{{0,4}}(?:被禁|不让|不允许|禁[用止]|不考虑)(?:使?用|安?装)?了?{OVER}"
    )


def not_allowed(name: str) -> str:
    """The name has to end the phrase, since "cannot run docker compose up" tells of a failure."""
    return (
        rf"(?:{CANNOT} ?(?:use |install |run |enable |使?用|安?装|开启?)?|[用装开]不了) ?{_AFTER_ANOTHER}(?:{name})"
        rf"(?:{OVER}| ?[和或、/]| (?:here|there|on|at|for|because|due|either|or|and|so)\b)"
        rf"|(?:{name}) (?:{_IS_BARRED})|(?:{name}) ?也?[装用]不了|{refused(name)}"
    )


def _with_version(name: str) -> str:
    return rf"(?:{name})(?: version| ?版本)?(?: ?[<>=]*[\d.]+x?)?"


def not_moved(name: str, verbs: str) -> str:
    """As in "cannot upgrade it", for the given verbs."""
    named = _with_version(name)
    whose = r"(?:(?:the|our|my|its|to|from|another|a|host|host's|system|gpu|nvidia) ){0,3}"
    cannot = rf"(?:{CANNOT} ?(?:be |随[便意]|再)?(?:{verbs})|(?:{verbs})不了)"
    return (
        rf"{cannot}(?: (?:or \w+ )?{whose}|[^ -~。]{{0,5}} ?(?:nvidia ?)?)(?:{name})(?:{OVER}| [^pl]| ?版本| ?\d)"
        rf"|(?:{verbs}) {whose}{named} (?:{_IS_BARRED})"
        rf"|{named}{_NEAR}{{0,40}}(?:,{_NEAR}{{0,16}})?{cannot}(?: (?:it|that|them)\b|(?:版本|它)?了?{OVER})"
    )


def fixed(name: str) -> str:
    """Neither up nor down."""
    named = _with_version(name)
    stays = r"(?:must|ha(?:s|ve) to|needs? to) (?:stay|remain)"
    return (
        rf"{not_moved(name, _CHANGE)}"
        rf"|{named} (?:is |are )?(?:locked|pinned|frozen|fixed (?:at|to|by)|managed by|{stays})"
        rf"|{named}[^.;]{{0,60}} {stays} (?:on|with|at) (?:it|that)\b"
        rf"|{named} ?[是被]?(?:固定|锁定|锁在|[锁定写]死|必须是|只能是|(?:必须|得|要)(?:保持|保留|留在))"
        rf"|(?:stuck (?:on|with|at)|{stays} (?:on|with|at)|(?:must|have to|need to) keep|(?:locked|pinned|tied) to)"
        rf" (?:the |this |our )?(?:{name})|(?:必须|只能|得)(?:保持|保留|留在|停在) ?(?:{name})"
    )


def not_changed(name: str) -> str:
    return f"{fixed(name)}|{not_moved(name, f'{UP}|{DOWN}')}"


def needed(name: str) -> str:
    return (
        r"(?:\b(?:needs?|requires?|uses?|using|depends? on|rel(?:y|ies) on|keep|built on|written (?:against|for|in))"
        r"|需要|[要得在也还]用到?|用到了?|用的是?|用了|依赖|要求|离不开|基于"
        rf"|必须(?:使?用|有)?|只能用) ?(?:both )?(?:{name})"
        rf"|{CANNOT} ?(?:remove|uninstall|drop|do without|卸载?|删除?|去)掉? ?(?:{name})"
        rf"|(?:{name})(?: [\d.]+x?)? (?:is (?:required|needed|essential|mandatory|a (?:\w+ )?(?:must|requirement))"
        r"|(?:has to|must) stay"
        r"|can(?:no|')t be (?:removed|uninstalled))"
        rf"|(?:{name}) ?[也是]?(?:不能[卸删去少]|[卸删去]不[了掉]|必须|必需|要用|得[留用])"
    )


def is_plain(sentence: str, start: int, end: int) -> bool:
    """Whether that part is stated: not asked, supposed, retold, or said of a machine on which things work."""
    before = sentence[:start].rpartition(",")[2]
    is_ended = sentence[:end].endswith((",", "."))
    return not (
        _DOUBT_BEFORE.search(before) or _WORKS.search(before) or (not is_ended and _DOUBT_AFTER.search(sentence[end:]))
    )
