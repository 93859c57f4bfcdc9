"""Installing the spaCy model, which is not on PyPI."""

import os
import shutil
import site
import subprocess
import sys
import sysconfig
import tempfile
from importlib import invalidate_caches, metadata
from pathlib import Path

from ggs.errors import GgsError, quoted
from ggs.fetch.model import DEFAULT_MODEL, find_model, locate
from ggs.fetch.resources import downloaded, open_archive
from ggs.progress import progress

_CONDA_CLIENTS = ("micromamba", "mamba", "conda")


def install_model(url: str | None = None) -> Path:
    """The folder of a usable model. It is installed if there is none, or from the wheel at `url`."""
    if url is None:
        return (
            locate(os.environ.get("GGS_SPACY_MODEL") or DEFAULT_MODEL) or locate(DEFAULT_MODEL) or _install()
        )
    with downloaded(url) as wheel, open_archive(wheel) as archive:
        archive.extractall(wheel.with_name("unpacked"))
        return _install_unpacked(wheel.with_name("unpacked"))


def _install() -> Path:
    """Install the default model beside `ggs`: by a conda client if there is one, else by spaCy's download."""
    client = next(filter(None, map(shutil.which, _CONDA_CLIENTS)), None)
    if client is None:
        _run([sys.executable, "-m", "spacy", "download", DEFAULT_MODEL], "spaCy's download")
        return _installed()
    series = ".".join(metadata.version("spacy").split(".")[:2])  # a model fits one minor version of spaCy
    with tempfile.TemporaryDirectory(prefix="ggs-") as folder:
        prefix = Path(folder, "model")
        options = ["--yes", "--prefix", str(prefix), "--no-deps", "--override-channels", "-c", "conda-forge"]
        _run([client, "create", *options, f"spacy-model-{DEFAULT_MODEL}={series}"], Path(client).name)
        return _install_unpacked(prefix)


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
        raise GgsError(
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


def _run(command: list[str], who: str) -> None:
    with progress(f"Fetching {DEFAULT_MODEL} with {who}"):
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace", check=False
        )
    if done.returncode:
        last_words = (done.stderr.strip() or done.stdout.strip()).rpartition("\n")[2].strip()
        raise GgsError(
            f"{who} could not fetch {DEFAULT_MODEL}: {quoted(last_words, 200)}. Check the network, "
            "or give the model's wheel with `ggs fetch model --from URL`."
        )
