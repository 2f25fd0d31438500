PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# Node comes from a wheel, so the page's tools need nothing installed either.
IN_WEB := cd web && PATH="$(CURDIR)/$(BIN):$$PATH"
PYTEST := $(BIN)/python -m pytest -n auto --dist worksteal
PAGE_SOURCES := $(shell find web/src -type f) $(wildcard web/*.mjs web/messages/*.mjs) web/package-lock.json
# OpenSpiel has no wheel for Intel Macs.
EXTRAS := dev,lab,postgres,rl,site$(shell [ "$$(uname -sm)" = "Darwin x86_64" ] || echo ,openspiel)

.PHONY: run play demo site install page types messages solver test test-all test-lowest test-postgres format lint benchmarks screenshots freeze clean

run: $(VENV)/.package
	@$(BIN)/prismbox serve $(ARGS)

play: $(VENV)/.package
	@$(BIN)/prismbox play $(ARGS)

demo: $(VENV)/.package
	@$(BIN)/prismbox demo $(ARGS)

site: $(VENV)/.package $(VENV)/.site
	@$(BIN)/prismbox site --out dist/site $(ARGS)

install: $(VENV)/.development

page: install
	$(IN_WEB) node build.mjs
	@touch $(VENV)/.package

types: install
	$(BIN)/python scripts/write_types.py

messages: install
	$(BIN)/python scripts/write_messages.py

# Compiled once here, or each test process would do it at the same time.
solver: install
	@$(BIN)/python -c 'import prismbox; prismbox.load("waves").warm_up()'

test: MARKS := -m 'not slow'
test test-all: page solver
	@$(BIN)/python -m tests.browser.chromium
	$(IN_WEB) npm test --silent
	$(PYTEST) $(MARKS) $(ARGS)

# Every library at the lowest version that pyproject.toml allows, in an environment of its own.
test-lowest: install
	$(BIN)/python -m tests.project.lowest $(ARGS)

# The tests start a PostgreSQL of their own. With CI set, they fail where they would skip.
test-postgres: page solver
	CI=true $(PYTEST) -m postgres $(ARGS)

format: install
	$(BIN)/ruff check --fix --exit-zero --quiet .
	$(BIN)/ruff format .
	$(IN_WEB) npx biome check --write

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(IN_WEB) npx tsc
	$(IN_WEB) npx biome ci --error-on-warnings
	$(IN_WEB) node compatibility/check.mjs
	$(BIN)/python scripts/write_messages.py --check

BENCHMARKS := engine.random_play engine.peers engine.environments engine.speed engine.sampling \
	engine.redealing engine.fuzzing \
	server.serving server.club server.crashes server.fuzzing \
	waves.counting waves.analysis waves.estimates waves.suspects waves.explanations \
	waves.hunters waves.unchanged \
	bots.levels bots.ideas bots.ladder bots.thinking bots.ismcts \
	bots.spectrum_tells bots.clues_table bots.learner \
	lab.coverage lab.scaling lab.studies page.play_now page.layout page.lessons page.first_move \
	page.history page.download page.languages offline

benchmarks: page
	$(BIN)/python -m pip install --quiet --disable-pip-version-check atheris \
		-r benchmarks/engine/peers.txt -r benchmarks/bots/learner.txt
	set -e; for each in $(BENCHMARKS); do $(BIN)/python -m benchmarks.$$each; done

screenshots: page
	$(BIN)/python -m scripts.screenshots

freeze: page solver
	@$(BIN)/python -m tests.browser.chromium
	$(BIN)/python -m scripts.freeze

clean:
	rm -rf $(VENV) web/node_modules src/prismbox/server/page src/prismbox/offline/page

# The check prints nothing when all is well. As a make error, its message is the only one.
PROBLEM = $(shell command -v $(firstword $(PYTHON)) >/dev/null \
	&& $(PYTHON) scripts/check_python.py \
	|| echo "prismbox needs Python 3.11 or newer, and '$(PYTHON)' does not run")

# pip comes last, so a half-made environment is made again.
$(BIN)/pip:
	$(if $(PROBLEM),$(error $(PROBLEM)))
	@$(PYTHON) -m venv $(VENV)

# Installing builds the page too.
$(VENV)/.package: pyproject.toml $(PAGE_SOURCES) | $(BIN)/pip
	@echo "Installing prismbox in $(VENV). This takes a minute, and only once." >&2
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable . >&2
	@touch $@

$(VENV)/.site: pyproject.toml | $(BIN)/pip
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[site]' >&2
	@touch $@

$(VENV)/.development: pyproject.toml web/package-lock.json | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$(EXTRAS)]'
	$(IN_WEB) npm ci --ignore-scripts
	@touch $@ $(VENV)/.package $(VENV)/.site
