# The study of Wagner and Zarrieß (2022) as a pipeline of files. It needs GNU make, and `ggs` on PATH.
#
## make                     Run the study and write OUT/report.html.
##   CORPUS=sample            A file, folder or archive, or a name from `ggs fetch --list`. The sample is synthetic.
##   OUT=build/NAME           The folder for all results. NAME is that of the input.
##   SEEDS=5                  How many times each condition is trained.
##   CONDITIONS=              Any of article, balance, gp and leace, besides base, affix, token, hard and hsr.
##                            A list that names base replaces those five.
##   MODEL=cbow ENGINE=fast   As in `ggs train`.
##   ALPHA=auto               As in `ggs debias --method hsr`.
##   EXCLUDE=FILE             Words that are no role nouns.
##   DATA=FOLDER              Benchmarks for `ggs eval`. Without it, those that `ggs fetch` has cached.
##   READ_FLAGS= TRAIN_FLAGS= Further options of `ggs read` and `ggs train`.
## make paper               The paper's procedure: its extraction and rewriting, gensim, one seed, no controls.
## make methods             Repair VECTORS=FILE with every method and compare them. Takes LANGUAGE=de|en, DATA, ALPHA.
## make postings            Audit and rewrite POSTINGS=FILE. Takes FIELD=description, TITLE_FIELD=title, STYLE=star,
##                          AUDIT_FLAGS.
## make clean               Remove what these made in OUT.

MAKEFLAGS += --no-builtin-rules
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDEXPANSION:
.PHONY: all paper methods postings clean help FORCE

# ---- Parameters

GGS ?= ggs
CORPUS ?= sample
MODEL ?= cbow
ALPHA ?= auto
FIELD ?= description
TITLE_FIELD ?= title
STYLE ?= star
# These two count on the command line only: in the environment they are a cluster's storage and the locale.
DATA =
language := $(if $(filter command line,$(origin LANGUAGE)),$(LANGUAGE),de)

paper := $(filter paper,$(MAKECMDGOALS))
ifdef paper
  SEEDS ?= 1
  ENGINE ?= gensim
  usual := base affix token hard
  extracting := --method paper
  rewriting := --paper
else
  SEEDS ?= 5
  ENGINE ?= fast
  usual := base affix token hard hsr
endif

# ---- Paths. Make cannot hold a space in a file's name, so inputs are only ever quoted for the shell.

comma := ,
# `argument` quotes a path, but lets the shell expand a leading ~/.
quote = '$(subst ','\'',$1)'
argument = $(if $(filter ~/%,$(firstword $1)),$(subst ^'~/,~/',^$(call quote,$1)),$(call quote,$1))
option = $(if $2,$1 $(call argument,$2))
exists = $(shell test -f $(call argument,$1) -o -d $(call argument,$1) && echo yes)
file_name = $(shell basename -- $(call quote,$1))
# `plain` turns spaces and signs into hyphens. `stem` makes my-novels of "books/my novels.tar.gz".
plain = $(shell printf %s $(call quote,$1) | LC_ALL=C tr ' -*:-?[-^`{-}' '[-*]')
stem = $(basename $(patsubst %.gz,%,$(patsubst %.bz2,%,$(patsubst %.xz,%,$(call plain,$(call file_name,$1))))))
# `differ` is empty if its two texts are the same. Here and below ^ marks the start of a text.
differ = $(subst ^$(strip $1),,^$(strip $2))$(subst ^$(strip $2),,^$(strip $1))

OUT ?= build/$(call stem,$(or $(VECTORS),$(POSTINGS),$(CORPUS)))
out := $(patsubst ~/%,$(HOME)/%,$(OUT:/=))
corpus_is_local := $(call exists,$(CORPUS))
corpus_folder := $(shell cd $(call argument,$(CORPUS)) 2>/dev/null && pwd)
fetched := $(if $(corpus_is_local),,$(CORPUS))

