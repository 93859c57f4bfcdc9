"""SemBias: which of four word pairs is most like *he − she* (Zhao et al. 2018; Yang and Feng, Table 1)."""

import re
from collections.abc import Iterator, Sequence

from ggs.measure.benchmarks.datafile import DataFile
from ggs.measure.evaluation.task import Measure, Outcome, Task, is_enough, too_few
from ggs.measure.evaluation.trial import Trial
from ggs.models.vectors.table import unit_rows
from ggs.support.errors import GgsError, quoted

# The last items have pairs that are on no method's list of definition words.
UNSEEN = 40

_PAIR = re.compile(r"([^:]+):([^:]+)")

Question = list[str]
"""Eight words: four pairs, the male word first. The first pair differs in gender by definition."""


def run(trial: Trial) -> Iterator[Outcome]:
    for file in trial.needed_files("sembias"):
        items = _read(file)
        trial.present(list(dict.fromkeys(word for item in items for word in item)), f"words of {file.name}")
        yield _accuracy(trial, file.name, items)
        if len(items) > UNSEEN:
            yield _accuracy(trial, f"{file.name}/last-{UNSEEN}", items[-UNSEEN:])


def _accuracy(trial: Trial, name: str, items: Sequence[Question]) -> Outcome:
    found = [item for item in items if all(map(trial.has, item))]
    if not is_enough(len(found), len(items), least=1):
        return too_few(name, len(found), len(items), "items")
    right = sum(_is_right(trial, item) for item in found)
    return Measure(name, "accuracy", right / len(found), len(found), len(items) - len(found))


def _is_right(trial: Trial, item: Question) -> bool:
    cosines = unit_rows(trial.raw(item[::2]) - trial.raw(item[1::2])) @ trial.direction
    return bool(cosines[0] > cosines[1:].max())


def _read(file: DataFile) -> list[Question]:
    items = []
    for number, line in enumerate(file.text.split("\n"), 1):
        if item := _item(line):
            items.append(item)
        elif line.strip('\t ;,"') and line[0] != "#":
            raise GgsError(
                f"{file.place(number)}: expected four pairs like priest:nun, found {quoted(line)}."
            )
    return items


def _item(line: str) -> Question | None:
    pairs = [_PAIR.fullmatch(cell) for cell in re.findall(r'[^\s;,"]+', line)]
    return (
        [word for pair in pairs if pair for word in pair.groups()] if len(pairs) == 4 and all(pairs) else None
    )


def _recognise(file: DataFile) -> bool:
    return 2 * sum(_item(line) is not None for line in file.head) > len(file.head)


TASK = Task(run, _recognise)
