"""Writing an input with the reviewed changes, if it is still the text that they were made for."""

import logging
import shutil
from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cache, partial
from itertools import chain, pairwise, takewhile
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from ggs.corpus.destination import Destination, OutputFolder
from ggs.corpus.editing import edit_corpus
from ggs.editing.changes import Change
from ggs.editing.editor import PlainSegment
from ggs.formats.base.options import EVERY_FIELD, TEXT_FIELDS, TITLE_FIELDS, ReadOptions
from ggs.formats.records.fields import folded
from ggs.io.files import StrPath, display_name
from ggs.io.output import OutputFile, descriptor_of, format_suffix
from ggs.rewrite.review.matching import is_placed_in, is_rewritten, spaced_change, words_at
from ggs.rewrite.review.remembering import Memory
from ggs.rewrite.review.sheet import Decision
from ggs.rewrite.review.table import read_review
from ggs.support.errors import GgsError, counted, quoted

log = logging.getLogger(__name__)

_FIX = (
    "Give the input that `ggs rewrite` had, with the same reading options, or run that again. "
    "For several documents, give both commands --output-dir."
)


def apply_reviewed(
    changes: StrPath,
    paths: Sequence[StrPath],
    reading: ReadOptions,
    out: BinaryIO | OutputFolder,
    destination: Destination,
    memory: Memory | None = None,
) -> None:
    decisions = read_review(changes)
    applier = Applier(decisions, paths, memory)
    if decisions or format_suffix(destination.output) != ".txt":
        destination = destination._replace(is_wanted_back=partial(is_placed_in, decisions))
    # Standard output cannot be taken back, so it gets nothing before the last row has matched.
    is_staged = isinstance(out, OutputFolder) or (isinstance(out, OutputFile) and not descriptor_of(out.name))
    with nullcontext() if is_staged else TemporaryFile() as draft:
        options = applier.options(reading)
        deque(edit_corpus(paths, options, draft or out, applier, placed=False, destination=destination), 0)
        applier.finish()
        if draft and not isinstance(out, OutputFolder):
            draft.seek(0)
            shutil.copyfileobj(draft, out)


class Applier:
    """An editor that holds the decisions which are still to come. So it cannot be sent to workers."""

    def __init__(
        self, decisions: Iterable[Decision], paths: Sequence[StrPath], memory: Memory | None
    ) -> None:
        self._memory = memory
        self._waiting: defaultdict[tuple[str, int | None, str | None], list[Decision]] = defaultdict(list)
        self._key = cache(lambda file: str(Path(file).resolve()))
        for decision in sorted(decisions, key=lambda one: (one.line, one.column, len(one.before.strip()))):
            self._waiting[self._key(decision.file), decision.record, decision.field].append(decision)
        self._made = self._left = 0
        files = {file for file, _, _ in self._waiting}
        # One file may have been renamed, or come through a pipe.
        is_one = len(files) == 1 and len(paths) <= 1
        self._renamed = {self._key(display_name(paths[0] if paths else "-")): files.pop()} if is_one else {}

    def options(self, reading: ReadOptions) -> ReadOptions:
        """The rows name their fields, of which each table has its own. Without rows no field is needed."""
        reading = replace(reading, needs_all=True, edits_title=True)
        fields = dict.fromkeys(field for _, record, field in self._waiting if field and record)
        if any(field and not record for _, record, field in self._waiting):  # of a translation file
            fields[EVERY_FIELD] = None
        # Records are counted as `rewrite` counted them, also in sheets and lists that have no row.
        is_usual = all(folded(field).rpartition(".")[2] in (*TEXT_FIELDS, *TITLE_FIELDS) for field in fields)
        return replace(reading, default_fields=(*TEXT_FIELDS, *fields) if fields and is_usual else (*fields,))

    def __call__(self, segments: Sequence[PlainSegment]) -> list[list[Change]]:
        return list(map(self._changes, segments))

    def finish(self) -> None:
        """To be called before the output is kept."""
        if rest := next((own for own in self._waiting.values() if own), None):
            raise GgsError(f"{rest[0].row}: the input has no {_place(rest[0])}. {_FIX}")
        log.info(f"Made {counted(self._made, 'change')}, and left {counted(self._left, 'place')}.")
        if self._memory:
            self._memory.save()

    def _changes(self, plain: PlainSegment) -> list[Change]:
        file = self._key(plain.segment.file)
        waiting = self._waiting.get(
            (self._renamed.get(file, file), plain.segment.record, plain.segment.field), []
        )
        if not waiting:
            return []
        offsets, unused = range(len(plain.text) + 1), []
        taken: list[tuple[Change, Decision]] = []
        first, last = (bisect_left(waiting, at, key=_position) for at in (plain.place(0), _after(plain)))
        for decision in waiting[first:last]:
            start = bisect_left(offsets, _position(decision), key=plain.place)
            is_in_note = plain.segment.source_map and plain.place(min(start, len(plain.text))) != _position(
                decision
            )
            if is_in_note or (
                start == len(plain.text) and decision.before.strip()
            ):  # it is in a later segment
                unused.append(decision)
                continue
            change = _change(decision, plain, start)
            if not (taken and change == taken[-1][0]):  # a row may be there twice
                taken.append((change, decision))
        made = [one for one in taken if one[0].replacement is not None]
        _check_apart(taken, made)
        _check_markup(made, plain)
        self._made += len(made)
        self._left += len(taken) - len(made)
        waiting[first:last] = unused
        changes = [change for change, _ in made]
        if self._memory:
            kept = [(change.start, change.end) for change, decision in taken if decision.is_kept]
            self._memory.add(plain.text, kept, plain.segment.record is None, changes)
        return changes


