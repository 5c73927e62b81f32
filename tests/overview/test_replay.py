import json
from pathlib import Path

import pytest

from tests.support.github import REPO, failing
from tests.support.texts import EMBEDDING, UNKNOWN, VAGUE

BODIES = [EMBEDDING, VAGUE, UNKNOWN, UNKNOWN.replace("12", "7").replace("/data", "D:\\x"), "How do I?", None]
ISSUES = [{"number": n, "title": "标题", "body": body, "labels": [{"name": "a"}]} for n, body in enumerate(BODIES, 1)]
EXPECTED = {
    "issues": 6,
    "diagnosed": 1,
    "needs_info": 1,
    "by_rule": {"embedding-id-out-of-range": 1},
    "unmatched": [{"signature": "RuntimeError: the flux table of <path> has <n> stale rows", "issues": [3, 4]}],
}


def replay(cli, *arguments):
    status, out, errors = cli("replay", "--json", *arguments)
    assert status == 0, errors
    return json.loads(out), errors


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [json.dumps(ISSUES), json.dumps(ISSUES, indent=2, ensure_ascii=False), "\r\n\r\n".join(map(json.dumps, ISSUES))],
)
def test_an_export_in_any_form(cli, monkeypatch, text, encoding):
    monkeypatch.setattr("bot.overview.export.RECORD_LIMIT", 400)
    Path("issues.json").write_bytes(text.encode(encoding))
    assert EXPECTED.items() <= replay(cli, "issues.json")[0].items()


def test_a_bad_record_is_named_by_line_and_the_rest_go_on(cli):
    lines = [*map(json.dumps, ISSUES), json.dumps({"number": 9, "title": "x", "pull_request": {}})]
    lines[1:1] = ['{"number": 7, "body":', '{"number": 8, "body": 3}', "17"]
    Path("issues.jsonl").write_text("\n".join(lines))
    result, errors = replay(cli, "issues.jsonl")
    assert EXPECTED.items() <= result.items()
    assert [line.split(":")[2] for line in errors.splitlines()] == ["2", "3", "4"]


def test_a_file_without_issues_fails(cli):
    Path("issues.json").write_text("not json")
    assert cli("replay", "issues.json")[0] == 1


def test_withdrawals_count_only_from_the_bot_or_a_maintainer(cli):
    marker = '<!-- paddle-triage v1 answer {"withdrawn":["old-rule"]} -->'
    comments = [
        {"author": {"login": "github-actions"}, "body": marker},
        {"authorAssociation": "MEMBER", "body": "/triage wrong"},
        {"authorAssociation": "NONE", "body": f"{marker}\n/triage wrong"},
    ]
    issues = [{"number": n, "body": EMBEDDING, "comments": [comment]} for n, comment in enumerate(comments)]
    Path("issues.json").write_text(json.dumps(issues))
    assert replay(cli, "issues.json")[0]["withdrawn"] == {"old-rule": [0], "embedding-id-out-of-range": [1]}


def test_a_repository_is_paged_and_an_interrupted_fetch_resumes(cli, hub, monkeypatch, sleeps):
    monkeypatch.setenv("GITHUB_API_URL", hub.url)
    for n in range(250):
        extra = {"pull_request": {}} if n % 5 == 0 else {}
        hub.open("Title", EMBEDDING, created=f"2026-01-01T00:{n // 60:02}:{n % 60:02}Z", extra=extra)

    def pages():
        return hub.requests.count(("GET", f"/repos/{REPO}/issues"))

    hub.intercept = lambda method, path, serve: (500, {}, b"{}") if pages() > 2 else serve()
    assert cli("replay", "--repo", REPO, "--cache", "cache")[0] == 1
    hub.requests.clear()
    hub.intercept = failing("GET", "/issues", 429, headers={"Retry-After": "600"})
    result, errors = replay(cli, "--repo", REPO, "--cache", "cache")
    assert (result["issues"], result["by_month"]) == (200, {"2026-01": {"diagnosed": 200}})
    assert (pages(), hub.writes, sleeps[-1]) == (2, [], 600)
    assert "Waiting 600 s" in errors
