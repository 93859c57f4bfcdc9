"""The ways of rewriting: a file each, and a line in `MODES`."""

from typing import TYPE_CHECKING

from ggs.registry import Registry

if TYPE_CHECKING:
    from ggs.rewrite.modes.mode import Mode

_NAMES = "affix", "token", "inclusive", "article", "balance", "placebo"
MODES: "Registry[Mode]" = Registry("mode", __name__, {name: f"{name}:MODE" for name in _NAMES})
