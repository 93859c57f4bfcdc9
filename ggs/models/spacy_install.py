"""Installing the spaCy model, which is not on PyPI."""

import os
import re
import shutil
import site
import subprocess
import sysconfig
import tempfile
from functools import partial
from importlib import invalidate_caches, metadata
from pathlib import Path

from ggs.fetch.download import DownloadError
from ggs.fetch.resources import downloaded, open_archive
from ggs.models.spacy_model import DEFAULT_MODEL, find_model, locate, named_model
from ggs.support.errors import GgsError, quoted
from ggs.support.progress import progress

_CONDA_CLIENTS = ("micromamba", "mamba", "conda")
_RELEASES = "https://github.com/explosion/spacy-models/releases/download"
# The line that says why a client failed, and its indented details. What comes after them is advice.
_CAUSE = re.compile(r"^(?:critical|\w*[Ee]rror)\b.*(?:\n+ +\S.*){0,2}", re.MULTILINE)


class _UnwritableError(GgsError):
    """No other way of fetching would help."""


def install_model(url: str | None = None) -> Path:
    """The folder of a usable model. It is installed if there is none, or from the wheel at `url`."""
    if url is None:
        return locate(named_model() or DEFAULT_MODEL) or locate(DEFAULT_MODEL) or _install()
    return _install_wheel(url)


def _install() -> Path:
    """Install the default model beside `ggs`, by the first way that works. None of them needs pip."""
    series = ".".join(metadata.version("spacy").split(".")[:2])  # a model fits one minor version of spaCy
    release = f"{DEFAULT_MODEL}-{series}.0"
    ways = {
        name: partial(_install_by, path, series) for name in _CONDA_CLIENTS if (path := shutil.which(name))
    }
    ways["spaCy's release"] = partial(_install_wheel, f"{_RELEASES}/{release}/{release}-py3-none-any.whl")
    failures = []
    for name, install in ways.items():
        try:
            return install()
        except _UnwritableError:
            raise
        except GgsError as error:
            fault = error.fault if isinstance(error, DownloadError) else str(error).rstrip(".")
            failures.append(f"{name}: {fault}")
    raise GgsError(
        f"cannot fetch {DEFAULT_MODEL}. {'. '.join(failures)}. "
        "Mend that, or give the model's wheel with `ggs fetch model --from FILE`."
    )


def _install_wheel(url: str) -> Path:
    with downloaded(url) as wheel, open_archive(wheel) as archive:
        archive.extractall(wheel.with_name("unpacked"))
        return _install_unpacked(wheel.with_name("unpacked"))


def _install_by(client: str, series: str) -> Path:
    """conda makes no environment for a Python package without Python, so this takes it from the cache."""
    with tempfile.TemporaryDirectory(prefix="ggs-") as folder, progress(f"Fetching {DEFAULT_MODEL}"):
        options = ["--yes", "--download-only", "--no-deps", "--override-channels", "-c", "conda-forge"]
        package = f"spacy-model-{DEFAULT_MODEL}={series}"
        try:
            done = subprocess.run(
                [client, "create", "--prefix", f"{folder}/unused", *options, package],
                env=os.environ | {"CONDA_PKGS_DIRS": folder},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                check=False,
            )
        except OSError as error:
            raise GgsError(f"it does not start ({error.strerror})") from None
        if done.returncode:
            output = done.stderr.strip() or done.stdout.strip()
            cause = found[0] if (found := _CAUSE.search(output)) else output.rpartition("\n")[2]
            raise GgsError(quoted(" ".join(cause.split()), 300))
        return _install_unpacked(Path(folder))


def _install_unpacked(folder: Path) -> Path:
    """Copy the model's package from somewhere below `folder` to where Python finds it, as pip would."""
    package = next(folder.rglob(f"{DEFAULT_MODEL}/__init__.py"), None)
    if package is None:
        raise GgsError(f"the download does not hold the package {DEFAULT_MODEL}. Check its address.")
    target = Path(sysconfig.get_path("purelib"))
    if not os.access(target, os.W_OK) and site.ENABLE_USER_SITE:
        target = Path(site.getusersitepackages())
    try:
        target.mkdir(parents=True, exist_ok=True)
        for part in (*package.parent.parent.glob(f"{DEFAULT_MODEL}-*-info"), package.parent):
            _copy_whole(part, target / part.name)
    except OSError as error:
        raise _UnwritableError(
            f"cannot install the model in {target}: {error.strerror or error}. Use a virtual environment."
        ) from None
    site.addsitedir(str(target))
    return _installed()


def _copy_whole(source: Path, target: Path) -> None:
    """An interrupted copy must not look like a model."""
    with tempfile.TemporaryDirectory(prefix=".ggs-", dir=target.parent) as folder:
        copy = Path(shutil.copytree(source, Path(folder, target.name)))
        shutil.rmtree(target, ignore_errors=True)
        copy.rename(target)


def _installed() -> Path:
    invalidate_caches()
    return find_model(DEFAULT_MODEL)
