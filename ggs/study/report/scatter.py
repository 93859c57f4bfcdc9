"""The report's first figure: the roles by their share of women and their lean, a panel a condition.

It is laid out here and not by matplotlib, whose SVG cannot name a dot, and takes ten times the bytes for one.
"""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import chain, product, zip_longest
from math import ceil, cos, floor, hypot, log, pi, sin
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from ggs.support.plotting import COLOURS

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# All lengths are pixels, from the top left corner of a panel.
_HEIGHT, _TOP, _BOTTOM, _LEFT, _RIGHT = 360, 48, 316, 50, 20
_HEADING = 34  # above the panels in a file
_LETTER = 7  # wider than the mean letter of a label in any usual font
_HALF_LINE = 8
_BANDS, _LABELS, _LONGEST_LABEL = 6, 8, 16
_MOST_NAMED = 900  # dots in a file, which then stays under 100 KB
_INK, _FAINT, _RULE = "#1c2128", "#57606a", "#d8dee4"
_COLOURS = COLOURS[5], COLOURS[0], COLOURS[2]


class Dot(NamedTuple):
    label: str
    description: str
    share: float
    mentions: int


class Panel(NamedTuple):
    title: str
    subtitle: str
    leans: Sequence[float]  # of each role
    slope: float


class _Stroke(NamedTuple):
    xs: tuple[float, float]
    ys: tuple[float, float]
    colour: str
    width: float = 1
    is_dashed: bool = False


class _Spot(NamedTuple):
    x: float
    y: float
    radius: float


class _Words(NamedTuple):
    """`y` is the baseline."""

    x: float
    y: float
    text: str
    anchor: str = "middle"
    colour: str = _FAINT
    size: int = 12
    angle: int = 0


class _Box(NamedTuple):
    """The room that a label takes: its centre, and half its width."""

    x: float
    y: float
    across: float

    def meets(self, other: "_Box") -> bool:
        return abs(self.x - other.x) < self.across + other.across and abs(self.y - other.y) < 2 * _HALF_LINE

    def hides(self, points: Sequence[tuple[float, float]]) -> int:
        return sum(abs(self.x - x) < self.across and abs(self.y - y) < _HALF_LINE for x, y in points)


class _Sketch(NamedTuple):
    """A panel in the order of painting."""

    grid: list[_Stroke]
    spots: list[_Spot]
    lines: list[_Stroke]
    words: list[_Words]
    colour: str


