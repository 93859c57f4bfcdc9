"""Names for the formats, modes, methods and tasks that a package offers."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TypeVar

from ggs.support.errors import check_choice

T = TypeVar("T")


class Registry(Mapping[str, T]):
    """Maps a name to `"module:attribute"` in `package`, imported on first use so that `--help` stays quick.

    METHODS: "Registry[Method]" = Registry("method", __name__, {"hsr": "hsr:half_sibling_regression"})
    """

    def __init__(self, kind: str, package: str, places: Mapping[str, str]) -> None:
        self._kind = kind
        self._package = package
        self._places = places
        self._loaded: dict[str, T] = {}

    def __getitem__(self, name: str) -> T:
        if name not in self._loaded:
            check_choice(self._kind, name, self._places)
            module, attribute = self._places[name].split(":")
            self._loaded[name] = getattr(import_module(f"{self._package}.{module}"), attribute)
        return self._loaded[name]

    def __contains__(self, name: object) -> bool:
        return name in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
