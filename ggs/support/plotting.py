"""One look for all figures: readable in grey and by the colour-blind, and the same bytes on every run."""

import io
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# The palette of Okabe and Ito. Give each colour a marker or label too, for print in grey.
COLOURS = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#F0E442", "#999999")
MARKERS = ("o", "s", "^", "D", "v", "P", "X", "*")

# What each format would otherwise fill with the time or a version.
_BLANK_METADATA: dict[str, dict[str, Any]] = {
    "svg": {"Date": None, "Creator": None, "Format": None, "Type": None},
    "pdf": {"CreationDate": None, "Creator": None, "Producer": None},
    "png": {"Software": None},
}
_STYLE: dict[Any, Any] = {
    "axes.spines.right": False,
    "axes.spines.top": False,
    "figure.constrained_layout.use": True,
    "font.size": 10,
    "legend.frameon": False,
    "savefig.dpi": 150,
    "svg.fonttype": "none",
    "svg.hashsalt": "ggs",
    "text.parse_math": False,  # a user's "$" is no formula
}

FIGURE_FORMATS = tuple(_BLANK_METADATA)
Drawing = Callable[["Figure"], None]


def render(draw: Drawing, format: str = "svg") -> bytes:
    """Call `draw` on a new figure, which it sizes and fills, and return that as an SVG, PDF or PNG file."""
    import matplotlib.style
    from matplotlib.figure import Figure

    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        figure = Figure()
        draw(figure)
        file = io.BytesIO()
        figure.savefig(file, format=format, metadata=_BLANK_METADATA[format])
    return file.getvalue()
