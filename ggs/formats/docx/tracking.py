"""From the marks of `editing.tracking` to Word's tracked changes and comments."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count, groupby
from typing import NamedTuple

from ggs.editing.tracking import TRACKED
from ggs.formats.base.xml import as_markup
from ggs.support.errors import GgsError

AUTHOR = "ggs"

# The XML is known to be well formed. It is cut by hand, since all else must stay as it is written.
_PIECE = re.compile(
    r"""<!--.*?-->|<\?.*?\?>|<!\[CDATA\[(?P<cdata>.*?)\]\]>|<!|[^<]++"""
    r"""|<(?P<end>/)?(?P<name>[^\s/>]++)(?:"[^"]*+"|'[^']*+'|[^>])*+>""",
    re.DOTALL,
)
_ID = re.compile(r"""(<[^<>]*?\s[\w.-]++:id=["'])(\d++)""")
_FIELD_MARK = re.compile(r"""fldCharType=["'](begin|end)""")
_NOTE = re.compile(r"""<[\w.-]++:(footnote|endnote)(Reference)?\s[^<>]*?\bid=["'](\d++)""")
_PLAIN_CONTROL = re.compile(r":(?:dataBinding|dropDownList|comboBox|text)\b")
_UNSEEN = re.compile(r"\s*+\Z|<(?:[\w.-]++:)?proofErr\b")


class _Tracked(NamedTuple):
    kind: str  # "del" or "ins"; or "text", for the content of a <t> with marks
    xml: str
    goes_on: bool = False  # with the phrase before it


@dataclass
class _Element:
    name: str
    tag: str
    content: list[str | _Tracked] = field(default_factory=list)


