"""The corpora and benchmarks that `ggs fetch` knows, from corpora/catalogue.toml."""

import os
import tomllib
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from pathlib import Path

from ggs.support.errors import check_choice


@dataclass(frozen=True)
class Resource:
    """One entry of the catalogue. Its fields are explained there."""

    name: str
    kind: str
    description: str
    source: str
    licence: str
    path: str = ""
    url: str = ""
    language: str = "de"
    folder: str = ""
    keep: list[str] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)

    def cached_files(self) -> list[Path]:
        """Where its files are once it is fetched."""
        place = cache_folder() / self.path
        return [place / name for name in self.files] or [place]

    def is_cached(self) -> bool:
        return all(path.is_file() for path in self.cached_files())

    def location(self) -> Path:
        """Its one file, or the folder of its files."""
        first, *others = self.cached_files()
        return first.parent if others else first


@cache
def catalogue() -> dict[str, Resource]:
    entries = tomllib.loads(files("ggs.corpora").joinpath("catalogue.toml").read_text(encoding="utf-8"))
    return {name: Resource(name, **entry) for name, entry in entries.items()}


def resource(name: str) -> Resource:
    check_choice("corpus or benchmark", name, catalogue())
    return catalogue()[name]


def cache_folder() -> Path:
    """GGS_CACHE, else the folder ggs in the user's cache."""
    if chosen := os.environ.get("GGS_CACHE"):
        return Path(chosen).expanduser().absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "ggs").absolute()
