"""The ways in which people say that an error is over, and the ways in which they do not mean it.

Each expression is searched in an outline: lower case, with ¤ for an error and § for other output.
"""

from __future__ import annotations

import re

from bot.base.lazy import linear_text


def any_of(*alternatives: str) -> re.Pattern[str]:
    return linear_text("(?m)" + "|".join(alternatives))


NEAR = r"[^,.。;!?\n]"
"""A character of the same clause."""
NEXT_OUTPUT = r"[ :\"(\n]*[¤§]"
"""The output that follows at once."""
TROUBLE = r"(?:error|issue|problem|exception|crash|message|bug|failure)s?"
_THAT = rf"(?:it|this|that|them|(?:the|this|that|my) (?:[\w.-]+ ){{0,3}}(?:{TROUBLE}|one|thing|part))"

_GOOD_ZH = r"(?:顺利|畅通|没问题|没毛病|正常|完美|即可|能[跑用]|跑[通起完]|消停)"
_GOOD_EN = r"(?:works|worked|working|fine|happily|smoothly|green|succeeds|cured|stops it|goes through|like a charm)\b"

# That an error is over.

SOLVED = any_of(
    r"已经?(?:自行|自己|被|成功|顺利|都)?(?:解决|搞定|修好|排除|消失|修[复正])"
    r"|解决(?:[了掉啦]|[,。!]|$|[之以]?后[,又])|搞定|修好了|已处理|没问题了|算是?过了",
    rf"(?:问题|错误?|这个|那个|自己|运维|办法|¤){NEAR}{{0,12}}(?:(?:弄|改|装|搞|调|补|处理)[好掉]|处理了"
    r"|绕[过开]去?了)",
    r"(?:问题|报错|错误|那个[^,。\n]{1,14})(?:就|已经?|也)(?:消失|没有?了)",
    r"(?:问题|报错|错误)(?:就|已经?|也)?(?:消失|没有?了|修复了|不存在了|过去?了)|不再?是问题了|早就(?:好|过|没)"
    r"|(?:^|[,。 ])(?:ok|好|可以|通|成)了",
    r"(?:就|后|已经?|现在|终于|总算|便|才)(?:也|都|一切|就)?(?:好|行|可以| ?ok ?|正常|没事|没问题|消停|过|通过?|成功"
    r"|能跑|能用|跑通|跑起来|能运行|装上|顺利)[了啦]",
    r"(?:后|现在|目前|已经?)(?:就|都|已经?|在|能|可以)*(?:一切正常|运行正常|顺利|跑通|跑得[挺很]|正常(?:$|[,。]|运行"
    r"|使用|训练|识别|跑|工作|启动))",
    r"后就(?:能|可以)[^,。\n]{1,12}了",
    r"(?:不再|没再|没有再|再也没有?|再没|再也不)(?:见|报|出现|出错|复现|遇到|崩|挂)|不报(?:错|这个错)?了|恢复正常"
    r"|¤[ —-]*已[改换删]",
    r"不用[管看理]了?(?:$|[,。)])|[请可]以?忽略(?:$|[,。)上这前])|找到了?(?:解决)?(?:办法|方法|方案)了"
    r"|已经?找到(?:解决(?:办法|方[法案])|原因)",
    rf"^[\[( #\d.月日号-]*(?:更新|补充|后续|编辑)[\]:][^。\n不没未但还仍]{{0,50}}{_GOOD_ZH}"
    rf"|[之以]后,?(?:一路|一切|全部|都){_GOOD_ZH}",
    rf"^[\[( #]*(?:edit|update)\b[^:\n]{{0,20}}: (?:\S+ ){{1,12}}(?:and it |it |now ){_GOOD_EN}",
    r"\b(?:with that(?: in place)?|after that|since then|from then on),? (?:it |everything |all )?(?:\w+s "
    rf"|is )?{_GOOD_EN}",
    r"\bstop(?:s|ped) it\b|\bsorted (?:it|that) out|\bback to normal|\bbehind (?:me|us)\b"
    r"|\bwhich [^,.\n]{0,40} (?:cured|fixed|solved)\b",
    r"\b(?:solved|resolved)(?:$| ?[,.:;!)\]]| (?:by|it|this|that|now|with|after|via|already|thanks|itself|when|once"
    r"|the \w*(?:error|issue|problem))\b)",
    r"(?:\bis|'s|\ball|\bnow) sorted(?: now| out|[,.;!]|$)|\b(?:figured|sorted|worked) (?:it|this|that) out",
    r"\bgot (?:it|this|that|everything) (?:working|running|to work|sorted|going)"
    r"|\bmanaged to (?:fix|solve|resolve|get (?:past|around|it))",
    r"\b(?:fixed|fixes|solve[sd]|resolve[sd]|cured|cleared|got rid of|took care of|(?:got|getting|gotten|'m"
    r"|am) (?:past|around|over)"
    rf"|worked around|dealt with|eliminated|overcame)(?: {_THAT}\b|{NEXT_OUTPUT})",
    r"(?:\b(?:is|was|are|were|been|now|all|already|i|we|got|and)|'s|'ve|^|[(>:,\[-]) ?fixed(?: (?:by|with|after|now"
    r"|via|when)\b| ?[,.:!)\]]|$)",
    r"\b(?:went|goes|go|gone) away|\bcleared up"
    rf"|(?:\b(?:it|that|this|which|one|{TROUBLE})|¤)\s*(?:is|are|was|'s) (?:now |long )?(?:gone|history)\b"
    r"|\bdid the (?:trick|job)",
    rf"(?:\bit|{TROUBLE}|¤|which|that) (?:has |then |just )?(?:disappeared|vanished|stopped (?:appearing|happening))",
    r"\bno longer (?:happens|occurs|appears|an? (?:issue|problem)|get|see|crash|fail|shows|relevant|applies)"
    r"|\bnot any ?more",
    r"\b(?:works?|working|runs?|running|imports?|loads?|trains?|fine|good|ok|okay)(?: \w+){0,2} (?:now|after \w+ing"
    r"|since (?:i|then))\b",
    r"\bnow (?:it |everything |all |that )?(?:is |'s )?(?:works|working|runs|fine)|\ball (?:good|fine|is well|set)\b",
    r"\b(?:and|then|which|that,?|ing \S+,) (?:it|everything|all) (?:worked|works|runs|(?:has been|is|was) (?:working"
    r"|running|fine))",
    r"\b(?:that|which) worked\b|\b(?:made|makes) it work|\bis all it (?:takes|took)|\bwas the (?:fix|solution|culprit)",
    r"\bthe (?:fix|solution) (?:was|is)\b|\w helped(?:$|[,.!])"
    r"|\b(?:ignore|disregard) (?:th(?:is|at)|the (?:above|first)|it)\b",
    r"¤[ \n]*until (?:i|we) \w+\b|\bused to (?:get|see|hit|have)[ :\n]*¤|^[-*] \[x\] ¤",
    r"\b(?:has|have)(?:n't| not) (?:seen it|come back|happened|recurred) (?:again|since)",
    r"已经?[^,。\n没未不]{1,4}(?:修复|解决|修好)|自己[^,。\n没未不]{0,3}(?:处理|弄|搞)[完好定]|一切 ?ok"
    r"|[上后了]就能(?:用|跑|起来|正常)",
    r"\band (?:it's|that's|all is|all was|all's) (?:fine|good|ok|well)|\bthat was (?:easy|it|all)"
    r"|\bwas (?:easy|simple) to (?:fix|solve)",
)
"""It speaks of what comes before it, or of the output that it takes in."""