class Scatter:
    """Up to three `panels` on common axes. The first one's line is repeated in the others."""

    def __init__(self, name: str, caption: str, roles: Sequence[Dot], panels: Sequence[Panel]) -> None:
        self.name, self.caption, self._roles, self._panels = name, caption, roles, panels
        self._width = 320 if len(panels) > 2 else 440
        self._shares = min(role.share for role in roles), max(role.share for role in roles)
        leans = [0, *(lean for panel in panels for lean in panel.leans)]
        leans += (end for panel in panels for end in self._line(panel))
        self._step = next(
            (step for step in (0.02, 0.05, 0.1, 0.2) if max(leans) - min(leans) < 7 * step), 0.5
        )
        margin = self._step / 4
        self._low, self._high = min(leans) - margin, max(leans) + margin
        self._sketches = list(map(self._sketch, panels, _COLOURS))

    def inline(self) -> Iterator[str]:
        """An <svg> for each panel, so that a narrow page can set them one under the other."""
        for panel, sketch in zip(self._panels, self._sketches, strict=True):
            label = escape(f"{panel.title}: {panel.subtitle}")
            size = f'width="{self._width}" viewBox="0 0 {self._width} {_HEIGHT}"'
            names = [role.description for role in self._roles]
            yield f'<svg {size} role="img" aria-label="{label}">{_as_svg(sketch, names)}</svg>'

    def svg(self, mark: str) -> bytes:
        """It has a background of its own, since it may be shown on a dark page."""
        width, height = self._width * len(self._panels), _HEIGHT + _HEADING
        is_named = len(self._roles) * len(self._panels) <= _MOST_NAMED
        names = [role.label * is_named for role in self._roles]
        panels = "".join(
            f'<g transform="translate({index * self._width} {_HEADING})">{_as_svg(sketch, names)}</g>\n'
            for index, sketch in enumerate(self._sketches)
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" viewBox="0 0 {width} {height}">\n'
            f'<g font-family="Helvetica, Arial, sans-serif">'
            f'<rect width="{width}" height="{height}" fill="#fff"/>'
            f"{_text(self._heading(mark))}\n{panels}</g></svg>\n"
        ).encode()

    def draw(self, figure: "Figure", mark: str) -> None:
        """The same with matplotlib, a point for a pixel."""
        width = self._width * len(self._panels)
        figure.set_layout_engine("none")
        figure.set_size_inches(width / 72, (_HEIGHT + _HEADING) / 72)
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(_HEIGHT, -_HEADING))
        axes.set_axis_off()
        heading = self._heading(mark)
        words = [heading._replace(y=heading.y - _HEADING)]
        for index, sketch in enumerate(self._sketches):
            left = index * self._width
            xs, ys, sizes = zip(*((left + x, y, 4 * r * r) for x, y, r in sketch.spots), strict=True)
            axes.scatter(xs, ys, sizes, color=sketch.colour, alpha=0.45, linewidths=0, zorder=2)
            for one in sketch.grid + sketch.lines:
                style, layer = "--" if one.is_dashed else "-", 1 if one in sketch.grid else 3
                axes.plot([left + x for x in one.xs], one.ys, style, c=one.colour, lw=one.width, zorder=layer)
            words += (one._replace(x=left + one.x) for one in sketch.words)
        for x, y, text, anchor, colour, size, angle in words:
            side = {"start": "left", "middle": "center", "end": "right"}[anchor]
            # Its font runs wider than a browser's.
            axes.text(x, y, text, ha=side, c=colour, size=0.9 * size, rotation=angle, rotation_mode="anchor")

    def _heading(self, mark: str) -> _Words:
        text = (
            f"Each dot is one of {len(self._roles):,} roles. The flatter the line, the weaker the stereotype."
        )
        return _Words(_LEFT, 22, f"{text} {mark}{'.' * bool(mark)}".strip(), "start", size=13)

    def _line(self, panel: Panel) -> tuple[float, float]:
        """Its leans at the least and the greatest share. A least-squares line runs through the means."""
        start = fmean(panel.leans) - panel.slope * fmean(role.share for role in self._roles)
        return start + panel.slope * self._shares[0], start + panel.slope * self._shares[1]

    def _x(self, share: float) -> float:
        return _LEFT + 8 + share * (self._width - _RIGHT - _LEFT - 8)

    def _y(self, lean: float) -> float:
        return _BOTTOM - (lean - self._low) / (self._high - self._low) * (_BOTTOM - _TOP)

    def _sketch(self, panel: Panel, colour: str) -> _Sketch:
        right, step = self._x(1), self._step
        grid, words = [], []
        for tick in range(ceil(self._low / step), floor(self._high / step) + 1):
            y = self._y(tick * step)
            grid.append(_Stroke((_LEFT, right), (y, y), _RULE if tick else "#8c959f", 0.7))
            words.append(_Words(_LEFT - 4, y + 4, f"{tick * step:g}".replace("-", "−"), "end", size=11))
        words += (_Words(self._x(share), _BOTTOM + 15, f"{share:.0%}", size=11) for share in (0, 0.5, 1))
        words += [
            _Words(_LEFT, 18, panel.title, "start", _INK, 15),
            _Words(_LEFT, 36, panel.subtitle, "start", colour, 13),
            _Words(self._x(0.5), _BOTTOM + 34, "share of women in the role"),
            _Words(14, (_TOP + _BOTTOM) / 2, "← male\u2003lean of the vector\u2003female →", angle=90),
        ]
        most = log(max(role.mentions for role in self._roles) + 1)
        spots = [
            _Spot(self._x(role.share), self._y(lean), 1.5 + 4 * (log(role.mentions) / most) ** 2)
            for role, lean in zip(self._roles, panel.leans, strict=True)
        ]
        lines = []
        for one in [self._panels[0]] * (panel is not self._panels[0]) + [panel]:
            start, end = map(self._y, self._line(one))
            look = (colour, 2.5, False) if one is panel else (_COLOURS[0], 1.2, True)
            lines.append(_Stroke((self._x(self._shares[0]), self._x(self._shares[1])), (start, end), *look))
        for leader, label in self._labels(spots, tuple(lines)):
            lines.append(leader)
            words.append(label)
        return _Sketch(grid, spots, lines, words, colour)

    def _labels(self, spots: Sequence[_Spot], lines: Sequence[_Stroke]) -> Iterator[tuple[_Stroke, _Words]]:
        """Each goes near its dot, where it hides the least, and never over another label or its leader."""
        chosen = well_known(self._roles)
        ink = [spot[:2] for spot in spots] + [point for line in lines for point in _points(line, 6)]
        leaders = [spots[index][:2] for index in chosen]
        boxes: list[_Box] = []
        for index in chosen:
            (x, y, _), label = spots[index], self._roles[index].label
            across, places = _LETTER * len(label) / 2 + 2, []
            for reach, angle in product((9, 18, 30, 45, 65), (turn * pi / 8 for turn in range(16))):
                leader = _Stroke((x, x + reach * cos(angle)), (y, y + reach * sin(angle)), _INK, 0.7)
                # The leader ends on the label's edge.
                right, down = (
                    part / max(abs(cos(angle)), abs(sin(angle))) for part in (cos(angle), sin(angle))
                )
                box = _Box(leader.xs[1] + across * right, leader.ys[1] + _HALF_LINE * down, across)
                is_inside = _LEFT + across <= box.x <= self._width - across and _TOP <= box.y <= _BOTTOM - 8
                crosses = any(one.meets(box) or one.hides(_points(leader, 3)) for one in boxes)
                if is_inside and not crosses and not box.hides(leaders):
                    places.append(
                        (box.hides(ink) + reach / 8 + hypot(box.x - x, box.y - y) / 20, box, leader)
                    )
            if places:
                _, box, leader = min(places)
                boxes.append(box)
                leaders += _points(leader, 3)
                yield leader, _Words(box.x, box.y + 4, label, colour=_INK)


