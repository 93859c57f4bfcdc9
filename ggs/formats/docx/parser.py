"""The paragraphs of a Word file's part."""

from collections.abc import Collection, Iterable, Iterator

from ggs.editing.paragraphs import Collector, Paragraph
from ggs.formats.base.xml import End, Event, Located, Start, as_markup, collect_text, inside, skip, starts

# Tracked deletions, formulas, drawn shapes, reading aids, and settings.
_LEFT_OUT = frozenset({"del", "moveFrom", "oMath", "lockedCanvas", "rt", "rPr", "pPrChange", "tabs"})
_GAPS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "sym": " ", "oMath": " "}


def heading_styles(stream: Iterator[Event]) -> set[str]:
    """The ids of the styles of headings. An id is in the user's language, but a built-in name is not."""
    styles = {
        _value(event, "styleId"): {one.name: _value(one) for one in starts(inside(stream))}
        for event in starts(stream, "style")
    }

    def is_heading(style: dict[str, str], depth: int = 0) -> bool:
        if "outlineLvl" in style:
            return style["outlineLvl"] != "9"
        if style.get("name", "").lower().rstrip(" 123456789") in ("title", "heading"):
            return True
        return depth < 20 and is_heading(styles.get(style.get("basedOn", ""), {"outlineLvl": "9"}), depth + 1)

    return {id_ for id_, style in styles.items() if is_heading(style)}


class PartReader:
    def __init__(self, headings: Collection[str]) -> None:
        self._headings = headings
        # Word keeps a text box twice, the second time for older programs. By a run's start: that of its copy.
        self.copies: dict[int, int] = {}
        self.bound: set[int] = set()  # the starts of the runs that Word fills in from the file's properties

    def paragraphs(self, stream: Iterator[Event], collector: Collector | None = None) -> Iterator[Paragraph]:
        """Those of a text box follow the paragraph that it is anchored in."""
        for event in stream:
            if collector and isinstance(event, End) and event.name == "hyperlink":
                collector.close()
            if not isinstance(event, Start):
                continue
            if collector:
                self._in_paragraph(event, stream, collector)
            if event.name in _LEFT_OUT:
                skip(inside(stream))
            elif event.name == "p":
                own = Collector(as_markup)
                boxes = list(self.paragraphs(inside(stream), own))
                own.end()
                yield from [*own.taken(), *boxes]
            elif event.name == "AlternateContent":
                yield from self._alternatives(inside(stream), collector)
            elif event.name == "sdt":
                yield from self.paragraphs(self._noting_bound(inside(stream)), collector)

    def _in_paragraph(self, event: Start, stream: Iterator[Event], collector: Collector) -> None:
        if event.name == "t":
            collect_text(inside(stream), collector)
        elif event.name == "noBreakHyphen":  # no change can take it away
            collector.open()
            collector.gap("-")
            collector.close(is_frozen=True)
        elif event.name in _GAPS:
            collector.gap(_GAPS[event.name])
        elif event.name == "pStyle":
            collector.is_heading = _value(event) in self._headings
        elif event.name == "outlineLvl":
            collector.is_heading = _value(event) != "9"
        elif event.name == "hyperlink":
            collector.open()

    def _alternatives(self, stream: Iterator[Event], collector: Collector | None) -> Iterator[Paragraph]:
        first: list[Paragraph] | None = None
        for _ in starts(stream):
            own = list(self.paragraphs(inside(stream), collector if first is None else None))
            if first is not None and list(_texts(own)) == list(_texts(first)):
                self._pair(first, own)
            else:
                first = own
                yield from own

    def _pair(self, first: list[Paragraph], second: list[Paragraph]) -> None:
        for one, other in zip(first, second, strict=True):
            for run, copy in zip(one.runs, other.runs, strict=True):
                if not run.is_markup:
                    self.copies.setdefault(run.start, copy.start)

    def _noting_bound(self, stream: Iterator[Event]) -> Iterator[Event]:
        is_bound = False
        for event in stream:
            is_bound = is_bound or (isinstance(event, Start) and event.name == "dataBinding")
            if is_bound and isinstance(event, Located):
                self.bound.add(event.start)
            yield event


def _texts(paragraphs: Iterable[Paragraph]) -> Iterator[list[tuple[str, int]]]:
    return ([(run.text, run.end - run.start) for run in one.runs] for one in paragraphs)


def _value(element: Start, name: str = "val") -> str:
    return next((value for key, value in element.attributes.items() if key.rpartition(":")[2] == name), "")
