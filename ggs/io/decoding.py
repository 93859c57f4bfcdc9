"""Bytes to text: in the encoding that the file declares, else in the one that chardet finds, and strictly."""

import codecs
import re
from collections.abc import Iterable, Iterator
from contextlib import nullcontext, suppress
from functools import partial
from itertools import chain
from tempfile import SpooledTemporaryFile
from typing import IO, BinaryIO, NamedTuple

from ggs.support.errors import GgsError, UsageError, quoted

BLOCK_BYTES = 1 << 18
MAX_LOOK_AHEAD_BYTES = 64 << 20  # A pipe that starts with so much ASCII is taken for UTF-8.

_HEAD_BYTES = 1 << 12
_MARKED = ("utf-32-le", "utf-32-be", "utf-8", "utf-16-le", "utf-16-be")  # UTF-32's mark starts as UTF-16's
_READ = ("utf-8", "utf-16-le", "cp1252")
_REFUSED = ("mac-roman", "cp850")  # In a short text, chardet cannot tell them from Windows-1252 for sure.
_DECLARATION = re.compile(
    rb"""(?is)\s*(?=<)(?><!--.*?-->|.)*?<(?:\?xml|meta)\s[^>]*?(?:encoding|charset)\s*=["'\s]*([\w-]+)"""
)
# The Latin codecs take nearly any byte. But no text has UTF-8's Ã¼ and â€ž, or ISO 8859's control codes.
UTF_8 = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2[\x80-\x82]")
_IMPOSSIBLE = {"cp1250": UTF_8, "cp1252": UTF_8, "iso8859": re.compile(UTF_8.pattern + rb"|[\x80-\x9f]")}


class NotTextError(GgsError):
    """The bytes are no text in any encoding."""


class Encoding(NamedTuple):
    codec: str
    mark: bytes = b""  # the byte order mark that the file starts with


def check_encoding(name: str) -> str:
    """Python's own name for the text encoding `name`."""
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise UsageError(f"there is no encoding {quoted(name)}. Try utf-8, utf-16 or cp1252.") from None
    return codecs.lookup(name).name.removesuffix("-sig")


def decode(
    stream: BinaryIO, name: str, codec: str | None = None, errors: str = "strict"
) -> tuple[Encoding, Iterator[str]]:
    """The stream's encoding, found out unless `codec` names it, and its text in blocks without the mark."""
    head, rest = stream.read(BLOCK_BYTES), _blocks(stream)
    named = check_encoding(codec) if codec else ""
    marks = (Encoding(one, "\ufeff".encode(one)) for one in _MARKED if one.startswith(named))
    encoding = next((one for one in marks if head.startswith(one.mark)), None)
    if not encoding and named:
        order = "-be" if head.startswith(b"\0") else "-le"
        encoding = Encoding(named + order if named in ("utf-16", "utf-32") else named)
    elif not encoding and not (encoding := _declared(head[:_HEAD_BYTES])):
        rest = _sample_and_rest(head, stream)
        encoding = _detected(next(rest), name)
    blocks = chain([head.removeprefix(encoding.mark)], rest)
    return encoding, _decoded(blocks, name, encoding.codec, errors, is_named=bool(codec))


def _blocks(stream: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(stream.read, BLOCK_BYTES), b"")


def _sample_and_rest(head: bytes, stream: BinaryIO) -> Iterator[bytes]:
    """A block from where ASCII ends, if it does, and then all blocks after `head`."""
    is_pipe = not stream.seekable()
    with SpooledTemporaryFile(4 * BLOCK_BYTES) if is_pipe else nullcontext(stream) as kept:
        start, sample = kept.tell(), head
        while sample[:-_HEAD_BYTES].isascii() and (block := stream.read(BLOCK_BYTES)):
            sample = sample[-_HEAD_BYTES:] + block
            if is_pipe and kept.write(block) and kept.tell() >= MAX_LOOK_AHEAD_BYTES:
                break
        kept.seek(start)
        first = re.search(rb"(?s).?[\x80-\xff]", sample)
        yield head if b"\0" in head else sample[first.start() :] if first else b""
        yield from _blocks(kept)
    yield from _blocks(stream)


def _declared(head: bytes) -> Encoding | None:
    """By XML or HTML. An unknown name declares nothing, nor does "utf-16" if it is written in ASCII."""
    if found := _DECLARATION.match(head):
        with suppress(UsageError):
            codec = check_encoding(found[1].decode())
            if "<?".encode(codec) == b"<?":  # As in browsers, Latin-1 and ASCII stand for Windows-1252.
                return Encoding("cp1252" if codec in ("iso8859-1", "ascii") else codec)
    return None


def _detected(sample: bytes, name: str) -> Encoding:
    if not sample:
        return Encoding("utf-8")
    from chardet import detect

    found = detect(sample, max_bytes=_HEAD_BYTES, include_encodings=_READ + _REFUSED, compat_names=False)
    if not (codec := found["encoding"]):
        raise NotTextError(
            f"{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 text, or use --encoding."
        )
    if codec in _REFUSED:
        raise GgsError(
            f"{name} is not in UTF-8, and seems to be in {codec}. Save it as UTF-8, or name its encoding: "
            f"--encoding {codec}, or cp1252 for Windows."
        )
    return Encoding(codec)


def _decoded(blocks: Iterable[bytes], name: str, codec: str, errors: str, is_named: bool) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder(codec)(errors)
    line, impossible = 1, None if is_named else _IMPOSSIBLE.get(codec.partition("-")[0])
    try:
        for block in chain(filter(None, blocks), [b""]):
            if impossible and (found := impossible.search(block)):
                raise UnicodeDecodeError(codec, block, *found.span(), "another encoding follows")
            if text := decoder.decode(block, final=not block):
                line += text.count("\n")
                yield text
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(codec, "replace")
        line += before.count("\n")
        raise GgsError(
            f"{name}, line {line}: the byte 0x{error.object[error.start]:02X} after "
            f"{quoted(before[-20:].rpartition(chr(10))[2])} is not {codec}. The file may be cut off, mix "
            "encodings or declare the wrong one. Save it as UTF-8, or name its encoding with --encoding."
        ) from None