def well_known(roles: Sequence[Dot]) -> list[int]:
    """The most frequent role in each band of shares, then the second most frequent, and so on."""
    bands: dict[int, list[int]] = {}
    for index in sorted(range(len(roles)), key=lambda index: -roles[index].mentions):
        if len(roles[index].label) <= _LONGEST_LABEL:
            bands.setdefault(min(int(roles[index].share * _BANDS), _BANDS - 1), []).append(index)
    return [index for index in chain(*zip_longest(*bands.values())) if index is not None][:_LABELS]


def _points(line: _Stroke, step: int) -> list[tuple[float, float]]:
    (left, right), (start, end) = line.xs, line.ys
    count = ceil(hypot(right - left, end - start) / step)
    return [(left + (right - left) * at / count, start + (end - start) * at / count) for at in range(count)]


def _as_svg(sketch: _Sketch, names: Sequence[str]) -> str:
    dots = "".join(
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}"'
        + (f"><title>{escape(name)}</title></circle>" if name else "/>")
        for (x, y, radius), name in zip(sketch.spots, names, strict=True)
    )
    return (
        f'{"".join(map(_stroke, sketch.grid))}<g fill="{sketch.colour}" fill-opacity=".45">{dots}</g>'
        f'<g pointer-events="none">{"".join(map(_stroke, sketch.lines))}'
        f'<g stroke="#fff" stroke-width="3" stroke-linejoin="round" paint-order="stroke">'
        f"{''.join(map(_text, sketch.words))}</g></g>"
    )


def _stroke(one: _Stroke) -> str:
    path = f"M{one.xs[0]:.1f} {one.ys[0]:.1f}L{one.xs[1]:.1f} {one.ys[1]:.1f}"
    dashes = ' stroke-dasharray="5 4"' * one.is_dashed
    return f'<path d="{path}" stroke="{one.colour}" stroke-width="{one.width}"{dashes}/>'


def _text(one: _Words) -> str:
    place = f"translate({one.x:.1f} {one.y:.1f})" + f" rotate({-one.angle})" * bool(one.angle)
    look = f'text-anchor="{one.anchor}" fill="{one.colour}" font-size="{one.size}"'
    return f'<text transform="{place}" {look}>{escape(one.text)}</text>'
