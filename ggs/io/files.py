"""Opening input: files, folders, pipes and standard input, decompressed by their content."""

import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, BinaryIO

from ggs.io.compression import COMPRESSIONS, DAMAGE, Compression
from ggs.support.errors import GgsError

StrPath = str | os.PathLike[str]

BUFFER_SIZE = 1 << 20

# Text shrinks to a third or a tenth. Only data built to fill a disk goes beyond both of these.
MAX_EXPANSION_RATIO = 200
MAX_EXPANSION_BYTES = 256 << 20
MAX_COMPRESSION_LAYERS = 4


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
        yield from map(Path(parent).joinpath, sorted(files + hidden))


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
    """`stream` without its layers of gzip, bzip2, xz or zstd."""
    for _ in range(MAX_COMPRESSION_LAYERS + 1):
        head, stream = peek(stream, 10)
        compression = next((one for one in COMPRESSIONS if re.match(one.magic, head)), None)
        if compression is None:
            return stream
        stream = _unpacked(compression, stream, name)
    raise GgsError(f"{name} is compressed more than {MAX_COMPRESSION_LAYERS} times over. Unpack it first.")


def most_unpacked(packed: int) -> int:
    """The size that so many bytes of compressed data may grow to."""
    return max(MAX_EXPANSION_BYTES, MAX_EXPANSION_RATIO * packed)


def check_expansion(name: str, packed: int, unpacked: int) -> None:
    """Refuse compressed data that grows as no real text does."""
    if unpacked > most_unpacked(packed):
        raise GgsError(
            f"{name} unpacks to more than {MAX_EXPANSION_RATIO} times its size, which no real text does. "
            "If you trust it, unpack it first."
        )


def _unpacked(compression: Compression, stream: BinaryIO, name: str) -> BinaryIO:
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
            # bz2 and lzma take a later stream whose start is damaged for the end, and would lose the rest.
            if not data and counted.read(BUFFER_SIZE).strip(b"\0"):
                raise OSError("a part of it cannot be read")
        except (EOFError, *DAMAGE) as error:
            fault = "cut off" if isinstance(error, EOFError) else f"damaged ({error})"
            raise GgsError(f"{name}: the compressed data is {fault}. Get the file again.") from None
        unpacked += len(data)
        check_expansion(name, packed, unpacked)
        return data

    counted = stream_of(read_packed, io.DEFAULT_BUFFER_SIZE)
    layer = compression.reader(counted)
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
