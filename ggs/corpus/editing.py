"""Applying a rewriter's changes to a corpus, and writing it back in the form that it came in."""

import io
import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import BinaryIO, NamedTuple, cast

from ggs.corpus.ahead import Ahead
from ggs.corpus.destination import (
    PLAINLY,
    Destination,
    OutputFolder,
    check_name,
    comes_back,
    refuse_lost_comments,
)
from ggs.corpus.reader import CorpusPass
from ggs.corpus.recognition import binary_format, format_of, note_old_print
from ggs.corpus.sources import each_source
from ggs.editing.changes import Change
from ggs.editing.editor import Changes, Editor, PlacedChange, edit_segments
from ggs.editing.segments import Segment, as_unit, batches, text_segments
from ggs.editing.write_back import Write
from ggs.formats.base.format import TEXT, Format, MarkupFormat
from ggs.formats.base.options import ReadOptions
from ggs.formats.base.source import Source, encoded_writer
from ggs.formats.docx import DOCX
from ggs.formats.pdf import PDF
from ggs.formats.records.record import RecordFormat
from ggs.io.files import StrPath
from ggs.io.notes import Note, Notes
from ggs.io.output import OutputFile
from ggs.support.errors import GgsError, UsageError
from ggs.support.workers import SERIAL, Executor

Edit = Callable[[list[Segment]], tuple[list[str], Changes]]
_Read = Callable[[Source], Iterable[Change | PlacedChange]]
_Run = Callable[[Iterable[Segment], Write], Iterator[Change | PlacedChange]]

_MOST_HELD = 100_000  # changes. A small file may be packed, and have far more.

_AS_TEXT = Note("wrote {} as plain text, with .txt after the name", "file", logging.WARNING)
_PDF = Note("did not rewrite {}", "PDF file", logging.WARNING)
_NOT_TRACKED = Note(
    "copied {} unchanged, since only Word files can have tracked changes", "file", logging.WARNING
)


def edit_corpus(
    paths: Sequence[StrPath],
    options: ReadOptions,
    out: BinaryIO | OutputFolder,
    editor: Editor,
    executor: Executor = SERIAL,
    placed: bool = True,
    destination: Destination = PLAINLY,
) -> Iterator[Change | PlacedChange]:
    """Write the corpus to `out` with the editor's changes made, and yield each change, `placed` or not.

    A file that `comes_back` keeps its form, to the byte outside the changes. All else is written as
    `read_text` gives it. The output is whole only when the iterator has been run to its end.
    """
    if isinstance(out, OutputFolder):  # a file that is not read would be missing there
        options = replace(options, needs_all=True)
    reading = CorpusPass(options)
    edit = partial(edit_segments, editor, placed=placed, track=destination.track)
    run = partial(_edit, edit=edit, executor=executor)
    if isinstance(out, OutputFolder):
        read: _Read = partial(_into_folder, out, reading, run, bool(destination.track))
        if executor is not SERIAL:
            ahead = Ahead(paths, options, partial(_rewritten, edit, bool(destination.track)), executor)
            read = partial(_unless_done, ahead, out, reading, read)
        yield from each_source(paths, options, reading.notes, read, out.copy)
    else:
        yield from _into_file(paths, out, reading, run, destination)
    reading.finish()


def _into_file(
    paths: Sequence[StrPath], out: BinaryIO, reading: CorpusPass, run: _Run, destination: Destination
) -> Iterator[Change | PlacedChange]:
    name = out.name if isinstance(out, OutputFile) else None
    keep_format = destination.keep_format

    def content(source: Source) -> Iterator[Segment | tuple[Source, Format]]:
        form = format_of(source)
        if destination.track and not (form is DOCX and source.is_alone):
            raise UsageError(
                "--track-changes needs one Word file, or else --output-dir. "
                "Review other formats with --diff or --changes."
            )
        if source.is_alone and comes_back(
            source, form, name, keep_format or destination.asks_for(source, form)
        ):
            destination.check_mode(source.name, form=form)
            if isinstance(form, MarkupFormat) or reading.selects(source, None):
                yield source, form
        elif keep_format and source.is_alone:
            raise UsageError(f"{source.name} can only come out as plain text. Leave out --keep-format.")
        elif keep_format:
            raise UsageError("several files cannot keep their formats in one output. Use --output-dir.")
        else:
            yield from _as_text(source, form, reading)

    contents = each_source(paths, reading.options, reading.notes, content)
    for first in contents:
        if isinstance(first, Segment):  # then all that follow are, too
            check_name(out, TEXT)
            segments = chain([first], cast(Iterator[Segment], contents))
            yield from run(segments, lambda segment, text: out.write(text.encode()))
        else:
            check_name(out, first[1], first[0].suffix)
            yield from _own_form(*first, reading, out, run)


