"""`make` and `make paper`: from the corpus to the report."""

from collections.abc import Callable
from pathlib import Path

from ggs.fetch.catalogue import cache_folder
from ggs.io.tables import Table
from ggs.study.experiments import EXPERIMENTS
from ggs.study.make.ending import SUMMARY
from ggs.study.make.rules import Rules, checksum, ggs, literal, quote
from ggs.study.plan import BASE, CONDITIONS, REPAIRS, REWRITES, Plan, Settings, text_name
from ggs.study.runs import StudyRun
from ggs.support.errors import GgsError

FOUND, ROLES = "settings/roles.found", "settings/roles.used"
SURVEY = ["words.tsv", "other-nouns.tsv", "cues.tsv", "shares.tsv"]


def plan_study(settings: Settings, corpus_checksum: str) -> Plan:
    conditions, evaluated = settings.conditions()
    is_paper = settings.follows_paper
    chosen = {name: one for name, one in EXPERIMENTS.items() if one.in_paper or not is_paper}
    experiments = {name: [c for c in conditions if c not in one.leaves_out] for name, one in chosen.items()}
    if poor := [name for name, its in experiments.items() if len(its) < 2]:
        raise GgsError(
            f"CONDITIONS: {poor[0]} needs something to compare with base. Add affix, token or hsr."
        )
    sizes = [len(experiments[name]) for name, one in chosen.items() if name in one.compared]
    return Plan(
        variables=settings.of_study(),
        follows_paper=is_paper,
        seeds=int(settings["SEEDS"]),
        conditions=conditions,
        evaluated=evaluated,
        experiments=experiments,
        controls=[] if is_paper else [name for one in chosen.values() for name in one.controls],
        # Two genders, by each condition against base. The paper tests every pair.
        tests=sum((size - 1) * (size if is_paper else 2) for size in sizes),
        like_with_like=not is_paper,
        same_words=not is_paper and not any(CONDITIONS[name].evens_out for name in conditions),
        reading=settings.reading("CORPUS"),
        training=settings.training(),
        corpus_checksum=corpus_checksum,
    )


def study_rules(rules: Rules) -> None:
    settings, out = rules.settings, str(rules.settings.out)
    plan = plan_study(settings, text_rules(rules))
    rules.stored["plan.json"] = plan.as_json()
    # The matrices are small, and more threads would only get in the way of -j.
    rules.lines += ["", "all paper: export OPENBLAS_NUM_THREADS ?= 1"]
    _roles_rules(rules)
    direction, paper = direction_options(rules), "paper" * plan.follows_paper
    fitting = rules.setting("direction", settings["DIRECTION"], rules.checksum("PAIRS"), paper)
    needs = ["text/base.txt", ROLES, fitting, training_setting(rules)]
    rules.add(SURVEY, needs, ggs("survey", direction, out), say="Counting the role nouns")

    scores: list[str] = []
    inputs: dict[tuple[str, int], list[str]] = {}
    for seed in range(1, plan.seeds + 1):
        names = plan.runs(seed)
        inputs |= {(name, seed): _run_rules(rules, name, seed) for name in names}
        # One command scores all runs of a seed, since they share the base run.
        tables = [f"{table}/{name}-{seed}.tsv" for name in names for table in scorers(plan, name)]
        runs = [f"{name}-{seed}" for name in (*sorted(names[1:]), BASE)]
        needs = [file for name in names for file in inputs[name, seed]]
        rules.add(tables, needs + SURVEY, ggs("score", direction, out, *runs), say=f"Scoring seed {seed}")
        scores += tables

    every = [f"{name}-{seed}" for name in plan.conditions for seed in range(1, plan.seeds + 1)]
    comparing = rules.setting("compare", *every, *(f"{name}-1" for name in plan.evaluated))
    start = len(rules.targets)
    if runs := [f"{name}-1" for name in plan.evaluated]:
        tables = [f"evaluation/{run}.tsv" for run in runs]
        needs = [file for name in plan.evaluated for file in inputs[name, 1]] + SURVEY
        evaluate = ggs("score", direction, rules.option("--data", "DATA"), out, *runs, "--evaluate")
        rules.add(tables, [*needs, benchmarks_setting(rules)], evaluate, say="Measuring the quality")
        named = [f"{name}={rules / table}" for name, table in zip(plan.evaluated, tables, strict=True)]
        rules.add(["evaluation.tsv"], [*tables, comparing], ggs("tabulate", *named, "-o $@"))
    for name, conditions in plan.experiments.items():
        for table in EXPERIMENTS[name].compared:
            if table in scorers(plan, BASE):
                _comparison_rule(rules, plan, table, conditions, [*scores, comparing])

    results = ["report.html", SUMMARY, "direction.tsv"]
    results += [table for name in plan.experiments for table in EXPERIMENTS[name].tables]
    outputs = "--figures", rules / "figures", "--tables", out, "--summary", rules / SUMMARY, "-o $@"
    needs = [*scores, *rules.targets[start:], "plan.json"]
    # Which figures there are depends on the results, so none may stay from earlier ones.
    stale = f"@rm -f {rules.paths(figure_files())}"
    rules.add(
        results, needs, stale, f"GGS_WARNINGS= {ggs('report -q', out, *outputs)}", say="Writing the report"
    )
    if not settings.names_direction:
        verdict = ggs("report", out, "--verdict")
        rules.add(["settings/checked"], ["direction.tsv"], f"@GGS_WARNINGS= {verdict} && touch $@")


