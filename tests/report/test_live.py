import pytest

from bot import diagnose
from bot.authoring.liveness import learnt_from, read_examples
from bot.likeness.model import Model
from bot.report import citing, cues, leaning
from bot.report.outline import ERROR, Outline
from bot.report.report import read_report
from bot.report.text import split_lines

OLD = "ImportError: libGL.so.1: cannot open shared object file: No such file or directory"
NEW = "Exception: No available model hosting platforms detected. Please check your network connection."


def filled(text):
    return text.format(old=OLD, new=NEW, OLD=f"\n```\n{OLD}\n```\n", NEW=f"\n```\n{NEW}\n```\n")


def read(title, body, *replies):
    return read_report(filled(title), filled(body), replies=[filled(reply) for reply in replies])


def headlines(report):
    return [error.headline for error in report.errors]


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("[SOLVED] import fails", "{OLD}"),
        ("导入失败（已解决）", "{OLD}"),
        ("{old}", "EDIT: solved by installing libgl1"),
        ("导入失败", "{OLD}换成 headless 之后一切正常。"),
        ("import fails", "{old}. That is solved now."),
        ("import fails", "Never mind, my mistake.\n\n{OLD}"),
        ("5060 显卡是不支持吗", "问题我已经搞定了"),
        ("踩坑记录", "会遇到{OLD}装 libgl1，亲测有效"),
    ],
)
def test_a_solved_report_is_settled_and_gets_no_comment(settings, title, body):
    assert read(title, body).settled
    assert not diagnose(filled(body), title=filled(title), settings=settings).comment


@pytest.mark.parametrize(
    "body",
    [
        "I do not have this error myself.{OLD}",
        "The FAQ lists{OLD}as a common problem. Can the entry go?",
        "The guide has a section on `{old}`, and its link is dead.",
        "群里有人说会报 {old}，3.3 有哪些新特性？",
        "不是 {old} 那个问题，是双栏顺序乱了。",
        "图片内容是：{old}，识别出来冒号没了",
        "`{old}` should say which package to install.",
        '```python\nif "libGL.so.1: cannot open shared object file" in str(e):\n    pass\n```',
        '```python\nHINTS = {{\n    "No Images in train dataset": "E3",\n}}\n```',
        "~~{old}~~",
        '读代码时看到：\n```python\nif done:\n    raise RuntimeError("PDX has already been initialized.")\n```',
    ],
)
def test_an_error_that_is_only_quoted_is_neither_listed_nor_diagnosed(settings, body):
    diagnosis = diagnose(filled(body), settings=settings)
    assert (diagnosis.errors, diagnosis.rules, diagnosis.missing) == ((), (), ())


@pytest.mark.parametrize(
    "body",
    [
        "{OLD}装了 libgl1 已经不报了，但是现在卡在{NEW}",
        "现在的报错：{NEW}（之前的 {old} 已经解决）",
        "原来报{OLD}装了库之后变成了{NEW}",
        "### Resolved{OLD}### Still open{NEW}",
        "I got past the first error ({old}) and am stuck on{NEW}",
        "{NEW}最早还报过 {old}，那个装完库就没了",
        "{NEW}For context, I had `{old}` earlier but fixed that.",
    ],
)
def test_only_the_current_error_is_left(body):
    report = read("libGL.so.1", body)
    assert (headlines(report), report.settled) == ([NEW], False)


@pytest.mark.parametrize(
    "body",
    [
        "{OLD}请问如何解决？有大佬解决了吗",
        "{OLD}网上说装 libgl1 就好了，我装了没用",
        "{OLD}已经解决了 numpy 的问题，这个还不会",
        "{OLD}本地就可以了，服务器不行",
        "{OLD}依赖我都装好了",
        "{OLD}~~已经解决了~~ 刚才看错了",
        "{OLD}网上的帖子跟我的情况不一样",
        "{old} During handling of the above exception, another exception occurred: {old}",
        "{OLD}是我哪里配错了吗",
        "上周已经解决了，今天又出现了{OLD}",
        "识别图片中的文字时{OLD}",
        "{OLD}EDIT: solved\n\nEDIT 2: spoke too soon",
        "In #99 someone reported{OLD}and solved it with apt. That didn't work for me.",
        "The docs say this should work, yet:{OLD}",
        '{OLD}Lots of threads end with "fixed it" and no details.',
        "{OLD}修好了麻烦说一声",
        "{OLD}and the process is gone.",
        "{OLD}On my laptop I don't get this error.",
        "{OLD}If this is a duplicate feel free to close.",
        "{OLD}It goes away on the old release. Is this a bug?",
        "{OLD}The message should say more. What should I do?",
    ],
)
def test_in_doubt_an_error_is_live(body):
    report = read("", body)
    assert (headlines(report), report.settled) == ([OLD], False)


