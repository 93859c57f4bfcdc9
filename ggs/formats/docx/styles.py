"""What Word's styles say of text: that it is a heading, hidden, or raised."""

from collections.abc import Iterator

from ggs.formats.base.office import Properties, lineage
from ggs.formats.base.xml import Event, attribute, inside, skip, starts

_OFF = ("0", "false", "off")
_NOT_IN_FORCE = ("rPrChange", "pPrChange", "tblStylePr")


def properties(stream: Iterator[Event]) -> Properties:
    """The value of each element, without the formatting that a tracked change has replaced."""
    found = {}
    for element in starts(stream):
        if element.name in _NOT_IN_FORCE:
            skip(inside(stream))
        else:
            found[element.name] = attribute(element, "val")
    return found


class WordStyles:
    def __init__(self, stream: Iterator[Event]) -> None:
        self._styles = {
            attribute(one, "styleId"): properties(inside(stream)) for one in starts(stream, "style")
        }

    def is_heading(self, paragraph: Properties) -> bool:
        """An id is in the user's language, but a built-in name is not."""
        for style in (paragraph, *lineage(self._styles, paragraph.get("pStyle", ""))):
            if "outlineLvl" in style:
                return style["outlineLvl"] != "9"
            if style.get("name", "").lower().rstrip(" 123456789") in ("title", "heading"):
                return True
        return False

    def is_hidden(self, run: Properties, paragraph_style: str) -> bool:
        """Where both its own style and its paragraph's hide a run, it is shown."""
        if "vanish" in run:
            return run["vanish"] not in _OFF
        own, outer = self._value(run.get("rStyle", ""), "vanish"), self._value(paragraph_style, "vanish")
        return (own in _OFF) != (outer in _OFF)

    def is_raised(self, run: Properties) -> bool:
        """Or lowered."""
        return (run.get("vertAlign") or self._value(run.get("rStyle", ""), "vertAlign")).endswith("script")

    def _value(self, id_: str, name: str) -> str:
        return next((style[name] for style in lineage(self._styles, id_) if name in style), "off")