def figure_files() -> list[str]:
    names = ["tradeoff", *(name for experiment in EXPERIMENTS.values() for name in experiment.figures)]
    return [f"figures/{name}.{ending}" for name in names for ending in ("tsv", "svg", "pdf")]


def scorers(plan: Plan, condition: str) -> dict[str, Callable[[StudyRun], Table]]:
    """What gives each of a run's tables, by its folder."""
    found: dict[str, Callable[[StudyRun], Table]] = {}
    for name in plan.experiments:
        if condition not in (experiment := EXPERIMENTS[name]).leaves_out:
            found[name] = experiment.score
            found |= {table: score for table, score in experiment.controls.items() if table in plan.controls}
    return found | {"direction": StudyRun.direction_table}


def text_rules(rules: Rules) -> str:
    """For text/base.txt. Gives the corpus's checksum."""
    settings = rules.settings

    def read(variable: str, target: str, setting: str, *more: str) -> str:
        name, flags = settings.fetched(variable), settings.reading(variable)
        digest = "" if name else rules.checksum(variable)
        command = ggs("read", '"$$corpus"' if name else rules.argument(variable), literal(flags), "-o $@")
        needs = [rules.setting(setting, Path(settings[variable]).name, digest, flags, *more)]
        command = f"corpus=$$({ggs('fetch', name)}) && {command}" if name else command
        rules.add([target], needs, command, say=f"Reading the {variable.lower()}")
        if name == "sample":  # in a checkout, the files that compose it may change
            rules.lines.append(f"{rules / target}: $(SAMPLE_SOURCES)")
        return digest

    if not settings["BACKGROUND"]:
        return read("CORPUS", "text/base.txt", "read")
    digest = read("CORPUS", "text/corpus.txt", "read", "with a background")
    read("BACKGROUND", "text/background.txt", "background")
    parts = ["text/corpus.txt", "text/background.txt"]
    rules.add(["text/base.txt"], parts, f"cat {rules.paths(parts)} > $@")
    return digest


def direction_options(rules: Rules) -> str:
    return f"--direction {rules.settings['DIRECTION']} {rules.option('--pairs', 'PAIRS')}".strip()


def training_setting(rules: Rules) -> str:
    return rules.setting("train", rules.settings.training())


def alpha_setting(rules: Rules) -> str:
    return rules.setting("hsr", rules.settings["ALPHA"])


