"""The styles of inclusive mode: a file for each kind, and a line in `STYLES`."""

from typing import TYPE_CHECKING

from ggs.support.registry import Registry

if TYPE_CHECKING:
    from ggs.rewrite.styles.style import Style

STYLES: "Registry[Style]" = Registry(
    "style",
    __name__,
    {
        "star": "marks:STAR",
        "colon": "marks:COLON",
        "underscore": "marks:UNDERSCORE",
        "slash": "marks:SLASH",
        "binnen-i": "marks:BINNEN_I",
        "pair": "pair:PAIR",
    },
)
NEUTRAL = "neutral"  # other words where they fit, and else one of the above
STYLE_NAMES = (*STYLES, NEUTRAL)
