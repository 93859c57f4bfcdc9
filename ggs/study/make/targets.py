"""The Makefile's targets. Those besides the study are here in whole: methods, postings and clean."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from ggs.formats import FORMATS
from ggs.formats.base.format import MarkupFormat
from ggs.io.output import format_suffix, open_output
from ggs.study.experiments import EXPERIMENTS
from ggs.study.make import study
from ggs.study.make.ending import SUMMARY, inclusive_name, messages_folder
from ggs.study.make.rules import Rules, checksum, ggs, literal, quote
from ggs.study.migration import OLD_SETTINGS
from ggs.study.plan import CONDITIONS, REPAIRS, Settings
from ggs.support.errors import GgsError

HouseFiles = Callable[[str], list[str]]  # a house style, and the files that it names

# The files that people edit, and the copies by which that is noticed.
_CHANGES, _REWRITTEN = "settings/changes.made", "settings/inclusive.made"
# What `make clean` removes, besides the files of conditions and experiments.
_MADE = """plan.json roles.tsv report.html direction.tsv evaluation.tsv text/corpus.txt text/background.txt
    methods.tsv findings.tsv audit.tsv audit.html changes.tsv"""
_SETTINGS = """read background extract rewrite train direction compare report hsr eval checked roles.*
    vectors definitions coreference methods glove postings changes changes.made"""
_COMMANDS = "fetch read extract-roles survey rewrite train debias score compare tabulate eval check audit"

# Under `make -n` a step's line becomes a comment. Neither that nor `make -q` has an ending.
_HEAD = r"""GGS ?= ggs
is_dry := $(findstring n,$(firstword -$(MAKEFLAGS)))$(findstring q,$(firstword -$(MAKEFLAGS)))
comment := \#
say := $(if $(is_dry),$(comment),echo)"""


def makefile(rules: Rules, goals: Sequence[str]) -> str:
    """Their text. Nothing is written: if a setting has changed, a rule runs `save_settings`."""
    given, head = rules.settings.given, [_HEAD]
    changed = rules.paths(rules.stored if "clean" in goals else rules.changed())
    if changed or not all(map(Path.is_dir, rules.folders)):
        words = [goal for goal in goals if goal != "clean"] + list(map("=".join, given.items()))
        head += ["save := save-settings", f".PHONY: $(save) {changed}", f"{changed}: $(save)" * bool(changed)]
        head += ["$(save):", "\tGGS_WARNINGS= " + ggs("plan --save --", *map(quote, words))]
    quiet = ["", "ifneq ($(V),1)", f".SILENT: save-settings {rules.paths(rules.targets)}", "endif"]
    return "\n".join([*head, *rules.lines, *quiet, ""])


def save_settings(rules: Rules) -> None:
    for folder in rules.folders:
        folder.mkdir(parents=True, exist_ok=True)
    for name in rules.changed():
        with open_output(rules / name) as out:
            out.write(os.fsencode(rules.stored[name]) + b"\n")
    if "plan.json" in rules.stored:
        Path(rules / OLD_SETTINGS).unlink(missing_ok=True)


def rules_for(given: Mapping[str, str], goals: Sequence[str], house_files: HouseFiles) -> Rules:
    rules = Rules(Settings(given, "paper" in goals))
    if list(goals) != ["clean"]:
        rules.settings.check()
    for goal in dict.fromkeys(map(rules.settings.target_of, goals or ["all"])):
        start = len(rules.targets)
        if goal == "postings":
            _postings(rules, house_files)
        else:
            {"methods": _methods, "clean": _clean}.get(goal, study.study_rules)(rules)
        if goal != "clean":  # each file is named, since make would delete those that only a pattern knows
            _goal_rule(rules, goal, rules.targets[start:])
    return rules


def _goal_rule(rules: Rules, goal: str, files: list[str]) -> None:
    """Its steps leave their messages in a folder, for the report or the ending to give each once."""
    rules.logs.append(messages_folder(goal))
    postings = quote(f"POSTINGS={rules.settings['POSTINGS']}") * (goal == "postings")
    finish = ggs("plan --finish --", goal, f"OUT={rules.settings.out}", postings)
    rules.lines += ["", f"{goal}: export GGS_WARNINGS = {rules / messages_folder(goal)}"]
    rules.lines += [
        f"{goal}: {rules.paths(files)}",
        "ifeq ($(is_dry),)",
        f"\t@GGS_WARNINGS= {finish}",
        "endif",
    ]


def _methods(rules: Rules) -> None:
    """Every method on any vectors (Yang and Feng 2020). Without VECTORS, the corpus's GloVe is repaired."""
    settings, glove = rules.settings, "methods/glove.bin"
    if not (settings["VECTORS"] or "CORPUS" in settings.given):
        raise GgsError("name the vectors or a corpus: make methods VECTORS=FILE, or CORPUS=PATH.")
    if settings["COREFERENCE"] and settings["LANGUAGE"] != "en":
        raise GgsError("COREFERENCE needs English vectors, and LANGUAGE=en.")
    language = f"--language {settings['LANGUAGE']}"
    direction = study.direction_options(rules) * settings.names_direction  # else the commands choose
    chosen = [settings["DIRECTION"], rules.checksum("PAIRS")] if direction else ["default"]
    original = [rules.setting("vectors", rules.checksum("VECTORS"), settings["LANGUAGE"], *chosen)]
    vectors = rules.argument("VECTORS") if settings["VECTORS"] else rules / glove
    original += [glove] * (not settings["VECTORS"])
    resolver = [rules.checksum("COREFERENCE"), settings["SEEDS"]] * bool(settings["COREFERENCE"])
    evaluating = [original[0], study.benchmarks_setting(rules), rules.setting("coreference", *resolver)]
    tables, data = {}, rules.option("--data", "DATA")
    train = f"{rules.option('--train', 'COREFERENCE')} --seeds {settings['SEEDS']}" * bool(resolver)

    def evaluate(name: str, needs: list[str], inputs: str) -> None:
        tables[name], plot = f"methods/{name}.tsv", rules / f"methods/{name}.svg"
        command = ggs("eval all", inputs, language, direction, data, train, "--plot", plot, "-o $@")
        rules.add([tables[name]], needs + evaluating, command, say=f"Evaluating {name}")

    evaluate("original", original, vectors)
    defining = [*original, rules.setting("definitions", *map(checksum, settings.definitions()))]
    definitions = [f"--definitions {quote(path)}" for path in settings.definitions()]
    for name in REPAIRS:
        needs, options = (original, ["--all"]) if name == "hard" else (defining, definitions)
        if name == "hsr":
            needs, options = [*needs, study.alpha_setting(rules)], ["--alpha", settings["ALPHA"], *options]
        command = ggs("debias", vectors, "--method", name, *options, direction, language, "-o $@")
        rules.add([f"methods/{name}.bin"], needs, command, say=f"Repairing with {name}")
        evaluate(name, [f"methods/{name}.bin"], f"$< --original {vectors}")
    if "CORPUS" in settings.given:
        study.text_rules(rules)
        needs = ["text/base.txt", study.training_setting(rules), rules.setting("glove", settings["LANGUAGE"])]
        for name in "glove", "gn-glove":
            command = ggs("train $<", literal(settings.training(False)), "--model", name, language, "-o $@")
            rules.add([f"methods/{name}.bin"], needs, command, say=f"Training {name}")
            if name == "gn-glove" or settings["VECTORS"]:
                # Against other vectors than its own corpus's GloVe, the corpus would pass for the method.
                evaluate(name, [f"methods/{name}.bin", glove], f"$< --original {rules / glove}")
    command = ggs("tabulate", *(f"{name}={rules / table}" for name, table in tables.items()), "-o $@")
    rules.add(["methods.tsv"], [*tables.values(), rules.setting("methods", *tables)], command)


