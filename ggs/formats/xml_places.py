"""XML events whose text knows its place, for writing it back."""

from collections.abc import Iterable, Iterator
from itertools import chain

from ggs.editing.tape import Tape
from ggs.formats.xml_parser import Event, Located, events


def placed_events(blocks: Iterable[str], name: str, tape: Tape) -> Iterator[Event]:
    """The events of `blocks`, which are added to `tape`. Each text is `Located` there, in characters."""
    blocks = iter(blocks)
    first = next(blocks, "")
    offset = tape.end + len(first) - len(first.lstrip())  # the parser does not get that space
    unread, done = bytearray(), 0  # the parser counts bytes

    def recorded() -> Iterator[str]:
        for number, block in enumerate(tape.recording(chain([first], blocks))):
            unread.extend((block if number else block.lstrip()).encode("utf-8", "replace"))
            yield block

    for event in events(recorded(), name, located=True):
        if isinstance(event, Located):
            offset += len(unread[: event.start - done].decode())
            del unread[: event.start - done]
            done, event.start = event.start, offset
            event.end = _end(event, tape)
        yield event


def _end(text: Located, tape: Tape) -> int:
    """The parser hands over each reference and each line end on its own."""
    first = tape.text(text.start, text.start + 2)
    if first[0] == "&" and not text.is_cdata:
        return text.start + tape.text(text.start, text.start + 1000).index(";") + 1
    return text.start + (2 if first == "\r\n" else len(text))
