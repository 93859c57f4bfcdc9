"""Small files, which workers take whole while the run is still at the files before them.

A worker's answer only saves the run some work. Where there is none, as for a large or a faulty file, the run
reads the file itself. So it meets all faults and remarks in the same order as without workers.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from ggs.corpus.sources import held_source, link_finder, stored_files
from ggs.formats import FORMATS
from ggs.formats.base.links import HeadingLink
from ggs.formats.base.options import ReadOptions
from ggs.formats.base.source import Source
from ggs.io.files import StrPath
from ggs.io.output import format_suffix
from ggs.support.errors import GgsError
from ggs.support.workers import Executor

T = TypeVar("T")

SMALL_FILE = 1 << 20  # bytes. A larger one has enough chunks to keep the workers busy.
_TASK_BYTES = 1 << 16
_BYTES_FOR_A_FILE = 1 << 11  # take about as long as any file does


class _SmallFile(NamedTuple):
    name: str
    content: bytes
    is_member: bool
    links: Collection[HeadingLink] | None  # only if it is called Markdown, since they take time to find

    def outer_links(self) -> Collection[HeadingLink]:
        if self.links is None:
            raise GgsError(f"{self.name} needs the files around it.")
        return self.links


class Ahead(Generic[T]):
    """What `work` makes of each small file at `paths`. It must be fit for `Executor.map`."""

    def __init__(
        self,
        paths: Sequence[StrPath],
        options: ReadOptions,
        work: Callable[[Source], T | None],
        executor: Executor,
    ) -> None:
        self._files = list(stored_files(paths))
        self._numbers = {file.name: number for number, (file, _) in enumerate(self._files)}
        self._links = link_finder(paths, options)
        tasks = executor.map(partial(_work_on, options, work), self._tasks()) if len(self._files) > 1 else ()
        self._answers = enumerate(answer for answers in tasks for answer in answers)

    def take(self, name: str) -> T | None:
        """Ask in the order of the files. The answers for those that were passed over are dropped."""
        if len(self._numbers) < len(self._files) or (wanted := self._numbers.get(name)) is None:
            return None  # a file is named twice, or this one is in an archive
        return next((answer for number, answer in self._answers if number == wanted), None)

    def _tasks(self) -> Iterator[list[_SmallFile | None]]:
        task: list[_SmallFile | None] = []
        size = 0
        for file, is_member in self._files:
            content = None
            with suppress(GgsError, OSError), file.open() as stream:
                content = stream.read(SMALL_FILE)
            if content is None or len(content) == SMALL_FILE:
                task.append(None)
            else:
                is_markdown = format_suffix(file.name) in FORMATS["markdown"].endings
                links = self._links.around(file.name) if is_markdown else None
                task.append(_SmallFile(file.name, content, is_member, links))
                size += len(content) + _BYTES_FOR_A_FILE
            if size >= _TASK_BYTES:
                yield task
                task, size = [], 0
        yield task


def _work_on(
    options: ReadOptions, work: Callable[[Source], T | None], files: list[_SmallFile | None]
) -> list[T | None]:
    answers: list[T | None] = []
    for file in files:
        answer = None
        if file:
            with suppress(GgsError), held_source(file.name, file.content, options, file.is_member) as source:
                source.outer_links = file.outer_links
                answer = work(source)
        answers.append(answer)
    return answers