ERROR_OR_VERDICT = any_of(
    r"报错|错误|异常|提示|报 |失败|崩|已经?解决|解决了|搞定",
    r"\b(?:error|exception|crash\w*|fail\w*|(?:re)?solved|fixed)\b",
    r"\b(?:i|we) (?:got|had|hit|saw)\b|\bfigured\b|\bworks now\b",
)
"""Where a report shows no error, a `SOLVED` cue counts only with or after one of these."""

NEXT_STEP = any_of(
    r"于是|然后|[之以]后|再(?:次|运行|跑|执行)|接着|下面|第二|今天|[装改换删加]了|[装改换删加]完|过了",
    r"\b(?:so i|after\w*|then|next|second|step \d|today|moving on|this time)\b|\bi \w+ed\b",
)
"""Between two errors, the second is the later. That does not show that the first is over."""

CHANGED = any_of(
    r"(?:新|另一个|别的|不同|不一样|当前|现在|目前|真正|剩下|[未待]解决)的?(?:报错|错误|错|问题|:|\])|变了|变成|变为"
    r"|换了个错",
    r"(?:现在|目前|如今)(?:是|又|报|卡|提示|出|则)|往下走|下一步又",
    rf"\b(?:new|different|another|next|current|real|actual|remaining|latest) (?:{TROUBLE}|one|blocker)\b|\bstill open",
    r"\b(?:got|gets|get) (?:further|past)|\bchange[sd] (?:in)?to|\berror (?:has )?changed|\bturn(?:ed|s) into|\bnow\b",
    r"麻烦的是|还剩|\bwhat (?:remains|is left)|\bwhere it stops",
)
"""Between two errors, the second has taken the place of the first."""
BESIDES = any_of(
    r"同时|也[会报]|有时|另一台|两个都|试|\b(?:tr(?:y|ied|ying)|if|also|as well|both|sometimes|either|depending)\b"
)

