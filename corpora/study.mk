# The study of Wagner and Zarrieß (2022) as a pipeline of files. It needs GNU make, and `ggs` on PATH.
#
## make                     Run the study and write OUT/report.html.
##   CORPUS=sample            A file, folder or archive, or a name from `ggs fetch --list`. The sample is synthetic.
##   OUT=build/NAME           The folder for all results. NAME is that of the input.
##   SEEDS=5                  How many times each condition is trained.
##   CONDITIONS=              Any of article, balance, gp and leace, besides base, affix, token, placebo, hard and hsr.
##                            A list that names base replaces those six.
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
##                          STYLE=star, HOUSE_STYLE=FILE, READ_FLAGS, AUDIT_FLAGS.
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
# These count on the command line only: in the environment they are a cluster's storage, a colour and the locale.
DATA =
BACKGROUND =
language := $(if $(filter command line,$(origin LANGUAGE)),$(LANGUAGE),de)

paper := $(filter paper,$(MAKECMDGOALS))
ifdef paper
  SEEDS ?= 1
  ENGINE ?= gensim
  DIRECTION ?= paper
  usual := base affix token hard
  extracting := --method paper
  rewriting := --paper
else
  SEEDS ?= 5
  ENGINE ?= fast
  DIRECTION ?= $(if $(PAIRS),paper,balanced)
  usual := base affix token hard hsr placebo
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
# A corpus that is no file or folder is a name for `ggs fetch`.
fetched.CORPUS := $(if $(call exists,$(CORPUS)),,$(CORPUS))
fetched.BACKGROUND := $(if $(call exists,$(BACKGROUND)),,$(BACKGROUND))
fetched := $(fetched.CORPUS)
corpora := CORPUS $(if $(BACKGROUND),BACKGROUND)
holds_out = $(findstring ^$(or $(shell cd $(call argument,$1) 2>/dev/null && pwd),none)/,^$(abspath $(out))/)

ifneq ($(if $(out),$(call differ,$(out),$(call plain,$(out))),empty),)
  $(error OUT="$(OUT)" is empty or has a space or sign that make cannot take. Use letters, digits and . _ - /)
endif
ifneq ($(strip $(foreach corpus,$(corpora) POSTINGS,$(if $($(corpus)),$(call holds_out,$($(corpus)))))),)
  $(error OUT=$(OUT) lies inside the corpus, which would then hold its own results. Choose another OUT)
endif
ifneq ($(if $(DIRECTION),$(filter-out paper balanced,$(DIRECTION))$(word 2,$(DIRECTION)),empty),)
  $(error DIRECTION="$(DIRECTION)" must be balanced or paper)
endif
$(foreach corpus,$(corpora),\
  $(if $(if $($(corpus)),$(call differ,$(fetched.$(corpus)),$(call stem,$(fetched.$(corpus)))),empty),\
  $(error $(corpus)="$($(corpus))": no such file or folder)))
$(foreach input,PAIRS EXCLUDE DATA VECTORS POSTINGS HOUSE_STYLE COREFERENCE,$(if $($(input)),$(if $(call exists,$($(input))),,\
  $(error $(input)="$($(input))": no such file or folder))))
$(foreach path,$(DEFINITIONS),$(if $(call exists,$(path)),,\
  $(error DEFINITIONS: there is no file "$(path)". Spaces part the files, so their names can have none)))

# ---- Conditions and runs. A run is named by its condition and seed: affix-3.

rewrites := affix token article balance placebo
repairs := hard hsr gp leace
known := base $(filter-out placebo,$(rewrites)) $(repairs) placebo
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

# In a rule for one run ($*): the base run of its seed.
base = base-$(call seed,$*)

# Hard debiasing sets a role noun's RIPA to zero, so only its analogies can tell anything.
runs.experiment1 := $(call runs,$(filter-out hard,$(conditions)))
runs.experiment1-controlled := $(runs.experiment1)
runs.experiment2 := $(call runs,$(conditions))
runs.evaluation := $(addsuffix -1,$(filter $(conditions) $(if $(complete),,$(repairs)),$(known)))
files = $(patsubst %,$(out)/$1/%.tsv,$(runs.$1))

