import pytest

from bot import diagnose
from bot.authoring.tried import cases_of, learnt_from, read_examples
from bot.likeness.model import Model
from bot.reply import paraphrase

NEXT = "Restart it."
PROXY = "Turn off the proxy, or pass `--proxy URL`."
MOVE = "把模型移到纯英文路径，例如 `D:/models`。"
SEEMS = "You seem to have tried this already. If not, do it first:"


def test_the_model_is_current():
    assert Model(paraphrase.PATH).digests["tried"] == learnt_from(read_examples()).digest, "make generate"


def test_each_example_names_steps_that_its_rule_has(settings):
    examples = read_examples()
    cases = cases_of(examples, settings.rules)
    beyond = [e for e in examples if max(e.done, default=0) > len(cases[e.rule].advice[e.language].steps)]
    assert not beyond


@pytest.mark.parametrize(
    ("step", "story"), [(PROXY, "I disabled the proxy, no luck."), (MOVE, "模型已经挪到纯英文路径了，还是不行")]
)
def test_a_step_told_in_other_words_comes_last(advise, step, story):
    assert advise([step, NEXT], story) == f"1. {NEXT}\n\n{SEEMS}\n\n- {step}"


@pytest.mark.parametrize("story", ["要不要把模型挪到纯英文路径？", "重装了显卡驱动，还是不行", "模型放在桌面上。"])
def test_a_question_or_another_remedy_leaves_the_order(advise, story):
    assert advise([MOVE, NEXT], story) == f"1. {MOVE}\n2. {NEXT}"


def test_an_only_step_is_still_given_before_the_request(advise):
    steps = advise([PROXY], "I turned the proxy off and it still fails.")
    assert steps.startswith(f"{SEEMS}\n\n- {PROXY}\n\nIf you have, the usual fixes have not helped.")


def test_every_rule_can_be_worded_beside_a_story_in_both_languages(settings):
    for name, case in cases_of(read_examples(), settings.rules).items():
        for language in case.advice:
            example = settings.rules[name].node.get("examples").get("match").sequence()[0].text()
            diagnosis = diagnose(f"It fails here.\n\n{example}", language=language, settings=settings)
            assert not diagnosis.warnings
