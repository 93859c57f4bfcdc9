"""The paragraphs of a Word file's parts."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ggs.editing.paragraphs import Paragraph
from ggs.formats.base.office import OfficeCollector, as_placeholder
from ggs.formats.base.xml import Event, Located, Start, attribute, inside, skip, starts
from ggs.formats.docx.fields import OpenFields
from ggs.formats.docx.styles import WordStyles, properties
from ggs.support.errors import GgsError

_LEFT_OUT = ("oMath", "lockedCanvas", "rt", "sdtEndPr")  # formulas, drawn shapes, reading aids, settings
_GAPS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "sym": " ", "oMath": " "}
_MARKS = ("footnoteReference", "endnoteReference", "inline", "object")
_FILLED_IN = frozenset({"dataBinding", "dropDownList", "comboBox"})


class _Around(NamedTuple):
    """What the elements around a text say of it."""

    collector: OfficeCollector  # between paragraphs, it only knows whether they are spared
    fields: OpenFields
    style: str = ""  # the paragraph's
    author: str = ""  # of a tracked insertion
    is_deleted: bool = False
    is_frozen: bool = False  # in a content control that Word fills in
    is_raised: bool = False
    is_hidden: bool = False


@dataclass
class PartReader:
    file: str
    styles: WordStyles
    comments: Mapping[str, str]  # by their ids
    is_for_editing: bool  # and not for showing the text
    # Word keeps a text box twice, once for older programs. By a run's start: those of its copies.
    copies: dict[int, list[int]] = field(default_factory=dict)
    has_hidden_text: bool = False
    _spared_notes: set[tuple[str, str]] = field(default_factory=set)
    _seen_comments: set[str] = field(default_factory=set)

    def paragraphs(self, stream: Iterator[Event]) -> Iterator[Paragraph]:
        """Those of a text box follow the paragraph that it is anchored in."""
        return self._content(stream, _Around(OfficeCollector(is_spared=False), OpenFields(self.file)))

    def _content(self, stream: Iterator[Event], around: _Around) -> Iterator[Paragraph]:
        for element in starts(stream):
            name = element.name
            if name in ("t", "delText"):
                self._text(inside(stream), around)
            elif name in ("pPr", "rPr", "sdtPr"):
                around = self._formatted(name, inside(stream), around)
            elif name in _LEFT_OUT or not around.is_deleted:
                self._mark(element, stream, around)
            if name == "p":
                yield from self._paragraph(inside(stream), around)
            elif name == "AlternateContent":
                yield from self._alternatives(inside(stream), around)
            elif inner := self._within(element, around):
                yield from self._enclosed(name, inside(stream), inner)

    def _within(self, element: Start, around: _Around) -> _Around | None:
        """None if the element has no bearing on the text in it."""
        match element.name:
            case "r":
                return around._replace(is_hidden=around.is_hidden or self.styles.is_hidden({}, around.style))
            case "ins" | "moveTo":
                return around._replace(author=f"by {attribute(element, 'author')}")
            case "del" | "moveFrom":
                return around._replace(is_deleted=True)
            case "fldSimple":
                return around._replace(fields=around.fields.within(attribute(element, "instr")))
            case "txbxContent":
                box = OfficeCollector(around.collector.is_spared)
                return around._replace(collector=box, fields=OpenFields(self.file), is_raised=False)
        return around if element.name in ("hyperlink", "sdt") else None

    def _enclosed(self, name: str, stream: Iterator[Event], around: _Around) -> Iterator[Paragraph]:
        """A link, a field or a content control must keep a text."""
        if must_keep_text := name in ("hyperlink", "fldSimple", "sdt"):
            around.collector.open()
        yield from self._content(stream, around)
        if must_keep_text:
            around.collector.close()

    def _formatted(self, name: str, stream: Iterator[Event], around: _Around) -> _Around:
        own, styles = properties(stream), self.styles
        if name == "rPr":
            return around._replace(
                is_hidden=styles.is_hidden(own, around.style), is_raised=styles.is_raised(own)
            )
        if name == "pPr":
            around.collector.is_heading = styles.is_heading(own)
            return around._replace(style=own.get("pStyle", ""))
        return around._replace(is_frozen=around.is_frozen or not _FILLED_IN.isdisjoint(own))

    def _paragraph(self, stream: Iterator[Event], around: _Around) -> Iterator[Paragraph]:
        own = OfficeCollector(around.collector.is_spared)
        boxes = list(self._content(stream, around._replace(collector=own, style="")))
        own.end()
        around.collector.is_spared = own.is_spared
        yield from () if around.is_hidden else [*own.taken(), *boxes]

    def _text(self, stream: Iterator[Event], around: _Around) -> None:
        collector, fields = around.collector, around.fields
        for text in stream:
            if isinstance(text, Start):  # Word takes a line break here, and libraries write one
                if text.name not in _GAPS or any(inside(stream)):
                    raise GgsError(f"{self.file} is damaged: it has <{text.name}> in a text. Save it again.")
                self._mark(text, iter(()), around)
            elif not isinstance(text, Located):
                continue
            elif around.is_hidden:
                self.has_hidden_text = True
            elif around.is_deleted:
                collector.deleted(text, around.author)
            elif not fields.is_in_code:
                read = as_placeholder(text) if self.is_for_editing and fields.is_merged else text
                collector.text(read, around.author, around.is_frozen or fields.is_filled_in, around.is_raised)

    def _mark(self, element: Start, stream: Iterator[Event], around: _Around) -> None:
        """An element that has no text of its own."""
        name, collector = element.name, around.collector
        if name in ("fldChar", "instrText"):
            around.fields.read(element, stream, collector)
        elif name in ("commentRangeStart", "commentReference"):  # it counts where its range starts
            if (id_ := attribute(element, "id")) not in self._seen_comments:
                self._seen_comments.add(id_)
                collector.comment(self.comments.get(id_, ""))
        elif name in ("footnote", "endnote"):
            collector.is_spared = (f"{name}Reference", attribute(element, "id")) in self._spared_notes
        elif name in _MARKS:
            collector.mark()
            self._spared_notes |= {(name, attribute(element, "id"))} if collector.is_spared else set()
        elif name in ("noBreakHyphen", "symEx") and not around.is_hidden:
            collector.sign(_emoji(attribute(element, "char")) if name == "symEx" else "-")
        elif name in _GAPS and not around.is_hidden:
            collector.gap(_GAPS[name])
        if name in _LEFT_OUT:
            skip(inside(stream))

    def _alternatives(self, stream: Iterator[Event], around: _Around) -> Iterator[Paragraph]:
        first: list[Paragraph] | None = None
        for _ in starts(stream):
            own = list(self._content(inside(stream), around))
            if first is not None and list(_texts(own)) == list(_texts(first)):
                self._pair(first, own)
            else:
                first = own
                yield from own
            # The other alternatives add nothing to the paragraph.
            around = around._replace(collector=OfficeCollector(around.collector.is_spared))

    def _pair(self, first: list[Paragraph], second: list[Paragraph]) -> None:
        for one, other in zip(first, second, strict=True):
            for run, copy in zip(one.runs, other.runs, strict=True):
                if not run.is_markup:
                    self.copies.setdefault(run.start, []).extend(
                        [copy.start, *self.copies.pop(copy.start, ())]
                    )


def _texts(paragraphs: Iterable[Paragraph]) -> Iterator[list[tuple[str, int]]]:
    return ([(run.text, run.end - run.start) for run in one.runs] for one in paragraphs)


def _emoji(code: str) -> str:
    number = int(code, 16) if re.fullmatch(r"[0-9A-Fa-f]{1,8}", code) else 0
    return chr(number) if number <= sys.maxunicode and chr(number).isprintable() else " "
