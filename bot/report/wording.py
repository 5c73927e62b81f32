"""The features of an outline that the liveness model weighs.

Few examples share any one word, so each word also counts as its kind: "cured" and "搞定" are both `fixed`. No kind
decides anything by itself. Its weight, before an error, after it, or beside another kind, is learnt from examples.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from itertools import combinations, pairwise

from bot.base.lazy import regex
from bot.likeness.features import Vector, grams, weighted
from bot.report.outline import ERROR

# An English word is whole, unless it ends in *. An underscore joins the words of a phrase.
_KINDS = {
    "fixed": """解决 搞定 修好 修复 修正 弄好 改好 搞好 调好 改完 改掉 改正 处理好 处理完 处理了 排除 恢复 消失
        克服 摆平 没了 没有了 不见了 找到 查明 solved resolved fixed sorted cured cleared handled dealt gone away
        vanished disappeared remedied eliminated recovered restored corrected overcame overcome figured care_of did_it
        did_the found past rid""",
    "good": """正常 成功 顺利 通过 稳定 完美 良好 没问题 没事 即可 就行 就好 就能 能跑 能用 可用 跑通 跑起 跑完 好了
        行了 通了 可以了 对了 有效 work works worked working fine well good ok okay succe* stable smooth* happy
        flawless* clean* normal* properly pass* runs through enough completed finished perfect*""",
    "remedy": """重装 重新 升级 降级 降到 回退 换了 换成 改了 改成 改用 删了 删掉 加了 加上 装了 装上 装完 卸掉 去掉
        固定 锁定 清理 reinstall* upgraded upgrading downgrad* pinned pinning switch* removed removing added adding
        delet* dropp* changed changing updated updating rebuil* swap* replac* installing""",
    "past": """之前 以前 先前 早先 起初 起先 最初 当初 一开始 刚开始 当时 曾经 原来 本来 昨天 上周 到过 现过 报过 有过
        earlier initial* original* previous* at_first used_to yesterday last_week had was once until""",
    "after": "后来 之后 以后 最后 最终 终于 总算 已 现在 目前 after since already finally the_end turned_out now",
    "close": """关闭 关了 关掉 结帖 结贴 结案 完结 撤回 忽略 打扰 抱歉 不好意思 不用 无需 不必 自己 自行 是我 close
        closed closing ignore disregard sorry apolog* no_need myself ourselves my_own my_fault my_mistake my_bad
        forgot never_mind nevermind""",
    "share": """分享 记录 参考 总结 经验 笔记 心得 提醒 后来人 大家 的人 的同学 踩坑 避坑 留个 如果你 shar* tip note*
        fyi psa reference others whoever posting leaving future helps useful you your""",
    "source": """文档 教程 源码 注释 博客 文章 帖子 论坛 网上 群里 更新日志 faq readme doc docs documentation tutorial
        manual guide source blog article forum section entry thread changelog docstring""",
    "hearsay": """别人 有人 同事 朋友 听说 看到 提到 写着 不少人 新手 新人 用户 someone people others folks users
        colleague friend newcomers mention* reports reported noticed read reading quote* lists""",
    "editorial": """链接 错别字 拼写 翻译 过时 建议 提议 最好 友好 需求 功能 贡献 补丁 link typo spel* translat*
        outdated suggest* propos* would should feature request idea contribut* pr patch wording message""",
    "curious": """好奇 了解 想问 想知道 咨询 请教 只是 顺便 另外 计划 推荐 支持 有没有 curious wonder* just only
        separate* anyway question plan plans recommend* support* is_there like_to""",
    "denial": """没遇 没有遇 未遇 没碰 没出现 没有出现 未出现 没触发 没有触发 没发生 没见 没再 没有报 没有任何 没有这个
        不再 不存在 不报 无关 从没 从未 从来 还没 never no_longer any_more anymore haven't hasn't have_not don't_have
        don't_get don't_see not_seeing not_getting no_error* no_exception no_crash* no_problem* no_trouble unlike""",
    "picture": "图片 图上 图里 截图 标注 识别结 识别出 识别成 image picture screenshot* photo text label punctuation",
    "guard": "捕获 万一 兜底 预防 容错 监控 断言 用例 故意 catch guard fallback defensive monitor* test purpose ever",
    "present": """现在 目前 当前 眼下 如今 今天 这次 此刻 剩下 还剩 now current* today present latest remain* left
        this_time at_the_moment""",
    "fails": """报错 出错 失败 崩 异常 错误 无法 不了 不行 不通 不起 不上 闪退 卡在 卡住 卡死 挂 error fail* crash*
        broke* cannot can't unable won't doesn't stuck dies throws raises gives exception block* getting get""",
    "still": """还是 仍 依然 依旧 照旧 照样 又 一直 每次 没用 无效 没效 也不 也没 也一样 都不 still again back keep*
        same persist* remain* always every tried no_effect no_difference no_luck not_help not_work didn't""",
    "plea": """怎么办 怎么解 怎么处 怎么回 怎么改 怎么弄 如何解 如何处 求 帮忙 麻烦 原因 为什么 为啥 办法 尽快 急 排查
        指点 help please why fix ideas wrong cause look anyone anybody somebody investigate resolve solve avoid need
        solution workaround what_should what_can what_am what_do""",
    "stopgap": "暂时 临时 绕过 太慢 根治 有时 偶尔 只有 只能 temporar* workaround hack sometimes slow unless without",
    "pending": """如果 要是 假如 等 希望 能否 是否 也许 可能 以为 待 我会 麻烦 if when whenever will i'll as_soon hope*
        might maybe probably thought supposed* whether expected""",
    "elsewhere": """同事 朋友 别人 有人 他 她 都说 据说 本地 其他 别的 旧 cpu colleague* teammate friend him her them he
        she they someone people everyone says say locally laptop other old older""",
    "unfixed": """没解决 没有解决 未解决 不能解决 无法解决 解决不了 没弄好 还不会 没搞定 没找到 没有找到
        不正常 没成功 不能用 不能跑 not_solved not_fixed not_resolved not_work* doesn't_work
        didn't_work not_found no_good not_enough""",
    "but": "但 可是 不过 却 but however though although yet while",
    "ask": "? 吗 呢 请问 怎么 如何 什么 哪 是不是 多少 how what which",
    "no": "不 没 未 无 not no nothing neither without didn't don't doesn't isn't can't cannot",
    "system": "环境 系统 python cuda win* ubuntu centos linux",
}
_OVER = frozenset(["fixed", "good", "close"])
_HEDGES = frozenset(["pending", "elsewhere", "ask", "stopgap", "unfixed"])
TROUBLE = frozenset(["fails", "still", "plea", "unfixed"])
"""A place without any of these is `calm`."""
_KIND_WEIGHT = 2
_TOKEN = regex(r"[a-z']+|\S")
_CLAUSE = regex(r"[^,.。;?\n]+\??")
_CLAUSE_OR_ERROR = regex(rf"{ERROR}|[^,.。;?\n{ERROR}]+\??")
_SENTENCE = regex(r"[^。.;?!\s](?:[^。.;?!\n]|\.\w)*\??")
_AROUND_AN_ERROR = regex(rf"(?<![^。.;?!\n])([^。.;?!\n{ERROR}]*){ERROR}([^。.;?!\n]*)")
"""The sentence that holds an error says most about it."""
_NEAR = 8
_NEIGHBOURS = (1, 2, 3)
_LENGTHS = (1, 4, 8, 12, 16, 24, 36)


