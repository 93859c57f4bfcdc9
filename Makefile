# Setting up and developing. The study itself is in corpora/study.mk.

PYTHON ?= python3
GGS := .venv/bin/ggs
SETUP := .venv/installed

include corpora/study.mk

## make install             Set up .venv with ggs, its tested dependencies and the language models.
## make test                Run the linter, the type checker and the tests.
## make bench               Measure speed and memory against gensim and spaCy.
## make man                 Write man/ from the commands' help.
.PHONY: install test bench man

$(SETUP): setup.cfg constraints.txt
	$(PYTHON) -m venv .venv
	.venv/bin/pip install -c constraints.txt -e '.[dask,dev]'
	@touch $@

install: $(SETUP)
	$(GGS) fetch model

test: $(SETUP)
	$(GGS) fetch model || echo "Going on without the spaCy model; the tests that need it will skip."
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/pytest -n 2

bench: install
	.venv/bin/python -m tests.benchmarks

man: $(SETUP)
	.venv/bin/python -m ggs.cli.manual man

ifeq ($(fetched),sample)
$(out)/text/$(if $(BACKGROUND),corpus,base).txt: corpora/sample.py corpora/sample.ini
endif

clean::
	rm -rf $(if $(MAKEOVERRIDES),,build) dist .hypothesis .mypy_cache .pytest_cache .ruff_cache
