"""What a translation file knows about one of its strings, beyond the string's own words."""

from typing import Literal, NamedTuple


class InterfaceString(NamedTuple):
    keys: tuple[str, ...] = ()  # that lead to it, or gettext's context
    source: str = ""  # what it is a translation of, as a rule in English
    number: Literal["sg", "pl"] | None = None  # if it is one of several variants for a count