def _into_folder(
    folder: "OutputFolder | _Draft", reading: CorpusPass, run: _Run, tracks: bool, source: Source
) -> Iterator[Change | PlacedChange]:
    """A file that is not from the years asked for is not written."""
    own = binary_format(source)
    if own is PDF or (tracks and own is not DOCX):
        if reading.selects(source, None):
            folder.keep(source)
            source.notes.add(_NOT_TRACKED if tracks else _PDF, source.name)
        return
    form = format_of(source)
    keeps, selected = comes_back(source, form, None, is_asked_for=True), reading.selected
    if keeps and not isinstance(form, MarkupFormat) and not reading.selects(source, None):
        return
    with suppress(_NotSelectedError), folder.open(source, "" if keeps or form is TEXT else ".txt") as out:
        if keeps:
            yield from _own_form(source, form, reading, out, run)
        else:
            yield from run(_as_text(source, form, reading), lambda segment, text: out.write(text.encode()))
        if reading.selected == selected:
            raise _NotSelectedError
        if not keeps and form is not TEXT:
            source.notes.add(_AS_TEXT, source.name)


class _NotSelectedError(Exception):
    """Takes back a file that was begun before its year was known."""


class _Draft:
    """Stands in for the folder in a worker, and holds the one file that is written."""

    def __init__(self) -> None:
        self.content, self.ending = io.BytesIO(), ""
        self.is_whole = False

    @contextmanager
    def open(self, source: Source, ending: str = "") -> Iterator[BinaryIO]:
        yield self.content
        self.ending, self.is_whole = ending, True

    def keep(self, source: Source) -> None:
        """Copying is left to the run."""


class _Rewritten(NamedTuple):
    content: bytes
    ending: str
    changes: Changes
    notes: Notes


def _rewritten(edit: Edit, tracks: bool, source: Source) -> _Rewritten | None:
    """A worker's task: a small file from its bytes to its new bytes."""
    draft, reading = _Draft(), CorpusPass(source.options, source.notes)
    run = partial(_edit, edit=edit, executor=SERIAL)
    changes = list(islice(_into_folder(draft, reading, run, tracks, source), _MOST_HELD))
    return (
        _Rewritten(draft.content.getvalue(), draft.ending, changes, source.notes) if draft.is_whole else None
    )


def _unless_done(
    ahead: Ahead[_Rewritten],
    folder: OutputFolder,
    reading: CorpusPass,
    read: _Read,
    source: Source,
) -> Iterable[Change | PlacedChange]:
    """Write what a worker has made of the file, or else `read` it."""
    if done := ahead.take(source.name):
        with suppress(GgsError):  # `read` will meet it too, after the remarks that come before it
            with folder.open(replace(source, notes=Notes()), done.ending) as out:
                out.write(done.content)
            reading.notes.update(done.notes)
            reading.selected += 1
            return done.changes
    return read(source)


def _as_text(source: Source, form: Format, reading: CorpusPass) -> Iterator[Segment]:
    refuse_lost_comments(source, form)
    for document in reading.documents(source, form):
        segments = text_segments(document.text, source.name)
        yield from segments if form is TEXT else as_unit(segments)


def _own_form(
    source: Source, form: Format, reading: CorpusPass, out: BinaryIO, run: _Run
) -> Iterator[Change | PlacedChange]:
    if isinstance(form, MarkupFormat):
        note_old_print(source, source.head)
        editable = form.editable(source)
        bodies = (body for body in editable.bodies if reading.selects(source, body.year))
        units = (as_unit(editable.segments(body, source.name)) for body in bodies)
        segments: Iterator[Segment] = chain.from_iterable(units)
        writer: AbstractContextManager[Write] = editable.writer(out, encoded_writer(source, out))
    elif isinstance(form, RecordFormat):
        segments, writer = _record_segments(source, form, reading), form.writer(source, out)
    else:
        segments, writer = text_segments(source.blocks(), source.name), encoded_writer(source, out)
    with writer as write:
        yield from run(segments, write)


def _record_segments(source: Source, form: RecordFormat, reading: CorpusPass) -> Iterator[Segment]:
    for item in form.scan(source):
        if isinstance(item, str):
            yield Segment(item)
        else:
            yield from as_unit(reading.numbered(item, source).segments(source.options.edits_title))


def _edit(
    segments: Iterable[Segment], write: Write, edit: Edit, executor: Executor
) -> Iterator[Change | PlacedChange]:
    waiting: deque[list[Segment]] = deque()

    def work() -> Iterator[list[Segment]]:
        for batch in batches(segments):
            waiting.append(batch)
            yield [segment for segment in batch if segment.quoting]

    for texts, changes in executor.map(edit, work()):
        edited = iter(texts)
        for segment in waiting.popleft():
            write(segment, next(edited) if segment.quoting else segment.raw)
        yield from changes
