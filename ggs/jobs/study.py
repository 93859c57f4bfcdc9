"""`ggs survey`, `score` and `report`: the steps that make runs in a study's folder."""

import logging
from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path

from ggs.fetch.resources import cached_benchmarks
from ggs.io.endings import PAGE_ENDINGS
from ggs.io.guard import PartlyRead, open_outputs
from ggs.measure.finder import find_data
from ggs.study.folder import open_study
from ggs.study.report import draw_figures, report_page, save_figures, summary
from ggs.study.results import read_results
from ggs.study.runs import open_runs, recipe_of
from ggs.study.scoring import evaluate_run, score_run
from ggs.study.survey import survey as survey_study
from ggs.support.errors import UsageError

log = logging.getLogger(__name__)

# What a study's folder holds for its later steps.
_OF_STUDY = (
    *("roles*.tsv", "words.tsv", "other-nouns.tsv", "cues.tsv", "evaluation*.tsv", "experiment*.tsv"),
    *("settings/*", "warnings/*", "text/*", "vectors/*", "direction/*", "nouns*/*"),
)


def survey(folder: str, *, direction: str | None, pairs: str | None) -> None:
    with open_outputs([folder], pairs):
        survey_study(open_study(folder), recipe_of(direction, pairs))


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
        for run in open_runs(open_study(folder), runs, recipe_of(direction, pairs)):
            if evaluate:
                evaluate_run(run, benchmarks)
            else:
                score_run(run)


def report(folder: str, *, figures: str | None, checks: str | None, output: str | None) -> None:
    with open_outputs([PartlyRead(folder, _is_of_study)]) as outputs:
        out = outputs.open("-o", output, "a web page", PAGE_ENDINGS)
        write_checks = None if checks is None else outputs.table(checks, "--checks")
        results = read_results(open_study(folder))
        drawn = draw_figures(results, ["svg", "pdf"] if figures else ["svg"])
        out.write(report_page(results, drawn))
        if figures:
            save_figures(results, drawn, figures)
        if write_checks:
            write_checks(results.checks.table())
    log.info("%s", summary(results) + "\n" * bool(results.warnings))
    for warning in results.warnings:
        log.warning("%s", warning)


def _is_of_study(folder: Path, file: Path) -> bool:
    return any(fnmatch(file.relative_to(folder).as_posix(), pattern) for pattern in _OF_STUDY)
