"""Opens the report in headless Chromium."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import unquote

import pytest

from tests.support.texts import EMBEDDING, UNKNOWN

BROWSER = shutil.which("chromium") or shutil.which("google-chrome")
HOSTILE = "</script><script>document.title='ran'</script><img src=x onerror=\"document.title='ran'\">"
PROBE = """<script>
const seen = {};
const numbers = () => [...document.querySelectorAll("article h3 > :first-child")].map((node) => node.textContent);
seen.heading = document.querySelector("article h3").textContent;
seen.pages = [numbers().length, ($("next").click(), numbers().length)];
seen.months = document.querySelectorAll(".columns button").length;
document.querySelector("#unexplained button").click();
seen.unexplained = numbers();
$("chip").click();
$("filter").value = "#17 dataset";
$("filter").dispatchEvent(new Event("input"));
seen.filtered = numbers();
seen.comment = document.querySelector(".comment h4").textContent;
$("language").click();
seen.chinese = document.querySelector("h1").textContent;
seen.ran = document.title === "ran" || document.images.length > 0;
seen.requests = performance.getEntriesByType("resource").length;
document.documentElement.replaceChildren(encodeURIComponent(JSON.stringify(seen)));
</script>"""


@pytest.mark.skipif(not BROWSER, reason="needs Chromium or Chrome")
def test_the_report_in_a_browser(cli):
    issues = [
        {"number": n, "title": "Fails", "body": EMBEDDING, "createdAt": f"2026-0{n % 2 * 4 + 1}-01"} for n in range(30)
    ]
    issues.append({"number": 99, "title": HOSTILE, "body": f"{UNKNOWN} {HOSTILE} /home/jdoe/x", "url": "javascript:1"})
    Path("issues.json").write_text(json.dumps(issues))
    assert cli("replay", "issues.json", "--html", "report.html", "--lang", "en")[0] == 0
    html = Path("report.html").read_text(encoding="utf-8")
    assert "jdoe" not in html and "javascript:" not in html
    Path("report.html").write_text(html.replace("</body>", f"{PROBE}</body>"), encoding="utf-8")
    flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-sync"]
    flags += [
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        f"--user-data-dir={Path.cwd()}/profile",
    ]
    flags += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command = [BROWSER, *flags, "--dump-dom", Path("report.html").resolve().as_uri()]
    page = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout
    seen = json.loads(unquote(re.search(r"%7B%22heading[^<]*", page)[0]))
    assert HOSTILE in seen["heading"]
    assert (seen["ran"], seen["requests"]) == (False, 0)
    assert (seen["pages"], seen["months"], seen["unexplained"], seen["filtered"]) == ([25, 6], 5, ["#99"], ["#17"])
    assert seen["comment"].startswith("Likely cause")
    assert seen["chinese"].startswith("历史回放")
