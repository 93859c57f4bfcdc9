"""The warnings of a study's steps, gathered so that each is given once."""

import re
from collections.abc import Iterator
from pathlib import Path

from ggs.study.folder import Study
from ggs.study.plan import BASE, CONDITIONS
from ggs.support.errors import counted

# The study checks each direction over all seeds, and has no use for a step's verdict on one.
_SUPERSEDED = "ggs.measure.direction.check"
_RUN = re.compile(rf"(?:rewrite|train|debias|score)-({'|'.join(CONDITIONS)})(?:-(\d+))?(?:\.|$)")
# What differs from run to run: numbers, the vectors' name, and the words that are listed after that.
_PARTICULARS = re.compile(r"\S+\.bin\b(?:([^:]*): [^.]*)?|\d+(?:[.,]\d+)*")


def gathered_warnings(study: Study) -> list[str]:
    """Of those that differ only in their run's particulars, the first stands for all."""
    alike: dict[str, list[str]] = {}
    for message in _messages(study):
        alike.setdefault(_PARTICULARS.sub(lambda found: found[1] or "", message), []).append(message)
    return [
        first + (f" ({counted(len(others), 'more time')})" if others else "")
        for first, *others in alike.values()
    ]


def _messages(study: Study) -> Iterator[str]:
    paths = sorted(
        (study.folder / "warnings").glob("[!.]*"), key=lambda path: (BASE not in path.name, path.name)
    )
    for path in paths:
        if _is_current(path, study):
            for line in path.read_text(encoding="utf-8", errors="replace").splitlines():
                source, _, message = line.partition("\t")
                if source != _SUPERSEDED:
                    yield message


def _is_current(path: Path, study: Study) -> bool:
    """The folder may still hold the steps of other seeds, conditions and backgrounds."""
    if path.name.startswith("read-"):
        return path.name.removeprefix("read-") in [source.name for source in study.sources()]
    run = _RUN.match(path.name)
    return not run or (run[1] in study.plan.runs(1) and int(run[2] or 1) in study.seeds)
