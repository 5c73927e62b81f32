#!/usr/bin/env bash
# Rewrites the Action's lock files from pyproject.toml. Needs uv; pass --upgrade to move to newer releases.
set -euo pipefail
cd "$(dirname "$0")/.."
lock() { uv pip compile --quiet --universal --python-version 3.10 --generate-hashes --no-header --no-annotate "$@"; }

lock pyproject.toml --output-file requirements/action.txt "$@"
lock pyproject.toml --extra screenshots \
  --constraint requirements/action.txt --output-file requirements/screenshots.txt "$@"