ifneq ($(if $(out),$(call differ,$(out),$(call plain,$(out))),empty),)
  $(error OUT="$(OUT)" is empty or has a space or sign that make cannot take. Use letters, digits and . _ - /)
endif
ifneq ($(and $(corpus_folder),$(findstring ^$(corpus_folder)/,^$(abspath $(out))/)),)
  $(error OUT=$(OUT) lies inside the corpus, which would then hold its own results. Choose another OUT)
endif
ifneq ($(if $(CORPUS),$(call differ,$(fetched),$(call stem,$(fetched))),empty),)
  $(error CORPUS="$(CORPUS)": no such file or folder)
endif
$(foreach input,EXCLUDE DATA VECTORS POSTINGS,$(if $($(input)),$(if $(call exists,$($(input))),,\
  $(error $(input)="$($(input))": no such file or folder))))

# ---- Conditions and runs. A run is named by its condition and seed: affix-3.

rewrites := affix token article balance
repairs := hard hsr gp leace
known := base $(rewrites) $(repairs)
asked := $(subst $(comma), ,$(CONDITIONS))
complete := $(filter base,$(asked))
conditions := $(filter $(asked) $(if $(complete),,$(usual)),$(known))
seeds := $(shell expr $(call quote,$(SEEDS)) : '[1-9][0-9]*$$' >/dev/null && seq $(SEEDS))

ifneq ($(filter-out $(conditions),$(asked)),)
  $(error CONDITIONS: there is no "$(filter-out $(conditions),$(asked))". Choose from $(known))
endif
ifeq ($(filter-out base hard,$(conditions)),)
  $(error CONDITIONS: experiment 1 needs something to compare with base. Add affix, token or hsr)
endif
ifeq ($(seeds),)
  $(error SEEDS="$(SEEDS)" must be the number of seeds, such as SEEDS=5)
endif

runs = $(foreach condition,$1,$(addprefix $(condition)-,$(seeds)))
condition = $(firstword $(subst -, ,$(notdir $1)))
seed = $(lastword $(subst -, ,$(basename $(notdir $1))))
# `named` gives `compare` and `tabulate` their arguments: affix=out/experiment1/affix-3.tsv.
named = $(foreach file,$(filter %.tsv,$1),$(call condition,$(basename $(file)))=$(file))

# In a rule for one run ($*): the base run of its seed, and the run that it was trained as.
base = base-$(call seed,$*)
trained = $(if $(filter $(repairs),$(call condition,$*)),$(base),$*)
lexicon = --roles $(out)/roles.tsv --forms $(or $(filter affix token,$(call condition,$*)),base)

# Hard debiasing sets a role noun's RIPA to zero, so only its analogies can tell anything.
runs.experiment1 := $(call runs,$(filter-out hard,$(conditions)))
runs.experiment1-controlled := $(runs.experiment1)
runs.experiment2 := $(call runs,$(conditions))
runs.nouns := $(runs.experiment1)
runs.nouns-controlled := $(call runs,base)
runs.evaluation := $(addsuffix -1,$(filter $(conditions) $(if $(complete),,$(repairs)),$(known)))
files = $(patsubst %,$(out)/$1/%.tsv,$(runs.$1))

# Bonferroni's factor: two genders by each pair of conditions, in both experiments.
tests := $(shell a=$(words $(filter-out hard,$(conditions))) b=$(words $(conditions)); echo $$((a*(a-1) + b*(b-1))))
paired = $(subst $() ,$(comma),$(filter base $(repairs),$(sort $(foreach run,$1,$(call condition,$(run))))))

# ---- Settings. A step depends on a file that holds its parameters and the checksums of its inputs.
# That file is written only when it would differ, so a step is redone exactly when it must be.

sha256 := $(if $(shell command -v sha256sum),sha256sum,shasum -a 256)
checksum = $(if $1,$(firstword $(shell if cd $(call argument,$1) 2>/dev/null; \
  then find -L . -type f -exec $(sha256) {} + | LC_ALL=C sort; else cat -- $(call argument,$1); fi | $(sha256))))