CLOSING = any_of(
    r"(?:可以|可|请|麻烦|帮忙|先|我来|自行)(?:直接)?(?:关[闭掉了]|close)(?:了|吧|这个|此|本|该| ?issue|[,。!)]|$)"
    r"|此[贴帖]终结|结[贴帖]|虚惊一场|乌龙",
    rf"是我(?:自己)?(?:的(?:问题|锅|失误|错)|{NEAR}{{0,12}}[写搞弄配填装]错)|(?:找到|查到|查明)了?(?:原因|问题)了"
    r"|原因已?找到了?|自问自答|破案|占用.{0,4}资源",
    r"\bnever ?mind\b|\bnvm\b|\bmy (?:own )?(?:bad|mistake|fault)\b|\bfalse alarm|\bsorry for the noise|\buser error",
    r"(?:^|[,.(] ?|\b(?:so|am|i'm) )closing\b|\b(?:can|may) (?:be closed|close (?:this|it))"
    r"|\b(?:please|feel free to) close",
    r"\bno action (?:is )?(?:needed|required)|\bnothing (?:to do|to fix|needed) (?:on your|here)"
    r"|\bfound (?:the|a) (?:fix|solution)|\banswering my ?(?:own question|self)",
    r"[搞弄切看装写填]错了[,。]|刚发完|不用处理",
    r"^(?:我的|这个|该|此)?问题我?已经?(?:解决|搞定)了?[。!]?$",
    r"^(?:my|this|the) (?:problem|issue) (?:is|has been) (?:re)?solved[.!]?$",
    r"\b(?:wh)?oops\W+(?:i|my|we|wrong|forgot|that was)\b|\bsilly me|\bturn(?:s|ed) out (?:that )?(?:i|we|my|our)\b",
)
"""The whole report is over, wherever this stands."""

TIP = any_of(
    r"[踩避]坑(?:记录|指南|分享|总结|笔记|经验)|(?:部署|安装|配置)笔记|备忘|经验分享|分享给|[来此,]分享一?[下个]"
    r"|留个?记录"
    r"|记录一?下(?:$|[,。]|解决)|做个记录|供大家|给后[来面]|后来[人者]",
    r"亲测(?:有效|可用|可行)|希望(?:能|可以)?(?:帮到|帮助|对[^,。\n]{0,10}有)|不是(?:提问|求助)"
    r"|^[# ]*解决(?:方法|办法)(?:如下)?(?::|$)",
    r"\bpsa\b|\A\W*tip\b|^\W*(?:heads[ -]up|write-?up)\b|\bleaving this (?:up|here) for|\bjust sharing"
    r"|\bsharing (?:this|the (?:fix|solution)|in case)"
    r"|\bnot a question",
    r"\bfor (?:future (?:reference|readers|searchers)|posterity|the next person|(?:anyone|others"
    r"|those) (?:else )?(?:who|hitting))",
    r"\bin case (?:it|this) helps (?:some|any|other)|\bin case (?:any|some)one (?:else|hits|runs)|\bwhat worked for me",
    r"\bhope (?:this|it) (?:helps|saves) (?:some|any|other)|\bso (?:that )?others can"
    r"|^[# ]*(?:the )?(?:solution|fix)(?::|$)",
    r"^记录?一次|(?:过程|流程|心得|实践|经历)(?:分享|记录)$",
    r"\[(?:分享|经验|教程|记录)\]|¤\s*的(?:同学|朋友|小伙伴)|\bnote to (?:self|others)|\. (?:fix|solution): \w",
)
"""The report is written for other readers."""

