# Needs only Python 3.11 or later. To choose one: make demo PYTHON=python3.12
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo view test corpus test-slow chaos fuzz lint schema

demo: .venv/runs
	$(BIN)/lifekernel run --agent perfect --domain calendar
	@echo "Or, without activating .venv: make view"

view: .venv/runs
	$(BIN)/lifekernel view runs

# The tests start Lifekernel hundreds of times, so its bytecode is kept whatever the environment says.
test: .venv/develops
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 2 --dist worksteal -rs $(TESTS)

# To pass flags: make corpus FLAGS='--seeds 30'
corpus: .venv/develops
	$(BIN)/lifekernel scenario validate --workers 2 $(FLAGS)
	$(BIN)/lifekernel scenario validate --suite lifetime $(FLAGS)
	$(BIN)/pytest -q -n 2 -m corpus

# Third-party clients and a real local model. The first time, it downloads them.
test-slow: .venv/develops
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[slow]'
	$(BIN)/pytest -rs $(or $(TESTS),tests/slow)

# See docs/faults.md. To pass flags: make chaos FLAGS='--seed 7 --kills 50'
chaos: .venv/develops
	PYTHONPATH=benchmarks:tests $(BIN)/python -m chaos $(FLAGS)

fuzz: .venv/develops
	$(BIN)/pip install --quiet --disable-pip-version-check atheris
	set -e; for target in $(or $(TARGETS),lines tags answers town family); do \
		PYTHONPATH=benchmarks:tests nice $(BIN)/python -m fuzz $$target $(FLAGS); done

# This alone needs Node, to check the viewer's JavaScript and CSS.
lint: .venv/develops kernel/viewer/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm --prefix kernel/viewer run --silent lint

schema: .venv/runs
	$(BIN)/python -m lifekernel.protocol.schema > docs/protocol.schema.json

kernel/viewer/node_modules: kernel/viewer/package.json
	npm --prefix kernel/viewer install --no-package-lock --no-audit --no-fund
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Lifekernel needs Python 3.11 or later: make PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/runs: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	@touch $@

.venv/develops: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@ .venv/runs
