"""Writing edited text in the encoding that it came in."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import BinaryIO

from ggs.editing.pieces import Piece
from ggs.formats.source import Source
from ggs.support.errors import GgsError, quoted

# Takes each piece of a file in turn, and what is to stand in its place.
Write = Callable[[Piece, str], object]


@contextmanager
def encoded_writer(source: Source, out: BinaryIO) -> Iterator[Write]:
    codec, mark = source.encoding.codec, source.encoding.mark

    def write(piece: Piece, text: str) -> None:
        nonlocal mark
        try:
            out.write(mark + text.encode(codec, "surrogateescape"))
        except UnicodeEncodeError as error:
            line = piece.line + text.count("\n", 0, error.start)
            place = f"record {piece.record}" if piece.record else f"line {line}"
            raise GgsError(
                f"{source.name}, {place}: the file is in {codec}, which cannot hold the new character "
                f"{quoted(text[error.start])}. Save the file as UTF-8 first."
            ) from None
        mark = b""

    yield write
    out.write(mark)  # the file has nothing else
