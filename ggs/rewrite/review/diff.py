"""`rewrite --diff`: what would change in each file, as a unified diff that `git apply` takes."""

import io
import logging
import os
import re
import shutil
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher
from itertools import chain, zip_longest
from pathlib import Path
from tempfile import SpooledTemporaryFile, TemporaryFile
from typing import IO, BinaryIO, cast

from ggs.corpus.destination import OutputFolder
from ggs.corpus.recognition import binary_format
from ggs.formats.base.source import Source
from ggs.io.archives import Member
from ggs.io.files import StrPath
from ggs.support.errors import GgsError

log = logging.getLogger(__name__)

CONTEXT = 3  # lines
_HELD = 1 << 20  # bytes of a hunk in memory
_RED, _GREEN, _MARKED, _UNMARKED, _PLAIN = (f"\x1b[{code}m" for code in ("31", "32", "1;7", "22;27", "0"))
_CONTROL = re.compile("[\0-\x08\x0a-\x1f\x7f-\x9f\ud800-\udfff]")
_TO_QUOTE = re.compile(rb'[\0-\x1f"\\\x7f]')

LinePair = tuple[bytes, bytes]


@contextmanager
def open_diff(paths: Iterable[StrPath], out: BinaryIO, terminal: bool) -> Iterator["DiffFolder"]:
    """`out` may lead to `git apply`, so it gets nothing before all files are done."""
    with TemporaryFile() as draft:
        yield DiffFolder(paths, draft, terminal, colour=terminal and not os.environ.get("NO_COLOR"))
        draft.seek(0)
        shutil.copyfileobj(draft, out)


class DiffFolder(OutputFolder):
    """Takes each rewritten file as a folder would, and keeps only how it differs.

    A `terminal` gets the text in UTF-8 and without control characters, and any other output its bytes.
    """

    def __init__(self, paths: Iterable[StrPath], out: BinaryIO, terminal: bool, colour: bool) -> None:
        self._named, self._out, self._terminal, self._colour = list(map(Path, paths)), out, terminal, colour
        self._seen: set[Path] = set()

    @contextmanager
    def open(self, source: Source, ending: str = "") -> Iterator[BinaryIO]:
        _refuse_binary(source)
        if ending:
            raise GgsError(f"{source.name} cannot be written back, so it has no diff. Use --changes for it.")
        with _original(source) as old, TemporaryFile() as new:
            yield new
            new.seek(0)
            if (path := Path(source.name).resolve()) not in self._seen:
                self._seen.add(path)
                olds, news = self._lines(old, source), self._lines(new, source)
                self._write(source, zip_longest(olds, news, fillvalue=b""))

    def keep(self, source: Source) -> None:
        """A PDF in a folder is counted as it is for --output-dir."""
        if not source.is_member:
            _refuse_binary(source)

    def copy(self, file: Member, is_member: bool) -> bool:
        """What is not rewritten has no diff."""
        return False

    def _lines(self, file: BinaryIO, source: Source) -> Iterator[bytes]:
        if not self._terminal:
            return file
        file.seek(len(source.encoding.mark))
        lines = io.TextIOWrapper(file, source.encoding.codec, "replace")
        return (_harmless(line.removesuffix("\n")).encode() + b"\n" for line in lines)

    def _write(self, source: Source, pairs: Iterable[LinePair]) -> None:
        for index, (head, body) in enumerate(_hunks(pairs, self._colour)):
            if not index:
                name = self._name(source)
                self._out.write(b"--- %s\n+++ %s\n" % (_quoted(f"a/{name}"), _quoted(f"b/{name}")))
            self._out.write(head)
            shutil.copyfileobj(body, self._out)

    def _name(self, source: Source) -> str:
        """Git takes no path that leaves the folder in which it is run."""
        path, here = Path(source.name), Path.cwd()
        if not path.is_file():
            return source.name.lstrip("/")
        if not path.resolve().is_relative_to(here):
            named = next((one for one in path.parents if one in self._named), path).resolve()
            here = named.parent if path.resolve().is_relative_to(named) else path.resolve().parent
            log.info(f"{source.name} is outside of this folder. Apply its diff in {here}.")
        return path.resolve().relative_to(here).as_posix()


