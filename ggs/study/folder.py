"""A study's folder, as corpora/study.mk fills it."""

import hashlib
import shlex
from dataclasses import dataclass
from functools import partial
from math import nan
from pathlib import Path
from typing import NamedTuple, get_type_hints

import numpy as np

from ggs.errors import GgsError
from ggs.files import BUFFER_SIZE, StrPath
from ggs.study.comparison import Comparison
from ggs.study.scores import Conditions, read_conditions, scores_beside_first, shared_words, with_words_of
from ggs.tables import Row, read_table

BASE = "base"
_START_OF_SAMPLE = b"Dieser Text ist synthetisch"


class Experiment(NamedTuple):
    """The table of `ggs compare`, and the scores that it was made from."""

    comparisons: list[Comparison]
    conditions: Conditions

    def against_base(self) -> list[Comparison]:
        """Each condition's rows, the two genders together."""
        rows = [row for row in self.comparisons if row.first == BASE]
        return sorted(rows, key=lambda row: list(self.conditions).index(row.second))

    def medians(self, name: str, gender: str) -> list[float]:
        """Each run's median RIPA, over the words that base has too."""
        scores = scores_beside_first(self.conditions, name, gender)
        return [float(np.median(run)) if run.size else nan for run in scores]

    def mean_count(self, name: str, gender: str, column: str) -> float:
        """How many `nouns` or `roles` there are among an analogy's answers."""
        counts = scores_beside_first(self.conditions, name, gender, column)
        return float(counts.mean()) if counts.size else nan

    def genders(self) -> list[str]:
        return [gender for gender in ("male", "female") if shared_words(self.conditions[BASE], gender)]


class Text(NamedTuple):
    """The corpus as `ggs read` gave it."""

    words: int
    size: int
    sha256: str


@dataclass(frozen=True)
class Study:
    """The folder may still hold files of other seeds and conditions; `settings` says which count.

    Its upper-case keys are the variables given to make, its lower-case keys what make worked out from them.
    """

    folder: Path
    settings: dict[str, str]

    @property
    def seeds(self) -> range:
        return range(1, int(self.settings["SEEDS"]) + 1)

    @property
    def tests(self) -> int:
        return int(self.settings["tests"])

    @property
    def follows_paper(self) -> bool:
        """`make paper` runs no controls."""
        return "paper" in self.settings

    @property
    def synthetic(self) -> bool:
        """The sample is known by its first line, so a copy under another name is too."""
        with self.text_file(BASE).open("rb") as stream:
            return stream.read(len(_START_OF_SAMPLE)) == _START_OF_SAMPLE

    @property
    def command(self) -> str:
        variables = [
            f"{name}={shlex.quote(value)}" for name, value in self.settings.items() if name.isupper()
        ]
        return " ".join(["make paper" if self.follows_paper else "make", *variables])

    def run_files(self, step: str, condition: str) -> list[Path]:
        return [self.folder / step / f"{condition}-{seed}.tsv" for seed in self.seeds]

    def experiment(self, step: str) -> Experiment:
        path = self.folder / f"{step}.tsv"
        rows = [_comparison(row) for row in read_table(path, Comparison._fields[:9])]
        names = dict.fromkeys(name for row in rows for name in (row.first, row.second))
        if BASE not in names or any(row.seeds_first != len(self.seeds) for row in rows):
            raise GgsError(f"{path} is not of this study's settings. Run make again to finish the study.")
        files = [(name, file) for name in names for file in self.run_files(step, name)]
        return Experiment(rows, with_words_of(read_conditions(files), BASE))

    def text_file(self, condition: str) -> Path:
        """The text of a condition's first seed."""
        return self.folder / "text" / ("balance-1.txt" if condition == "balance" else f"{condition}.txt")

    def text(self) -> Text:
        digest, words, size, in_word = hashlib.sha256(), 0, 0, False
        with self.text_file(BASE).open("rb") as stream:
            for block in iter(partial(stream.read, BUFFER_SIZE), b""):
                digest.update(block)
                size += len(block)
                words += len(block.split()) - (in_word and not block[:1].isspace())
                in_word = not block[-1:].isspace()
        return Text(words, size, digest.hexdigest())

    def roles_were_edited(self) -> bool:
        return (self.folder / "roles.tsv").read_bytes() != (self.folder / "settings/roles.found").read_bytes()


def open_study(folder: StrPath) -> Study:
    path = Path(folder, "settings", "report")
    if not path.is_file():
        raise GgsError(f"{folder} holds no study. Name the folder that make wrote its results to (OUT).")
    try:
        settings = dict(item.split("=", 1) for item in shlex.split(path.read_text(encoding="utf-8")))
    except ValueError:
        settings = {}
    if not all(settings.get(name, "").isdecimal() for name in ("SEEDS", "tests")):
        raise GgsError(f"{path} is damaged. Run make again, which writes it anew.")
    return Study(Path(folder), settings)


def _comparison(row: Row) -> Comparison:
    def cell(column: str, kind: type) -> object:
        if kind is str:
            return row[column]
        return row.count(column) if kind is int else row.number(column) if row[column] else nan

    return Comparison._make(cell(column, kind) for column, kind in get_type_hints(Comparison).items())
