PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint catalogue benchmark reproduce

demo: .venv/.runtime
	@$(BIN)/paddle-triage diagnose examples/train.log

test: .venv/.dev
	$(BIN)/python -m pytest -q

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

catalogue: .venv/.runtime
	$(BIN)/paddle-triage rules list --markdown > docs/catalogue.md

benchmark: .venv/.dev
	$(BIN)/python -m benchmarks.speed

reproduce: .venv/.dev
	$(BIN)/python -m pytest reproductions

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.runtime: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.runtime
