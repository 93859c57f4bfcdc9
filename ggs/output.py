"""Opening output: checked before the work starts, and put in place only when the work is whole."""

import io
import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from importlib import import_module
from pathlib import Path
from typing import Any, BinaryIO, cast

from ggs.errors import GgsError
from ggs.files import BUFFER_SIZE, StrPath

_STANDARD_STREAMS = {"/dev/stdout": "/dev/fd/1", "/dev/stderr": "/dev/fd/2"}
_DESCRIPTOR = re.compile(r"/(?:dev|proc/self)/fd/(\d+)")
_COMPRESSED_SUFFIXES = (".gz", ".bz2", ".xz")


@contextmanager
def open_output(path: StrPath | None) -> Iterator[BinaryIO]:
    """A stream to `path`, or to standard output for `None` and `-`. Enter it before the work starts.

    A file is written under a temporary name and replaces the old one when the block ends without an error.
    Names that end in .gz, .bz2 or .xz are compressed.
    """
    if path is None or path == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    name = os.fspath(path)
    with _destination(name) as stream, _compressor(name, stream) as compressed:
        yield compressed


def format_suffix(path: StrPath | None) -> str:
    """The ending that names an output's format, in lower case: `.bin` for `vectors.BIN.gz`."""
    name = Path(os.fspath(path or "").lower())
    return Path(name.stem).suffix if name.suffix in _COMPRESSED_SUFFIXES else name.suffix


def _compressor(name: str, stream: BinaryIO) -> AbstractContextManager[BinaryIO]:
    suffix = Path(name).suffix.lower()
    if suffix not in _COMPRESSED_SUFFIXES:
        return nullcontext(stream)
    if suffix == ".gz":
        # Without a name and a time in the header, the same data gives the same bytes.
        return cast(BinaryIO, import_module("gzip").GzipFile("", "wb", 6, stream, mtime=0))
    return cast(BinaryIO, import_module("bz2" if suffix == ".bz2" else "lzma").open(stream, "wb"))


def _destination(name: str) -> AbstractContextManager[BinaryIO]:
    with _naming(name):
        if descriptor := _DESCRIPTOR.fullmatch(_STANDARD_STREAMS.get(name, name)):
            return _buffered(os.dup(int(descriptor[1])), name)
        path = Path(name)
        if not name or name.endswith(os.sep) or path.is_dir():
            raise GgsError(f"cannot write {name or 'a file without a name'}: name a file, not a folder.")
        if path.exists() and not path.is_file():  # a named pipe or a device cannot be replaced
            return _buffered(os.open(name, os.O_WRONLY), name)
        if path.exists():
            os.close(os.open(name, os.O_WRONLY))  # a write-protected file stays
        return _replacing(Path(os.path.realpath(name)), name)


@contextmanager
def _replacing(target: Path, name: str) -> Iterator[BinaryIO]:
    temporary = target.with_name(f".ggs-{os.urandom(6).hex()}.tmp")
    try:
        with _naming(name):
            descriptor = os.open(temporary, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o666)
        with _buffered(descriptor, name) as stream:
            with suppress(OSError):  # there is no old file, or the file system keeps no permissions
                temporary.chmod(stat.S_IMODE(target.stat().st_mode))
            yield stream
        with _naming(name):
            temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()


@contextmanager
def _naming(name: str) -> Iterator[None]:
    """Turn the system's errors into messages that name the output."""
    try:
        yield
    except BrokenPipeError:
        raise
    except FileNotFoundError:
        raise GgsError(f"cannot write {name}: its folder does not exist. Create it first.") from None
    except OSError as error:
        raise GgsError(f"cannot write {name}: {error.strerror}. Choose another place.") from None


def _buffered(descriptor: int, name: str) -> BinaryIO:
    class NamedFile(io.FileIO):
        def write(self, data: Any) -> int:
            with _naming(name):
                return super().write(data)

    return io.BufferedWriter(NamedFile(descriptor, "w"), BUFFER_SIZE)
