import re

from tests.support.github import failing
from tests.support.texts import EMBEDDING, UNKNOWN


def test_three_confirmed_earlier_issues_are_linked_closed_first(hub, runner):
    for state in ("closed", "open", "open", "open"):
        hub.open("Fails", UNKNOWN.replace("12", "5"), state=state)
    hub.open("Similar words", UNKNOWN.replace("stale", "missing"), state="closed")
    issue = hub.open("Fails", UNKNOWN)
    hub.open("Later", UNKNOWN, state="closed")
    runner.fire(issue)
    (comment,) = hub.posted(issue)
    assert re.findall(r"\[Issue (\d)", comment) == ["1", "4", "3"]
    assert (len(hub.queries), issue.labels, issue.state) == (1, [], "open")
    assert "duplicate" not in comment
    runner.fire(issue)
    assert (len(hub.queries), hub.writes) == (1, [])


def test_a_reports_text_adds_no_qualifier_to_the_search(hub, runner):
    runner.fire(hub.open("Fails", 'RuntimeError: flux " OR org:secret is:pr "' + " word" * 99))
    assert re.fullmatch(r'repo:octo/ocr is:issue "[\w ]{1,120}"', hub.queries[0])


def test_a_failed_search_is_not_repeated_and_stops_nothing(hub, runner, sleeps):
    hub.intercept = failing("GET", "/search/", 429, times=9)
    runner.fire(hub.open("Fails", UNKNOWN))
    assert (hub.requests.count(("GET", "/search/issues")), sleeps) == (1, [])
    assert "not searched" in runner.summary


def test_there_is_no_search_for_a_known_or_vague_error_or_when_turned_off(hub, runner):
    runner.fire(hub.open("Fails", EMBEDDING))
    runner.fire(hub.open("Fails", "IndexError: list index out of range"))
    hub.files[".github/paddle-triage/config.yml"] = "repeats: false"
    runner.fire(hub.open("Fails", UNKNOWN))
    assert hub.queries == []
