"""The kinds of compression: how each is recognised and named, and what reads and writes it."""

import bz2
import gzip
import lzma
import re
import sys
import zlib
from collections.abc import Callable
from functools import partial
from typing import Any, BinaryIO, NamedTuple

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd


class Compression(NamedTuple):
    suffixes: tuple[str, ...]
    magic: bytes  # a pattern for what its data starts with
    reader: Callable[[BinaryIO], Any]  # raises EOFError where the data is cut off
    writer: Callable[[BinaryIO], Any]


def _gzip_writer(stream: BinaryIO) -> gzip.GzipFile:
    """Without a name and a time in the header, the same data gives the same bytes."""
    return gzip.GzipFile("", "wb", 6, stream, mtime=0)


def _zstd_reader(stream: BinaryIO) -> zstd.ZstdFile:
    """Reddit's dumps are packed with --long=31, and by default the library refuses a window beyond 27."""
    window = zstd.DecompressionParameter.window_log_max
    return zstd.ZstdFile(stream, options={window: window.bounds()[1]})


def _zstd_writer(stream: BinaryIO) -> zstd.ZstdFile:
    """With a checksum, as the other kinds and the zstd program write one."""
    return zstd.ZstdFile(stream, "w", options={zstd.CompressionParameter.checksum_flag: True})


COMPRESSIONS = (
    Compression((".gz",), rb"\x1f\x8b\x08", gzip.open, _gzip_writer),
    Compression((".bz2",), rb"BZh[1-9](?:1AY&SY|\x17rE8P\x90)", bz2.open, partial(bz2.open, mode="wb")),
    Compression((".xz",), rb"\xfd7zXZ\x00", lzma.open, partial(lzma.open, mode="wb")),
    # The second is a skippable frame, which pzstd writes first.
    Compression((".zst", ".zstd"), rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18", _zstd_reader, _zstd_writer),
)
COMPRESSED_SUFFIXES = tuple(suffix for one in COMPRESSIONS for suffix in one.suffixes)
COMPRESSED_SUFFIX = f"(?:{'|'.join(map(re.escape, COMPRESSED_SUFFIXES))})"  # as part of a pattern
DAMAGE = (OSError, zlib.error, lzma.LZMAError, zstd.ZstdError)