def benchmarks_setting(rules: Rules) -> str:
    """Without DATA, `ggs eval` takes the benchmarks that `ggs fetch` has cached."""
    data, cached = rules.settings.path("DATA"), [cache_folder() / "german", cache_folder() / "english"]
    return rules.setting("eval", *map(checksum, [Path(data)] if data else cached))


def _roles_rules(rules: Rules) -> None:
    is_paper = rules.settings.follows_paper
    method = "--method paper" * is_paper
    rules.add(
        ["roles.tsv"],
        ["text/base.txt", rules.setting("extract", method, rules.checksum("EXCLUDE"))],
        rules.keep_edits("roles.tsv", FOUND),
        ggs("fetch model >/dev/null") * is_paper,
        ggs("extract-roles $< $(jobs)", method, rules.option("--exclude", "EXCLUDE"), "-o $@"),
        f"@cp $@ {rules / FOUND}",
        say="Finding the role nouns",
    )
    # Steps need this copy, so that they also notice an older roles file that was moved back into place.
    rules.add([ROLES], ["roles.tsv"], "@cp $< $@")
    if checksum(rules / "roles.tsv") != checksum(rules / ROLES):
        rules.lines.append(f".PHONY: {rules / ROLES}")


def _run_rules(rules: Rules, name: str, seed: int) -> list[str]:
    """For a run's vectors. Gives the files that scoring it reads."""
    settings, roles = rules.settings, f"--roles {rules / 'roles.tsv'}"
    vectors, counts = (f"vectors/{name}-{seed}.{ending}" for ending in ("bin", "counts"))
    if name in REPAIRS:
        needs, options = [f"vectors/{BASE}-{seed}.bin", "settings/direction"], ""
        if name == "hard":
            needs, options = [*needs, ROLES], f"{roles} --forms base"
        elif name == "hsr":
            needs, options = [*needs, alpha_setting(rules)], f"--alpha {settings['ALPHA']}"
        command = ggs("debias $< --method", name, options, direction_options(rules), "-o $@")
        rules.add([vectors], needs, command, say=f"Repairing seed {seed} with {name}")
        return [vectors]
    text = text_name(name, seed)
    tokens = text.removesuffix("txt") + "tokens"
    if name in REWRITES:
        paper, lots = "--paper" * settings.follows_paper, f"--seed {seed}" * CONDITIONS[name].draws_lots
        command = ggs("rewrite $< --mode", name, lots, paper, roles, "--tokens", rules / tokens, "-o $@")
        needs = ["text/base.txt", ROLES, rules.setting("rewrite", paper)]
        rules.add([text, tokens], needs, command, say=f"Rewriting the corpus: {Path(text).stem}")
    outputs = f"--seed {seed} --counts {rules / counts} -o $@"
    # No run trains before the survey has found that the corpus can carry the study.
    train = ggs("train $<", literal(settings.training()), outputs)
    rules.add(
        [vectors, counts],
        [text, "settings/train"],
        train,
        after=SURVEY,
        say=f"Training {name} with seed {seed}",
    )
    return [vectors, counts] + [tokens] * (name in REWRITES)


def _comparison_rule(rules: Rules, plan: Plan, table: str, conditions: list[str], needs: list[str]) -> None:
    seeds, made = range(1, plan.seeds + 1), [f"{table}.{ending}" for ending in ("tsv", "svg", "pdf")]
    command = ggs(
        "compare",
        *(f"{name}={rules / table}/{name}-{seed}.tsv" for name in conditions for seed in seeds),
        "--paired " + ",".join(sorted(name for name in conditions if name not in REWRITES)),
        "--same-words" if plan.same_words else "--words-of base",
        "--planned base" * plan.like_with_like,
        f"--tests {plan.tests}",
        f"--title {quote('Synthetic sample corpus')}" * (rules.settings.fetched("CORPUS") == "sample"),
        *(f"--plot {rules / plot}" for plot in made[1:]),
        "-o $@",
    )
    rules.add(made, needs, command, say=f"Comparing the conditions: {table}")
