"""Applying a rewriter's changes to a corpus, and writing it back in the form that it came in."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial
from itertools import chain
from typing import BinaryIO, cast

from ggs.changes import Change
from ggs.corpus.formats.format import Format, RecordFormat
from ggs.corpus.formats.recognition import format_of
from ggs.corpus.formats.text import TEXT
from ggs.corpus.options import ReadOptions
from ggs.corpus.reader import CorpusPass
from ggs.corpus.sources.containers import each_source
from ggs.corpus.sources.source import Source
from ggs.corpus.writeback.forms import check_name
from ggs.corpus.writeback.pieces import Piece, batches, text_pieces
from ggs.corpus.writeback.placing import Changes, Editor, PlacedChange, edit_pieces
from ggs.corpus.writeback.writing import Write, encoded_writer
from ggs.errors import UsageError
from ggs.files import StrPath
from ggs.parallel import SERIAL, Executor

Edit = Callable[[list[Piece]], tuple[list[str], Changes]]


def edit_corpus(
    paths: Sequence[StrPath],
    options: ReadOptions,
    out: BinaryIO,
    editor: Editor,
    executor: Executor = SERIAL,
    placed: bool = True,
) -> Iterator[Change | PlacedChange]:
    """Write the corpus to `out` with the editor's changes made, and yield each change, `placed` or not.

    One text, CSV, JSON or XLSX file keeps its form, to the byte outside the changes. All else is written as
    `read_text` gives it. The output is whole only when the iterator has been run to its end.
    """
    reading = CorpusPass(options)

    def content(source: Source) -> Iterator[Piece | tuple[Source, Format]]:
        form = format_of(source)
        if len(paths) <= 1 and _keeps_its_form(source, form):
            if reading.selects(source, None):
                yield source, form
        else:
            for document in reading.documents(source, form):
                yield from text_pieces(document.text, source.name)

    edit = partial(edit_pieces, editor, placed=placed)
    contents = each_source(paths, options, reading.notes, content)
    for first in contents:
        if isinstance(first, Piece):  # then all that follow are, too
            check_name(out, TEXT)
            pieces: Iterator[Piece] = chain([first], cast(Iterator[Piece], contents))
            yield from _edit(pieces, lambda piece, text: out.write(text.encode()), edit, executor)
        else:
            check_name(out, first[1], first[0].suffix)
            pieces, writer = _own_form(*first, reading, out)
            with writer as write:
                yield from _edit(pieces, write, edit, executor)
    reading.finish()


def _keeps_its_form(source: Source, form: Format) -> bool:
    if source.is_member:
        return False
    if isinstance(form, RecordFormat) and source.options.modernize:
        raise UsageError(
            f"--modernize would change more of {source.name} than the rewritten words. "
            "Leave it out, or pipe `ggs read --modernize` into this command."
        )
    return isinstance(form, RecordFormat) or (form is TEXT and not source.options.modernize)


def _own_form(
    source: Source, form: Format, reading: CorpusPass, out: BinaryIO
) -> tuple[Iterator[Piece], AbstractContextManager[Write]]:
    if isinstance(form, RecordFormat):
        return _record_pieces(source, form, reading), form.writer(source, out)
    return text_pieces(source.blocks(), source.name), encoded_writer(source, out)


def _record_pieces(source: Source, form: RecordFormat, reading: CorpusPass) -> Iterator[Piece]:
    for item in form.scan(source, source.wanted_fields):
        yield from [Piece(item)] if isinstance(item, str) else reading.numbered(item, source).pieces()


def _edit(
    pieces: Iterable[Piece], write: Write, edit: Edit, executor: Executor
) -> Iterator[Change | PlacedChange]:
    waiting: deque[list[Piece]] = deque()

    def work() -> Iterator[list[Piece]]:
        for batch in batches(pieces):
            waiting.append(batch)
            yield [piece for piece in batch if piece.quoting]

    for texts, changes in executor.map(edit, work()):
        edited = iter(texts)
        for piece in waiting.popleft():
            write(piece, next(edited) if piece.quoting else piece.raw)
        yield from changes