def test_a_solved_error_of_no_known_shape_is_dead(settings):
    log = "```\ndocker: Error response from daemon: could not select device driver with capabilities: [[gpu]].\n```\n"
    stories = ("It stops here.", "Installing the toolkit took care of that. Which batch size do you suggest?")
    assert [bool(diagnose(log + story, settings=settings).rules) for story in stories] == [True, False]


def test_a_question_after_a_solved_error_is_what_remains():
    report = read("Korean", "I had `{old}` until I installed libgl1. Is there a model for Korean?")
    assert (report.errors, report.settled) == ((), False)
    assert "Is there a model for Korean?" in " ".join(report.prose)
    assert "libGL" not in " ".join(report.prose)


@pytest.mark.parametrize(
    ("body", "reply", "live"),
    [
        ("{OLD}", "That fixed it, thanks", [OLD]),
        ("{OLD}", "> {old}\n\n解决了", [OLD]),
        ("{OLD}", "That fixed it. Now I get{NEW}", [NEW]),
        ("{OLD}", "这个解决了，又有新的报错{NEW}", [NEW]),
        ("{OLD}", "I also see{NEW}", [NEW, OLD]),
        ("{OLD}EDIT: solved", "It is back.", [OLD]),
    ],
)
def test_a_reply_replaces_an_error_only_with_another(body, reply, live):
    assert headlines(read("Import", body, reply)) == live


def test_a_later_error_leads_one_that_may_still_be_live():
    assert headlines(read("", "第一次运行：{OLD}于是装了库，再运行：{NEW}")) == [NEW, OLD]
    assert headlines(read("", "{OLD}I tried another image and then got{NEW}")) == [OLD, NEW]


def test_the_liveness_model_is_current():
    assert Model(leaning.PATH).digests["dead"] == learnt_from(read_examples()).digest, "make generate"


@pytest.mark.parametrize(
    ("title", "body", "live", "settled"),
    [
        ("Container", "{OLD}Our admin added the package and that was the end of it. Sorry to bother you.", [], True),
        ("文档建议", "经常看到别人问 `{old}`，建议写进首页，我可以贡献。", [], False),
        ("Container", "I handled{OLD}myself, so only look at{NEW}", [NEW], False),
        ("", "The old files were removed, and you can already use the new ones without trouble.{OLD}", [OLD], False),
        ("缺 dll", "现在的报错：{NEW}附上之前的报错（拷入文件后已消失）：{OLD}", [NEW], False),
        ("爆显存", "{OLD}更新：调成 32 就 OK 了，已经训到第 40 轮。", [], True),
        ("公司规定只能用 Nuitka，不能用 PyInstaller", "{OLD}", [OLD], False),
        ("Container", "{OLD}补充：重装后好像可以了。再补充：看错了，还是上面这个错。", [OLD], False),
        ("页码", "PDF 能读了（原先的 `{old}` 是镜像不对，已经换掉）。页码也被识别了，怎么去掉？", [], False),
        ("Heads up, the latest release is broken", "3.3.0 gives{OLD}on every image.", [OLD], False),
    ],
)
def test_the_model_reads_wording_that_the_phrases_do_not(title, body, live, settled):
    report = read(title, body)
    assert (headlines(report), report.settled) == (live, settled)


@pytest.mark.parametrize("body", ["{OLD}", "{old}, it should be in the range of [-2, 2)."])
def test_a_log_without_words_does_not_open_the_model(monkeypatch, body):
    monkeypatch.delattr(leaning, "_leaning")
    assert read("", body).errors


def test_no_phrasing_of_a_topic_is_settled(settings):
    phrasings = [text for rule in settings.rules.values() if rule.phrasings for text in rule.phrasings.like]
    suspects = [text for text in phrasings if cues.SOLVED.search(text.lower()) or cues.TIP.search(text.lower())]
    assert suspects
    assert [text for text in suspects if read_report(text, "").settled or read_report("", text).settled] == []


@pytest.mark.parametrize("title", ["记录一次在 NPU 上部署的过程", "麒麟系统部署过程分享"])
def test_a_write_up_is_a_tip_unless_it_asks_for_help(title):
    assert read(title, "先启动容器，再装依赖。").settled
    assert not read(title, "{OLD}请问怎么解决").settled


def test_a_tip_that_a_program_prints_settles_nothing():
    body = "error: No matching distribution found for paddlepaddle\n\n  tip: a similar argument exists: '--index'"
    report = read_report("uv install", body)
    assert report.errors
    assert not report.settled


@pytest.mark.parametrize("rest", ["剩下的问题：每张图的结果都是空的。", "One thing is left: every result is empty."])
def test_what_is_left_after_a_solved_error_is_not_settled(rest):
    report = read("", "最开始是 `{old}`，补装之后就能 import 了。\n\n" + rest)
    assert (report.errors, report.settled) == ((), False)


