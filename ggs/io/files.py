"""Opening input: files, folders, pipes and standard input, decompressed by their content."""

import io
import lzma
import os
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, BinaryIO

from ggs.support.errors import GgsError

StrPath = str | os.PathLike[str]

BUFFER_SIZE = 1 << 20

# Text shrinks to a third or a tenth. Only data built to fill a disk goes beyond both of these.
MAX_EXPANSION_RATIO = 200
MAX_EXPANSION_BYTES = 256 << 20
MAX_COMPRESSION_LAYERS = 4

# The module that reads each format, and the bytes that the format starts with.
_COMPRESSIONS = {
    "gzip": re.compile(rb"\x1f\x8b\x08"),
    "bz2": re.compile(rb"BZh[1-9](?:1AY&SY|\x17rE8P\x90)"),
    "lzma": re.compile(rb"\xfd7zXZ\x00"),
}


def display_name(path: StrPath) -> str:
    """What messages call the input at `path`."""
    return "standard input" if path == "-" else os.fspath(path)


@contextmanager
def open_input(path: StrPath) -> Iterator[BinaryIO]:
    """The decompressed bytes of a file, or of standard input for `-`. Plain files stay seekable."""
    name = display_name(path)
    if path == "-":
        yield decompressed(sys.stdin.buffer, name)
        return
    try:
        stream = Path(path).open("rb", buffering=BUFFER_SIZE)  # noqa: SIM115
    except FileNotFoundError:
        raise GgsError(f"{name}: no such file. Check the name and the folder that you are in.") from None
    except IsADirectoryError:
        raise GgsError(f"{name} is a folder. Name a file.") from None
    except OSError as error:
        raise GgsError(f"cannot read {name}: {error.strerror}.") from None
    with stream:
        yield decompressed(stream, name)


def walk(folder: Path) -> Iterator[Path]:
    """The files at any depth, and hidden folders unopened. Links are followed, but not in circles."""

    def fail(error: OSError) -> None:
        raise GgsError(f"cannot read {error.filename}: {error.strerror}.")

    seen = set()
    for parent, folders, files in os.walk(folder, onerror=fail, followlinks=True):
        seen.add(Path(parent).resolve())
        hidden = [name for name in folders if name.startswith(".")]
        folders[:] = sorted(n for n in folders if n not in hidden and Path(parent, n).resolve() not in seen)
        yield from (Path(parent, name) for name in sorted(files + hidden))


def peek(stream: BinaryIO, size: int) -> tuple[bytes, BinaryIO]:
    """The first `size` bytes (fewer only at the end), and a stream that still starts with them."""
    head = stream.read(size)
    if stream.seekable():
        stream.seek(-len(head), os.SEEK_CUR)
        return head, stream
    seen = io.BytesIO(head)
    return head, stream_of(lambda wanted: seen.read(wanted) or stream.read(wanted))


@contextmanager
def seekable(stream: BinaryIO) -> Iterator[BinaryIO]:
    """Some files have their list of contents at the end, so a pipe is first copied to a temporary file."""
    with nullcontext(stream) if stream.seekable() else TemporaryFile() as file:
        if file is not stream:
            file.writelines(iter(lambda: stream.read(BUFFER_SIZE), b""))
            file.seek(0)
        yield file


def decompressed(stream: BinaryIO, name: str) -> BinaryIO:
    """`stream` without its layers of gzip, bzip2 or xz."""
    for _ in range(MAX_COMPRESSION_LAYERS + 1):
        head, stream = peek(stream, 10)
        module = next((module for module, magic in _COMPRESSIONS.items() if magic.match(head)), None)
        if module is None:
            return stream
        stream = _unpacked(module, stream, name)
    raise GgsError(f"{name} is compressed more than {MAX_COMPRESSION_LAYERS} times over. Unpack it first.")


def check_expansion(name: str, packed: int, unpacked: int) -> None:
    """Refuse compressed data that grows as no real text does."""
    if unpacked > max(MAX_EXPANSION_BYTES, MAX_EXPANSION_RATIO * packed):
        raise GgsError(
            f"{name} unpacks to more than {MAX_EXPANSION_RATIO} times its size, which no real text does. "
            "If you trust it, unpack it first."
        )


def _unpacked(module: str, stream: BinaryIO, name: str) -> BinaryIO:
    """One layer of compression undone, with its faults as messages that name the file."""
    packed = unpacked = 0

    def read_packed(size: int) -> bytes:
        nonlocal packed
        packed += len(data := stream.read(size))
        return data

    def read(size: int) -> bytes:
        nonlocal unpacked
        try:
            data: bytes = layer.read(size)
        except (EOFError, OSError, zlib.error, lzma.LZMAError) as error:
            fault = "cut off" if isinstance(error, EOFError) else f"damaged ({error})"
            raise GgsError(f"{name}: the compressed data is {fault}. Get the file again.") from None
        unpacked += len(data)
        check_expansion(name, packed, unpacked)
        return data

    layer = import_module(module).open(_Reading(read_packed))
    return stream_of(read)


def stream_of(read: Callable[[int], bytes], buffer_size: int = BUFFER_SIZE) -> BinaryIO:
    """A stream of what `read` gives, which is at most as many bytes as it is asked for."""
    return io.BufferedReader(_Reading(read), buffer_size)


class _Reading(io.RawIOBase):
    def __init__(self, read: Callable[[int], bytes]) -> None:
        self._read = read

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
