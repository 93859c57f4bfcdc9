"""`ggs init`, `plan`, `survey`, `score` and `report`: the commands of a study's folder."""

import logging
from collections.abc import Sequence
from fnmatch import fnmatch
from importlib.resources import files
from pathlib import Path

from ggs.corpus.wordlists import read_pairs
from ggs.fetch.resources import cached_benchmarks
from ggs.io.guard import PartlyRead, open_outputs
from ggs.io.output import PAGE_ENDINGS, open_output
from ggs.io.tables import save_table
from ggs.measure.direction.fit import Recipe
from ggs.measure.finder import find_data
from ggs.study.experiments import EXPERIMENTS
from ggs.study.folder import open_study
from ggs.study.make.ending import ending
from ggs.study.make.study import scorers
from ggs.study.make.targets import makefile, rules_for, save_settings
from ggs.study.plan import Settings
from ggs.study.report.controls import direction_verdict
from ggs.study.report.page import Report
from ggs.study.runs import open_runs
from ggs.study.survey import survey_corpus
from ggs.support.errors import GgsError, UsageError

log = logging.getLogger(__name__)

# What a study's folder holds for its later steps.
_OF_STUDY = (
    *("plan.json", "roles*.tsv", "words.tsv", "other-nouns.tsv", "cues.tsv", "shares.tsv", "evaluation.tsv"),
    *("experiment*.tsv", "settings/*", "warnings/*", "text/*", "vectors/*", "*/*-[0-9]*.tsv"),
)


def init(folder: str, *, force: bool) -> None:
    """A Makefile that differs may hold the user's edits, so it stays."""
    text, path = files("ggs.corpora").joinpath("study.mk").read_bytes(), Path(folder, "Makefile")
    if path.exists() and not force and path.read_bytes() != text:
        raise GgsError(f"{path} exists already. Choose another folder, or replace it with --force.")
    path.parent.mkdir(parents=True, exist_ok=True)
    with open_output(path) as out:
        out.write(text)
    log.info("Wrote %s. Run make in that folder, or make help.", path)


def plan(arguments: Sequence[str], *, save: bool, finish: bool) -> str:
    """The rules for make's own `arguments`; nothing if the settings are to be saved."""
    given = dict(argument.split("=", 1) for argument in arguments if "=" in argument)
    goals = [argument for argument in arguments if "=" not in argument]
    if finish:
        return "".join(ending(Settings(given), goal) for goal in goals or ["all"])
    rules = rules_for(given, goals, _house_files)
    if save:
        save_settings(rules)
    return "" if save else makefile(rules, goals)


def _house_files(path: str) -> list[str]:
    from ggs.jobs.house_style import HouseOptions

    options = HouseOptions({"config": path, "glossary": None, "words": None, "decisions": None})
    return [str(file) for file in options.files if file]


def survey(folder: str, *, direction: str | None, pairs: str | None) -> None:
    with open_outputs([folder], pairs):
        survey_corpus(open_study(folder), _recipe(direction, pairs))


def score(
    folder: str,
    runs: Sequence[str],
    *,
    direction: str | None,
    pairs: str | None,
    evaluate: bool,
    data: str | None,
) -> None:
    if data and not evaluate:
        raise UsageError("--data is for --evaluate.")
    with open_outputs([folder], pairs, data):
        benchmarks = find_data([data] if data else cached_benchmarks("de")) if evaluate else []
        for run in open_runs(open_study(folder), runs, _recipe(direction, pairs)):
            if evaluate:
                save_table(run.evaluation(benchmarks), run.file("evaluation"))
            else:
                for table, scorer in scorers(run.study.plan, run.condition).items():
                    save_table(scorer(run), run.file(table))


def _recipe(direction: str | None, pairs: str | None) -> Recipe:
    """The method is always named, since a study judges its direction itself, over all seeds."""
    return Recipe(direction or ("paper" if pairs else "balanced"), read_pairs(pairs) if pairs else None)


def report(
    folder: str,
    *,
    figures: str | None,
    tables: str | None,
    checks: str | None,
    summary: str | None,
    output: str | None,
) -> None:
    if "" in (figures, tables):
        raise UsageError("--figures or --tables has an empty name. Name a folder.")
    with open_outputs([PartlyRead(folder, _is_of_study)]) as outputs:
        out = outputs.open("-o", output, "a web page", PAGE_ENDINGS)
        write_checks = None if checks is None else outputs.table(checks, "--checks")
        out_summary = outputs.open("--summary", summary, "a summary") if summary else None
        for place in filter(None, [figures, tables]):
            outputs.make_folder(Path(place))
        study = open_study(folder)
        done = Report(study, {name: EXPERIMENTS[name].report(study) for name in study.plan.experiments})
        drawn = done.draw(["svg", "pdf"] if figures else ["svg"])
        out.write(done.page(drawn))
        if write_checks:
            write_checks(done.checks.table())
        if figures:
            for name, content in drawn.items():
                outputs.open("--figures", Path(figures, name), "a figure").write(content)
        for name, table in done.tables.items():
            option, into = ("--figures", figures) if name.startswith("figures/") else ("--tables", tables)
            if into:
                outputs.table(Path(into, Path(name).name), option)(table())
        if out_summary:
            out_summary.write(f"{done.summary()}\n".encode(errors="replace"))
    if not summary:
        _tell(done)


def _tell(done: Report) -> None:
    log.info("%s", done.summary() + "\n" * bool(done.messages.warnings))
    for warning in done.messages.warnings:
        log.warning("%s", warning)


def require_check(folder: str, **outputs: str | None) -> None:
    """`ggs report --verdict`."""
    if any(outputs.values()):
        raise UsageError("--verdict writes nothing. Give it alone.")
    if (checks := open_study(folder).checks()).verdict == "failed":
        raise GgsError(
            f"{direction_verdict(checks)}, so the report in {folder} has no finding about gender. "
            f"Add text with BACKGROUND=CORPUS, or accept the result with DIRECTION={checks.method}."
        )


def _is_of_study(folder: Path, file: Path) -> bool:
    return any(fnmatch(file.relative_to(folder).as_posix(), pattern) for pattern in _OF_STUDY)
