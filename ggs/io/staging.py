"""Putting finished files in place of the old ones: all of them, or none."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from ggs.support.errors import GgsError, UsageError

# For each target, the temporary file that is to replace it.
_staged: ContextVar[dict[Path, Path]] = ContextVar("staged")


@contextmanager
def together() -> Iterator[None]:
    """The files staged in this block replace the old ones when it ends without an error."""
    files: dict[Path, Path] = {}
    token = _staged.set(files)
    try:
        yield
        _replace_all(files)
    finally:
        _staged.reset(token)
        for temporary in files.values():
            _remove(temporary)


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """A name beside `target` to write to. It replaces `target` at the end of `together`, or of this block."""
    with ExitStack() as stack:
        if _staged.get(None) is None:
            stack.enter_context(together())
        files = _staged.get()
        if target in files:
            raise UsageError(f"two outputs would go to {target}. Give each a file of its own.")
        files[target] = target.with_name(f".ggs-{os.urandom(6).hex()}.tmp")
        try:
            yield files[target]
        except BaseException:
            _remove(files.pop(target))
            raise


def _replace_all(files: dict[Path, Path]) -> None:
    """If one cannot be replaced, or a signal arrives, those before it are put back."""
    with ExitStack() as tidy, ExitStack() as undo:
        try:
            for target, temporary in files.items():
                if not target.exists():
                    undo.callback(_remove, target)
                elif len(files) > 1 and target.is_file():
                    old = temporary.with_suffix(".old")
                    tidy.callback(_remove, old)
                    _keep(target, old)
                    undo.callback(old.replace, target)
                temporary.replace(target)
        except OSError as error:
            raise GgsError(f"cannot write {target}: {error.strerror}. Choose another place.") from None
        undo.pop_all()


def _keep(file: Path, name: Path) -> None:
    try:
        name.hardlink_to(file)
    except OSError:  # the file system has no links
        file.rename(name)


def _remove(file: Path) -> None:
    with suppress(OSError):
        file.unlink()