runs.scored := $(sort $(runs.experiment2) $(if $(paper),,$(runs.evaluation)))
scored := $(sort $(foreach run,$(runs.scored),$(call condition,$(run))))

# Bonferroni's factor: two genders in both experiments, by each condition against base. The paper tests every pair.
tests := $(shell a=$(words $(filter-out hard,$(conditions))) b=$(words $(conditions)); \
  echo $$(($(if $(paper),a*(a-1) + b*(b-1),2*(a-1) + 2*(b-1)))))
# Balancing halves each word's count, and so loses many rare ones. The other conditions are not to lose them too.
same_words := $(if $(paper)$(filter balance,$(conditions)),,yes)
comparing := $(if $(same_words),--same-words,--words-of base)$(if $(paper),, --planned base) --tests $(tests)
paired = $(subst $() ,$(comma),$(filter base $(repairs),$(sort $(foreach run,$1,$(call condition,$(run))))))

# ---- Settings. A step depends on a file that holds its parameters and the checksums of its inputs.
# That file is written only when it would differ, so a step is redone exactly when it must be.

sha256 := $(if $(shell command -v sha256sum),sha256sum,shasum -a 256)
checksum = $(if $1,$(firstword $(shell if cd $(call argument,$1) 2>/dev/null; \
  then find -L . -type f -exec $(sha256) {} + | LC_ALL=C sort; else cat -- $(call argument,$1); fi | $(sha256))))
assignments = $(foreach name,$1,$(if $($(name)),$(name)=$(call quote,$($(name)))))

corpus_checksum := $(if $(fetched),,$(call checksum,$(CORPUS)))
# Without DATA, `ggs eval` takes the benchmarks that `ggs fetch` has cached.
cache := $(or $(GGS_CACHE),$(or $(XDG_CACHE_HOME),$(HOME)/.cache)/ggs)
benchmarks = $(if $(call exists,$(cache)/$1),$(call checksum,$(cache)/$1))
read_flags = $(strip $(if $(filter dta,$(fetched.$1)),--from-year 1750 --modernize) $2)
reading := $(call read_flags,CORPUS,$(READ_FLAGS))
reading_background := $(call read_flags,BACKGROUND,$(BACKGROUND_FLAGS))
directing := $(strip --direction $(DIRECTION) $(call option,--pairs,$(PAIRS)))
training := $(strip --model $(MODEL) --engine $(ENGINE) --size 50 --window 10 --epochs 5 --min-count 5 $(TRAIN_FLAGS))
is_named := $(filter-out file,$(origin DIRECTION))$(PAIRS)
# `make methods` leaves the direction to its commands, unless one is named.
methods_directing := $(if $(is_named),$(directing))
# It trains only on a corpus that was asked for. Without VECTORS, the GloVe of that corpus is the original.
trained := $(if $(filter-out file,$(origin CORPUS)),$(if $(VECTORS),glove) gn-glove)
compared := original $(repairs) $(trained)
title := $(if $(filter sample,$(fetched)),Synthetic sample corpus)

setting.read = $(call file_name,$(CORPUS)) $(corpus_checksum) $(reading) $(if $(BACKGROUND),with a background)
setting.background := $(if $(BACKGROUND),$(call file_name,$(BACKGROUND)) \
  $(if $(fetched.BACKGROUND),,$(call checksum,$(BACKGROUND))) $(reading_background))
setting.direction := $(DIRECTION) $(call checksum,$(PAIRS)) $(paper)
setting.extract = $(extracting) $(call checksum,$(EXCLUDE))
setting.rewrite = $(rewriting)
setting.train = $(training)
setting.hsr = $(ALPHA)
setting.eval := $(if $(DATA),$(call checksum,$(DATA)),$(call benchmarks,german) $(call benchmarks,english))
setting.compare = $(runs.experiment2) $(runs.evaluation)
setting.report = $(call assignments,CORPUS SEEDS CONDITIONS MODEL ENGINE ALPHA EXCLUDE DATA READ_FLAGS TRAIN_FLAGS \
  DIRECTION PAIRS BACKGROUND BACKGROUND_FLAGS paper conditions scored same_words tests reading training corpus_checksum)
