"""Setting up a study outside the project's checkout."""

import logging
from importlib.resources import files
from pathlib import Path

from ggs.io.files import StrPath
from ggs.io.output import open_output
from ggs.support.errors import GgsError

log = logging.getLogger(__name__)


def write_makefile(folder: StrPath, replace: bool = False) -> None:
    """Copy the pipeline to `folder`/Makefile. One that differs may hold the user's edits, so it stays."""
    pipeline = files("ggs.corpora").joinpath("study.mk").read_bytes()
    path = Path(folder, "Makefile")
    if path.exists() and not replace and path.read_bytes() != pipeline:
        raise GgsError(f"{path} exists already. Choose another folder, or replace it with --force.")
    path.parent.mkdir(parents=True, exist_ok=True)
    with open_output(path) as out:
        out.write(pipeline)
    log.info("Wrote %s. Run make in that folder, or make help.", path)