assignments = $(foreach name,$1,$(if $($(name)),$(name)=$(call quote,$($(name)))))

corpus_checksum := $(if $(corpus_is_local),$(call checksum,$(CORPUS)))
# Without DATA, `ggs eval` takes the benchmarks that `ggs fetch` has cached.
cache := $(or $(GGS_CACHE),$(or $(XDG_CACHE_HOME),$(HOME)/.cache)/ggs)
benchmarks = $(if $(call exists,$(cache)/$1),$(call checksum,$(cache)/$1))
reading := $(strip $(if $(filter dta,$(fetched)),--from-year 1750 --modernize) $(READ_FLAGS))
training := $(strip --model $(MODEL) --engine $(ENGINE) --size 50 --window 10 --epochs 5 --min-count 5 $(TRAIN_FLAGS))
title := $(if $(filter sample,$(fetched)),Synthetic sample corpus)

setting.read = $(call file_name,$(CORPUS)) $(corpus_checksum) $(reading)
setting.extract = $(extracting) $(call checksum,$(EXCLUDE))
setting.rewrite = $(rewriting)
setting.train = $(training)
setting.hsr = $(ALPHA)
setting.eval := $(if $(DATA),$(call checksum,$(DATA)),$(call benchmarks,german) $(call benchmarks,english))
setting.compare = $(runs.experiment2) $(runs.evaluation)
setting.report = $(call assignments,CORPUS SEEDS CONDITIONS MODEL ENGINE ALPHA EXCLUDE DATA READ_FLAGS TRAIN_FLAGS \
  paper conditions tests reading training corpus_checksum)
setting.vectors = $(call checksum,$(VECTORS)) $(language)
setting.postings = $(call checksum,$(POSTINGS)) $(call assignments,POSTINGS FIELD TITLE_FIELD STYLE AUDIT_FLAGS)

study_settings := $(addprefix $(out)/settings/,read extract rewrite train compare report)
settings := $(study_settings) $(addprefix $(out)/settings/,hsr eval vectors postings)

$(settings): $(out)/settings/%: $$(if $$(call differ,$$(setting.$$*),$$(shell cat $$@ 2>/dev/null)),FORCE) | $(SETUP)
	@mkdir -p $(@D)
	@printf '%s\n' $(call quote,$(setting.$*)) > $@

# ---- The study

experiments := experiment1 experiment2 $(if $(paper),,experiment1-controlled)
controls := $(if $(paper),,nouns nouns-controlled)
folders := $(addprefix $(out)/,text vectors $(experiments) $(controls) $(if $(paper),,evaluation))
results := $(foreach format,tsv svg pdf,$(experiments:%=$(out)/%.$(format))) \
  $(foreach control,$(controls),$(call files,$(control))) \
  $(if $(paper),,$(out)/evaluation.tsv $(runs.evaluation:%=$(out)/experiment2/%.tsv))

# The matrices are small, and more threads would only get in the way of -j.
all paper: export OPENBLAS_NUM_THREADS ?= 1
all paper: $(out)/report.html

$(study_settings): | $(folders)
$(folders):
	@mkdir -p $@

$(out)/text/base.txt: $(out)/settings/read
ifdef fetched
	corpus=$$($(GGS) fetch $(fetched)) && $(GGS) read "$$corpus" $(reading) -o $@
else
	$(GGS) read $(call argument,$(CORPUS)) $(reading) -o $@
endif

$(out)/roles.tsv: $(out)/text/base.txt $(out)/settings/extract
	@test ! -f $@ || cmp -s $@ $(out)/settings/roles.found || \
	  { cp $@ $(out)/roles-edited.tsv && echo "Your edits to $@ are kept in $(out)/roles-edited.tsv."; }
	$(if $(paper),$(GGS) fetch model)
	$(GGS) extract-roles $(strip $< $(extracting) $(call option,--exclude,$(EXCLUDE))) -o $@
	@cp $@ $(out)/settings/roles.found

