PYTHON ?= python3

.PHONY: demo test test-lowest lint types

demo test test-lowest lint types:
	$(PYTHON) tasks.py $@
