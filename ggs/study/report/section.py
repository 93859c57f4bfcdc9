"""What a part of the report is made of, and how it writes numbers. What is unknown is a dash."""

from collections.abc import Callable, Mapping, Sequence
from math import isnan
from typing import NamedTuple

from ggs.io.tables import Table
from ggs.study.report.scatter import Scatter
from ggs.support.plotting import Drawing
from ggs.support.statistics import Estimate


class TableCell(NamedTuple):
    """The `note` stands under the text in small print. A `share` from 0 to 1 is drawn as a bar beside it."""

    text: str
    note: str = ""
    share: Estimate | None = None


TableCells = Sequence[Sequence[str | TableCell]]


class Listing(NamedTuple):
    """A table on the page. Its first `labels` columns hold words, and the others numbers."""

    caption: str
    columns: Sequence[str]
    rows: TableCells
    labels: int = 1


class Plot(NamedTuple):
    """A figure, which is also written to figures/NAME.svg and .pdf."""

    name: str
    caption: str
    draw: Drawing


class Front(NamedTuple):
    """What stands open at the top of the page. Each part comes from the first experiment that has it."""

    answer: Sequence[str] = ()
    figure: Scatter | None = None
    effects: Mapping[
        str, Mapping[str, TableCell]
    ] = {}  # for the table of conditions: by heading and condition
    effects_note: str = ""
    roles: Listing | None = None


class Section(NamedTuple):
    """The `result` is one sentence. The `details` are folded away, and a string among them is a paragraph."""

    title: str
    result: str
    details: Sequence[str | Listing | Plot] = ()
    tables: Mapping[str, Callable[[], Table]] = {}  # by their file's name in the study's folder
    controls: Mapping[str, "Section"] = {}  # they stand after all experiments
    front: Front = Front()


def enumerated(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def plain(value: float, digits: int = 3) -> str:
    return "–" if isnan(value) else f"{value:z,.{digits}f}".replace("-", "−")


def signed(value: float, digits: int = 3) -> str:
    return ("+" if round(value, digits) > 0 else "") + plain(value, digits)


def percent(share: float) -> str:
    return plain(100 * share, 0) + "%" * (not isnan(share))


def p_value(p: float) -> str:
    return "< 0.001" if p < 0.001 else plain(p)


def with_interval(estimate: Sequence[float], write: Callable[[float], str] = signed) -> TableCell:
    """Of a value and the two ends of its interval."""
    value, low, high = estimate[:3]
    return TableCell(write(value), "" if isnan(low) else f"{write(low)} to {write(high)}")
