"""The ways in which people show that an error was never theirs. They are searched in an outline, as `cues` are."""

from __future__ import annotations

from bot.base.lazy import regex
from bot.report.cues import NEAR, NEXT_OUTPUT, TROUBLE, any_of
from bot.report.shapes import error_words_at

HEARSAY = any_of(
    r"(?:文档|faq|常见问题|readme|教程|手册|官网|源码|源代码|注释|博客|帖子|issue|#\d+)[^。\n]{0,14}(?:写|说|提到|列"
    r"|收录|这一?[条段句行]|有一?[条段句行]|贴)",
    rf"(?:别人|有人|网友|群友|其他人|新手)们?{NEAR}{{0,10}}(?:说|提到|贴|反馈|问)|听说|据说"
    rf"|(?:读|看|翻){NEAR}{{0,12}}源码",
    r"(?:图片|图像|图|截图|照片|扫描件)(?:[里中上]面?)?的?(?:(?:内容|文字|文本)(?:就?是|为|如下|:)|[写印][着的有])",
    r"(?:如果|若|假如|万一)你?(?:出现|遇到|看到|碰到|报|提示)",
    r"\b(?:faq|docs?|documentation|readme|guide|tutorial|manual|page|wiki|blog|post|changelog|section|entry|source"
    r"|comment"
    r"|docstring)\b(?: \w+){0,3} (?:says?|lists?|mentions?|reads|quotes?|describes?|warns?|has this|states?)\b",
    r"\b(?:someone|somebody|people|other users|others|colleague|friend|folks|newcomers|beginners)\b(?: \w+){0,4}"
    r" (?:report|mention|past|post|sa[iy]|complain|describ|ask|see|hit|get|run into)\w*",
    r"\b(?:reading|read|browsing|skimming) (?:\w+ ){0,2}(?:source|code|\S+\.py)|\bin the source\b",
    r"\b(?:image|picture|photo|scan|input|screenshot)s? (?:\w+ )?(?:says|reads|(?:contains?|has|shows) the (?:words"
    r"|text|line|string))",
    r"\bi(?:'ve| have)? (?:heard|read (?:about|that|in))|\bground truth|\bif you(?: ever)? (?:see|get|hit|run into)",
)
"""What follows is someone else's text."""

TURN = any_of(
    r"但|可是|然而|却|结果|实际|我|报错|失败|命令|示例|例子|步骤|执行",
    r"\b(?:run|command|example|fails|gives|but|yet|however|instead|i|we|me|my|mine)\b",
)
"""Between someone else's words and an error, this returns to the writer's own run."""

SOURCE = any_of(
    r"(?:官方|安装|使用|说明|部署)文档|文档(?:里|错|有|链接|写|说|中[的有写])|常见问题|教程|手册|官网|源码|源代码"
    r"|博客|帖子|论坛|知乎|群里|别人|有人|同事|朋友|样本|截图|照片|#\d"
    r"|issues?/\d",
    r"\b(?:faq|docs?|documentation|readme|guide|tutorial|troubleshooting|wiki|blog|forum|reddit|stack ?overflow|discord"
    r"|changelog|release notes|source|someone|people|colleague|photos?|screenshots?"
    r"|(?:other|another|an|that|some) (?:issue|thread)s?)\b",
    r"\.md\b|\bthreads?\b|\ban entry\b",
)
OTHER_PURPOSE = any_of(
    r"链接|死链|错别?字|拼写|翻译|排版|过时|校对|建议(?:补充|加|增加|更新|删)"
    r"|(?:还|尚)[没未]有?(?:安?装|升|买|用|开始|部署)|担心|好奇|想了解|会不?会?影响",
    r"识别[成为]|分不清|丢了|漏了|标点|提个? ?pr",
    r"\b(?:link|typo|misspel\w+|translat\w+|outdated|out of date|formatting|curious|worried|concerned|affect(?:s"
    r"|ed)?|a pr"
    r"|pull request|punctuation|misread|(?:read|recogni[sz]ed) as|is it safe"
    r"|before (?:i|we) (?:upgrade|buy|install|start))\b",
    r"(?:\bnot|n't) (?:yet )?(?:installed|upgraded|bought|started|tried)\b.{0,20}\byet",
    r"调研|选型|没同步|\b(?:stale|obsolete|students|evaluating)\b",
)
"""With a `SOURCE`, the report is about that text, and not about a failure."""

OWN = any_of(
    r"我们?(?:这边|这里|这|自己)?(?:也|同样|现在|刚|一)[^,。\n没未不]{0,8}(?:遇|碰|报|出现|是|一样|有)"
    r"|我的(?:报错|日志|错误|输出|是)",
    r"我[^,。\n没未不]{0,6}(?:遇到|碰到|报错)|一模一样|一字不差|同样的|相同的|一样的|同问|按照"
    r"|按[^,。\n]{0,4}(?:文档|教程|官|步骤|说明)|参[照考]|照着|根据",
    r"\b(?:same|me too|identical|exactly what|following the|followed|mine is|my (?:log|output|traceback|error)"
    r"|our (?:users|app))\b",
    r"\b(?:i|we)(?:'m|'re| am| are|'ve| have)? (?:also |now |still |keep |just |always )*(?:get|got|getting|hit"
    r"|hitting|ran into|facing|encounter)",
    r"\b(?:i|we) (?:also )?(?:have|see) (?:it|this|that)\b|\bhappens (?:to|for) (?:me|us)",
)
"""The writer has the error too."""
RAN_IT = any_of(r"例子|示例|样例|快速开始|第.步|\b(?:demo|example|quick ?start|steps?|sample code|copied)\b")
"""The writer ran what a source says, so the error is the writer's own."""
RAISES = any_of(
    r"(?:报错?|出错|出现|失败|如下|提示|显示|(?:fail|stop|die|end|result|exit|crashe)(?:s|e?d)?(?: with"
    rf"| in)?){NEXT_OUTPUT}",
    rf"(?:gives|raises|throws|prints|error){NEXT_OUTPUT}",
)

