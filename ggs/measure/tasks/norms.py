"""Does RIPA follow the real share of women in a role, or what people take it to be?"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product

import numpy as np

from ggs.german.lexicon import load_lexicon
from ggs.german.roles import Gender
from ggs.io.wordlists import lexicon_rows
from ggs.measure.benchmarks.datafile import DataFile
from ggs.measure.benchmarks.norms import read_norms
from ggs.measure.evaluation.task import Outcome, Task, correlate
from ggs.measure.evaluation.trial import Trial

_PLURALS = (
    ("", ""),
    ("s$", ""),
    ("es$", ""),
    ("ies$", "y"),
    ("ves$", "f"),
    ("men$", "man"),
    ("s of ", " of "),
)

Groups = list[list[str]]


def run(trial: Trial) -> Iterator[Outcome]:
    for file in trial.needed_files("norms"):
        norms = read_norms(file)
        spellings: dict[str, Callable[[str], list[str]]] = {"": lambda word: [word, word.replace(" ", "_")]}
        if trial.language == "de":
            spellings["English names translated"] = _in_german
        else:
            spellings["plurals also as singulars"] = lambda word: _singulars(word.replace(" ", "_"))
        readings = [
            (_found(trial, column, spellings[how]), how) for column, how in product(norms.texts, spellings)
        ]
        groups, how = max(readings, key=lambda reading: len({word for group in reading[0] for word in group}))
        note = "; ".join(filter(None, [norms.name and f"against {norms.name}", how]))
        yield _spearman(trial, file.name, groups, norms.values, note)
        if trial.language == "de":
            # A feminine scores female by its form, and has a vector mostly where women are many.
            masculines = [_only("male", group) for group in groups]
            if any(masculines) and any(_only("female", group) for group in groups):
                yield _spearman(trial, f"{file.name}/masculines", masculines, norms.values, note)


def _spearman(trial: Trial, name: str, groups: Groups, values: list[float], note: str) -> Outcome:
    """A row with several words has their mean RIPA."""
    rows = [(group, value) for group, value in zip(groups, values, strict=True) if group]
    ripa = [np.mean(trial.raw(group) @ trial.gender.vector) for group, _ in rows]
    return correlate(name, "spearman", ripa, [value for _, value in rows], len(values), note)


def _found(trial: Trial, column: Groups, spellings: Callable[[str], list[str]]) -> Groups:
    """Each word in the first of its `spellings` that has a vector."""
    return [
        [one for word in words for one in list(filter(trial.has, spellings(word)))[:1]] for words in column
    ]


def _singulars(word: str) -> list[str]:
    return [re.sub(plural, singular, word) for plural, singular in _PLURALS]


def _in_german(word: str) -> list[str]:
    return list(filter(None, map(_glossary().get, _singulars(word.lower()))))


@cache
def _glossary() -> dict[str, str]:
    return {row[0]: row[1] for row in lexicon_rows("de/english-roles.tsv")}


def _only(gender: Gender, words: list[str]) -> list[str]:
    """The role nouns that can have no other gender."""
    return [word for word in words if {one.gender for one in load_lexicon().lookup(word)} == {gender}]


def _recognise(file: DataFile) -> bool:
    """Any table may hold words and numbers, so in a folder the name has to say it."""
    path = file.path
    is_table = path.suffix in (".csv", ".tsv", ".xlsx")
    return is_table and (path.parent.name == "norms" or path.name.startswith("norms"))


TASK = Task(run, _recognise)
