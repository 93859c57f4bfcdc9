"""Finding the benchmarks among the files and folders of `--data`."""

import logging
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ggs.io.compression import COMPRESSED_SUFFIX
from ggs.io.files import StrPath
from ggs.measure.benchmarks.datafile import DataFile, files_in, read_file
from ggs.measure.tasks import TASKS
from ggs.support.errors import GgsError, counted, listed

log = logging.getLogger(__name__)

# Several times the largest benchmark. What is larger in a folder is a corpus or vectors.
MAX_BYTES_IN_FOLDER = 16 << 20

_SUFFIXES = re.compile(rf"(?:\.(?:txt|[ct]sv|json|xlsx))?{COMPRESSED_SUFFIX}?$", re.IGNORECASE)
_LANGUAGE_MARKS = {
    **dict.fromkeys(["de", "deutsch", "german", "wortpaare"], "de"),
    **dict.fromkeys(["en", "english", "sembias", "sick", "winobias", "stereotype", "stereotyped"], "en"),
}


def find_data(paths: Iterable[StrPath], task: str = "all", language: str = "de") -> list[DataFile]:
    """The benchmarks in `paths`, told by their content. A file named for one `task` is that task's."""
    files: list[DataFile] = []
    for path in map(Path, paths):
        files += _in_language(_search(path), path, language) if path.is_dir() else [_named(path, task)]
    distinct = list({file.path.resolve(): file for file in files}.values())
    return [replace(file, name=_set_name(file, distinct)) for file in distinct]


def _named(path: Path, task: str) -> DataFile:
    file = read_file(path)
    if task == "all" or not TASKS[task].recognise:
        task = _task_of(file)
    if not task:
        raise GgsError(f"cannot tell which benchmark {file.place()} is. Name its task: ggs eval TASK --data.")
    return replace(file, task=task, is_named=True)


def _search(folder: Path) -> list[DataFile]:
    files, others = [], []
    for path in files_in(folder):
        if file := _benchmark(path):
            files.append(file)
        else:
            others.append(path.name)
    if others:
        log.info(
            f"Passed over {counted(len(others), 'file')} in {folder} as no benchmark: {listed(others, 5)}."
        )
    return files


def _benchmark(path: Path) -> DataFile | None:
    if path.stat().st_size > MAX_BYTES_IN_FOLDER:
        return None
    try:
        file = read_file(path)
    except GgsError:  # not text
        return None
    task = _task_of(file)
    return replace(file, task=task) if task else None


def _task_of(file: DataFile) -> str:
    return next((name for name, task in TASKS.items() if task.recognise and task.recognise(file)), "")


def _in_language(files: list[DataFile], folder: Path, language: str) -> list[DataFile]:
    """Of a folder that has benchmarks in `language`, leave out those whose path names another one."""
    marks = [_language_mark(file.path.relative_to(folder)) for file in files]
    if language not in marks:
        return files
    kept = [file for file, mark in zip(files, marks, strict=True) if mark in (language, None)]
    if others := len(files) - len(kept):
        log.info(f"Passed over {counted(others, 'file')} in {folder} for another --language than {language}.")
    return kept


def _language_mark(path: Path) -> str | None:
    """A language's own name counts before a benchmark's: `de/SemBias.txt` is a translation."""
    marks = {_LANGUAGE_MARKS.get(word) for word in re.findall("[a-z]+", str(path).lower())}
    return "de" if "de" in marks else "en" if "en" in marks else None


def _set_name(file: DataFile, every: Sequence[DataFile]) -> str:
    """The file's name without its ending, with as many folders as tell it from others of that name."""
    name = _SUFFIXES.sub("", file.path.name)
    namesakes = [other.path.absolute() for other in every if _SUFFIXES.sub("", other.path.name) == name]
    if len(namesakes) == 1:
        return name
    return file.path.absolute().relative_to(os.path.commonpath(namesakes)).as_posix()
