PYTHON ?= python3
VENV := .venv
CONSTRAINTS := constraints.txt
BIN := $(VENV)/bin
PACKAGES := modeling processing metrics dataset_scripts model_cards runtime loading compiling parsing trainers workflows serving recipes
INSTALL := $(BIN)/pip install --quiet --constraint $(CONSTRAINTS)
SITE := import sysconfig; print(sysconfig.get_path("purelib"))

.PHONY: demo test test-lowest lint types

demo: $(VENV)/installed
	$(BIN)/slotwise fill "book a table for two at 7 pm" --slots party_size,time
	$(BIN)/slotwise fill "get me a train from Oslo to Bergen tomorrow" --slots origin,destination,date
	@echo 'Now yours: $(BIN)/slotwise fill "SENTENCE" --slots SLOT,SLOT'

test: $(VENV)/installed-dev lint
	$(BIN)/pytest

# The tests, in an environment of their own with each dependency at the lowest version that pyproject.toml allows.
# The exception is torch, which is gigabytes: it comes from $(VENV), whose packages lie behind the environment's own.
test-lowest: build/lowest.txt $(VENV)/installed
	$(PYTHON) -m venv build/lowest
	$(BIN)/python -c '$(SITE)' > "$$(build/lowest/bin/python -c '$(SITE)')/torch.pth"
	$(MAKE) build/lowest/installed-dev VENV=build/lowest CONSTRAINTS=$<
	build/lowest/bin/pytest

build/lowest.txt: pyproject.toml
	mkdir -p build
	grep -oE '[A-Za-z0-9_-]+>=[0-9.]+' $< | sed 's/>=/==/' | grep -vE '^(setuptools|torch)=' > $@

lint: $(VENV)/installed-dev types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

# mypy and import-linter cannot follow pyproject.toml's folder mapping, so they check a copy laid out as installed.
types: $(VENV)/installed-dev
	@tree=$$(mktemp -d) && cp -R api $$tree/slotwise && cp -R $(PACKAGES) $$tree/slotwise && cp -R cli $$tree/slotwise_cli \
	&& MYPYPATH=$$tree $(BIN)/mypy -p slotwise -p slotwise_cli \
	&& PYTHONPATH=$$tree $(BIN)/lint-imports --no-cache; \
	status=$$?; rm -rf $$tree; exit $$status

$(VENV)/installed: pyproject.toml $(CONSTRAINTS)
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) torch
	$(INSTALL) --editable .
	touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(INSTALL) --editable '.[dev]'
	touch $@
