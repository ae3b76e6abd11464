PYTHON ?= python3
BIN := .venv/bin
# Passed on to the command behind a target: make run ARGS="--port 9000"
ARGS ?=
# The browser tests of `make test`. All the others are in `make test-long`.
MAIN_TESTS := $(patsubst %,e2e/test_%.py,build offline trendy dress_for_the_occasion editors_request design_team)

.PHONY: run build test test-long check lint test-browsers bench arena contact-sheet one-tap-sheet screenshots sounds wheel clean prerequisites tools chromium

run: build
	@$(BIN)/python -m haute_seat $(ARGS)

build: $(BIN)/pip
	@$(BIN)/python -m haute_seat.builder

test: lint build chromium
	$(BIN)/pytest -n auto --dist worksteal $(MAIN_TESTS) tests $(ARGS)

test-long: tools build chromium
	$(BIN)/pytest -n auto --dist worksteal e2e $(addprefix --ignore ,$(MAIN_TESTS)) $(ARGS)

check: lint
	$(BIN)/pytest -n auto --dist worksteal tests $(ARGS)

lint: tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-browsers: tools build
	$(BIN)/pytest e2e/other_browsers $(ARGS)

bench: tools build chromium
	@$(BIN)/python -m benchmarks.page $(ARGS)

arena: $(BIN)/pip
	@$(BIN)/python -m haute_seat.arena $(ARGS)

contact-sheet: tools chromium
	@$(BIN)/python -m tools.contact_sheet $(ARGS)

one-tap-sheet: tools chromium
	@$(BIN)/python -m tools.one_tap_sheet $(ARGS)

screenshots: tools build chromium
	@$(BIN)/python -m tools.screenshots $(ARGS)

sounds: tools build chromium
	@$(BIN)/python -m tools.sounds $(ARGS)

wheel: tools
	$(BIN)/python -m build --wheel --outdir build

clean:
	rm -rf dist build test-results .build_cache

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
	  echo "Haute Seat needs Python 3.11 or later, and '$(PYTHON)' is missing or older."; \
	  echo "Install it from https://www.python.org, or name another: make PYTHON=python3.12"; exit 1; }

$(BIN)/pip: | prerequisites
	@$(PYTHON) -m venv .venv || { \
	  echo "Python could not make .venv. On Debian or Ubuntu, install python3-venv."; exit 1; }

tools: $(BIN)/pip
	@cmp -s requirements-dev.txt .venv/installed.txt || { \
	  echo "Installing the test tools into .venv"; \
	  $(BIN)/pip install --quiet --disable-pip-version-check -r requirements-dev.txt && \
	  cp requirements-dev.txt .venv/installed.txt; }

chromium: tools
	@$(BIN)/python -m e2e.chromium
