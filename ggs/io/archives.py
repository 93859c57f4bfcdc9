"""The members of folders, zip archives and tar archives."""

import io
import lzma
import os
import tarfile
import unicodedata
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO, Any, BinaryIO, NamedTuple

from ggs.io import limits
from ggs.io.files import BUFFER_SIZE, check_expansion, decompressed, open_input, seekable, stream_of, walk
from ggs.io.notes import NoCorpusError
from ggs.support.errors import GgsError

_UTF_8_FLAG = 0x800
_DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)


class Member(NamedTuple):
    name: str  # for messages
    path: str  # within its folder or archive
    open: Callable[[], AbstractContextManager[BinaryIO]]
    # Only in an archive: its bytes as they are, though they may be compressed.
    open_raw: Callable[[], AbstractContextManager[BinaryIO]] | None = None


@dataclass(frozen=True)
class Expansion:
    """What an archive has grown to, with the archives inside it: nesting must not multiply the limits."""

    name: str
    depth: int = 1
    sizes: Counter[str] = field(default_factory=Counter)

    @staticmethod
    def inside(outer: "Expansion | None", name: str) -> "Expansion":
        if outer is None:
            return Expansion(name)
        what = "archives are nested more than {} deep"
        limits.check(outer.depth + 1, limits.ARCHIVE_NESTING, name, what, "Unpack it first.")
        return Expansion(outer.name, outer.depth + 1, outer.sizes)

    def add(self, packed: int = 0, unpacked: int = 0, members: int = 0) -> None:
        self.sizes.update(packed=packed if self.depth == 1 else 0, unpacked=unpacked, members=members)
        check_expansion(self.name, self.sizes["packed"], self.sizes["unpacked"])
        what = "the archive has more than {} members"
        limits.check(self.sizes["members"], limits.ARCHIVE_MEMBERS, self.name, what, "Unpack it first.")


def folder_members(folder: Path) -> list[Member]:
    """The files at any depth, by name. A hidden folder such as .git counts as one member."""
    depth = len(folder.parts)
    members = (Member(str(p), "/".join(p.parts[depth:]), partial(_open_file, p)) for p in walk(folder))
    return sorted(members, key=_order)


def is_zip(head: bytes) -> bool:
    return head.startswith((b"PK\3\4", b"PK\5\6"))


def is_tar(head: bytes) -> bool:
    return head[257:263] in (b"ustar\0", b"ustar ") and b"\0" in head[:265]


@contextmanager
def open_zip(stream: BinaryIO, name: str, expansion: Expansion) -> Iterator[zipfile.ZipFile]:
    with seekable(stream) as file, ExitStack() as stack:
        with archive_faults(name):
            size = file.seek(0, os.SEEK_END)
            archive = stack.enter_context(zipfile.ZipFile(file))
        expansion.add(packed=size, members=len(archive.infolist()))
        check_expansion(name, size, sum(info.file_size for info in archive.infolist()))
        yield archive


def zip_members(archive: zipfile.ZipFile, name: str, expansion: Expansion) -> list[Member]:
    """The files by name, as in the folder that the archive was made from."""
    members = [
        _member(name, zip_name(info), partial(archive.open, info), expansion)
        for info in archive.infolist()
        if not info.filename.endswith(("/", "\\"))
    ]
    return sorted(members, key=_order)


def zip_name(info: zipfile.ZipInfo) -> str:
    """macOS and Linux write UTF-8 without saying so. Real names in the format's cp437 are no valid UTF-8."""
    if not info.flag_bits & _UTF_8_FLAG:
        with suppress(UnicodeError):
            return info.filename.encode("cp437").decode()
    return info.filename


def tar_members(stream: BinaryIO, name: str, expansion: Expansion) -> Iterator[Member]:
    """The files as they are stored: a tar has no list of contents, and is streamed."""
    with archive_faults(name), tarfile.open(fileobj=stream, mode="r|", tarinfo=_StrictHeader) as archive:
        for info in archive:
            expansion.add(packed=info.size + tarfile.BLOCKSIZE, members=1)
            if not info.isdir():
                opener = partial(archive.extractfile, info) if info.isfile() else lambda: None
                yield _member(name, info.name, opener, expansion)
        while stream.read(BUFFER_SIZE):  # the compressor's checksum comes last
            pass


@contextmanager
def archive_faults(name: str) -> Iterator[None]:
    """Turn the many errors of damaged archives into one message."""
    try:
        yield
    except NotImplementedError as error:
        raise GgsError(f"{name}: cannot unpack this archive ({error}). Unpack it first.") from None
    except RuntimeError:
        raise GgsError(f"{name} is protected by a password. Unpack it first.") from None
    except _DAMAGE as error:
        raise GgsError(f"{name}: the archive is cut off or damaged ({error}). Get the file again.") from None


class _StrictHeader(tarfile.TarInfo):
    """tarfile takes a missing or damaged header for the archive's end, and would lose the rest in silence."""

    @classmethod
    def frombuf(cls, buf: bytes | bytearray, encoding: str, errors: str) -> Any:
        try:
            return super().frombuf(buf, encoding, errors)
        except tarfile.HeaderError as error:
            if buf == bytes(tarfile.BLOCKSIZE):
                raise
            raise tarfile.ReadError(str(error)) from None


def _order(member: Member) -> list[str]:
    return unicodedata.normalize("NFC", member.path).split("/")


def _open_file(path: Path) -> AbstractContextManager[BinaryIO]:
    if not path.is_file():
        raise NoCorpusError(f"{path} is a broken link, a pipe or a device.")
    return open_input(path)


def _member(archive: str, path: str, opener: Callable[[], IO[bytes] | None], expansion: Expansion) -> Member:
    path = path.replace("\\", "/").removeprefix("./")
    name = f"{archive}/{''.join(c if c.isprintable() else '?' for c in path)}"

    @contextmanager
    def open_member(is_raw: bool = False) -> Iterator[BinaryIO]:
        with archive_faults(name):
            stream = opener()
        if stream is None:
            raise NoCorpusError(f"{name} is a link, a pipe or a device.")
        with stream:
            unpacked = stream if is_raw else decompressed(_watched(stream, name), name)
            yield _watched(unpacked, name, expansion)

    return Member(name, path, open_member, partial(open_member, is_raw=True))


def _watched(stream: IO[bytes], name: str, expansion: Expansion | None = None) -> BinaryIO:
    """A member's bytes, counted for the `expansion`, and with damage as a message."""

    def read(size: int) -> bytes:
        with archive_faults(name):
            data = stream.read(size)
        if expansion:
            expansion.add(unpacked=len(data))
        return data

    return stream_of(read, io.DEFAULT_BUFFER_SIZE)