setting.vectors = $(call checksum,$(VECTORS)) $(language) $(if $(is_named),$(setting.direction),default)
setting.definitions = $(foreach path,$(DEFINITIONS),$(call checksum,$(path)))
setting.coreference = $(if $(COREFERENCE),$(call checksum,$(COREFERENCE)) $(SEEDS))
setting.methods = $(compared)
setting.glove = $(language)
unless_default = $(if $(and $2,$(filter file,$(origin $1))),,$($1))
styling = $(call option,--style,$(call unless_default,STYLE,$(HOUSE_STYLE)))
# A house style's glossary and words are named from its own folder.
house_files = $(if $(HOUSE_STYLE),$(shell style=$(call argument,$(HOUSE_STYLE)); { cat "$$style"; \
  sed -n -E "s/^ *(glossary|words) *= *[\"']([^\"']*).*/\2/p" "$$style" | \
  (cd "$$(dirname "$$style")" && while read -r name; do cat -- "$$name"; done); } 2>/dev/null | $(sha256)))
setting.postings = $(call checksum,$(POSTINGS)) $(house_files) $(styling) \
  $(call assignments,POSTINGS FIELD TITLE_FIELD READ_FLAGS AUDIT_FLAGS)

study_settings := $(addprefix $(out)/settings/,read background extract rewrite train direction compare report)
settings := $(study_settings) $(addprefix $(out)/settings/,hsr eval vectors definitions coreference methods glove postings)

$(settings): $(out)/settings/%: $$(if $$(call differ,$$(setting.$$*),$$(shell cat $$@ 2>/dev/null)),FORCE) | $(SETUP)
	@mkdir -p $(@D)
	@printf '%s\n' $(call quote,$(setting.$*)) > $@

# ---- The study

experiments := experiment1 experiment2 $(if $(paper),,experiment1-controlled)
# What `ggs score` writes for a run, a table in each of these folders.
tables := direction $(experiments) $(if $(paper),,nouns nouns-controlled experiment2-nouns)
folders := $(addprefix $(out)/,warnings text vectors $(tables) $(if $(paper),,evaluation))
scores = $(foreach table,$(tables),$(foreach run,$(if $(filter direction experiment2%,$(table)),$1,$(filter-out hard-%,$1)),\
  $(out)/$(table)/$(run).tsv))
# The evaluation is asked for late, so that with -j it runs while the last seed is scored.
results := $(call scores,$(runs.experiment2)) $(if $(paper),,$(out)/evaluation.tsv) \
  $(foreach format,tsv svg pdf,$(experiments:%=$(out)/%.$(format)))

# The matrices are small, and more threads would only get in the way of -j.
all paper: export OPENBLAS_NUM_THREADS ?= 1
# The steps leave their warnings there, and the report gives each once.
all paper: export GGS_WARNINGS = $(out)/warnings
all paper: $(out)/report.html $(out)/direction.tsv $(if $(paper)$(is_named),,$(out)/settings/checked)

$(out)/settings/checked: $(out)/direction.tsv
	@! grep -qw failed $< || { echo "Error: the gender direction failed its check, so $(out)/report.html has no finding" \
	  "about gender. Add text with BACKGROUND=CORPUS, or accept the result with DIRECTION=balanced." >&2; exit 1; }
	@touch $@

$(study_settings): | $(folders)
$(folders):
	@mkdir -p $@

# `read` takes the name of the variable that holds a corpus, and its flags.
read = $(if $(fetched.$1),corpus=$$($(GGS) fetch $(fetched.$1)) && $(GGS) read "$$corpus",$(GGS) read $(call argument,$($1))) $2 -o $@

$(out)/text/$(if $(BACKGROUND),corpus,base).txt: $(out)/settings/read
	$(call read,CORPUS,$(reading))

