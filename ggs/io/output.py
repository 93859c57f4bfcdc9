"""Opening output: checked before the work starts, and put in place only when the work is whole."""

import io
import os
import re
import stat
import sys
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, BinaryIO, cast

from ggs.io.compression import COMPRESSED_SUFFIXES, COMPRESSIONS
from ggs.io.files import BUFFER_SIZE, StrPath
from ggs.io.staging import staged
from ggs.support.errors import GgsError, UsageError

# Any other ending, such as .counts or .vec, promises nothing.
_PROMISING = frozenset(
    """.csv .tsv .tab .json .jsonl .ndjson .xml .tei .tcf .conll .conllu .vrt .html .htm .xhtml .yaml .yml
    .xlsx .xlsm .xls .ods .docx .doc .odt .rtf .pptx .epub .pdf .svg .png .jpg .jpeg .zip .tar .tgz .7z .rar
    .tzst .parquet .feather .sqlite .npy .npz .pkl .pickle .kv .h5 .safetensors .rds .sav .dta""".split()  # noqa: SIM905
)
_PROSE = (".md", ".tex")
TABLE_ENDINGS = (".tsv", ".csv", ".xlsx", ".tab")
VECTOR_ENDINGS = (".txt", ".vec", ".bin")
PAGE_ENDINGS = (".html", ".htm")

_STANDARD_STREAMS = {"-": "/dev/fd/1", "/dev/stdout": "/dev/fd/1", "/dev/stderr": "/dev/fd/2"}
_DESCRIPTOR = re.compile(r"/(?:dev|proc/self)/fd/(\d+)")


class OutputFile(io.BufferedIOBase):
    """A stream that knows the name that the user gave it, so that a writer can choose the format."""

    def __init__(self, name: str, stream: BinaryIO, closing: ExitStack) -> None:
        self.name = name
        self.closing = closing  # for formats that have something to write at the end
        self._stream = stream

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        return self._stream.write(data)


@contextmanager
def open_output(path: StrPath | None) -> Iterator[BinaryIO]:
    """A stream to `path`, or to standard output for `None` and `-`. Enter it before the work starts.

    A file is written under a temporary name and replaces the old one when the block ends without an error,
    or with the others at the end of `together`. Names that end in .gz, .bz2, .xz or .zst are compressed.
    """
    if path is None or path == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    name = os.fspath(path)
    with _destination(name) as stream, _compressor(name, stream) as compressed, ExitStack() as closing:
        yield cast(BinaryIO, OutputFile(name, compressed, closing))


def descriptor_of(name: str) -> int | None:
    """The open file that a name such as /dev/stdout stands for."""
    found = _DESCRIPTOR.fullmatch(_STANDARD_STREAMS.get(name, name))
    return int(found[1]) if found else None


def _compressor(name: str, stream: BinaryIO) -> AbstractContextManager[BinaryIO]:
    suffix = Path(name).suffix.lower()
    return next((one.writer(stream) for one in COMPRESSIONS if suffix in one.suffixes), nullcontext(stream))


def _destination(name: str) -> AbstractContextManager[BinaryIO]:
    with _naming(name):
        if (descriptor := descriptor_of(name)) is not None:
            return _buffered(os.dup(descriptor), name)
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
    with staged(target) as temporary:
        with _naming(name):
            descriptor = os.open(temporary, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o666)
        with _buffered(descriptor, name) as stream:
            with suppress(OSError):  # there is no old file, or the file system keeps no permissions
                temporary.chmod(stat.S_IMODE(target.stat().st_mode))
            yield stream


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


class _NamedFile(io.FileIO):
    def __init__(self, descriptor: int, name: str) -> None:
        super().__init__(descriptor, "w")
        self._name = name

    def write(self, data: Any) -> int:
        with _naming(self._name):
            return super().write(data)


def _buffered(descriptor: int, name: str) -> BinaryIO:
    return io.BufferedWriter(_NamedFile(descriptor, name), BUFFER_SIZE)


def format_suffix(path: StrPath | None) -> str:
    """The ending that names a file's format, in lower case: `.bin` for `vectors.BIN.gz`."""
    name = Path(str(path or "").lower())
    return Path(name.stem).suffix if name.suffix in COMPRESSED_SUFFIXES else name.suffix


def check_ending(path: str, content: str, endings: tuple[str, ...], promising: Collection[str] = ()) -> None:
    """Refuse a name that promises a format other than those of `endings`, the usual one first.

    The caller may know more endings that are `promising` for this content.
    """
    suffix = format_suffix(path)
    promises = suffix in _PROMISING or suffix in promising or (suffix in _PROSE and endings[0] != ".txt")
    if promises and suffix not in endings:
        choices = " or ".join(endings[:3])
        raise UsageError(f"{path} would hold {content}, and be no {suffix} file. End its name in {choices}.")
