"""Word files. A changed word is patched in its run's XML, and all else is copied."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from ggs.editing.changes import Change
from ggs.editing.paragraphs import Paragraph
from ggs.editing.source_map import TextBuffer
from ggs.editing.tracking import TRACKED
from ggs.editing.write_back import Body, EditableFile
from ggs.formats.base.format import MarkupFormat, documents_of
from ggs.formats.base.office import EMBEDDED, HIDDEN
from ggs.formats.base.source import Source
from ggs.formats.base.xml import attribute, starts, text_inside
from ggs.formats.base.zipped import ZippedFile
from ggs.formats.docx.comments import with_comments
from ggs.formats.docx.parser import PartReader
from ggs.formats.docx.styles import WordStyles
from ggs.formats.docx.tracking import ChangeTracker

_BESIDE_THE_BODY = ("footnotes", "endnotes", "header", "footer")
_NOT_READ = ("aFChunk", "diagramData", "chart")
_MAIN_PART = re.compile(r"word/document\d*\.xml")
_TEXT_TAG = re.compile(r"<(?:[\w.-]++:)?t(?:\s[^<>]*+)?>(?=[^<]*+\Z)")


def _recognise(source: Source) -> bool:
    """Word on the web calls the main part document2.xml."""
    return "[Content_Types].xml" in source.parts and any(map(_MAIN_PART.fullmatch, source.parts))


def _editable(source: Source, is_for_editing: bool = True) -> EditableFile:
    file = ZippedFile(source)
    main = next((one.part for one in file.relations("") if one.kind == "officeDocument"), "word/document.xml")
    related = defaultdict(list)
    for relation in file.relations(main):
        related[relation.kind].append(relation.part)
    styles, comments = (chain(*map(file.events, related[kind][:1])) for kind in ("styles", "comments"))
    texts = {attribute(one, "id"): text_inside(comments) for one in starts(comments, "comment")}
    reader = PartReader(source.name, WordStyles(styles), texts, is_for_editing)

    def paragraphs() -> Iterator[Paragraph]:
        if embedded := sum(len(related[kind]) for kind in _NOT_READ):
            fault = "the text of a chart, SmartArt or embedded file cannot be read. Check it in Word"
            source.unread(EMBEDDED, source.name, fault, embedded)
        others = (part for kind in _BESIDE_THE_BODY for part in sorted(related[kind]))
        for part in dict.fromkeys([main, *others]):
            for one in reader.paragraphs(file.placed_events(part)):
                yield one._replace(is_heading=one.is_heading and part == main)
        if reader.has_hidden_text:
            source.notes.add(HIDDEN, source.name)

    def pack(changes: list[Change]) -> bytes:
        copies = [
            Change(copy, copy + one.end - one.start, one.replacement)
            for one in changes
            for copy in reader.copies.get(one.start, ())
        ]
        parts = file.edited(_spaced(sorted(changes + copies), file.buffer))
        if any(TRACKED.search(one.replacement or "") for one in changes):
            parts = _tracked(file, parts, main, related["comments"][:1], texts.values())
        return file.with_parts(parts)

    return EditableFile(file.buffer, [Body(paragraphs())], pack)


def _tracked(
    file: ZippedFile, parts: dict[str, str], main: str, comment_parts: list[str], comments: Iterable[str]
) -> dict[str, str]:
    """The body comes last, since it takes the comments on headers and notes."""
    taken = [file.buffer.text(0, file.buffer.end), *map(file.text, comment_parts)]
    tracker = ChangeTracker(file.name, taken, comments)
    done = {part: tracker.tracked(xml) for part, xml in parts.items() if part != main}
    if main in parts or tracker.comments:
        done[main] = tracker.tracked(parts.get(main) or file.text(main))
    return done | (with_comments(file, main, comment_parts, tracker.comments) if tracker.comments else {})


def _spaced(changes: list[Change], buffer: TextBuffer) -> Iterator[Change]:
    """Word drops the space at the ends of a run, unless it is told to keep it."""
    done = 0
    for change in changes:
        if not change.replacement or change.replacement != change.replacement.strip():
            start = max(done, change.start - 1000)
            tag = _TEXT_TAG.search(buffer.text(start, change.start))
            if tag and "xml:space" not in tag[0]:
                yield Change(start + tag.end() - 1, start + tag.end() - 1, ' xml:space="preserve"')
        yield change
        done = change.end


_ENDINGS = (".docx", ".docm", ".dotx", ".dotm")
DOCX = MarkupFormat(
    "DOCX",
    _ENDINGS,
    _recognise,
    _editable,
    lambda source: documents_of(_editable(source, is_for_editing=False)),
    always_comes_back=True,
    binary="a Word file",
)
