"""The paragraphs of an OpenDocument text's parts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ggs.editing.paragraphs import Paragraph
from ggs.formats.base.office import OfficeCollector, Properties, as_placeholder, lineage
from ggs.formats.base.xml import Event, Located, Start, attribute, inside, skip, starts, text_inside
from ggs.io import limits

_GAPS = {"s": " ", "tab": "\t", "line-break": "\n"}
# Any other element with text in a paragraph is a field, which the program fills in.
_PROSE = ("span", "ruby", "ruby-base", "meta")
_MUST_KEEP_TEXT = ("a", "text-input")
_PLACEHOLDERS = ("database-display", "placeholder")
_BESIDE = ("note", "frame", "g", "custom-shape")  # the paragraphs in them are their own
_LEFT_OUT = ("ruby-text", "number", "script", "math")
_GENERATED = ("alphabetical-index", "bibliography")
_HEADING_STYLE = re.compile(r"Title|Heading_20_\d+")


class _Setting(NamedTuple):
    """What the elements around a text say of it."""

    collector: OfficeCollector  # between paragraphs, it only knows whether they are spared
    is_in_paragraph: bool = False
    is_frozen: bool = False
    is_raised: bool = False
    is_hidden: bool = False


class _Revision(NamedTuple):
    author: str
    deleted: str | None  # None for an insertion


class OdtReader:
    def __init__(self, file: str, is_for_editing: bool) -> None:
        self._file, self._is_for_editing, self.has_hidden_text = file, is_for_editing, False
        self._styles: dict[str, dict[str, Properties]] = {"paragraph": {}, "text": {}}
        self._revisions: dict[str, _Revision] = {}
        self._open: dict[str, _Revision] = {}  # those that have started; one may span paragraphs

    def note_styles(self, stream: Iterator[Event]) -> None:
        for element in starts(stream, "style"):
            self._style(element, inside(stream))

    def paragraphs(self, stream: Iterator[Event]) -> Iterator[Paragraph]:
        """Those of a note or a frame follow the paragraph that it is anchored in."""
        self._open = {}
        return self._content(stream, _Setting(OfficeCollector(is_spared=False)))

    def _content(self, stream: Iterator[Event], setting: _Setting) -> Iterator[Paragraph]:
        for event in stream:
            if isinstance(event, Located) and setting.is_in_paragraph:
                self._text(event, setting)
            elif isinstance(event, Start):
                own = inside(stream)
                if event.name in ("p", "h"):
                    yield from self._paragraph(event, own, setting)
                elif not self._mark(event, own, setting):
                    yield from self._enclosed(event, own, setting)
                skip(own)

    def _paragraph(self, element: Start, stream: Iterator[Event], setting: _Setting) -> Iterator[Paragraph]:
        own, style = OfficeCollector(setting.collector.is_spared), attribute(element, "style-name")
        names = (one["name"] for one in lineage(self._styles["paragraph"], style))
        own.is_heading = element.name == "h" or any(map(_HEADING_STYLE.fullmatch, names))
        inner = self._styled("paragraph", style, setting._replace(collector=own, is_in_paragraph=True))
        notes = list(self._content(stream, inner._replace(is_raised=False)))
        own.end()
        setting.collector.is_spared = own.is_spared
        yield from [*own.taken(), *notes]

    def _enclosed(self, element: Start, stream: Iterator[Event], setting: _Setting) -> Iterator[Paragraph]:
        name, collector, anchor = element.name, setting.collector, attribute(element, "anchor-type")
        if name in _BESIDE or anchor:
            if name == "note" or anchor == "as-char":
                collector.mark()
            beside = OfficeCollector(collector.is_spared) if setting.is_in_paragraph else collector
            setting = _Setting(beside, is_hidden=setting.is_hidden)
        elif name in _GENERATED or (setting.is_in_paragraph and name not in (*_PROSE, *_MUST_KEEP_TEXT)):
            setting = setting._replace(is_frozen=True)
        if attribute(element, "is-hidden") == "true" or attribute(element, "display") == "none":
            setting = setting._replace(is_hidden=True)
        if name in _PLACEHOLDERS and self._is_for_editing:
            stream = (as_placeholder(one) if isinstance(one, Located) else one for one in stream)
        if name in _MUST_KEEP_TEXT:
            collector.open()
        yield from self._content(stream, self._styled("text", attribute(element, "style-name"), setting))
        if name in _MUST_KEEP_TEXT:
            collector.close()

    def _text(self, text: Located, setting: _Setting) -> None:
        author = next((one.author for one in self._open.values() if one.deleted is None), "")
        if setting.is_hidden:
            self.has_hidden_text = True
        elif any(one.deleted is not None for one in self._open.values()):
            setting.collector.deleted(text, author)
        else:
            setting.collector.text(text, author, setting.is_frozen, setting.is_raised)

    def _mark(self, element: Start, stream: Iterator[Event], setting: _Setting) -> bool:
        """Read an element that has no prose in it, if it is one."""
        name, collector = element.name, setting.collector
        if name in _GAPS:
            collector.gap("" if setting.is_hidden else _GAPS[name])
        elif name == "style":
            self._style(element, stream)
        elif name == "annotation":
            collector.comment(" ".join(text_inside(stream) for _ in starts(stream, "p")))
        elif name == "changed-region":
            self._revision(attribute(element, "id"), stream)
        elif name in ("change", "change-start", "change-end"):
            self._change(name, attribute(element, "change-id"), collector)
        else:
            return name in _LEFT_OUT
        return True

    def _revision(self, id_: str, stream: Iterator[Event]) -> None:
        """Tracked changes are listed before the text, with what was deleted."""
        for kind in starts(stream, "insertion", "deletion"):
            own = inside(stream)
            author, *deleted = [text_inside(own) for _ in starts(own, "creator", "p", "h")] or [""]
            text = "\n".join(deleted) if kind.name == "deletion" else None
            self._revisions[id_] = _Revision(f"by {author}", text)

    def _change(self, name: str, id_: str, collector: OfficeCollector) -> None:
        if revision := self._revisions.get(id_):
            if name == "change":
                collector.deleted(revision.deleted or "", "")
            elif name == "change-start":
                self._open[id_] = revision
                limits.check_nesting(len(self._open), self._file)
            else:
                self._open.pop(id_, None)

    def _style(self, element: Start, stream: Iterator[Event]) -> None:
        style = {"name": attribute(element, "name"), "basedOn": attribute(element, "parent-style-name")}
        for one in starts(stream, "text-properties"):
            style |= {key: value for key in ("display", "text-position") if (value := attribute(one, key))}
        self._styles.get(attribute(element, "family"), {})[style["name"]] = style

    def _styled(self, family: str, name: str, setting: _Setting) -> _Setting:
        for style in reversed(list(lineage(self._styles[family], name))):
            if "display" in style:
                setting = setting._replace(is_hidden=style["display"] == "none")
            if "text-position" in style:
                setting = setting._replace(is_raised=not style["text-position"].startswith("0%"))
        return setting
