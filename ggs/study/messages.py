"""What the steps of make have said, gathered from OUT/warnings so that each thing is given once."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ggs.study.folder import Study
from ggs.study.plan import BASE, CONDITIONS
from ggs.support.errors import counted

_NOTE = "note"  # stands in the place of the logger's name before a message that is no warning
# The study checks each direction over all seeds, and has no use for a step's verdict on one.
_SUPERSEDED = "ggs.measure.direction.check"
_RUN = re.compile(rf"(?:rewrite|train|debias|score)-({'|'.join(CONDITIONS)})(?:-(\d+))?(?:\.|$)")
# What differs from run to run: numbers, the vectors' name, and the words that are listed after that.
_PARTICULARS = re.compile(r"\S+\.bin\b(?:([^:]*): [^.]*)?|\d+(?:[.,]\d+)*")
# A note is known by its words before any list, and without the counts in its brackets.
_OF_NOTE = re.compile(r"\S+\.bin\b|\b\d[\d.,]*|\(.*?\)|: .*")


class Messages(NamedTuple):
    """The `notes` count what was done and what was skipped. Each comes after the step that gave it."""

    warnings: list[str]
    notes: list[tuple[str, str]]


def gathered(folder: Path, is_current: Callable[[str], bool], without: str = "") -> Messages:
    """Of messages that differ only in their run's particulars, the first stands for all."""
    alike: dict[tuple[bool, str], list[tuple[str, str]]] = {}
    for path in sorted(folder.glob("[!.]*"), key=lambda path: (BASE not in path.name, path.name)):
        if path.is_file() and is_current(path.name):
            for line in path.read_text(encoding="utf-8", errors="replace").splitlines():
                source, _, message = line.partition("\t")
                if source != without:
                    key = source == _NOTE, _gist(message, source == _NOTE)
                    alike.setdefault(key, []).append((_step(path.name), message))
    found = Messages([], [])
    for (is_note, _), ((step, message), *others) in alike.items():
        if is_note:
            found.notes.append((step + f" and {len(others)} more" * bool(others), message))
        else:
            found.warnings.append(message + f" ({counted(len(others), 'more time')})" * bool(others))
    return found


def _gist(message: str, is_note: bool) -> str:
    return _OF_NOTE.sub("", message) if is_note else _PARTICULARS.sub(lambda found: found[1] or "", message)


def _step(file: str) -> str:
    """The command, with its run where it has one."""
    if run := _RUN.match(file):
        return run[0].rstrip(".").replace("-", " ", 1)
    return re.split("-(?!roles-)", file)[0]


def study_messages(study: Study) -> Messages:
    def is_current(step: str) -> bool:
        """The folder may still hold the steps of other seeds, conditions and backgrounds."""
        if step.startswith("read-"):
            return step.removeprefix("read-") in [source.name for source in study.sources()]
        run = _RUN.match(step)
        return not run or (run[1] in study.plan.runs(1) and int(run[2] or 1) in study.seeds)

    return gathered(study.folder / "warnings", is_current, without=_SUPERSEDED)