DENIED_NEXT = any_of(
    r"(?:不是|并非|没有?(?:出现|遇到|碰到|报|看到|提示)过?|[^才]不会?报|未出现|不同于|区别于)(?:那个|常见的"
    rf"| ?#\d+ ?[的里中]*(?:那[个种样]的?)?)?{NEXT_OUTPUT}",
    rf"[跟和与]{NEAR}{{0,12}}[¤§]{NEAR}{{0,8}}(?:无关|没关系|不一样|不同|不是一)",
    r"(?:\bnot|n't|\bnever) (?:get|getting|got|see|seeing|seen|hit|hitting|have|had|about)(?: the| any"
    rf"| an?)?(?: usual| {TROUBLE})?[ \"(]*[¤§]",
    rf"\b(?:there is|there's|with|have|get|see) no{NEXT_OUTPUT}|[:,] no ¤|(?:\bis|'s) not (?:the|an?) ?[¤§]",
    r"\b(?:not the same as|unlike|different from|unrelated to|not related to|not a duplicate of"
    r"|nothing to do with)(?: [#\w]+){0,3}[ \"(]+[¤§]",
    r"没有 ?¤",
)
DENIED_ALL = any_of(
    r"(?:我|我们|本人|自己|这边)(?:自己|这边|这里|目前|暂时|倒是?|并|还|也|本身)*(?:没有?|未|从未|从没)(?:遇到|碰到"
    r"|出现|触发|复现|见)过?"
    r"(?:这个|这种|该|此|任何)?(?:报错|错误|问题)?(?:$|[,。;)])",
    r"[从还]来?[没未]有?触发过|(?:我|我们|本人)(?:自己|这边)?并?没有?(?:这个|该|此)(?:报错|错误|问题)",
    r"\b(?:i|we)(?:'ve| have| do| did| am|'m)?(?: not|n't| never) (?:\w+ly )?(?:have|had|hit|get|got|see|seen"
    r"|encounter\w*|experienc\w+|run into)"
    rf" (?:it|this|that|the|any)(?: {TROUBLE})?(?: (?:myself|ourselves|personally|here)\b|[.,;)]|$)",
    rf"\b(?:i|we) have no {TROUBLE} (?:myself|ourselves)"
    r"|\b(?:does ?n[o']t|never) (?:happens?|affects?) (?:to |for )?(?:me|us)\b",
    r"¤[^。\n]{0,6}(?:[跟和与]我的?(?:情况|问题)?(?:不一样|不同|无关)|不是我的情况)",
    r"¤[^.\n]{0,12}(?:\bis not|isn't|'s not) (?:my (?:problem|case|issue)|what i (?:get|see|have))",
)
"""The writer has none of the errors that the report shows."""

BETTER_MESSAGE = any_of(
    r"(?:建议|希望|能否|能不能|可否|可以)[^。\n]{0,12}(?:优化|改进|完善|改|友好|明确)[^。\n]{0,6}(?:提示|报错信息"
    r"|错误信息|文案|措辞)",
    r"(?:提示|报错信息|错误信息|文案)[^。\n]{0,12}(?:建议|更友好|友好一?[点些]|更明确|更清[楚晰]|不够?友好)"
    r"|更(?:友好|明确|清[楚晰])的(?:提示|报错|错误)",
    r"\b(?:friendlier|clearer|better|more (?:helpful|descriptive|informative|actionable|specific|useful)) (?:error"
    r"|message|wording|exception)",
    r"\b(?:improv\w+|reword\w*|rephras\w+|clarify) (?:\w+ ){0,4}(?:message|wording)|\bi know (?:the fix|how to fix)",
    r"(?:\bmessage|\berror|¤) (?:should|could) (?:\w+ )?(?:say|tell|mention|suggest|name|point|list|include|explain"
    r"|be (?:clearer|more))",
    r"(?:'d|would) be (?:good|nice|helpful|useful|better) if (?:¤|th(?:e|is) (?:message|error|exception))"
    r"|\bi know what it means",
)
REQUEST = any_of(
    r"feature request|\[(?:feature|proposal|rfc|建议|需求)\]|^(?:feature|feat|proposal|suggestion):|功能(?:请求|建议)",
    r"\bwould be (?:nice|great) to (?:add|have|support)",
    r"\bi (?:know|understand) (?:that )?(?:it|this)(?: is|'s) (?:by design|unsupported|not supported|intended)",
)

_EMBEDDING = regex(
    r"""\||[-*] \[[xX]\]|(?:#|//) ?[^"']{1,80}["'`]|[@\w. (]{1,60}(?:[=(] ?r?|:)["']|[a-z_]{1,40}: "[^"]{1,400}"$"""
)
"""The start of a table's row, a ticked box, a comment that quotes, or code that holds a string."""


def is_embedded(output: str) -> bool:
    """Whether each error of an output stands inside something that a person wrote, where no program prints one."""
    lines = output.split("\n", 50)
    printed = (line for line in lines if not _EMBEDDING.match(line) and error_words_at(line[:600]) is not None)
    return 'File "' not in output and any(map(_EMBEDDING.match, lines)) and not any(printed)