def _refuse_binary(source: Source) -> None:
    if form := binary_format(source):
        ways = {".docx": "--changes changes.xlsx or --track-changes", ".pdf": "`ggs check`"}
        way = ways.get(form.endings[0], "--changes changes.xlsx")
        raise GgsError(
            f"{source.name} is {form.binary}, and a diff can show only text. Review it with {way}."
        )


@contextmanager
def _original(source: Source) -> Iterator[BinaryIO]:
    path = Path(source.name)
    if path.is_file():
        with path.open("rb") as file:
            if file.read(len(source.magic)) != source.magic:
                raise GgsError(f"{source.name} is compressed, so a diff would not apply. Unpack it first.")
            file.seek(0)
            yield file
    elif source.is_member:
        raise GgsError(f"{source.name} is in an archive, so a diff would not apply. Unpack it first.")
    else:  # a pipe can be read only once
        text = source.start(sys.maxsize).encode(source.encoding.codec, "surrogateescape")
        yield io.BytesIO(source.encoding.mark + text)


def _hunks(pairs: Iterable[LinePair], colour: bool) -> Iterator[tuple[bytes, IO[bytes]]]:
    """A rewrite keeps the lines, so they are compared one to one. difflib would hold the whole corpus."""
    rest, same, number = iter(pairs), deque[LinePair](maxlen=CONTEXT), 1
    for pair in rest:
        if pair[0] == pair[1]:
            same.append(pair)
            number += 1
            continue
        start, olds, news = number - len(same), 0, 0
        with SpooledTemporaryFile(_HELD) as body:
            waiting = list(same)
            for old, new in chain([pair], rest):
                waiting.append((old, new))
                number += 1
                if old != new:
                    olds, news = _put(waiting, body, colour, olds, news)
                    waiting = []
                elif len(waiting) > 2 * CONTEXT:
                    break
            olds, news = _put(waiting[:CONTEXT], body, colour, olds, news)
            same.clear()
            same.extend(waiting)
            body.seek(0)
            yield b"@@ -%d,%d +%d,%d @@\n" % (start, olds, start, news), cast(IO[bytes], body)


def _put(pairs: list[LinePair], body: IO[bytes], colour: bool, olds: int, news: int) -> tuple[int, int]:
    for old, new in pairs:
        lines = [(b" ", old)] if old == new else [(b"-", old), (b"+", new)]
        if colour and old != new:
            body.write(_coloured(old.decode().rstrip("\n"), new.decode().rstrip("\n")).encode())
        else:
            for sign, line in (one for one in lines if one[1]):
                body.write(sign + line + b"\n\\ No newline at end of file\n" * (not line.endswith(b"\n")))
        olds, news = olds + bool(old), news + bool(new)
    return olds, news


def _coloured(old: str, new: str) -> str:
    words = [re.findall(r"\w+(?:[*:·/\\-]+\w+)*|.", line) for line in (old, new)]
    lines = [f"{_RED}-", f"{_GREEN}+"]
    for kind, *places in SequenceMatcher(None, words[0], words[1]).get_opcodes():
        for side in 0, 1:
            part = "".join(words[side][places[2 * side] : places[2 * side + 1]])
            lines[side] += f"{_MARKED}{part}{_UNMARKED}" if part and kind != "equal" else part
    return "".join(f"{line}{_PLAIN}\n" for line in lines)


def _harmless(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


def _quoted(name: str) -> bytes:
    """As git writes it. A tab ends a name with spaces."""
    raw = os.fsencode(name)
    if _TO_QUOTE.search(raw):
        return b'"%s"' % _TO_QUOTE.sub(lambda found: b"\\%03o" % found[0][0], raw)
    return raw + b"\t" * (b" " in raw)
