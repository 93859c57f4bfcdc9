# Setting up and developing. The study itself is in corpora/study.mk.

# The version of a Python that will do. gensim has no wheel for 3.14, and Debian packs ensurepip apart.
usable = $(filter 3.11 3.12 3.13,$(shell $1 -c 'import ensurepip, sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null))
pythons := .venv/bin/python python3 python3.13 python3.12 python3.11
PYTHON ?= $(firstword $(foreach name,$(pythons),$(if $(call usable,$(name)),$(name))) python3)
GGS := .venv/bin/ggs
SETUP := .venv/installed
SAMPLE_SOURCES := corpora/sample.py corpora/sample.ini

# The study's rules come from ggs, so it is set up first. Only `make -n` and `make -q` go without.
study := $(filter-out help install test bench man,$(or $(MAKECMDGOALS),all))
is_set_up := $(shell test -f $(SETUP) && test -z "$$(find setup.cfg constraints.txt -newer $(SETUP))" && echo yes)
is_dry := $(findstring n,$(firstword -$(MAKEFLAGS)))$(findstring q,$(firstword -$(MAKEFLAGS)))
GOALS := $(if $(is_set_up)$(MAKE_RESTARTS),$(study),$(if $(wildcard $(GGS)),$(filter clean,$(study))))

include corpora/study.mk

ifneq ($(filter-out clean $(GOALS),$(study)),)
  ifeq ($(is_dry),)
    include $(SETUP)  # make builds it, and starts again
  endif
  $(filter-out clean $(SETUP),$(study)): $(SETUP)
	@echo "The steps of the study follow. After make install, make -n lists them."
endif

## make install             Set up .venv with ggs, its tested dependencies and the language models.
##   PYTHON=                  The Python for it. By default one from 3.11 to 3.13 on PATH.
## make test                Run the linter, the type checker and the tests.
## make bench               Measure speed and memory against gensim and spaCy.
## make man                 Write man/ from the commands' help.
.PHONY: install test bench man

$(SETUP): setup.cfg constraints.txt
	$(if $(call usable,$(PYTHON)),,$(error ggs needs Python 3.11, 3.12 or 3.13 with venv, which $(PYTHON) is not. \
	  Install one, or name it: make PYTHON=PATH))
	$(PYTHON) -m venv .venv $(if $(filter $(call usable,$(PYTHON)),$(call usable,.venv/bin/python)),,--clear)
	.venv/bin/pip install -c constraints.txt -e '.[dask,parquet,dev]'
	@touch $@

install: $(SETUP)
	$(GGS) fetch model

test: $(SETUP)
	$(GGS) fetch model || echo "Going on without a language model; the tests that need it will skip."
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/pytest -n 2

bench: install
	.venv/bin/python -m tests.benchmarks

man: $(SETUP)
	.venv/bin/python -m ggs.cli.manual man

clean::
	rm -rf build/lib build/bdist.* dist .hypothesis .mypy_cache .pytest_cache .ruff_cache