def _postings(rules: Rules, house_files: HouseFiles) -> None:
    settings = rules.settings
    if not settings["POSTINGS"]:
        raise GgsError("name the file: make postings POSTINGS=FILE.")
    inclusive, is_folder = inclusive_name(settings), Path(settings.path("POSTINGS")).is_dir()
    documents = (form for form in FORMATS.values() if isinstance(form, MarkupFormat))
    is_document = any(format_suffix(inclusive) in form.endings for form in documents)

    def options(has_fields: bool) -> str:
        """A default is left out where the postings have no fields, or a house style decides."""
        wanted = {"TITLE_FIELD": has_fields, "FIELD": has_fields, "STYLE": not settings["HOUSE_STYLE"]}
        names = [name for name in wanted if settings[name] and (wanted[name] or name in settings.given)]
        flags = [f"--{name.lower().replace('_', '-')} {quote(settings[name])}" for name in names]
        flags += [rules.option("--config", "HOUSE_STYLE"), literal(settings["READ_FLAGS"])]
        return " ".join(filter(None, [rules.argument("POSTINGS"), *flags]))

    checking, auditing = options(not (is_document or is_folder)), literal(settings["AUDIT_FLAGS"])
    house = map(checksum, house_files(settings.path("HOUSE_STYLE")) if settings["HOUSE_STYLE"] else [])
    needs = [rules.setting("postings", rules.checksum("POSTINGS"), *house, checking, auditing)]
    # Status 3 says that there are findings. The other two steps wait for the model.
    check = ggs("check", checking, "-o $@ || test $$? = 3")
    rules.add(["findings.tsv"], needs, ggs("fetch model >/dev/null"), check, say="Checking the postings")
    audit = ggs("audit", checking, auditing, "--html", rules / "audit.html", "-o $@")
    rules.add(["audit.tsv", "audit.html"], needs, audit, after=["findings.tsv"], say="Auditing the postings")
    changes, output = rules / "changes.tsv", "--output-dir $@" if is_folder else "-o $@"
    keep = rules.keep_edits("changes.tsv", _CHANGES), rules.keep_edits(inclusive, _REWRITTEN)
    rewrite = ggs("rewrite", options(not is_document), "--mode inclusive --changes", changes, output)
    copy = f"@cp {changes} {rules / _CHANGES} && rm -rf {rules / _REWRITTEN} && cp -R $@ {rules / _REWRITTEN}"
    recipe = *keep, "@rm -rf $@" * is_folder, rewrite, copy
    rules.add([inclusive], needs, *recipe, after=["findings.tsv"], say="Rewriting the postings")


