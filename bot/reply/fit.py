"""Fits a rule's steps and its closing request to the reporter's situation."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from bot.base.lazy import regex
from bot.reply.markdown import Markdown
from bot.reply.needs import is_for_cpu_alone, misfits
from bot.reply.prune import capitalised, pruned
from bot.reply.situation import Situation
from bot.reply.steps import sentences
from bot.reply.vocabulary import Pieces

_ON_WINDOWS = [
    (r"(pip (?:list|freeze) ?\| ?)grep(?: -i)? (\w+)`", r"\1findstr /i \2`"),
    (r"`export (\w+=[^$`]*`)", r"`set \1"),
]
_SET = regex(r"`set (\w+)=([^`]*)`(?![^.。]*PowerShell)")
_FOR_UV = regex(r"`(?:python3? -m )?pip3? ((?:install|uninstall|list|show|freeze|check)\b[^`]*`)")
_ONLY_PIP = regex(r" (?:pip\b|--(?:isolated|ignore-installed|user|proxy|prefer-binary|default-timeout))")
"""What uv would refuse, and what is about pip itself."""
_CONDA_CREATE = regex(r"`conda create -n \w+ python=(3\.\d+)`")
_SECOND_CHOICE = regex(r"^(?:Or,? |Otherwise,? |或者?|否则)")


def fitted(steps: Iterable[str], now: Situation, pieces: Pieces) -> list[str]:
    """The steps in the reporter's own tools, without whatever cannot apply."""
    steps = [_in_own_tools(step, now) for step in steps]
    if now.is_about_gpu and "card" in now.absent:
        own = [part.rstrip() for step in steps for part in sentences(step) if is_for_cpu_alone(part)]
        return own or [_in_own_tools(pieces["without_card"](), now)]
    cut = [pruned(step, now) for step in steps]
    kept = list(filter(None, cut))
    if kept and not cut[0]:
        kept[0] = capitalised(_SECOND_CHOICE.sub("", kept[0]).lstrip())
    # Where nothing fits, a fact was misread or a constraint has to give way, and the reporter can tell which.
    return [*(kept or steps), *([pieces["needs_administrator"]()] if _lost_to_rights(steps, cut, now) else [])]


def fitted_request(request: str, now: Situation) -> Markdown:
    """Empty where it asks for the output of a command that the reporter cannot run."""
    request = _in_own_tools(request, now)
    return Markdown("" if misfits(request, now) else request)


def _lost_to_rights(steps: list[str], cut: list[str], now: Situation) -> bool:
    if "root" not in now.barred:
        return False
    as_root = replace(now, barred=now.barred - {"root", "driver", "reboot"})
    return cut != [pruned(step, as_root) for step in steps]


def _in_own_tools(text: str, now: Situation) -> str:
    is_windows = now.environment.os == "windows"
    for pattern, replacement in _ON_WINDOWS if is_windows else ():
        text = re.sub(pattern, replacement, text)
    if is_windows and "cmd" in now.absent:  # In PowerShell, `set` silently sets no environment variable.
        text = _SET.sub(lambda found: f'`$env:{found[1]}="{found[2].replace("%cd%", "$PWD")}"`', text)
    if "pip" in now.absent:
        return _CONDA_CREATE.sub(r"`uv venv --python \1`", _FOR_UV.sub(_for_uv, text))
    if "conda" in now.absent:
        return _CONDA_CREATE.sub(r"`py -\1 -m venv .venv`" if is_windows else r"`python\1 -m venv .venv`", text)
    return text


def _for_uv(command: re.Match[str]) -> str:
    """An environment that uv made has no pip, and uv never asks before it uninstalls."""
    return command[0] if _ONLY_PIP.search(command[1]) else f"`uv pip {re.sub(r' -y(?=[ `])', '', command[1])}"
