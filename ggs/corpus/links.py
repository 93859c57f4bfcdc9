"""The links to headings in the files of a run, and in the project that a file belongs to."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path

from ggs.formats import FORMATS
from ggs.formats.base.links import HeadingLink, heading_links
from ggs.formats.base.source import HEAD_SIZE, Source
from ggs.io import limits
from ggs.io.files import StrPath, peek
from ggs.support.errors import GgsError

_TOPS_OF_PROJECTS = (".git", ".obsidian", "mkdocs.yml")
_MAY_LINK = re.compile(rb"#[^\s#]|\[\[")
_INSTALLED = ("node_modules", "site-packages")


class LinkFinder:
    """It reads nothing before it is asked."""

    def __init__(
        self, paths: Sequence[StrPath], links_in: Callable[[StrPath], Iterator[HeadingLink]]
    ) -> None:
        self._paths, self._links_in = [Path(path) for path in paths if path != "-"], links_in
        self._in_folder, self._near = cache(_in_folder), lru_cache(maxsize=16)(self._find_near)

    def around(self, name: str) -> Collection[HeadingLink]:
        """A file that links to this one may be left out of the run, as when only one file is rewritten."""
        path = Path(name)
        return self._near(path.absolute().parent) if path.is_file() else self._of_run

    def _find_near(self, folder: Path) -> Collection[HeadingLink]:
        tops = (
            one for one in (folder, *folder.parents) if any((one / top).exists() for top in _TOPS_OF_PROJECTS)
        )
        top = next(tops, None)
        return self._of_run | self._in_folder(top or folder, bool(top))

    @cached_property
    def _of_run(self) -> set[HeadingLink]:
        links: set[HeadingLink] = set()
        for path in (
            one for one in self._paths if one.is_file() or one.is_dir()
        ):  # a pipe can be read only once
            with suppress(GgsError):  # the run itself will say so
                links.update(self._links_in(path))
            links |= self._in_folder(path, True) if path.is_dir() else set()  # with its README
        return links


def links_of(source: Source) -> Iterator[HeadingLink]:
    if not source.is_binary and any(FORMATS[name].is_called(source) for name in ("markdown", "html")):
        start, source.stream = peek(source.stream, HEAD_SIZE)
        if len(start) == HEAD_SIZE or _MAY_LINK.search(start):  # finding the encoding takes far longer
            yield from heading_links("".join(source.whole_blocks()))


def _in_folder(folder: Path, is_deep: bool) -> set[HeadingLink]:
    """Those of its Markdown files. Pages that were built from them would link to every heading."""
    links: set[HeadingLink] = set()
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if is_deep and name[0] != "." and name not in _INSTALLED]
        for path in (
            Path(parent, name) for name in files if name.lower().endswith(FORMATS["markdown"].endings)
        ):
            with suppress(OSError):
                if path.is_file() and path.stat().st_size <= limits.DOCUMENT_CHARACTERS:
                    links.update(heading_links(path.read_text(encoding="utf-8", errors="replace")))
    return links
