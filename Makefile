PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run demo install test lint benchmarks clean

run: $(VENV)/.package
	@$(BIN)/prismbox play $(ARGS)

demo: $(VENV)/.package
	@$(BIN)/prismbox demo $(ARGS)

install: $(VENV)/.development

test: install
	$(BIN)/python -m pytest -n auto $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmarks: install
	$(BIN)/python benchmarks/easy_waves.py
	$(BIN)/python benchmarks/easy_bots.py
	$(BIN)/python benchmarks/clues_table.py
	$(BIN)/python benchmarks/speed.py

clean:
	rm -rf $(VENV)

# The check prints nothing when all is well. As a make error, its message is the only one.
PROBLEM = $(shell command -v $(firstword $(PYTHON)) >/dev/null \
	&& $(PYTHON) scripts/check_python.py \
	|| echo "prismbox needs Python 3.11 or newer, and '$(PYTHON)' does not run")

# pip comes last, so a half-made environment is made again.
$(BIN)/pip:
	$(if $(PROBLEM),$(error $(PROBLEM)))
	@$(PYTHON) -m venv $(VENV)

$(VENV)/.package: pyproject.toml | $(BIN)/pip
	@echo "Installing prismbox in $(VENV). This takes a minute, and only once." >&2
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable . >&2
	@touch $@

$(VENV)/.development: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(VENV)/.package
