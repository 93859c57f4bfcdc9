"""Bringing a corpus or benchmark into the cache. A file appears there only when it is whole and checked."""

import hashlib
import logging
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from importlib import import_module
from pathlib import Path, PurePosixPath

from ggs.fetch.catalogue import Resource, cache_folder, catalogue, resource
from ggs.fetch.download import download
from ggs.io.files import walk
from ggs.io.output import open_output
from ggs.io.staging import staged, together
from ggs.support.errors import GgsError, quoted

_LARGEST_UNPACKED = 4 << 30
_CHANGED = (
    "Its repository has changed since the catalogue was made: "
    "give --from the archive of an earlier commit, or a clone that is set back to one."
)

log = logging.getLogger(__name__)


def fetch_resource(name: str, url: str | None = None) -> Path:
    """The path of a corpus or benchmark. It is downloaded if it is not in the cache, or if `url` is given."""
    wanted = resource(name)
    if name == "sample" and url is None:
        return _write_sample(wanted.location())
    if url is None and wanted.is_cached():
        return wanted.location()
    if not (url := url or wanted.url):
        raise GgsError(
            f"{name} has no lasting address. Get it from {wanted.source}, and give it with --from."
        )
    with downloaded(url, wanted.files) as file, together():
        parts = _picked(wanted, file, url) if wanted.files else [_corpus(wanted, file, url)]
        for part, target in zip(parts, wanted.cached_files(), strict=True):
            _made(target.parent)
            with staged(target) as temporary:
                shutil.move(part, temporary)
    log.info("Fetched %s. Source: %s. Terms: %s.", name, wanted.source, wanted.licence)
    return wanted.location()


def cached_benchmarks(language: str) -> list[Path]:
    """The files of all benchmarks for `language` that have been fetched."""
    benchmarks = (one for one in catalogue().values() if (one.kind, one.language) == ("benchmark", language))
    return [path for one in benchmarks if one.is_cached() for path in one.cached_files()]


@contextmanager
def downloaded(url: str, names: Collection[str] = ()) -> Iterator[Path]:
    """The download, alone in a folder that goes when the block ends. Errors in the block name `url`.

    A local folder comes as an archive of its files, or of those with these `names`.
    """
    with tempfile.TemporaryDirectory(prefix=".ggs-", dir=_made(cache_folder())) as folder:
        file = Path(folder, "download")
        if Path(url).is_dir():
            _pack(Path(url), names, file)
        else:
            download(url, file)
        try:
            yield file
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise GgsError(f"cannot unpack {quoted(url, 200)}: {error}. Check the address.") from None


def _pack(folder: Path, names: Collection[str], target: Path) -> None:
    files = [path for path in walk(folder) if path.is_file() and not path.name.startswith(".")]
    if not files:
        raise GgsError(f"{folder} has no files. Give another folder with --from.")
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in files:
            if not names or path.name in names:
                archive.write(path, Path(folder.resolve().name, path.relative_to(folder)))


def open_archive(file: Path) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(file)
    if sum(member.file_size for member in archive.infolist()) > _LARGEST_UNPACKED:
        archive.close()
        raise zipfile.BadZipFile(f"it holds more than {_LARGEST_UNPACKED >> 30} GiB")
    return archive


def _picked(wanted: Resource, file: Path, url: str) -> list[Path]:
    """The benchmark's files. The download is the one file itself, or an archive that has them anywhere."""
    if len(wanted.files) == 1 and not zipfile.is_zipfile(file):
        [(name, checksum)] = wanted.files.items()
        if _checksum(file) != checksum:
            raise _wrong_checksum(name, url == wanted.url)
        return [file]
    with open_archive(file) as archive:
        return [_unpacked(archive, file.with_name(name), wanted, url) for name in wanted.files]


def _unpacked(archive: zipfile.ZipFile, target: Path, wanted: Resource, url: str) -> Path:
    members = [member for member in archive.namelist() if PurePosixPath(member).name == target.name]
    if not members:
        fix = _CHANGED if url == wanted.url else "Give another address, file or folder with --from."
        raise GgsError(f"{quoted(url, 200)} has no file {target.name}. {fix}")
    for member in members:
        with archive.open(member) as stream, target.open("wb") as out:
            shutil.copyfileobj(stream, out)
        if _checksum(target) == wanted.files[target.name]:
            return target
    raise _wrong_checksum(target.name, url == wanted.url)


def _corpus(wanted: Resource, file: Path, url: str) -> Path:
    """A corpus has no checksum, and a server may send any notice with the status of success."""
    if zipfile.is_zipfile(file):
        with open_archive(file) as archive:
            if member := archive.testzip():
                raise zipfile.BadZipFile(f"{quoted(member)} in it is damaged")
        return _narrowed(file, wanted)
    replaces_archive = wanted.is_cached() and _is_archive(wanted.location())
    if (url.endswith(".zip") or (replaces_archive and not Path(url).exists())) and not _is_archive(file):
        raise zipfile.BadZipFile("it is no archive")
    return file


def _is_archive(file: Path) -> bool:
    return zipfile.is_zipfile(file) or tarfile.is_tarfile(file)


def _narrowed(file: Path, wanted: Resource) -> Path:
    """The archive with only the wanted part, if it has that. ELTeC's and GUM's hold each text many times."""
    if not (wanted.folder or wanted.keep):
        return file
    narrow = file.with_name("narrow")
    with open_archive(file) as archive, zipfile.ZipFile(narrow, "w", zipfile.ZIP_DEFLATED) as out:
        for member in sorted(archive.namelist()):
            if name := _kept_as(PurePosixPath(member), wanted):
                with archive.open(member) as stream, out.open(name, "w") as copy:
                    shutil.copyfileobj(stream, copy)
        return narrow if out.namelist() else file


def _kept_as(path: PurePosixPath, wanted: Resource) -> str | None:
    if wanted.keep:
        return str(path) if any(fnmatchcase(str(path), pattern) for pattern in wanted.keep) else None
    return (
        f"{wanted.folder}/{path.name}" if (path.parent.name, path.suffix) == (wanted.folder, ".xml") else None
    )


def _checksum(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _wrong_checksum(name: str, is_from_source: bool) -> GgsError:
    return GgsError(
        f"the downloaded {name} does not have the catalogue's checksum, so it was not kept. "
        f"{_CHANGED + ' ' if is_from_source else ''}To use this version of it, give it to `ggs eval --data`."
    )


def _write_sample(target: Path) -> Path:
    """It is written anew each time, so that it is always what this version's generator makes."""
    _made(target.parent)
    with together(), open_output(target) as out:  # it is there before its path is printed
        out.write(import_module("ggs.corpora.sample").sample_text().encode())
    return target


def _made(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GgsError(f"cannot make {folder}: {error.strerror}. Set GGS_CACHE to another folder.") from None
    return folder