ifneq ($(BACKGROUND),)
$(out)/text/background.txt: $(out)/settings/background
	$(call read,BACKGROUND,$(reading_background))

$(out)/text/base.txt: $(out)/text/corpus.txt $(out)/text/background.txt
	cat $^ > $@
endif

# Every other step waits for this one, so it takes all the jobs of -j.
jobs = $(patsubst -j%,--jobs %,$(filter-out -j,$(filter -j%,$(MAKEFLAGS))))

$(out)/roles.tsv: $(out)/text/base.txt $(out)/settings/extract
	@test ! -f $@ || cmp -s $@ $(out)/settings/roles.found || \
	  { cp $@ $(out)/roles-edited.tsv && echo "Your edits to $@ are kept in $(out)/roles-edited.tsv."; }
	$(if $(paper),$(GGS) fetch model)
	$(GGS) extract-roles $(strip $< $(jobs) $(extracting) $(call option,--exclude,$(EXCLUDE))) -o $@
	@cp $@ $(out)/settings/roles.found

# Steps depend on this copy, so that they also notice an older roles file that was moved back into place.
roles := $(out)/settings/roles.used
$(roles): $(out)/roles.tsv $(shell cmp -s $(out)/roles.tsv $(roles) || echo FORCE)
	@cp $< $@

# A pattern, since that is how make is told that one command writes several files.
survey := $(addprefix $(out)/,words.tsv other-nouns.tsv cues.tsv)
$(survey:.tsv=%tsv): $(out)/text/base.txt $(roles) $(out)/settings/direction $(out)/settings/train | $(out)/settings/report
	$(GGS) survey $(directing) $(out)

# Balancing draws lots, and that chance belongs to the run: it gets a text for each seed.
text = $(out)/text/$(if $(filter balance-%,$1),$1,$(call condition,$1)).txt
moves = $(if $(filter $(rewrites),$(call condition,$1)),$(patsubst %.txt,%.tokens,$(call text,$1)))

$(out)/text/%.txt $(out)/text/%.tokens: $(out)/text/base.txt $(roles) $(out)/settings/rewrite
	$(GGS) rewrite $< --mode $(strip $(subst -, --seed ,$*) $(rewriting)) --roles $(out)/roles.tsv \
	  --tokens $(out)/text/$*.tokens -o $(out)/text/$*.txt

# No run trains before the survey has found that the corpus can carry the study.
$(out)/vectors/%.bin $(out)/vectors/%.counts: $$(call text,$$*) $(out)/settings/train | $(survey)
	$(GGS) train $< $(training) --seed $(call seed,$*) --counts $(out)/vectors/$*.counts -o $(out)/vectors/$*.bin

debiasing.hard = --roles $(out)/roles.tsv --forms base
debiasing.hsr = --alpha $(ALPHA)
$(patsubst %,$(out)/vectors/%.bin,$(call runs,hard)): $(roles)
$(patsubst %,$(out)/vectors/%.bin,$(call runs,hsr)): $(out)/settings/hsr
$(patsubst %,$(out)/vectors/%.bin,$(call runs,$(repairs))): $(out)/vectors/%.bin: \
  $(out)/vectors/$$(base).bin $(out)/settings/direction
	$(GGS) debias $< --method $(strip $(call condition,$*) $(debiasing.$(call condition,$*))) $(directing) -o $@

# One command scores all runs of a seed, since they share the base run. `needs` names what it reads.
needs = $(foreach run,$1,$(out)/vectors/$(run).bin $(call moves,$(run)) \
  $(if $(filter $(repairs),$(call condition,$(run))),,$(out)/vectors/$(run).counts)) $(survey)
of_seed = $(filter-out base-$1,$(foreach run,$(runs.scored),$(if $(filter $1,$(call seed,$(run))),$(run)))) base-$1

$(call scores,$(addsuffix -%,$(conditions))): $$(call needs,$$(call of_seed,$$*)) | $(out)/settings/report
	$(GGS) score $(directing) $(out) $(call of_seed,$*)