MARKED_SOLVED = any_of(
    r"(?:^|[\[(:-] ?)(?:已解决|已搞定|已修复|已关闭|solved|resolved|fixed|closed)(?:[\]):,]| -|$)|已解决$"
)
"""A title's tag."""
STALE_TITLE = any_of(r"\b(?:ignore|disregard) the title|标题(?:改不了|没法改|懒得改|就?不改|不用管|作废)|忽略标题")
PARTLY = any_of(r"(?:[一两二三四几\d]个|部分|一半)(?:问题)?已")
"""In a title, this leaves the rest open."""

# That such a cue is not meant.

DOUBT = any_of(
    r"[没未不无难][^再报]{0,4}$|如何|怎[么样]|是否|是不是|能否|有没有|谁|求|希望|期待|等|尽快|何时|什么时候|以为"
    r"|应该|可能|也许|据说|部分",
    r"暂时|临时|有时|偶尔|只[有要能]|除非|重启一下|想|试图|尝试|为了|帮忙?$|[请望待来去]$|麻烦$|[下么能]$",
    r"(?:\bnot|n't|\bnever|\bnothing|\bnone|\bneither|\bno)\b(?: \w+){0,4} ?$",
    r"\b(?:how|whether|once|when(?:ever)?|hope\w*|can|could|would|should|will|might|may|thought|supposed\w*|anyone"
    r"|anybody"
    r"|partly|partially|temporarily|sometimes|only|to be|as soon as|has this|is this|was this)\b",
)
"""Before a cue in its clause, this makes it a wish, a question or a denial."""

ELSEWHERE = any_of(
    r"如果|要是|假如|若|本来|原本|本地|本机|宿主机|笔记本|另一台|别的(?:机器|电脑)|cpu|单[卡进线]|预期|期望"
    r"|^[以之]前我?[也都]?$",
    r"\b(?:if|unless|locally|laptop|(?:other|another) (?:machine|computer|server|box)|on (?:the )?(?:cpu|host)|expected"
    r"|last (?:week|month|year))\b",
)
"""Before a cue in its sentence, this makes it a condition, or a contrast with the run that fails."""

UNSURE_AFTER = any_of(
    r"^[^,.。;!]{0,14}(?:吗|么|没有?(?:$|[,。?]))|^[^,.。;!]{0,60}\?|^ ?(?:办法|方[案法]|不了|的(?:朋友|大佬|人|话))",
    r"^(?:麻烦|请|记得|我[会就再]|再)",
    r"^[^,.。;!]{0,30}\b(?:if|on (?:the )?cpu|for (?:him|her|them|others|some|a while|a few)|upstream|according)\b",
)

OTHER_PEOPLE = any_of(
    r"别人|有人|他们|同事|朋友|网友|网上|群里|其他人|官方|文档|据说|听说|看到|说是?已|#\d|更新日志",
    r"#\d|\b(?:some(?:one|body)|others|people|they|he|she|colleague|teammate|co-?worker|friend|changelog|release notes"
    r"|threads|claim\w*|reportedly|marked|closed as)\b|\b(?:docs?|faq|thread|issue) says?\b",
)
HEEDED = any_of(
    r"按|照着|参[照考]|根据|帮|感谢|谢谢|\b(?:follow\w+|thanks to|as \w+ (?:says?|said|suggest\w*)|per|from"
    r"|suggested)\b"
)
"""The writer acted on other people's advice, so what follows is the writer's own outcome."""

EARLIER = any_of(
    r"之前|以前|先前|上一?次|另一个|别的|其[他它]|\b(?:earlier|previous\w*|another|other|different|last time)\b"
)
SUBJECT = any_of(
    r"([a-z][\w.+-]{2,}) ?(?:的|那个|相关的?|版本|依赖)*(?:问题|报错|错误|冲突)",
    rf"\b(?:the|my|an?) ([a-z][\w.+-]{{2,}}) (?:\w+ )?(?:{TROUBLE}|thing|part|conflict)\b",
)
NO_SUBJECT = any_of(r"^(?:above|first|original|same|import|install\w*|whole|old|initial|title|paddle\w*)$")

