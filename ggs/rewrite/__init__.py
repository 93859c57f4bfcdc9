"""Rewriting, in three steps: find the mentions of roles, decide which to change, render them for a mode."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ggs.registry import Registry

if TYPE_CHECKING:
    from ggs.changes import Change
    from ggs.rewrite.mentions import Text
    from ggs.rewrite.rewriter import Rewriter

Mode = Callable[[Sequence["Text"], "Rewriter"], list[list["Change"]]]
"""Gives the changes of each text, in any order."""

MODES: "Registry[Mode]" = Registry(
    "mode",
    __name__,
    {
        "affix": "affix:affix",
        "token": "token:token",
        "inclusive": "inclusive.mode:inclusive",
        "article": "article:article",
        "balance": "balance:balance",
        "placebo": "placebo:placebo",
    },
)
STYLES = ("star", "colon", "underscore", "slash", "binnen-i", "pair")
SCOPES = ("generic", "all")
