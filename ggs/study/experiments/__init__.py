"""The study's experiments: a file each, and a line in `EXPERIMENTS`."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ggs.io.tables import Table
from ggs.study.folder import Study
from ggs.study.report.section import Section
from ggs.study.runs import StudyRun
from ggs.support.registry import Registry

# In the order of the report.
EXPERIMENTS: "Registry[Experiment]" = Registry(
    "experiment",
    __name__,
    {
        "stereotype": "stereotype:EXPERIMENT",
        "experiment1": "roles:EXPERIMENT",
        "experiment2": "analogies:EXPERIMENT",
    },
)


class Experiment(NamedTuple):
    """`score` gives a run's table, which goes to NAME/RUN.tsv. `report` reads those of all runs."""

    score: Callable[[StudyRun], Table]
    report: Callable[[Study], Section]
    controls: Mapping[str, Callable[[StudyRun], Table]] = {}  # further tables of a run, by their folder
    leaves_out: tuple[str, ...] = ()  # conditions
    in_paper: bool = False  # whether `make paper` runs it, which it does without the controls
    compared: tuple[str, ...] = ()  # the folders that `ggs compare` sums up; NAME's tests are planned ones
    tables: tuple[str, ...] = ()  # the names of its section's tables, for make to keep up to date
    figures: tuple[str, ...] = ()  # and of its figures, for `make clean`