def features(outline: str) -> Vector:
    title, _, body = outline.partition("\n")
    before, _, after = body.rpartition(ERROR)
    closing = "".join(_SENTENCE.findall(after)[-1:])
    tokens = [*_TOKEN.findall(f"{title} ^ {body}"), "$"]
    words = {*grams(outline), *tokens, *(f">{gram}" for gram in grams(after))}
    words.update(f"${gram}" for gram in grams(closing))
    words.update(f"{one}+{other}" for one, other in pairwise(tokens) if not (one + other).isalpha())
    present = _words_in(outline)

    @cache
    def kinds(text: str) -> list[str]:
        return sorted({kind for clause in _CLAUSE.findall(text) for kind in _kinds_of(clause, present)})

    clauses = _clauses(outline)
    words.update(f"{one}&{other}" for clause in clauses for one, other in combinations(kinds(clause), 2))
    words.update(_in_order([part] if part == ERROR else kinds(part) for part in _CLAUSE_OR_ERROR.findall(body)))
    places = {"title": title, "before": before, "after": after, "any": outline}
    general = {f"{place}:calm" for place, text in places.items() if TROUBLE.isdisjoint(kinds(text))}
    places |= {"intro": "".join(_clauses(before)[-1:]), "last": "".join(clauses[-1:]), "closing": closing}
    if ERROR in before:  # Of two errors, either may be the one that is over.
        opening, _, between = before.partition(ERROR)
        places |= {"opening": opening, "between": between}
        words.update(f"{place}>{gram}" for place in ("opening", "between") for gram in grams(places[place]))
    general.update(f"{place}:{kind}" for place, text in places.items() for kind in kinds(text))
    for lead, trail in _AROUND_AN_ERROR.findall(outline):
        words.update(f"<<{token}" for token in _TOKEN.findall(lead)[-_NEAR:])
        words.update(f">>{token}" for token in _TOKEN.findall(trail)[:_NEAR])
        general.update([*(f"lead:{kind}" for kind in kinds(lead)), *(f"trail:{kind}" for kind in kinds(trail))])
    earlier, later = _TOKEN.findall(before), _TOKEN.findall(after)
    for count in _NEIGHBOURS:
        words.update([" ".join([*earlier[-count:], ERROR]), " ".join([ERROR, *later[:count]])])
    general.update(f"after:{length}" for length in _LENGTHS if len(later) >= length)
    if grams(closing) & grams(title):
        general.add("closing:title")
    return weighted(words | general, lambda name: _KIND_WEIGHT if name in general else 1)