def _change(decision: Decision, plain: PlainSegment, start: int) -> Change:
    text = plain.text
    # All the words that a macro stands for have its place.
    starts = takewhile(lambda at: plain.place(at) == _position(decision), range(start, len(text) + 1))
    span = next(filter(None, (words_at(text, at, decision) for at in starts)), None)
    if span is None or is_rewritten(text, *span, decision):
        found = quoted(text[start : start + max(len(decision.before) + 10, 20)])
        expected = quoted(decision.before or decision.context)
        raise GgsError(
            f"{decision.row}: expected {expected} at {_place(decision)}, found {found}. "
            f"Is it already rewritten? {_FIX}"
        )
    if decision.after is None:
        return Change(*span, None, "reviewed")
    return spaced_change(text, *span, decision.after, is_one_line=plain.has_markup)


def _check_apart(taken: list[tuple[Change, Decision]], made: list[tuple[Change, Decision]]) -> None:
    def words(decision: Decision) -> object:
        return _position(decision), decision.before.split()

    clashes = chain(
        ((one, other) for (_, one), (_, other) in pairwise(taken) if words(one) == words(other)),
        ((one, other) for (first, one), (second, other) in pairwise(made) if second.start < first.end),
    )
    if clash := next(clashes, None):
        raise GgsError(
            f"{clash[1].row}: another row changes the same words, or leaves them ({clash[0].row}). Keep one."
        )


def _check_markup(made: list[tuple[Change, Decision]], plain: PlainSegment) -> None:
    changes = [change for change, _ in made]
    for change, decision in made:
        if not plain.fits([change]):
            raise GgsError(
                f"{decision.row}: this would break a link, emphasis or code. Set it to left, "
                "and edit the document by hand."
            )
    if changes and not plain.stays_text(changes):
        at = bisect_left(range(len(made)), True, key=lambda at: not plain.stays_text(changes[: at + 1]))
        change, decision = made[at]
        raise GgsError(
            f"{decision.row}: {quoted(change.replacement or '')} would not stay text at {_place(decision)}, "
            "but make a formula or change the markup. Word it without its signs, or edit the file by hand."
        )


def _position(decision: Decision) -> tuple[int, int]:
    return decision.line, decision.column


def _after(plain: PlainSegment) -> tuple[int, int]:
    line, column = plain.place(len(plain.text))
    return line, column + 1


def _place(decision: Decision) -> str:
    record = f"record {decision.record}, " * (decision.record is not None)
    field = f"field {quoted(decision.field)}, " if decision.field else ""
    return f"{record}{field}line {decision.line}, column {decision.column} of {decision.file}"
