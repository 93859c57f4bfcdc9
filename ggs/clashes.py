"""Whether two names lead to one file, be it through links, standard streams or a folder."""

import os
import stat
import sys
from collections.abc import Hashable
from pathlib import Path
from typing import IO, Any

from ggs.files import walk
from ggs.output import descriptor_of


def stored_file(path: str, standard: IO[Any]) -> Hashable | None:
    """What identifies the regular file at `path`, or behind the stream `standard` for `-`."""
    try:
        status = os.fstat(standard.fileno()) if path == "-" else Path(path).stat()
    except (OSError, ValueError, AttributeError):  # no such file, or the stream is closed or in memory
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def destination(output: str) -> Hashable | None:
    """Equal for two outputs that would replace each other or be mixed. None for /dev/null."""
    if file := stored_file(output, sys.stdout):
        return file
    if (descriptor := descriptor_of(output)) is not None:
        return descriptor
    real = os.path.realpath(output)
    return None if real == os.devnull else real


def member(output: str, folder: Path) -> Path | None:
    """The path by which a walk through `folder` comes upon `output`, now or once it is written."""
    if file := stored_file(output, sys.stdout):
        found = next((path for path in walk(folder) if stored_file(str(path), sys.stdin) == file), None)
        return None if found is None or found.name.startswith(".") else found
    real, top = Path(os.path.realpath(output)), folder.resolve()
    if descriptor_of(output) is not None or real.exists() or not real.is_relative_to(top):
        return None
    inner = real.relative_to(top)
    return None if any(part.startswith(".") for part in inner.parts) else folder / inner