def _clauses(text: str) -> list[str]:
    return [clause for clause in _CLAUSE.findall(text) if clause.strip()]


def _in_order(clauses: Iterable[list[str]]) -> set[str]:
    """Which kind comes before which. A failure and then a success is another story than the reverse."""
    seen: set[str] = set()
    pairs: set[str] = set()
    for kinds in clauses:
        pairs.update(f"{earlier}>{later}" for earlier in seen for later in kinds)
        seen.update(kinds)
    return pairs


def kinds_in(text: str) -> set[str]:
    present = _words_in(text)
    return {kind for clause in _CLAUSE.findall(text) for kind in _kinds_of(clause, present)}


def _words_in(text: str) -> list[tuple[str, str]]:
    spaced = _spaced(text)
    return [(word, kind) for word, kind in _words() if word in spaced]


def _kinds_of(clause: str, words: list[tuple[str, str]]) -> set[str]:
    """A success that is denied, wished for, asked about or had elsewhere is a kind of its own."""
    spaced = _spaced(clause)
    found = {kind for word, kind in words if word in spaced}
    return found - _OVER | {"hedged"} if found & _OVER and found & _HEDGES else found


def _spaced(text: str) -> str:
    return f" {' '.join(_TOKEN.findall(text))} "


@cache
def _words() -> list[tuple[str, str]]:
    """Each word as it stands in a spaced text, with its kind."""
    return [
        (f" {word.replace('_', ' ')} ".replace("* ", "") if word.isascii() else " ".join(word), kind)
        for kind, words in _KINDS.items()
        for word in words.split()
    ]