def _clean(rules: Rules) -> None:
    """OUT may be any folder of the user's, so only what a rule makes goes, whatever its settings were."""
    inclusive, made = inclusive_name(rules.settings), [*_MADE.split(), SUMMARY, *study.SURVEY]
    folders = ["text", "vectors", "direction", "evaluation"]
    for name, experiment in EXPERIMENTS.items():
        made += experiment.tables
        folders += [name, *experiment.controls]
        made += [f"{table}.{ending}" for table in experiment.compared for ending in ("tsv", "svg", "pdf")]
    made += study.figure_files()
    made += [f"settings/{name}" for name in _SETTINGS.split()]
    logs = list(map(messages_folder, ("methods", "postings", "all")))
    made += [f"{folder}/{command}-*" for folder in logs for command in _COMMANDS.split()]
    made += [f"methods/{name}.*" for name in ("original", "glove", "gn-glove", *REPAIRS)]
    for name in CONDITIONS:
        made += [f"text/{name}.txt", f"text/{name}.tokens", *(f"{one}/{name}-[0-9]*" for one in folders)]
    folders += ["settings", *logs, "figures", "methods", ""]
    edited = {"roles.tsv": study.FOUND, "changes.tsv": _CHANGES, inclusive: _REWRITTEN}
    rules.lines += ["", "clean::", *(f"\t{rules.keep_edits(*files)}" for files in edited.items())]
    rules.lines += [f"\t@rm -rf {rules.paths([inclusive, _REWRITTEN])}", f"\t@rm -f {rules.paths(made)}"]
    rules.lines += [f"\t@rmdir {rules.paths(folders)} 2>/dev/null || true"]