# Files that only patterns name, make would take for intermediate ones and delete.
$(call needs,$(runs.scored)) $(foreach run,$(call runs,$(rewrites)),$(call text,$(run))) $(results): | $(out)/settings/report

$(out)/experiment%.tsv $(out)/experiment%.svg $(out)/experiment%.pdf: \
  $(call scores,$(runs.experiment2)) $(out)/settings/compare
	$(GGS) compare $(call named,$(call files,experiment$*)) --paired $(call paired,$(runs.experiment$*)) $(comparing) \
	  $(strip $(call option,--title,$(title)) $(patsubst %,--plot $(out)/experiment$*.%,svg pdf)) \
	  -o $(out)/experiment$*.tsv

$(patsubst %.tsv,%%tsv,$(call files,evaluation)): $(call needs,$(runs.evaluation)) $(out)/settings/eval
	$(GGS) score $(strip $(directing) $(call option,--data,$(DATA))) $(out) $(runs.evaluation) --evaluate

$(out)/evaluation.tsv: $(call files,evaluation) $(out)/settings/compare
	$(GGS) tabulate $(call named,$^) -o $@

$(out)/report%html $(out)/direction%tsv: $(results) $(out)/settings/report
	GGS_WARNINGS= $(GGS) report $(out) --figures $(out)/figures --checks $(out)/direction.tsv -o $(out)/report.html

# ---- Every method on any vectors (Yang and Feng 2020)

methods: $(if $(VECTORS)$(trained),$(out)/methods.tsv)
	$(if $(VECTORS)$(trained),,$(error name the vectors or a corpus: make methods VECTORS=FILE, or CORPUS=PATH))
ifneq ($(and $(filter methods,$(MAKECMDGOALS)),$(COREFERENCE),$(filter-out en,$(language))),)
  $(error COREFERENCE needs English vectors, and LANGUAGE=en)
endif

glove := $(out)/methods/glove.bin
vectors = $(if $(VECTORS),$(call argument,$(VECTORS)),$(glove))
original := $(out)/settings/vectors $(if $(VECTORS),,$(glove))
repairing = $(if $(filter hard,$*),--all,$(debiasing.$*) $(foreach path,$(DEFINITIONS),$(call option,--definitions,$(path))))
evaluating = $(strip --language $(language) $(methods_directing) $(call option,--data,$(DATA)) \
  $(if $(COREFERENCE),$(call option,--train,$(COREFERENCE)) --seeds $(SEEDS)) --plot $(@:.tsv=.svg))

$(out)/settings/vectors $(out)/settings/glove: | $(out)/methods/.
$(out)/methods/.:
	@mkdir -p $@

$(glove) $(out)/methods/gn-glove.bin: $(out)/methods/%.bin: $(out)/text/base.txt $(out)/settings/train $(out)/settings/glove
	$(GGS) train $< $(subst --model $(MODEL) ,,$(training)) --model $* --language $(language) -o $@

$(out)/methods/hsr.bin: $(out)/settings/hsr
$(patsubst %,$(out)/methods/%.bin,$(filter-out hard,$(repairs))): $(out)/settings/definitions
$(repairs:%=$(out)/methods/%.bin): $(out)/methods/%.bin: $(original)
	$(GGS) debias $(vectors) --method $(strip $* $(repairing) $(methods_directing)) --language $(language) -o $@

$(compared:%=$(out)/methods/%.tsv): $(addprefix $(out)/settings/,vectors eval coreference)
$(out)/methods/original.tsv: $(original)
	$(GGS) eval all $(vectors) $(evaluating) -o $@

$(repairs:%=$(out)/methods/%.tsv): %.tsv: %.bin
	$(GGS) eval all $< --original $(vectors) $(evaluating) -o $@

# GN-GloVe is set against the GloVe of its own corpus. Against other vectors, the corpus would pass for the method.
$(out)/methods/glove.tsv $(out)/methods/gn-glove.tsv: %.tsv: %.bin $(glove)
	$(GGS) eval all $< --original $(glove) $(evaluating) -o $@

