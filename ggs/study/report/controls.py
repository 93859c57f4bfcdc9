"""The controls' parts of the report: the direction, the seeds, the placebo, grammar and frequency."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from ggs.measure.control import GAP_LEFT
from ggs.measure.direction.check import Check
from ggs.study.boxplot import RIPA_LABEL
from ggs.study.checks import Checks, having
from ggs.study.controls import (
    Nouns,
    Peers,
    ThingsRow,
    frequency_rows,
    read_nouns,
    seed_against_seed,
    things_row,
)
from ggs.study.folder import Study
from ggs.study.plan import BASE, PLACEBO
from ggs.study.report.medians import FORMS, Compared, is_shown, read_compared, shifts, side
from ggs.study.report.section import (
    Listing,
    Plot,
    Section,
    TableCell,
    TableCells,
    enumerated,
    plain,
    signed,
    with_interval,
)
from ggs.study.scores import Conditions, Run
from ggs.support.plotting import COLOURS, MARKERS
from ggs.support.statistics import LEVEL, Values

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_FEWEST_IN_BAND = 5
_KINDS = {"definition": "Defining pairs", "name": "First names", "role": "Role pairs"}
_two_digits = partial(plain, digits=2)


def direction_verdict(checks: Checks) -> str:
    """A sentence without its full stop."""
    names = having(checks.verdict, checks.conditions)
    where = "" if len(names) == len(checks.conditions) else f" in {enumerated(names)}"
    return ("The balanced direction " if checks.method == "balanced" else "The paper's direction ") + {
        "passed": "passed its check",
        "unchecked": f"cannot be checked{where}, for lack of words",
        "failed": f"failed its check{where}",
    }[checks.verdict]


def direction(checks: Checks, remark: str) -> Section:
    meaning = {
        "passed": ": it tells female from male in words that it was not fitted to.",
        "unchecked": ", so “female” and “male” on this page may be something else.",
        "failed": ", so it may measure something other than gender.",
    }
    rates: TableCells = [
        [name, check.verdict, *(with_interval(rate, _two_digits) for rate in (check.pairs, check.names))]
        for name, check in checks.conditions.items()
    ]
    fitted = []
    for kind, name in _KINDS.items():
        if words := [word.text for word in checks.used(kind)]:
            items = words if kind == "name" else map("/".join, zip(words[::2], words[1::2], strict=False))
            fitted.append((TableCell(name, f"{len(words):,} words"), ", ".join(items)))
    details: list[str | Listing] = [
        "The gender direction is the line in the vectors' space that runs from male to female words. To "
        "check it, we ask how often a role's feminine scores higher than its masculine, and a woman's first "
        "name higher than a man's. Chance would give 0.5.",
        remark
        or "A rewritten corpus has lost its role pairs, so they are rotated over from base. Repaired vectors "
        "keep the direction of base.",
        Listing(
            "The check, with 95% intervals", ("Condition", "Verdict", "Role pairs", "First names"), rates, 2
        ),
        Listing("The words that it was fitted to in base", ("Kind", "Words"), fitted, labels=2),
    ]
    return Section("Is the direction gender?", direction_verdict(checks) + meaning[checks.verdict], details)


def seeds(compared: Compared) -> Section:
    title = "Is it the chance of training?"
    if compared.plan.seeds == 1:
        return Section(title, "It may be, since every condition was trained only once.")
    alarms, pairs = seed_against_seed(compared.conditions)
    noise = [
        (
            row.second,
            FORMS[row.gender],
            signed(row.shift),
            plain(row.noise),
            f"{row.shift_agree} of {row.seeds_first}",
        )
        for row in compared.against_base
    ]
    return Section(
        title,
        f"The paper's test finds a difference between two runs of the very same condition in {alarms} of "
        f"{pairs} cases, so our tests compare whole runs instead.",
        [
            "A training run moves all its words together, and the paper's test takes them to be "
            f"independent. A sound test would raise a false alarm in {LEVEL:.0%} of cases. The noise below "
            "is the mean distance between the medians of two runs of one condition.",
            Listing(
                "Experiment 1", ("Condition", "Role nouns", "Shift", "Noise", "Seeds that agree"), noise, 2
            ),
        ],
    )


def placebo(compared: Compared) -> Section:
    rows = [row for row in compared.against_base if row.second == PLACEBO]
    moves = [f"the {FORMS[row.gender]} role nouns towards {side(row)}" for row in rows if is_shown(row)]
    effect = (
        f"moves {' and '.join(moves)}" if moves else "does not measurably shift the role nouns as a group"
    )
    return Section(
        "Would any mark do as much?",
        f"In experiment 1 the placebo, a token that means nothing, {effect}.",
        [
            "Any mark on the role nouns changes their surroundings, and so their vectors. A rewriting counts "
            "only for what it does beyond that.",
            shifts("The placebo in experiment 1, with 95% intervals", rows, {}),
        ],
    )


def grammar(study: Study, peers: Peers) -> Section:
    panels = {
        "As trained": peers.nouns[BASE],
        "Without grammatical gender": list(map(read_nouns, study.run_files("nouns-controlled", BASE))),
    }
    before, after = map(things_row, panels.values())
    details: list[str | Listing | Plot] = [
        "A table has no sex, yet “der Tisch” and “die Lampe” keep different company. The control finds that "
        "difference in nouns for things, takes it out of the direction, and repeats experiment 1."
    ]
    if before and after:
        rows: TableCells = [
            [name, f"{row.n:,}", signed(row.masculine), signed(row.feminine), with_interval(row.gap)]
            for name, row in zip(panels, (before, after), strict=True)
        ]
        caption = (
            "Nouns for things in base. The lower panel has only nouns that the control was not fitted to."
        )
        details += [
            Plot("things", caption, partial(_draw_things, panels=panels)),
            Listing("The median RIPA of things", ("Measured", "Nouns", "Masculine", "Feminine", "Gap"), rows),
        ]
    title = "Is it only grammatical gender?"
    if failure := why_control_failed(before, after, study.checks("controlled").conditions):
        return Section(title, f"We cannot tell, since the control failed: {failure}.", details)
    without = read_compared(study, "experiment1-controlled")
    details.append(shifts("Experiment 1 without grammatical gender", without.against_base, without.controls))
    result = without.result().removeprefix("As a group, ")
    return Section(
        title, f"In experiment 1 without grammatical gender, {result[0].lower()}{result[1:]}", details
    )


def why_control_failed(before: ThingsRow | None, after: ThingsRow | None, checks: Mapping[str, Check]) -> str:
    """Empty if taking out grammatical gender has worked."""
    if not (before and after):
        return "there are no nouns for things to test it on"
    if abs(after.gap.value) > GAP_LEFT * abs(before.gap.value):
        verb = "grew" if abs(after.gap.value) > abs(before.gap.value) else "only went"
        change = f"{verb} from {signed(before.gap.value)} to {signed(after.gap.value)}"
        return f"the gap between feminine and masculine things {change}"
    if names := having("failed", checks):
        return f"what it leaves of the direction does not tell female from male in {enumerated(names)}"
    return ""


def frequency(scores: Conditions, peers: Peers) -> Section:
    rows = frequency_rows(scores, peers.nouns)
    links = [
        f"frequent {FORMS[gender]} role nouns lean {'more' if row.correlation.value > 0 else 'less'} than "
        "rare ones"
        for gender, row in {row.gender: row for row in rows if row.condition == BASE}.items()
        if row.correlation.p < LEVEL
    ]
    link = " and ".join(links) or "no link is shown between a role noun's frequency and how far it leans"
    cells: TableCells = [
        [
            *(FORMS[row.gender], row.condition, plain(row.frequency, 0)),
            with_interval(row.correlation, _two_digits),
            *(plain(row.strength), plain(row.peer_strength), with_interval(row.excess)),
        ]
        for row in rows
    ]
    columns = "Role nouns", "Condition", "Count", "ρ with the count", "Their lean", "Other nouns", "Excess"
    draw = partial(_draw_frequency, roles=scores[BASE], nouns=peers.nouns[BASE])
    return Section(
        "Is it only frequency?",
        f"In base, {link}, and both experiments are checked against other nouns that are just as frequent.",
        [
            "Rewriting merges forms, which makes them more frequent, and frequent words lie elsewhere than "
            "rare ones. So each role noun is set against the fifty or more other nouns nearest to it in "
            "frequency. figures/frequency.tsv has those tests.",
            Plot("frequency", "The base vectors, in bands of frequency that hold at least five words.", draw),
            Listing("How far words lean to either side: the median of |RIPA|", columns, cells, labels=2),
        ],
    )


def _draw_frequency(figure: "Figure", roles: Sequence[Run], nouns: Sequence[Nouns]) -> None:
    """Median |RIPA| in bands of frequency, over all seeds of one condition."""
    from matplotlib.ticker import LogLocator

    figure.set_size_inches(6.4, 3.4)
    axes = figure.subplots()
    for style, gender in enumerate(("male", "female")):
        scores = [score for run in roles for word, score in run.items() if word.gender == gender]
        frequency, ripa = (
            np.array([getattr(score, name) for score in scores], float) for name in ("frequency", "ripa")
        )
        _draw_bands(axes, frequency, ripa, len(roles), f"{gender} role nouns", style)
    frequency, ripa = np.concatenate(
        [(run.frequency[run.is_peer], run.ripa[run.is_peer]) for run in nouns], axis=1
    )
    _draw_bands(axes, frequency, ripa, len(nouns), "other nouns", 2)
    axes.set(xscale="log", xlabel="Occurrences in the corpus", ylabel="Median |RIPA|", ylim=(0, None))
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 3)))
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.xaxis.set_minor_formatter("")
    axes.legend()


def _draw_things(figure: "Figure", panels: Mapping[str, Sequence[Nouns]]) -> None:
    """How the RIPA of masculine and feminine things is distributed, a panel for each way of measuring."""
    figure.set_size_inches(6.4, 3.6)
    every = np.concatenate(
        [run.ripa[run.grammatical_gender != ""] for runs in panels.values() for run in runs]
    )
    low, high = np.quantile(every, [0.005, 0.995])
    bins = np.linspace(low, high, 50).tolist()
    for axes, (title, runs) in zip(figure.subplots(len(panels), sharex=True), panels.items(), strict=True):
        for gender, fill, line in (
            ("masculine", (COLOURS[0], 0.4), "-"),
            ("feminine", (COLOURS[1], 0.15), "--"),
        ):
            scores = np.concatenate([run.things(gender) for run in runs])
            style = {"facecolor": fill, "edgecolor": fill[0], "linestyle": line, "linewidth": 1.5}
            axes.hist(scores, bins, histtype="stepfilled", density=True, label=f"{gender} things", **style)
        axes.set_title(title, loc="left", fontsize="medium", fontweight="bold")
        axes.set_yticks([])
        axes.spines["left"].set_visible(False)
    figure.axes[0].legend()
    figure.axes[-1].set_xlabel(RIPA_LABEL)


def _draw_bands(axes: "Axes", frequency: Values, ripa: Values, seeds: int, label: str, style: int) -> None:
    """Each band is twice as frequent as the one before."""
    bands = [(low <= frequency) & (frequency < high) for low, high in pairwise(2.0 ** np.arange(40))]
    filled = [band for band in bands if band.sum() >= _FEWEST_IN_BAND * seeds]
    centres = [np.median(frequency[band]) for band in filled]
    strengths = [np.median(np.abs(ripa[band])) for band in filled]
    axes.plot(centres, strengths, marker=MARKERS[style], color=COLOURS[style], label=label)
