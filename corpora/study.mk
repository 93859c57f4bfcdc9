# The study of Wagner and Zarrieß (2022) as a pipeline of files. It needs GNU make, and `ggs` on PATH.
#
## make                     Run the study and write OUT/report.html.
##   CORPUS=sample            A file, folder or archive, or a name from `ggs fetch --list`. The sample is synthetic.
##   OUT=build/NAME           The folder for all results. NAME is that of the input.
##   SEEDS=5                  How many times each condition is trained.
##   CONDITIONS=              Any of article, balance, gp and leace, besides base, affix, token, swap, placebo, hard and hsr.
##                            A list that names base replaces those seven.
##   DIRECTION=balanced       Or paper, as in `ggs ripa`. PAIRS=FILE alone takes the paper's method with your pairs.
##   BACKGROUND=              A general corpus to train a small one with. BACKGROUND_FLAGS are its READ_FLAGS.
##   MODEL=cbow ENGINE=fast   As in `ggs train`.
##   ALPHA=auto               As in `ggs debias --method hsr`.
##   EXCLUDE=FILE             Words that are no role nouns.
##   DATA=FOLDER              Benchmarks for `ggs eval`. Without it, those that `ggs fetch` has cached.
##   READ_FLAGS= TRAIN_FLAGS= Further options of `ggs read` and `ggs train`.
## make paper               The paper's procedure: its extraction, rewriting and direction, gensim, one seed, no controls.
## make methods             Repair VECTORS=FILE with every method and compare them. Takes LANGUAGE=de|en, DATA, ALPHA,
##                          DIRECTION (balanced for German, paper for English), PAIRS, and these:
##   CORPUS=                  Also train GloVe and GN-GloVe on it. Without VECTORS, that GloVe is repaired.
##   COREFERENCE=PATH         Also train a coreference resolver on these documents, with SEEDS seeds for each method.
##   DEFINITIONS=FILES        Words gendered by definition, for hsr, gp and leace.
## make postings            Check, audit and rewrite POSTINGS=FILE, or a folder. Takes FIELD=description, TITLE_FIELD=title,
##                          STYLE=star, HOUSE_STYLE=FILE, READ_FLAGS, AUDIT_FLAGS. A house style has lines such as
##                          endings = "whole" or first = "feminine"; `ggs rewrite --help` lists its keys.
## make V=1                 Show each command as it runs. make -n shows them without running them.
## make clean               Remove what these made in OUT. Files that you have edited are kept.
#
# The study takes these steps. Each is redone only when its settings or its inputs change.
#
#   ggs read            the corpus as plain text                  OUT/text/base.txt
#   ggs extract-roles   its role nouns, which you may edit        OUT/roles.tsv
#   ggs survey          which of them can be scored               OUT/words.tsv
#   ggs rewrite         a text for each rewriting                 OUT/text/affix.txt
#   ggs train           vectors for each text and seed            OUT/vectors/affix-1.bin
#   ggs debias          each repair of the base vectors           OUT/vectors/hsr-1.bin
#   ggs score           each run's scores in every experiment     OUT/experiment1/affix-1.tsv
#   ggs compare         the conditions against each other         OUT/experiment1.tsv
#   ggs report          the findings                              OUT/report.html
#
# To keep a setting, write it on the next line, as in: SEEDS = 10

GGS ?= ggs
MAKEFLAGS += -r  # no built-in rules
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.PHONY: all paper methods postings clean help

# ---- The settings go to `ggs plan`, which checks them and knows their defaults.

variables := CORPUS OUT SEEDS CONDITIONS DIRECTION PAIRS BACKGROUND_FLAGS MODEL ENGINE ALPHA EXCLUDE READ_FLAGS TRAIN_FLAGS \
  VECTORS COREFERENCE DEFINITIONS POSTINGS FIELD TITLE_FIELD STYLE HOUSE_STYLE AUDIT_FLAGS
# In the environment, these three are a cluster's storage, a colour and the locale.
variables += $(foreach name,DATA BACKGROUND LANGUAGE,$(if $(filter environment,$(origin $(name))),,$(name)))

quoted = '$(subst ','\'',$1)'
settings := $(foreach name,$(variables),$(if $(filter undefined,$(origin $(name))),,$(name)=$(call quoted,$($(name)))))
GOALS ?= $(filter-out help,$(or $(MAKECMDGOALS),all))

# ---- It answers with a rule for each file. `make -n` shows their commands, which you can copy.

define newline


endef

ifneq ($(GOALS),)
  # make joins the lines that a command prints, so their ends are marked on the way.
  rules := $(shell GGS_CACHE=$(call quoted,$(GGS_CACHE)) $(GGS) plan -- $(GOALS) $(settings) | awk '{ printf "%s<end>", $$0 }')
  $(if $(rules),,$(error `$(GGS) plan` failed, so nothing was done))
  $(eval $(subst <end>,$(newline),$(rules)))
endif

# Every other step waits for the role nouns, so their extraction takes all the jobs of -j.
jobs = $(patsubst -j%,--jobs %,$(filter-out -j,$(filter -j%,$(MAKEFLAGS))))

help:
	@sed -n 's/^## //p' $(MAKEFILE_LIST)