$(out)/methods.tsv: $(compared:%=$(out)/methods/%.tsv) $(out)/settings/methods
	$(GGS) tabulate $(foreach name,$(compared),$(name)=$(out)/methods/$(name).tsv) -o $@

# ---- Job postings

# A folder comes back as a folder. The postings of an archive come out as plain text.
is_folder := $(if $(POSTINGS),$(call exists,$(POSTINGS)/.))
inclusive := $(out)/inclusive-$(call plain,$(call file_name,$(POSTINGS)))
inclusive := $(inclusive)$(if $(filter %.zip %.tgz %.tar %.tar.gz %.tar.bz2 %.tar.xz,$(inclusive)),.txt)
postings: $(if $(POSTINGS),$(out)/findings.tsv $(out)/audit.tsv $(out)/audit.html $(inclusive))
	$(if $(POSTINGS),,$(error name the file: make postings POSTINGS=FILE))

is_document := $(filter $(addprefix %.,docx md markdown html htm xml),$(inclusive))
# Documents have no fields, so the default ones are left out where $1 is set.
fields = $(call option,--title-field,$(call unless_default,TITLE_FIELD,$1)) $(call option,--field,$(call unless_default,FIELD,$1))
batch = $(call argument,$(POSTINGS)) $(strip $(call fields,$1) $(call option,--config,$(HOUSE_STYLE)) $(styling) $(READ_FLAGS))
checking = $(call batch,$(is_document)$(is_folder))

# Status 3 says that there are findings.
$(out)/findings.tsv: $(out)/settings/postings
	$(GGS) fetch model
	$(GGS) check $(checking) -o $@ || test $$? = 3

# These wait for the model. A pattern, since that is how make is told that one command writes two files.
$(out)/audit%tsv $(out)/audit%html: $(out)/settings/postings | $(out)/findings.tsv
	$(GGS) audit $(checking) $(AUDIT_FLAGS) --html $(out)/audit.html -o $(out)/audit.tsv

changes := $(out)/changes.tsv
$(inclusive): $(out)/settings/postings | $(out)/findings.tsv
	@test ! -f $(changes) || test "$$($(sha256) < $(changes))" = "$$(cat $(out)/settings/changes 2>/dev/null)" || \
	  { cp $(changes) $(out)/changes-edited.tsv && echo "The old $(changes) is kept as $(out)/changes-edited.tsv."; }
	$(if $(is_folder),@rm -rf $@)
	$(GGS) rewrite $(call batch,$(is_document)) --mode inclusive --changes $(changes) $(if $(is_folder),--output-dir,-o) $@
	@$(sha256) < $(changes) > $(out)/settings/changes

# ---- Tidying up. OUT may be any folder of the user's, so only what is made above goes.

steps := direction experiment1 experiment1-controlled experiment2 experiment2-nouns nouns nouns-controlled evaluation
made := settings/roles.* settings/changes settings/checked $(foreach step,fetch read extract-roles survey rewrite train debias score compare tabulate,warnings/$(step)-*) \
  roles.tsv words.tsv other-nouns.tsv cues.tsv report.html direction.tsv text/corpus.txt text/background.txt \
  evaluation.tsv methods.tsv findings.tsv audit.tsv audit.html changes.tsv \
  $(foreach name,experiment1 experiment1-controlled experiment2 frequency things tradeoff,\
    $(foreach format,tsv svg pdf,$(name).$(format) figures/$(name).$(format))) \
  methods/glove.* methods/gn-glove.* \
  $(foreach name,original $(known),text/$(name).txt text/$(name).tokens methods/$(name).* \
    $(foreach folder,text vectors $(steps),$(folder)/$(name)-[0-9]*))

clean::
	@rm -f$(if $(is_folder),r) $(inclusive)
	@rm -f $(settings) $(addprefix $(out)/,$(made))
	@rmdir $(addprefix $(out)/,settings warnings text vectors figures methods $(steps)) $(out) 2>/dev/null || true

help:
	@sed -n 's/^## //p' $(MAKEFILE_LIST)
