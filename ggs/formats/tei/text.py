"""The running text of TEI's elements, which I5 shares: which are read, and what space they stand for."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from ggs.editing.plain import PRINT_BREAK
from ggs.formats.base.source import Source
from ggs.formats.base.spacing import OPENERS, Spacing
from ggs.formats.base.xml import End, Event, Start, inside, skip, starts
from ggs.io import limits


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


_BLOCKS = _names(
    """ab addrLine argument body byline caption castItem closer dateline div div1 div2 div3 div4 div5 div6
    div7 entry epigraph figure head item l lg list listBibl opener p post posting postscript row salute signed
    sp speaker table titlePart trailer u"""
)
_SPACES = _names("cell formula gap incident kinesic pause space stage vocal")
_TOKENS = _names("w pc tok")
# These never go on with the word before them. A name may have an ending after it: <surname>Kant</surname>s.
_UNITS = _names("bibl cit label s stage")
_WORD_STARTS = _UNITS | _names(
    """actor addName address author biblScope date docAuthor docDate editor forename genName name nameLink
    orgName persName placeName pubPlace publisher quote role roleDesc roleName said surname title"""
)
# Running heads, catchwords and signatures (fw), and what else is not the author's running text.
_LEFT_OUT = _names("binaryObject del desc figDesc formula fs fw index rdg surplus wit witDetail")
_BREAKS = ("lb", "pb", "cb")
_STOPS = tuple(".!?:;")
_PREFERRED = ("corr", "reg", "expan")
_BEFORE_WORD = re.compile(rf"""(?:[\s{re.escape(OPENERS)}/'’-]|(?:^|\s)[»«›‹“"])\Z""")


def spaced_text(chosen: Iterator[Event], source: Source) -> Iterator[str]:
    """Text with `\\n` between paragraphs. Only white space and hyphens may come and go, for write-back."""
    print_break = PRINT_BREAK if source.options.modernize else ""
    tokens = _with_token_spaces(chosen, source.name)
    for event in _with_breaks(_with_unit_spaces(tokens), print_break):
        if isinstance(event, str):
            yield event.replace("\n", " ").replace("\r", " ")
        elif event.name in _BLOCKS:
            yield "\n"


def _held(stream: Iterable[Event], name: str, size: int = 0) -> tuple[list[Event], int]:
    """The events, and their size in characters, counted on from `size`."""
    held = []
    for event in stream:
        held.append(event)
        size += len(event) if isinstance(event, str) else 10 + len(str(event[1]))
        if size > limits.RECORD_CHARACTERS:
            what = "a token, a choice or a paragraph's notes have more than {} characters"
            limits.check(size, limits.RECORD_CHARACTERS, name, what, "Check where they are closed.")
    return held, size


def readings(stream: Iterator[Event], name: str) -> Iterator[Event]:
    """The events that are read. A note follows its paragraph, so that the sentence stays whole."""
    notes: list[Event] = []
    size = 0
    for event in stream:
        if isinstance(event, str):
            yield event
        elif event.name in _BLOCKS:
            yield from [event, *notes]
            notes, size = [], 0
        elif isinstance(event, End):
            yield event
        elif event.name in _LEFT_OUT or (event.name, event.attributes.get("type")) == ("note", "editorial"):
            yield " " if event.name in _SPACES else ""
            skip(inside(stream))
        elif event.name == "note":
            note, size = _held(
                chain([End("p", 0)], readings(inside(stream), name), [End("p", 0)]), name, size
            )
            notes += note
        elif event.name in ("choice", "app"):
            content, _ = _held(inside(stream), name)
            yield from readings(
                _chosen(content) if event.name == "choice" else _variant(event, content), name
            )
        else:
            if event.name in _SPACES:
                yield " "
            yield event
    yield from notes


def _chosen(choice: list[Event]) -> Iterator[Event]:
    """The corrected, regular or expanded reading, or else the first."""
    offered: dict[str, list[Event]] = {}
    for event in starts(stream := iter(choice)):
        offered.setdefault(event.name, list(inside(stream)))
    return iter(next((offered[name] for name in (*_PREFERRED, *offered) if name in offered), []))


def _variant(start: Start, apparatus: list[Event]) -> Iterator[Event]:
    """The lemma, or else the first reading. An apparatus that points to its place repeats the text there."""
    firsts = {
        event.name: at for at, event in reversed(list(enumerate(apparatus))) if isinstance(event, Start)
    }
    if "lem" in firsts or "rdg" not in firsts or start.attributes.keys() & {"from", "loc"}:
        return iter(apparatus)
    return inside(iter(apparatus[firsts["rdg"] + 1 :]))


def _with_token_spaces(stream: Iterator[Event], name: str) -> Iterator[Event]:
    """Tokens as text. White space between them is the file's layout; `join` and their signs space them."""
    spacing = Spacing()
    after_token = has_gap = has_tag = False
    last = ""  # of the text that is no token, as in <w>um</w><num>3</num><w>Uhr</w>
    for event in stream:
        if isinstance(event, str):
            if not event or (after_token and event.isspace()):
                has_gap = has_gap or bool(event)
                continue
            is_word = after_token and has_tag and not spacing.joins_next and event[0].isalnum()
            yield " " * (has_gap or is_word) + event
            after_token, has_gap, has_tag, last = False, False, False, event[-1]
            spacing.joins_next = False
        # Between tokens <c> is a sign. Elsewhere it is a letter, such as an initial.
        elif isinstance(event, Start) and (event.name in _TOKENS or (after_token and event.name == "c")):
            content, _ = _held(inside(stream), name)
            if not (token := "".join(part for part in content if isinstance(part, str)).strip()):
                continue  # as the two words that ParlaMint puts inside "im"
            join, space = event.attributes.get("join"), spacing.before(token)
            if (
                (after_token or (has_tag and last.isalnum()))
                and join not in ("left", "both")
                and event.attributes.get("part") not in ("M", "F")
            ):
                yield space
            yield from _with_token_spaces(iter(content), name) if len(content) > 1 else content
            spacing.joins_next |= join in ("right", "both")
            after_token, has_gap, has_tag = True, False, False
        elif event.name in _BLOCKS:
            spacing = Spacing()
            yield event
        elif event.name in _BREAKS:
            yield event
        else:
            has_tag = True
            has_gap |= after_token and event.name in _UNITS
            yield from [] if after_token else [event]


def _with_unit_spaces(stream: Iterator[Event]) -> Iterator[Event]:
    """A space where the start or end of an element parts two words: <s>Ja.</s><s>Nein.</s>."""
    last = ""
    started = ended = tagged = False
    for event in stream:
        if not isinstance(event, str):
            started |= isinstance(event, Start) and event.name in _WORD_STARTS
            ended |= isinstance(event, End) and event.name in _UNITS
            tagged |= event.name not in _BREAKS
            last = "" if event.name in _BLOCKS else last
        elif event:
            is_new_sentence = tagged and last.endswith(_STOPS) and event[0].isupper()  # at any tag
            parts = started or is_new_sentence or (ended and event[0].isalnum())
            if parts and last and not _BEFORE_WORD.search(last):
                yield " "
            last, started, ended, tagged = (last + event[-2:])[-2:], False, False, False
        yield event


def _with_breaks(stream: Iterator[Event], print_break: str) -> Iterator[Event]:
    """The events, with the space that the ends of printed lines and pages stand for."""
    held = ""  # white space, and a hyphen before it, which go if the word goes on after <lb break="no"/>
    joining = False
    for event in stream:
        if isinstance(event, str):
            text = event.lstrip() if joining else held + event
            kept = text.rstrip().removesuffix("-")
            held, joining = text[len(kept) :][:80], joining and not text
            yield kept
        elif isinstance(event, Start) and event.name in _BREAKS:
            joining = joining or event.attributes.get("break") == "no"
            yield "" if joining else held + (" " if event.name == "lb" else "") + print_break
            held = ""
        elif event.name not in _BREAKS:
            yield held
            held = ""
            yield event
    yield held