# Steps depend on this copy, so that they also notice an older roles file that was moved back into place.
roles := $(out)/settings/roles.used
$(roles): $(out)/roles.tsv $(shell cmp -s $(out)/roles.tsv $(roles) || echo FORCE)
	@cp $< $@

# Balancing draws lots, and that chance belongs to the run: it gets a text for each seed.
text = $(out)/text/$(if $(filter balance-%,$1),$1,$(call condition,$1)).txt

$(sort $(foreach run,$(call runs,$(rewrites)),$(call text,$(run)))): $(out)/text/%.txt: \
  $(out)/text/base.txt $(roles) $(out)/settings/rewrite
	$(GGS) rewrite $< --mode $(strip $(subst -, --seed ,$*) $(rewriting)) --roles $(out)/roles.tsv -o $@

$(out)/vectors/%.bin $(out)/vectors/%.counts: $$(call text,$$*) $(out)/settings/train
	$(GGS) train $< $(training) --seed $(call seed,$*) --counts $(out)/vectors/$*.counts -o $(out)/vectors/$*.bin

debiasing.hard = --roles $(out)/roles.tsv --forms base
debiasing.hsr = --alpha $(ALPHA)
$(patsubst %,$(out)/vectors/%.bin,$(call runs,hard)): $(roles)
$(patsubst %,$(out)/vectors/%.bin,$(call runs,hsr)): $(out)/settings/hsr
$(patsubst %,$(out)/vectors/%.bin,$(call runs,$(repairs))): $(out)/vectors/%.bin: $(out)/vectors/$$(base).bin
	$(GGS) debias $< --method $(strip $(call condition,$*) $(debiasing.$(call condition,$*))) -o $@

$(call files,experiment1): $(out)/experiment1/%.tsv: $(out)/vectors/%.bin $(out)/vectors/$$(trained).counts $(roles)
	$(GGS) ripa $< $(lexicon) --counts $(word 2,$^) -o $@

$(call files,experiment1-controlled): $(out)/experiment1-controlled/%.tsv: $(out)/vectors/%.bin $(roles)
	$(GGS) ripa $< $(lexicon) --control grammatical-gender -o $@

$(call files,nouns): $(out)/nouns/%.tsv: $(out)/vectors/%.bin $(out)/vectors/$$(trained).counts
	$(GGS) ripa $< --nouns --counts $(word 2,$^) -o $@

$(call files,nouns-controlled): $(out)/nouns-controlled/%.tsv: $(out)/vectors/%.bin
	$(GGS) ripa $< --nouns --control grammatical-gender -o $@

# A repair would mark its own work, so its answers are scored in the vectors that it was made from.
$(patsubst %,$(out)/experiment2/%.tsv,$(sort $(runs.experiment2) $(runs.evaluation))): \
  $(out)/experiment2/%.tsv: $(out)/vectors/%.bin $(roles)
	$(GGS) analogy $< $(strip $(lexicon) $(if $(filter-out $*,$(trained)),--score-in $(out)/vectors/$(base).bin)) -o $@

$(out)/experiment%.tsv $(out)/experiment%.svg $(out)/experiment%.pdf: \
  $$(call files,experiment$$*) $(out)/settings/compare
	$(GGS) compare $(call named,$^) --words-of base --paired $(call paired,$(runs.experiment$*)) --tests $(tests) \
	  $(strip $(call option,--title,$(title)) $(patsubst %,--plot $(out)/experiment$*.%,svg pdf)) \
	  -o $(out)/experiment$*.tsv

$(call files,evaluation): $(out)/evaluation/%.tsv: $(out)/vectors/%.bin $(roles) $(out)/settings/eval
	$(GGS) eval all $< --original $(out)/vectors/$(base).bin $(strip $(lexicon) $(call option,--data,$(DATA))) -o $@

