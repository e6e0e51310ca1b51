# Needs only Python 3.11 or later. To choose one: make demo PYTHON=python3.12
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-slow lint schema

demo: .venv/runs
	$(BIN)/lifekernel run --agent perfect --domain calendar

test: .venv/develops
	$(BIN)/pytest -n 2 --dist worksteal -rs $(TESTS)

# Third-party clients and a real local model. The first time, it downloads them.
test-slow: .venv/develops
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[slow]'
	$(BIN)/pytest -rs $(or $(TESTS),tests/slow)

lint: .venv/develops
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

schema: .venv/runs
	$(BIN)/python -m lifekernel.protocol.schema > docs/protocol.schema.json

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Lifekernel needs Python 3.11 or later: make PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/runs: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	@touch $@

.venv/develops: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@ .venv/runs
