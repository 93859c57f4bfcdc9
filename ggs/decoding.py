"""Bytes to text, in the encodings that people save German in."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import BinaryIO, NamedTuple, TextIO

from ggs.errors import GgsError, UsageError, quoted
from ggs.files import StrPath, display_name, open_input

BLOCK_BYTES = 1 << 18
MAX_SMALL_FILE_BYTES = 256 << 20
# How far into a pipe to look for the first letter beyond ASCII. After that, it is taken for UTF-8.
MAX_LOOK_AHEAD_BYTES = 64 << 20

_MARKS = {
    "utf-32-le": codecs.BOM_UTF32_LE,  # before UTF-16, whose mark it starts with
    "utf-32-be": codecs.BOM_UTF32_BE,
    "utf-8": codecs.BOM_UTF8,
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
}
_CONTROL_BYTES = re.compile(rb"[\x00-\x08\x0e-\x1a]")
_GERMAN_IN_UTF_8 = re.compile(b"|".join(letter.encode() for letter in "äöüßÄÖÜé„“–’"))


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
    head = stream.read(BLOCK_BYTES)
    rest: Iterable[bytes] = _blocks(stream)
    encoding = _chosen(check_encoding(codec), head) if codec else _marked(head) or _wide(head)
    if encoding is None:
        if len(_CONTROL_BYTES.findall(head[:4096])) > max(1, len(head[:4096]) / 20):
            raise NotTextError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 text.")
        sample, rest = _look_ahead(head, stream)
        encoding = Encoding(_narrow_codec(sample, name))
    blocks: Iterable[bytes] = chain([head.removeprefix(encoding.mark)], rest)
    if not codec and encoding.codec == "cp1252":
        blocks = _without_utf_8(blocks, name)
    return encoding, _decoded(blocks, name, encoding.codec, errors)


@contextmanager
def open_text(path: StrPath) -> Iterator[TextIO]:
    """A list or table, loaded whole, as composed text with `\\n` line ends. Corpora are streamed instead."""
    name = display_name(path)
    whole = io.StringIO(newline="")
    with open_input(path) as stream:
        for block in decode(stream, name)[1]:
            whole.write(block)
            if "\0" in block:
                raise NotTextError(f"{name} is not text: it holds a null byte. Save it as UTF-8 text.")
            if whole.tell() > MAX_SMALL_FILE_BYTES:
                raise GgsError(
                    f"{name} is too large for a list or table. Check that you named the right file."
                )
    yield io.StringIO(unicodedata.normalize("NFC", whole.getvalue()), newline=None)


def _blocks(stream: BinaryIO) -> Iterator[bytes]:
    return iter(partial(stream.read, BLOCK_BYTES), b"")


def _marked(head: bytes) -> Encoding | None:
    return next((Encoding(codec, mark) for codec, mark in _MARKS.items() if head.startswith(mark)), None)


def _wide(head: bytes) -> Encoding | None:
    """UTF-16 without a mark: in Latin script every other byte is zero."""
    sample = head[:4096]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 4 and min(even, odd) < len(sample) / 50:
        return Encoding("utf-16-be" if even > odd else "utf-16-le")
    return None


def _chosen(codec: str, head: bytes) -> Encoding:
    """The user's codec, with the mark and the byte order that the file has."""
    found = _marked(head) or _wide(head)
    if found and found.codec.startswith(codec):
        return found
    return Encoding(f"{codec}-le" if codec in ("utf-16", "utf-32") else codec)


def _look_ahead(head: bytes, stream: BinaryIO) -> tuple[bytes, Iterable[bytes]]:
    """A sample around the first byte beyond ASCII, and all blocks after `head`."""
    if stream.seekable():
        start = stream.tell()
        sample = next((block for block in chain([head], _blocks(stream)) if not block.isascii()), b"")
        sample += stream.read(BLOCK_BYTES)
        stream.seek(start)
        return sample, _blocks(stream)
    import tempfile

    seen = tempfile.SpooledTemporaryFile(4 * BLOCK_BYTES)  # noqa: SIM115
    sample = head
    while sample and sample.isascii() and seen.tell() < MAX_LOOK_AHEAD_BYTES:
        seen.write(sample := stream.read(BLOCK_BYTES))
    seen.write(following := stream.read(BLOCK_BYTES))
    seen.seek(0)

    def replay() -> Iterator[bytes]:
        with seen:
            yield from iter(partial(seen.read, BLOCK_BYTES), b"")
        yield from _blocks(stream)

    return sample + following, replay()


def _narrow_codec(sample: bytes, name: str) -> str:
    """UTF-8 if the sample is that, or is damaged UTF-8. Else Windows-1252, unless the umlauts say no."""
    text, used = codecs.utf_8_decode(sample, "ignore", len(sample) < 2 * BLOCK_BYTES)
    faults = used - len(text.encode())
    letters = len(text) - len(text.encode("ascii", "ignore"))
    if not faults or letters > 3 * faults or _GERMAN_IN_UTF_8.search(sample):
        return "utf-8"

    def umlauts(codec: str) -> int:
        return len(re.findall(b"(?<=[A-Za-z])[%s](?=[a-z])" % "äöü".encode(codec), sample))

    # Spreadsheets offer "CSV (Macintosh)" and "CSV (MS-DOS)". Read as Windows-1252, "für" is "fŸr".
    likeliest = max(("cp1252", "mac-roman", "cp850"), key=umlauts)
    if likeliest != "cp1252":
        raise GgsError(f"{name} seems to be in {likeliest}. Save it as UTF-8, or use --encoding {likeliest}.")
    return "cp1252"


def _without_utf_8(blocks: Iterable[bytes], name: str) -> Iterator[bytes]:
    """Windows-1252 can decode nearly anything, so joined files would turn "für" into "fÃ¼r" unnoticed."""
    line = 1
    for block in blocks:
        if found := _GERMAN_IN_UTF_8.search(block):
            line += block.count(b"\n", 0, found.start())
            raise GgsError(f"{name}, line {line}: UTF-8 follows Windows-1252. Save all of it as UTF-8.")
        line += block.count(b"\n")
        yield block


def _decoded(blocks: Iterable[bytes], name: str, codec: str, errors: str) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder(codec)(errors)
    line = 1
    try:
        for block in blocks:
            if text := decoder.decode(block):
                line += text.count("\n")
                yield text
        if text := decoder.decode(b"", final=True):
            yield text
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(codec, "replace")
        line += before.count("\n")
        raise GgsError(
            f"{name}, line {line}: the byte 0x{error.object[error.start]:02X} after "
            f"{quoted(before[-20:].rpartition(chr(10))[2])} is not {codec}. The file may be cut off or mix "
            "encodings. Save it as UTF-8, or name a corpus's encoding with --encoding."
        ) from None
