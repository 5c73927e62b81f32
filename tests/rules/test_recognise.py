from dataclasses import replace

import pytest

from bot import diagnose
from bot.authoring.lessons import read_lessons
from bot.authoring.posts import read_posts
from bot.likeness.model import builtin_model
from bot.report.report import read_report
from bot.rules.load import parse_rule
from bot.rules.recognise import recognise
from bot.settings.config import build_settings
from tests.support.texts import NO_PADDLE, ROOT, filled_form, rule_file

WORD_BOXES = "有没有办法拿到每一个字各自的坐标？"
WIDGET = """
  like: [How do I change the colour of the widget?, 怎么修改小部件的颜色]
  unlike: [Please add a dark colour for the widget.]"""


def answers(title, body="", **options):
    return [answer["rule"] for answer in diagnose(body, title=title, **options).to_json()["answers"]]


@pytest.fixture
def own(settings):
    def own(**files):
        rules = [parse_rule(text, f"rules/question/{name}.yml") for name, text in files.items()]
        return replace(settings, rules=settings.rules.plus(rules))

    return own


def topic(match, advice="Set `colour_name=red`.", **keys):
    return rule_file(match, advice, kind="answer", examples=None, **keys)


def test_the_model_is_current(settings):
    assert builtin_model().learnt_from == read_lessons(settings.rules).digest, "make generate"


def test_every_label_of_a_post_is_a_topic_or_an_intent():
    assert {label for post in read_posts() for label in (post.label, *post.also)} <= builtin_model().digests.keys()


def test_a_question_is_answered_as_one(settings):
    diagnosis = diagnose(filled_form("现在只有整行的框。"), title=WORD_BOXES, settings=settings)
    result = diagnosis.to_json()
    assert [answer["rule"] for answer in result["answers"]] == ["word-boxes"] and not result["diagnoses"]
    assert diagnosis.labels == ("question",) and not diagnosis.missing
    assert diagnosis.comment.startswith("### 你问的可能是：") and "可能的原因" not in diagnosis.comment
    assert "```text" not in diagnosis.comment and "paddleocr.ai/latest/version3.x/" in diagnosis.comment


def test_a_known_error_outranks_a_likeness(settings):
    diagnosis = diagnose(NO_PADDLE, title=WORD_BOXES, settings=settings)
    assert diagnosis.rules == ("paddle-not-installed",) and not diagnosis.answers


def test_an_unknown_traceback_gets_no_standard_answer(settings):
    log = "Traceback (most recent call last):\n  File \"/x/paddlex/a.py\", line 1, in f\nKeyError: 'flux'"
    assert answers(WORD_BOXES, log, settings=settings) == []


def test_code_is_not_the_subject(settings):
    code = "PaddleOCR(return_word_box=True, use_doc_unwarping=False)\npaddleocr ocr -i a.png --return_word_box True"
    assert answers("A thought", code, settings=settings) == []


def test_an_own_rule_with_two_phrasings_works_untrained(own):
    settings = own(widget=topic(WIDGET))
    assert answers("Widget colour: can I change it?", settings=settings) == ["widget"]
    assert answers("小部件的颜色在哪里修改", settings=settings) == ["widget"]
    assert answers("Please add a dark colour for the widget", settings=settings) == []
    assert answers("How do I change the weather?", settings=settings) == []


def test_facts_gate_a_topic_and_choose_between_its_answers(own):
    special = topic("{same_as: widget, requires: {os: windows}}", supersedes="[widget]")
    settings = own(widget=topic(WIDGET, when="{paddleocr: '>=3'}"), special=special)
    found = [
        answers("怎么修改小部件的颜色", facts, settings=settings) for facts in ("", "paddleocr 2.7.3", "OS: Win10")
    ]
    assert found == [["widget"], [], ["special"]]


def test_an_answer_that_the_code_already_follows_is_not_given(own):
    diagnosis = diagnose(
        "```\nWidget(colour_name=red)\n```", title="怎么修改小部件的颜色", settings=own(w=topic(WIDGET))
    )
    assert diagnosis.comment is None and not diagnosis.labels


def test_a_cause_that_rests_on_likeness_is_never_certain(own):
    settings = own(widget=rule_file(WIDGET, "Because.", confidence="certain"))
    assert diagnose("", title="怎么修改小部件的颜色", settings=settings).causes[0].confidence == "likely"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_template_of_the_first_release_renders_an_answer(language):
    template = (ROOT / f"tests/support/first-release/comment.{language}.md").read_bytes()
    settings = build_settings({f"paddle-triage/templates/comment.{language}.md": template})
    assert "return_word_box" in diagnose("", title=WORD_BOXES, language=language, settings=settings).comment


@pytest.mark.parametrize(
    ("scores", "facts", "expected"),
    [
        ({"word-boxes": 0.5}, "", ["word-boxes"]),
        ({"word-boxes": -0.3}, "", []),
        ({"word-boxes": 0.1, ":request": 0.5}, "", []),
        ({"line-split": 0.5, "lines-merged": 0.45}, "", []),
        ({"vl-slow": 0.6, "cpu-slow": 0.55}, "PP-OCRv5", ["cpu-slow"]),
        ({"windows-exit-at-epoch-end": -0.3}, "Windows 10, paddlepaddle 2.0.2", ["windows-exit-at-epoch-end"]),
    ],
    ids=["clear", "faint", "a request", "too close to call", "a rival that facts rule out", "faint with facts"],
)
def test_a_topic_must_lead_the_other_readings(settings, monkeypatch, scores, facts, expected):
    monkeypatch.setattr(builtin_model(), "score", lambda *_: dict.fromkeys(builtin_model().digests, -1.0) | scores)
    assert [match.rule.id for match in recognise(read_report("A thought", facts), settings.rules)] == expected


@pytest.mark.parametrize(
    "story", ["报错如下：\n![image](x)", 'Traceback (most recent call last):\n  File "a.py", line 1']
)
def test_a_how_to_is_no_answer_to_an_error_that_cannot_be_read(settings, story):
    assert answers(WORD_BOXES, story, settings=settings) == []


def test_a_command_in_the_title_is_not_the_subject_but_one_flag_is():
    command = read_report("paddleocr --image_dir=a.jpg --use_gpu false --show_log hangs", "").subject
    assert "use_gpu" not in command.title and "image_dir" not in command.title
    assert read_report("--use_gpu false is ignored", "").subject.title == "--use_gpu false is ignored"
