"""TEMP"""
import argparse, json, sys
from pathlib import Path

def main():
    p = argparse.ArgumentParser()
    p.add_argument("cmd"); p.add_argument("rest", nargs="*"); p.add_argument("--json", action="store_true"); p.add_argument("--lang")
    a = p.parse_intermixed_args()
    if a.cmd == "rules":
        from bot.rules.check import check_rules
        from bot.rules.load import read_folder, builtin_folder
        n, faults = check_rules(read_folder(builtin_folder()), {})
        for f in faults: print(f)
        print(n, "rules,", len(faults), "faults")
        return bool(faults)
    from bot.config import load_settings
    from bot.triage import triage
    from bot.issue.report import read_report
    s = load_settings()
    for name in a.rest:
        t = Path(name).read_text(); title = ""
        if name.endswith(".json"):
            d = json.loads(t); title, t = d["title"], d["body"] or ""
        d = triage(read_report(title, t), s, language=a.lang)
        print(json.dumps(d.to_json(), ensure_ascii=False) if a.json else f"{d.comment}\nlabels: {d.labels}")
