import pytest

from bot.report.intent import Intent
from bot.report.report import read_report
from tests.support.texts import NO_PADDLE, filled_form


@pytest.mark.parametrize(
    ("title", "body", "language"),
    [
        ("Import fails", filled_form("I cannot import it."), "en"),
        ("导入失败", filled_form(NO_PADDLE), "zh"),
        ("Import fails", "- 系统环境/System Environment：Ubuntu\n- 完整报错/Complete Error Message：", "en"),
        ("Wrong text", 'I expected "这是我的发票" but the model reads something else.', "en"),
        ("It stops", "Why is this?\nOSError: [WinError 126] 找不到指定的模块。", "en"),
        ("", "It is this code:\n```\n# 初始化模型，不要使用显卡\n```", "en"),
        ("", NO_PADDLE, None),
    ],
)
def test_the_language_is_that_of_the_reporters_prose(title, body, language):
    assert read_report(title, body).language == language


def test_a_reply_does_not_change_the_issues_language():
    assert read_report("报错", "", replies=["Thanks, I will try this when my machine is back."]).language == "zh"


@pytest.mark.parametrize(
    ("title", "body", "intent"),
    [
        ("训练到一半闪退", "", Intent.CRASH),
        ("表格", "It segfaults with PP-StructureV3 on a Mac.", Intent.CRASH),
        ("It hangs", "", Intent.HANG),
        ("文本行方向分类的错误率很高", "", Intent.OTHER),
        ("运行报错", "![x](y)", Intent.ERROR),
        ("评估时出现这个问题", "![x](y)", Intent.ERROR),
        ("PP-StructureV3 分段错误", "输出的 markdown 里两段被合成了一段。", Intent.OTHER),
        ("推理时出现段错误", "", Intent.CRASH),
        ("这张图识别错误", "![x](y)", Intent.OTHER),
        ("表格识别异常，速度很慢", "", Intent.OTHER),
        ("It fails to detect small text", "No error is shown.", Intent.OTHER),
        ("结果为空", "没有报错", Intent.OTHER),
        ("How do I fine-tune?", "- 完整报错/Complete Error Message：", Intent.OTHER),
        ("Please add Thai", "Tesseract fails on these.", Intent.OTHER),
        ("如何避免显存不足", "是不是不能运行在 910B 上？", Intent.OTHER),
        ("How to handle exceptions in batch mode?", "", Intent.OTHER),
        ("这个警告有影响吗", "", Intent.WARNING),
    ],
)
def test_intent(title, body, intent):
    assert read_report(title, body).intent is intent


def test_a_tag_marks_a_request():
    assert read_report("[Feature] clearer error messages", "").is_request and not read_report("It fails", "").is_request


def test_the_questions_of_paddlexs_form_are_not_the_subject():
    body = "结果为空\n\n2. 服务化部署\n\n* 您在服务化部署中是否有使用高性能推理插件？\n* 您使用了哪一种服务化部署方案？"
    assert read_report("", body).subject.body == "结果为空"


@pytest.mark.parametrize(("title", "language"), [("KeyError: 'a' 什么时候能修呀", "zh"), ("KeyError: 'a'", None)])
def test_a_title_that_goes_on_from_its_error_gives_the_language(title, language):
    assert read_report(title, "").language == language