RELAPSE = any_of(
    r"又(?:出现|报|冒|来|不行|开始|挂|崩|复现|会|回来|坏|是)|再次(?:出现|报|复现)|高兴[得的]?太早|根治|治标|重新打开"
    r"|复发|必现|问题还在|还没有?解决|第二天又|这个还?不会",
    r"(?:还是|仍然?|依[然旧]|照样|照旧|还)(?:会|在|有)?(?:报|一样|同样|如此|这样|这个|存在|出现|老样子|失败|崩|没解决)",
    r"(?:还是|仍然?是|依[然旧]是)(?:上面|刚才|之前|原来|那个)|白高兴",
    r"(?:^|[^果率度])(?:还是|仍然|依[然旧])不[行能]|[没无不]有?(?:用|效|管用|起作用)(?:$|[,。!啊呀])"
    r"|[没未](?:有|能)?(?:彻底|真正)?解决",
    rf"(?:我|服务器|容器|线上|机器|gpu|docker|linux|windows){NEAR}{{0,4}}(?:不行|不可以)",
    r"\b(?:it's|it is|is|are|came|comes|come) back\b|\bspoke too soon|\breappear|\brecurs\b|\breopen|\bpersists"
    r"|\bunsolved",
    r"\b(?:happen\w*|fail\w*|crash\w*|brok\w*|occur\w*|appear\w*|here|there|it) again\b|\b(?:it|error) returned"
    r"|\bonly (?:in|on)\b",
    r"\bstill (?:get|see|ha[sv]|happen|fail|crash|there|broken|occur|the same|hit|throw|rais|present|an issue"
    r"|does ?n|not work|can)",
    r"\bsame (?:error|problem|issue|result|thing)|\bnot for (?:me|us)|\bno luck"
    r"|(?:\bnot|n't) (?:\w+ly )?(?:fixed|solved|resolved)",
    r"(?:\bnot|n't) (?:work|help)(?: for (?:me|us)| here| in my|[,.]|$)",
    r"\bscratch that|\bis the (?:problem|one that)|\bno (?:change|difference|effect)",
)
"""After a cue, this takes it back."""

WANTS_A_FIX = any_of(
    r"\b(?:not sure|unsure|no idea|don't know) (?:what|how)\b[^.\n]{0,24}\b(?:do|fix|proceed)\b",
    r"(?:^|不知道|[^道])(?:怎么|如何|怎样|咋)(?:才能|彻底)?(?:办|解决|处理|修|回事|弄)|什么原因|啥原因|为什么|为啥"
    r"|求(?:助|解|救|大佬)",
    rf"(?:请|麻烦|希望|尽快|能否|能不能){NEAR}{{0,6}}(?:修复|解决|看看|看下|排查)|是不是 ?bug|看不懂",
    r"(?:现在|目前)(?:卡在|被)\s*¤|(?:\bam|'m) (?:now )?(?:stuck|blocked) (?:on|at|by|with)\s*¤",
    r"正确的?[做写用]法是|\b(?:could|can) (?:you|someone) (?:please )?(?:investigate|take a look|look into|help)",
    rf"(?:但|可)是?我{NEAR}{{0,8}}(?:需要|必须|不能|不想|没法)|(?:别的|其[他它]|更好的)(?:办法|方法)",
    r"\bhow (?:do|can|should|to)(?: i| we)? (?:\w+ly )?(?:fix|solve|resolve|avoid|get (?:rid|past|around))",
    r"\bwhat (?:should|can|do) i (?:do|install)|\bplease (?:fix|help|look|advise|investigate)"
    r"|\bany (?:ideas?|help|advice)",
    r"\bwhy (?:does|did|do|this|it|am i|is th)|\bis this a bug"
    r"|\bbut (?:i|we) (?:need|can't|cannot|have to|must|don't want)",
    r"\b(?:proper|real|permanent|better) (?:fix|solution)|\b(?:can|could) (?:this|it) be fixed",
    r"\bwhat(?:'s| is| am i) (?:wrong|doing wrong|causing|going on)",
    r"\bout of ideas|\bnothing (?:has )?(?:worked|helped|works|helps)",
)
NEW_SUBJECT = any_of(
    r"现在|目前|如今|另外|另一个|新的?问题|顺便|接着|接下来|然后|不过|但|可是|只是|想问|想请教|请问|还有",
    r"\b(?:now|next|but|however|anyway|though|separate\w*|another|new|current\w*|then|question|still open|remaining)\b",
    r"剩下|还剩|\b(?:is left|remains)\b",
)
ASKS = any_of(
    r"\?|吗|呢|请问|请教|想问|怎么|如何|有没有|能不能|能否|\b(?:how|wonder\w*|question(?::| is))",
    r"想知道|想了解|哪[个些种]",
)
