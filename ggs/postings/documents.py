"""A document as a posting, in the segments that `ggs rewrite` edits it in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ggs.corpus.reader import CorpusPass
from ggs.editing.editor import PlainSegment
from ggs.editing.segments import Segment, text_segments
from ggs.formats.base.format import TEXT, Format, MarkupFormat
from ggs.formats.base.source import Source
from ggs.io import limits
from ggs.io.notes import Note

_BY_SCRIPT = Note("read {} by the schema.org JobPosting, and not by what is shown", "page")


def document_postings(
    source: Source, form: Format, corpus: CorpusPass
) -> Iterator[tuple[tuple[Segment, ...], int | None]]:
    """The segments and the year of each document in a file, or of each JobPosting in a page."""
    for segments, year in _documents(source, form, corpus):
        shown, postings, size = [], defaultdict(list), 0
        for segment in segments:
            size += len(segment.raw)
            what = "one posting has more than {} characters"
            limits.check(size, limits.RECORD_CHARACTERS, source.name, what, "Put each in a row or a file.")
            if segment.source_map is None or segment.source_map.is_shown:
                shown.append(segment)
            elif segment.source_map.posting:
                postings[segment.source_map.posting].append(segment)
        if postings:
            source.notes.add(_BY_SCRIPT, source.name)
        yield from ((tuple(own), year or source.year) for own in postings.values() or [shown])


def text_of(segments: Iterable[Segment]) -> str:
    """A paragraph a line."""
    lines = (line.strip() for segment in segments for line in PlainSegment(segment).text.split("\n"))
    return "\n".join(filter(None, lines))


def _documents(
    source: Source, form: Format, corpus: CorpusPass
) -> Iterator[tuple[Iterator[Segment], int | None]]:
    if source.options.modernize or not (isinstance(form, MarkupFormat) or form is TEXT):
        yield from ((text_segments(text, source.name), year) for text, year in corpus.documents(source, form))
    elif isinstance(form, MarkupFormat):
        editable = form.editable(source)
        for body in editable.bodies:
            if corpus.selects(source, body.year):
                yield editable.segments(body, source.name), body.year
    elif corpus.selects(source, None):
        yield text_segments(source.blocks(), source.name), None
