"""Paragraphs cut out of their markup, so that a worker can edit them without the document."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from ggs.editing.paragraphs import Escape, Paragraph
from ggs.editing.tape import Tape
from ggs.editing.views import Hold, Swap, View

_SEAM = "\0"  # stands for the markup between two stretches of text
_CONTROL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Patch(NamedTuple):
    start: int
    end: int
    written: str


class Frame(NamedTuple):
    """The markup around a cutout's stretches, for a notation in which words can change what it means."""

    gaps: list[str]  # before, between and after them
    shape: Callable[[str], object]  # what a text has besides its words; it must pickle

    def shape_of(self, raw: str) -> object:
        stretches = zip(self.gaps, [*raw.split(_SEAM), ""], strict=True)
        return self.shape("".join(gap + stretch for gap, stretch in stretches))


class Cutout(NamedTuple):
    """What belongs to a piece whose `raw` is a document's stretches of text, with a seam between them."""

    spans: list[tuple[int, int]]  # of the stretches, in the document
    swaps: list[Swap]
    holds: list[Hold]
    places: list[
        tuple[int, int, int, bool]
    ]  # an offset in the text, its line and column, whether it counts on
    escape: Escape
    is_shown: bool
    posting: int
    frame: Frame | None = None

    def view(self, raw: str) -> View:
        return View(raw, self.swaps, lambda new: self.escape(_CONTROL.sub(" ", new)), self.holds)

    def place(self, offset: int) -> tuple[int, int]:
        start, line, column, counts_on = self.places[bisect_right(self.places, offset, key=itemgetter(0)) - 1]
        return line, column + (offset - start) * counts_on

    def patches(self, raw: str, edited: str) -> Iterator[Patch]:
        if edited != raw:
            stretches = zip(self.spans, raw.split(_SEAM), edited.split(_SEAM), strict=True)
            yield from (Patch(*span, new) for span, old, new in stretches if new != old)


def cutout_of(paragraphs: Sequence[Paragraph], tape: Tape, line: int | None) -> tuple[str, Cutout]:
    """A piece's `raw` and its cutout. Places are the file's, or else the text's, starting at `line`."""
    first = paragraphs[0]
    cutout = Cutout([], [], [], [], first.escape, first.is_shown, first.posting)
    parts: list[str] = []
    written_size = size = 0
    place = _in_file(tape) if line is None else _in_text(line)
    gap, end = None, 0
    for paragraph in paragraphs:
        runs = [Swap(end, end, "\n\n", fixed=True)] if parts else []
        shift = size + 2 * len(runs)
        cutout.holds.extend(
            Hold(one.start + shift, one.end + shift, one.is_frozen) for one in paragraph.holds
        )
        for run in runs + paragraph.runs:
            written = tape.text(run.start, run.end)
            cutout.places.append((size, *place(run), written == run.text))
            size += len(run.text)
            if run.fixed:
                gap = run.text
                continue
            if parts and gap is None and run.start == end:
                cutout.spans[-1] = cutout.spans[-1][0], run.end
            else:
                cutout.spans.append((run.start, run.end))
                if parts:
                    cutout.swaps.append(Swap(written_size, written_size + 1, gap or "", fixed=True))
                    parts.append(_SEAM)
                    written_size += 1
            if written != run.text:
                cutout.swaps.append(Swap(written_size, written_size + len(written), run.text))
            parts.append(written)
            written_size, gap, end = written_size + len(written), None, run.end
    cutout.places.append((size, *place(Swap(end, end, "")), False))
    return "".join(parts), cutout


def _in_file(tape: Tape) -> Callable[[Swap], tuple[int, int]]:
    return lambda run: tape.place(run.start)


def _in_text(line: int) -> Callable[[Swap], tuple[int, int]]:
    column = 1

    def place(run: Swap) -> tuple[int, int]:
        nonlocal line, column
        here = line, column
        line, column = (line + 1, 1) if "\n" in run.text else (line, column + len(run.text))
        return here

    return place