$(out)/evaluation.tsv: $(call files,evaluation) $(out)/settings/compare
	$(GGS) tabulate $(call named,$^) -o $@

$(out)/report.html: $(results) $(out)/settings/report
	$(GGS) report $(out) --figures $(out)/figures -o $@

# ---- Every method on any vectors (Yang and Feng 2020)

methods: $(if $(VECTORS),$(out)/methods.tsv)
	$(if $(VECTORS),,$(error name the vectors: make methods VECTORS=FILE))

vectors = $(call argument,$(VECTORS))
repairing.hard = --all
repairing.hsr = $(debiasing.hsr)
evaluating = $(strip --language $(language) $(call option,--data,$(DATA)) --plot $(@:.tsv=.svg))

$(out)/settings/vectors: | $(out)/methods/.
$(out)/methods/.:
	@mkdir -p $@

$(out)/methods/hsr.bin: $(out)/settings/hsr
$(repairs:%=$(out)/methods/%.bin): $(out)/methods/%.bin: $(out)/settings/vectors
	$(GGS) debias $(vectors) --method $(strip $* $(repairing.$*)) --language $(language) -o $@

$(out)/methods/original.tsv: $(out)/settings/vectors $(out)/settings/eval
	$(GGS) eval all $(vectors) $(evaluating) -o $@

$(repairs:%=$(out)/methods/%.tsv): %.tsv: %.bin $(out)/settings/eval
	$(GGS) eval all $< --original $(vectors) $(evaluating) -o $@

$(out)/methods.tsv: $(patsubst %,$(out)/methods/%.tsv,original $(repairs))
	$(GGS) tabulate $(call named,$^) -o $@

# ---- Job postings

inclusive := $(out)/inclusive-$(call plain,$(call file_name,$(POSTINGS)))
postings: $(if $(POSTINGS),$(out)/audit.tsv $(out)/audit.html $(inclusive))
	$(if $(POSTINGS),,$(error name the file: make postings POSTINGS=FILE))

# A pattern, since that is how make is told that one command writes two files.
$(out)/audit%tsv $(out)/audit%html: $(out)/settings/postings
	$(GGS) fetch model
	$(GGS) audit $(call argument,$(POSTINGS)) $(call option,--field,$(FIELD)) $(call option,--title-field,$(TITLE_FIELD)) \
	  $(AUDIT_FLAGS) --html $(out)/audit.html -o $(out)/audit.tsv

# After the audit, so that two jobs never install the model at once.
$(inclusive): $(out)/settings/postings | $(out)/audit.tsv
	$(GGS) rewrite $(call argument,$(POSTINGS)) --mode inclusive --style $(STYLE) $(call option,--field,$(TITLE_FIELD)) \
	  $(call option,--field,$(FIELD)) --changes $(out)/changes.tsv -o $@

# ---- Tidying up. OUT may be any folder of the user's, so only what is made above goes.

scores := experiment1 experiment1-controlled experiment2 nouns nouns-controlled evaluation
made := settings/roles.* roles.tsv report.html evaluation.tsv methods.tsv audit.tsv audit.html changes.tsv \
  $(foreach name,experiment1 experiment1-controlled experiment2 frequency things tradeoff,\
    $(foreach format,tsv svg pdf,$(name).$(format) figures/$(name).$(format))) \
  $(foreach name,original $(known),text/$(name).txt methods/$(name).* \
    $(foreach folder,text vectors $(scores),$(folder)/$(name)-[0-9]*))

clean::
	@rm -f $(settings) $(inclusive) $(addprefix $(out)/,$(made))
	@rmdir $(addprefix $(out)/,settings text vectors figures methods $(scores)) $(out) 2>/dev/null || true

help:
	@sed -n 's/^## //p' $(MAKEFILE_LIST)