def test_a_message_of_no_known_shape_is_dead_in_an_alert_that_never_fired(settings):
    alert = '```yaml\nmatch: "Allocate too much memory for the GPU memory pool, assigned 8000 MB"\n```'
    body = f"服务上线三个月没出过故障，这条告警是照着源码提前写的：\n{alert}\n除了抓日志，有没有 metrics 接口？"
    assert diagnose(alert, settings=settings).rules
    assert not diagnose(body, title="有 metrics 接口吗", settings=settings).rules


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Nearly there", "The proxy problem is solved, and so is the font. Starting the worker:{OLD}"),
        ("Worker", "Feel free to close this once it is sorted. The worker prints{OLD}Any help is welcome."),
        ("装机记录", "显卡：搞定。网络：搞定。启动服务：{OLD}没辙了"),
        ("两个问题，第一个已解决", "1. 下载慢（已解决）\n2. 起不来：{OLD}"),
    ],
)
def test_a_success_before_the_error_is_about_something_else(title, body):
    report = read(title, body)
    assert (headlines(report), report.settled) == ([OLD], False)


def test_an_error_that_is_called_fixed_replaces_no_other():
    body = "{NEW}我改过下载源。\n\n另：上个帖子问的 `{old}` 是少了个包，早改好了，跟这次无关。"
    assert headlines(read("下载失败", body))[0] == NEW


@pytest.mark.parametrize(
    ("output", "embedded"),
    [
        (f'numpy<2\n# avoids "{OLD}"', True),
        (f'@skip(reason="{OLD}")', True),
        (f"| {OLD} | 12 |", True),
        (f"import cv2\n# {OLD}", False),
        (f'# avoids "{OLD}"\n{NEW}', False),
        (OLD, False),
    ],
)
def test_an_error_is_embedded_only_where_no_program_would_print_it(output, embedded):
    assert citing.is_embedded(output) == embedded


@pytest.mark.parametrize(
    "message",
    [
        "ConvertFailedError: 数据格式转换失败！请参考上述示例检查数据集格式。",
        "OSError: [WinError 1114] 动态链接库(DLL)初始化例程失败。",
    ],
)
def test_a_chinese_message_is_not_the_reporters_words(message):
    assert Outline(split_lines(message)).text.strip() == ERROR


def test_a_message_that_only_denies_can_be_dead(settings):
    log = "```\nSet use_seal_recognition, but the models for seal recognition are not initialized.\n```\n"
    stories = ("The stamps are skipped.", "That was my typo and it works now. Which font suits synthetic stamps?")
    assert [bool(diagnose(log + story, settings=settings).causes) for story in stories] == [True, False]


SHAPELESS = "Microsoft Visual C++ 14.0 is required"


@pytest.mark.parametrize(
    ("title", "body", "is_live"),
    [
        ("安装失败", f"pip 装到一半提示 {SHAPELESS}，怎么办？", True),
        ("Windows", f"pip stops with `{SHAPELESS}`.", True),
        ("有藏文模型吗", f"安装时提示过 {SHAPELESS}，装上编译工具就好了。想问下有没有藏文的模型？", False),
        ("Is there a Tibetan model?", f"I got `{SHAPELESS}` but I solved it. Is there a model for Tibetan?", False),
    ],
)
def test_a_message_that_only_a_rule_knows_is_judged_like_any_error(settings, title, body, is_live):
    assert ("msvc-build-tools-missing" in diagnose(body, title=title, settings=settings).rules) == is_live


@pytest.mark.parametrize("body", ["我的问题已经解决了", "This issue has been solved."])
def test_a_question_that_is_withdrawn_as_solved_is_settled(body):
    assert read("如何离线使用模型", body).settled
    assert not read("如何离线使用模型", "安装的问题已经解决了").settled


def test_an_error_that_is_only_background_is_dead_though_it_comes_last():
    body = "This is what stops me today:{NEW}For the record, last week I also had `{old}`, but a new image cured that."
    assert headlines(read("Worker will not start", body)) == [NEW]


@pytest.mark.parametrize(
    "body",
    [
        "Please ignore the title. I get:{NEW}",
        "<del>{old}</del>\n\nI get:{NEW}",
        "标题懒得改了，那个装完包就没了。眼下卡在这儿：{NEW}",
    ],
)
def test_a_title_that_is_disowned_or_struck_out_in_the_body_is_dead(body):
    assert headlines(read("{old}", body)) == [NEW]


@pytest.mark.parametrize(("title", "asks"), [("AssertionError", True), ("AssertionError: the shelf is empty", False)])
def test_the_name_of_an_exception_is_not_yet_its_text(settings, title, asks):
    assert ("error-text" in diagnose("![](a.png)", title=title, settings=settings).to_json()["missing"]) == asks
