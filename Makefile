PYTHON ?= python3
BIN := .venv/bin
PACKAGES := modeling processing metrics dataset_scripts model_cards loading trainers workflows recipes
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt

.PHONY: demo test lint types

demo: .venv/installed
	$(BIN)/slotwise fill "book a table for two at 7 pm" --slots party_size,time
	$(BIN)/slotwise fill "get me a train from Oslo to Bergen tomorrow" --slots origin,destination,date
	@echo 'Now yours: $(BIN)/slotwise fill "SENTENCE" --slots SLOT,SLOT'

test: .venv/installed-dev lint
	$(BIN)/pytest

lint: .venv/installed-dev types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

# mypy cannot follow pyproject.toml's folder mapping, so it checks a copy laid out as installed.
types: .venv/installed-dev
	@tree=$$(mktemp -d) && cp -R api $$tree/slotwise && cp -R $(PACKAGES) $$tree/slotwise && cp -R cli $$tree/slotwise_cli \
	&& MYPYPATH=$$tree $(BIN)/mypy -p slotwise -p slotwise_cli; status=$$?; rm -rf $$tree; exit $$status

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) torch
	$(INSTALL) --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) --editable '.[dev]'
	touch $@
