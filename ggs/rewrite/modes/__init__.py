"""The ways of rewriting: each is a `Mode`, and a line in `MODES`."""

from typing import TYPE_CHECKING

from ggs.rewrite.styles import STYLE_NAMES
from ggs.support.errors import UsageError, check_choice
from ggs.support.registry import Registry

if TYPE_CHECKING:
    from ggs.rewrite.modes.mode import Mode

_PLACES = {
    "affix": "paper:AFFIX",
    "token": "paper:TOKEN",
    "inclusive": "inclusive:MODE",
    "article": "paper:ARTICLE",
    "balance": "balance:MODE",
    "swap": "swap:MODE",
    "placebo": "paper:PLACEBO",
}
MODES: "Registry[Mode]" = Registry("mode", __name__, _PLACES)


def check_mode(name: str) -> None:
    if name in STYLE_NAMES:
        raise UsageError(f"{name} is a style, not a mode. Use --mode inclusive --style {name}.")
    check_choice("mode", name, MODES)
