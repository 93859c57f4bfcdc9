"""Bytes to text: in the encoding that the file declares, else in the one that chardet finds, and strictly."""

import codecs
import re
from collections.abc import Iterable, Iterator
from contextlib import nullcontext, suppress
from functools import partial
from itertools import chain
from tempfile import SpooledTemporaryFile
from typing import IO, BinaryIO, NamedTuple

from ggs.errors import GgsError, UsageError, quoted

BLOCK_BYTES = 1 << 18
MAX_LOOK_AHEAD_BYTES = 64 << 20  # A pipe that starts with so much ASCII is taken for UTF-8.

_HEAD_BYTES = 1 << 12
_MARKED = ("utf-32-le", "utf-32-be", "utf-8", "utf-16-le", "utf-16-be")  # UTF-32's mark starts as UTF-16's
_DETECTED = ("utf-8", "utf-16-le", "utf-16-be", "cp1252")
_MASK = re.sub(rb"[\x01-\x08\x1a-\x7f]", b"e", bytes(range(256)))
_STRAY_NULL = re.compile(rb"\0(?<=e{4}\0)")  # as after a field of fixed width
_ONE_BYTE = ("cp125", "cp85", "cp437", "iso8859", "koi8", "mac")
_DECLARATION = re.compile(
    rb"""(?is)\s*(?=<)(?><!--.*?-->|.)*?<(?:\?xml|meta)\s[^>]*?(?:encoding|charset)\s*=["'\s]*([\w-]+)"""
)
# UTF-8 that text of one byte a letter never spells: Ã¼, â€ž, a cut Ã, Å‚ in a word, or a word in another
# script. Being valid would prove too little, since "Fuß“" in Windows-1252 is valid UTF-8.
UTF_8 = re.compile(
    rb"[\xc2-\xf4](?:(?<=[\xc2\xc3\xf0])[\x80-\xbf]|(?<=\xe2)[\x80-\x82]|(?<=[a-z]\xc3)|(?<=[\xc2\xc3\xe2])\Z"
    rb"|(?<=[a-z][\xc4\xc5])[\x80-\xbf]|(?:[\x80-\xbf]{1,2}[\xc2-\xef]){2}[\x80-\xbf])"
)


class NotTextError(GgsError):
    """The bytes are no text in any encoding."""


class Encoding(NamedTuple):
    codec: str
    mark: bytes = b""  # the byte order mark that the file starts with
    wrong_declaration: str = ""  # its place and words, if the bytes prove it wrong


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
    elif not encoding:
        rest = _sample_and_rest(head, stream)
        encoding = _declared_or_detected(head[:_HEAD_BYTES], next(rest), name)
    blocks = chain([head.removeprefix(encoding.mark)], rest)
    return encoding, _decoded(blocks, name, encoding.codec, errors, is_named=bool(codec))


def _blocks(stream: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(stream.read, BLOCK_BYTES), b"")


def _sample_and_rest(head: bytes, stream: BinaryIO) -> Iterator[bytes]:
    """A sample around the first byte beyond ASCII, and then all blocks after `head`."""
    is_pipe = not stream.seekable()
    with SpooledTemporaryFile(4 * BLOCK_BYTES) if is_pipe else nullcontext(stream) as kept:
        start, sample = kept.tell(), head
        while sample[:-_HEAD_BYTES].isascii() and (block := stream.read(BLOCK_BYTES)):
            sample = sample[-_HEAD_BYTES:] + block
            if is_pipe and kept.write(block) and kept.tell() >= MAX_LOOK_AHEAD_BYTES:
                break
        kept.seek(start)
        yield sample
        yield from _blocks(kept)
    yield from _blocks(stream)


def _declared_or_detected(head: bytes, sample: bytes, name: str) -> Encoding:
    declared, claim = "", ""
    if found := _DECLARATION.match(head):
        claim = f"{name}, line {len(found[0].splitlines())} says {found[1].decode()}"
        with suppress(LookupError):  # As in browsers, Latin-1 and ASCII stand for Windows-1252.
            declared = re.sub("^(iso8859-1|ascii)$", "cp1252", codecs.lookup(found[1].decode()).name)
    if declared.startswith(_ONE_BYTE) and not _foreign(sample, declared):
        return Encoding(declared)
    if sample.isascii() and b"\0" not in sample:  # There is nothing to detect.
        return Encoding("utf-8")
    from chardet import detect

    # ASCII is masked: to chardet, "BMW" starts a picture, and digits in UTF-16 are Chinese.
    masked, size = _STRAY_NULL.sub(b"e", sample.translate(_MASK)), len(sample) + 1
    codec = detect(masked, max_bytes=size, include_encodings=_DETECTED, compat_names=False)["encoding"]
    if not codec:
        raise NotTextError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 text.")
    if codec == "cp1252" and (sample.isascii() or _foreign(sample, codec)):
        codec = "utf-8"  # If it is damaged, decoding will say where.
    elif codec == "cp1252":
        _refuse_mac_and_dos(sample, name)
    return Encoding(codec, wrong_declaration="" if codec == declared or sample.isascii() else claim)


def _refuse_mac_and_dos(sample: bytes, name: str) -> None:
    """Spreadsheets offer "CSV (Macintosh)" and "CSV (MS-DOS)". Read as Windows-1252, their "für" is "fŸr"."""
    inner = b"".join(re.findall(rb"(?<=[A-Za-z])[\x80-\xff](?=[a-z])", sample))
    codec = max(("cp1252", "mac-roman", "cp850"), key=lambda one: sum(map(inner.count, "äöü".encode(one))))
    if codec != "cp1252":
        raise GgsError(f"{name} seems to be in {codec}. Save it as UTF-8, or use --encoding {codec}.")


def _foreign(data: bytes, codec: str) -> re.Match[bytes] | None:
    """A codec of one byte a letter decodes nearly anything: UTF-8, and Windows' „ and € as control codes."""
    return UTF_8.search(data) or (re.search(rb"[\x80-\x9f]", data) if codec.startswith("iso") else None)


def _decoded(blocks: Iterable[bytes], name: str, codec: str, errors: str, is_named: bool) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder(codec)(errors)
    line = 1
    try:
        for block in chain(filter(None, blocks), [b""]):
            if not is_named and codec.startswith(_ONE_BYTE) and (found := _foreign(block, codec)):
                raise UnicodeDecodeError(codec, block, *found.span(), "another encoding follows")
            if text := decoder.decode(block, final=not block):
                line += text.count("\n")
                yield text
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(codec, "replace")
        line += before.count("\n")
        raise GgsError(
            f"{name}, line {line}: the byte 0x{error.object[error.start]:02X} after "
            f"{quoted(before[-20:].rpartition(chr(10))[2])} is not {codec}. The file may be cut off or mix "
            "encodings. Save it as UTF-8, or name a corpus's encoding with --encoding."
        ) from None
