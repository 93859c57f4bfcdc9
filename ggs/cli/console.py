"""What a person at a terminal sees: messages, progress and tables."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ggs.support import progress

if TYPE_CHECKING:
    from rich.progress import Progress

    from ggs.io.tables import Table

_log = logging.getLogger("ggs")


class _Messages(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        prefix = "Warning: " if record.levelno >= logging.WARNING else ""
        sys.stderr.write(f"{prefix}{record.getMessage()}\n")


_handler = _Messages()


class _Bars:
    """Progress bars on standard error, drawn only while some task is open."""

    def __init__(self) -> None:
        self._bars: Progress | None = None

    @contextmanager
    def __call__(self, description: str, total: float | None) -> Iterator[progress.Advance]:
        from rich.console import Console
        from rich.markup import escape
        from rich.progress import Progress

        if self._bars is None:
            self._bars = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
        bars = self._bars
        task = bars.add_task(escape(description), total=total)
        bars.start()
        try:
            yield lambda amount: bars.advance(task, amount)
        finally:
            bars.remove_task(task)
            if not bars.tasks:
                bars.stop()


@contextmanager
def messages() -> Iterator[None]:
    """Show the library's log on standard error, and its progress if that is a terminal."""
    _log.addHandler(_handler)
    _log.setLevel(logging.INFO)
    token = progress.display.set(_Bars() if sys.stderr.isatty() else None)
    try:
        yield
    finally:
        progress.display.reset(token)
        _log.setLevel(logging.NOTSET)
        _log.removeHandler(_handler)


@contextmanager
def warnings_to(path: Callable[[], str]) -> Iterator[None]:
    """Save the messages, a line each: a warning after its logger, any other after "note".

    Only after an error are they shown.
    """
    from ggs.io.output import open_output

    held: list[logging.LogRecord] = []

    def hold(record: logging.LogRecord) -> bool:
        held.append(record)
        return False

    def line(record: logging.LogRecord) -> str:
        source = record.name if record.levelno >= logging.WARNING else "note"
        return f"{source}\t{' '.join(record.getMessage().splitlines())}\n"

    _handler.addFilter(hold)
    try:
        yield
        with open_output(path()) as out:
            out.write("".join(map(line, held)).encode(errors="replace"))
        held.clear()
    finally:
        _handler.removeFilter(hold)
        for record in held:
            _handler.emit(record)


def silence() -> None:
    _log.setLevel(logging.ERROR)
    progress.display.set(None)


def table_target(path: str | None) -> str | Callable[["Table"], None] | None:
    """On a terminal, a table that has no file to go to is drawn."""
    return draw if path is None and sys.stdout.isatty() else path


def draw(table: "Table") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table as Drawing
    from rich.text import Text

    rows = list(table.rows)
    drawing = Drawing(box=box.SIMPLE_HEAD, pad_edge=False)
    for index, column in enumerate(table.columns):
        textual = any(isinstance(row[index], str) and row[index] for row in rows)
        drawing.add_column(Text(column), justify="left" if textual else "right", overflow="fold")
    for row in rows:
        drawing.add_row(*(Text(_shown(cell)) for cell in row))
    Console().print(drawing)


def _shown(cell: object) -> str:
    from numbers import Integral, Real

    if cell is None or cell != cell:  # NaN
        return ""
    if isinstance(cell, Real) and not isinstance(cell, Integral):
        return f"{float(cell):.4g}"
    return "".join(character if character.isprintable() else " " for character in str(cell))
