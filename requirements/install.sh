#!/usr/bin/env bash
# install.sh VENV LOCK: installs requirements/LOCK.txt into a private environment that imports this checkout.
set -euo pipefail
venv=$1
root=$(cd "$(dirname "$0")/.." && pwd)

python=
for candidate in python3 /usr/bin/python3; do
  if "$candidate" -I -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
    python=$candidate
    break
  fi
done
if [ -z "$python" ]; then
  echo "::error title=paddle-triage::No python3 of version 3.10 or later was found. Use an Ubuntu runner, or put one on PATH."
  exit 1
fi

# Most of a plain install's time goes on putting pip into the environment and compiling modules that are never imported.
# This does neither, and prints the machine's pip if it is new enough (22.2) to run inside another environment.
pip=$("$python" -I - "$venv" "$root" <<'PYTHON'
import importlib.util, pathlib, sys, venv

target, root = sys.argv[1:]
spec = importlib.util.find_spec("pip")
runner = spec and pathlib.Path(spec.origin).with_name("__pip-runner__.py")
usable = bool(runner and runner.exists())
venv.create(target, symlinks=True, with_pip=not usable)
next(pathlib.Path(target).glob("lib/python*/site-packages")).joinpath("paddle-triage.pth").write_text(root)
print(runner if usable else "-mpip")
PYTHON
)
"$venv/bin/python" -I "$pip" install --quiet --disable-pip-version-check --no-input --no-compile --no-deps \
  --only-binary :all: --require-hashes --requirement "$root/requirements/$2.txt"