class ChangeTracker:
    """Nothing gets a date, so that each run gives the same bytes."""

    def __init__(self, file: str, taken: Iterable[str], comments: Iterable[str]) -> None:
        """The XML that is `taken` has the ids that are in use. None of the `comments` is made again."""
        used = {found[2] for xml in taken for found in _ID.finditer(xml)}
        self._file, self._ids = file, (id_ for id_ in map(str, count(1)) if id_ not in used)
        self._known = Counter(comments)
        self.comments: dict[str, str] = {}  # the new ones, by their ids
        # Word allows none in a header or a text box, and LibreOffice opens no file with one in a note.
        # Their marks, by the note that they belong to, or else by None.
        self._homeless: defaultdict[tuple[str, ...] | None, str] = defaultdict(str)
        self._open: list[_Element] = []
        self._prefix, self._comment = "w", ""
        self._fields = 0  # that are open. A comment's marks would become part of their text,
        self._waiting = ""  # so they wait for their end.

    def tracked(self, xml: str) -> str:
        """One part. It takes in the comments that earlier ones had no place for."""
        self._open, self._fields = [_Element("", "")], 0
        for found in _PIECE.finditer(xml):
            if found["name"] and (kind := _FIELD_MARK.search(found[0])):
                self._fields = max(0, self._fields + (1 if kind[1] == "begin" else -1))
            elif found["name"] and (note := _NOTE.match(found[0])) and note[2]:
                self._waiting += self._homeless.pop(note.group(1, 3), "")
            if found["end"]:
                element = self._open.pop()
                self._open[-1].content += self._closed(element, found[0])
                if self._waiting and self._open[-1].name == "p" and not self._is_in_field:
                    self._open[-1].content.append(self._waiting)
                    self._waiting = ""
            elif found["name"] and not found[0].endswith("/>"):
                self._open.append(_Element(found["name"].rpartition(":")[2], found[0]))
                if len(self._open) == 2:
                    self._prefix = found["name"].rpartition(":")[0]
            else:
                has_marks = found["cdata"] and TRACKED.search(found[0])
                self._open[-1].content.append(as_markup(found["cdata"]) if has_marks else found[0])
        done = "".join(self._joined(self._open[0].content))
        if not self._prefix or re.search("[\x01-\x07]", done):
            raise GgsError(f"{self._file} is not written as Word writes it. Save it again in Word.")
        return done

    def _closed(self, element: _Element, end: str) -> list[str | _Tracked]:
        content = element.content
        if element.name == "p" and None in self._homeless and self._allows_comments and not self._is_in_field:
            content.append(self._homeless.pop(None))
        if all(isinstance(one, str) for one in content):
            text = "".join(map(str, content))
            is_marked = element.name == "t" and self._open[-1].name == "r" and TRACKED.search(text)
            return [_Tracked("text", text) if is_marked else f"{element.tag}{text}{end}"]
        if element.name == "r":
            return list(self._runs(element, end))
        if element.name in ("ins", "moveTo"):  # another author's, which can hold a deletion but no insertion
            groups = groupby(_by_phrase(content), lambda one: isinstance(one, _Tracked) and one.kind == "ins")
            inner = (("".join(self._joined(own)), is_new) for is_new, own in groups)
            return [xml if is_new else f"{self._renumbered(element.tag)}{xml}{end}" for xml, is_new in inner]
        return ["".join([element.tag, *self._joined(_by_phrase(content)), end])]

    def _runs(self, run: _Element, end: str) -> Iterator[str | _Tracked]:
        """Each has the formatting of the one that they replace."""
        first = next(one for one in run.content if not re.match(r"\s*+\Z|<[!?]", str(one)))
        style = first if re.match(r"<[\w.-]++:rPr[\s/>]", str(first)) else ""
        held: list[str] = []

        def styled(xml: str) -> str:
            return f"{run.tag}{self._renumbered(str(style))}{xml}{end}" if xml.strip() else ""

        for child in run.content:
            if isinstance(child, str):
                held += [] if child is style else [child]
                continue
            if child.kind != "text":  # of a run in a run
                yield from (styled("".join(held)), child)
                held = []
                continue
            done = 0
            for found in TRACKED.finditer(child.xml):
                yield styled("".join([*held, self._text("t", child.xml[done : found.start()])]))
                held, done = [], found.end()
                if found["old"] is None:
                    self._waiting += self._remark(found["remark"])
                    if not self._is_in_field:
                        yield self._waiting
                        self._waiting = ""
                else:
                    yield _Tracked("del", styled(self._text("delText", found["old"])), bool(found["goes_on"]))
                    yield _Tracked("ins", styled(self._text("t", found["new"])))
            held.append(self._text("t", child.xml[done:]))
        yield styled("".join(held))

    def _text(self, name: str, xml: str) -> str:
        return xml and f'<{self._prefix}:{name} xml:space="preserve">{xml}</{self._prefix}:{name}>'

    def _joined(self, content: Iterable[str | _Tracked]) -> Iterator[str]:
        w = self._prefix
        for kind, own in groupby(content, lambda one: "" if isinstance(one, str) else one.kind):
            xml = "".join(one if isinstance(one, str) else one.xml for one in own)
            if kind and xml:
                xml = f'<{w}:{kind} {w}:id="{next(self._ids)}" {w}:author="{AUTHOR}">{xml}</{w}:{kind}>'
            yield xml

    def _renumbered(self, xml: str) -> str:
        """A copy of a tracked change needs an id of its own."""
        return _ID.sub(lambda found: found[1] + next(self._ids), xml)

    def _remark(self, text: str | None) -> str:
        """Its start, or without a text its end."""
        if text is None:
            id_, self._comment = self._comment, ""
            return id_ and self._comment_end(id_)
        if any(one.name == "Fallback" for one in self._open):
            return ""
        self._known[text] -= 1
        if self._known[text] < 0:
            self.comments[id_ := next(self._ids)] = text
            if self._allows_comments:
                self._comment = id_
                return self._comment_start(id_)
            notes = (found.group(1, 3) for one in self._open if (found := _NOTE.match(one.tag)))
            self._homeless[next(notes, None)] += self._comment_start(id_) + self._comment_end(id_)
        return ""

    @property
    def _allows_comments(self) -> bool:
        return not any(
            one.name in ("hdr", "ftr", "footnotes", "endnotes", "txbxContent") for one in self._open
        )

    @property
    def _is_in_field(self) -> bool:
        controls = (str(one.content[:2]) for one in self._open if one.name == "sdt")
        is_simple = any(one.name == "fldSimple" for one in self._open)
        return bool(self._fields) or is_simple or any(map(_PLAIN_CONTROL.search, controls))

    def _comment_start(self, id_: str) -> str:
        return f'<{self._prefix}:commentRangeStart {self._prefix}:id="{id_}"/>'

    def _comment_end(self, id_: str) -> str:
        w = self._prefix
        return f'<{w}:commentRangeEnd {w}:id="{id_}"/><{w}:r><{w}:commentReference {w}:id="{id_}"/></{w}:r>'


def _by_phrase(content: Iterable[str | _Tracked]) -> Iterator[str | _Tracked]:
    """All that a phrase loses, and then all that it gains, so that Word takes it for one change."""
    gained: list[str | _Tracked] = []
    unseen: list[str] = []  # such as the spell checker's marks
    for one in filter(None, content):
        if isinstance(one, _Tracked) and (one.kind == "ins" or one.goes_on):
            if one.goes_on:
                yield one
            else:
                gained.append(one)
        elif gained and isinstance(one, str) and _UNSEEN.match(one):
            unseen.append(one)
        else:
            yield from (*gained, *unseen, one)
            gained, unseen = [], []
    yield from (*gained, *unseen)
