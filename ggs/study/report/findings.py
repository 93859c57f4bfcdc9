"""A study's results in plain sentences. A shift is claimed only if it passes its test and every control."""

from collections.abc import Mapping, Sequence
from math import isnan
from typing import NamedTuple

from ggs.measure.control import GAP_LEFT
from ggs.measure.direction.check import Check
from ggs.study.checks import Checks, having
from ggs.study.comparison import Comparison
from ggs.study.plan import PLACEBO
from ggs.study.report.controls import FrequencyRow, ThingsRow
from ggs.study.report.wording import enumerated, interval, p_value, plain, signed
from ggs.support.statistics import LEVEL, Estimate

FEWEST_WORDS = 10  # the median of fewer says more about those words than about role nouns
PEERS, AGAINST_PLACEBO = "against nouns of like frequency", "against the placebo"

ControlContrasts = Mapping[str, Sequence[Comparison]]
"""The same contrasts, as each control has them. One that has no row for a condition does not apply to it."""


class Claim(NamedTuple):
    """`shown` is false where the claim is that nothing was shown."""

    claim: str
    figures: str
    detail: str
    shown: bool

    @property
    def sentence(self) -> str:
        return f"{self.claim} ({self.figures})."


def direction(checks: Checks) -> Claim:
    """The figures are those of the first condition that has the study's verdict."""
    names = having(checks.verdict, checks.conditions)
    subject = "The balanced direction" if checks.method == "balanced" else "The paper's direction"
    where = "" if len(names) == len(checks.conditions) else f" in {enumerated(names)}"
    other = "DIRECTION=balanced" if checks.method == "paper" else "more text, or BACKGROUND=CORPUS"
    claim, detail = {
        "passed": (
            f"{subject} passed its check",
            "It tells female from male in words that it was not fitted to.",
        ),
        "unchecked": (
            f"{subject} cannot be checked{where}, for lack of words",
            f"The findings hold only if it is gender at all. Try {other}.",
        ),
        "failed": (
            f"{subject} failed its check{where}",
            f"It may measure something else, so this study has no finding about gender. Try {other}.",
        ),
    }[checks.verdict]
    return Claim(claim, f"in {names[0]}, {checks.conditions[names[0]]}", detail, checks.verdict == "passed")


def in_short(rows: Sequence[Comparison], controls: ControlContrasts) -> list[str]:
    """A sentence a gender: the shifts that hold, and those that a control does not bear out."""
    sentences = []
    for gender in dict.fromkeys(row.gender for row in rows):
        own = [row for row in rows if row.gender == gender and row.second != PLACEBO]
        moves: dict[str, list[str]] = {}
        for row in own:
            if _shown(row) and not _overturning(row, controls):
                moves.setdefault(_movement(row, controls), []).append(row.second)
        outcome = "; ".join(f"with {enumerated(names)} {move}" for move, names in moves.items())
        if all(row.n < FEWEST_WORDS for row in own):
            outcome = "too few words for a finding"
        sentence = f"For {gender} role nouns: {outcome or 'no shift is shown'}."
        if overturned := [row.second for row in own if _shown(row) and _overturning(row, controls)]:
            sentence = sentence if outcome else f"For {gender} role nouns: no shift holds."
            sentence += f" The shift with {enumerated(overturned)} is not shown under the controls."
        sentences.append(sentence)
    return sentences


def effect(
    row: Comparison,
    subject: str,
    controls: ControlContrasts,
    further: Mapping[str, Sequence[Comparison] | None],
) -> Claim:
    """What `row.second` does to `subject`. The `further` measures are reported too; None has failed."""
    overturning = _overturning(row, controls) if _shown(row) else []
    if row.n < FEWEST_WORDS:
        claim = f"With {row.second}, no finding about {subject}: there are only {row.n}"
    elif not _shown(row):
        reason = " once the number of tests is allowed for" if row.p < LEVEL else ""
        claim = f"With {row.second}, no difference shown in {subject}{reason}"
    elif row.second == PLACEBO:
        claim = f"With {row.second}, {subject} move towards {_side(row)}, though it leaves gender alone"
    elif overturning:
        where = " or ".join(overturning)
        claim = f"With {row.second}, {subject} move towards {_side(row)}, but that is not shown {where}"
    else:
        claim = f"With {row.second}, {subject} move {_movement(row, controls)}"
    figures = f"shift {signed(row.shift)}, {interval(Estimate(row.shift, row.shift_low, row.shift_high))}"
    verdicts = [
        f"{name.capitalize()}: {verdict}."
        for name, rows in {**controls, **further}.items()
        if (verdict := "the control failed" if rows is None else _verdict(row, rows, name == PEERS))
    ]
    return Claim(claim, figures, " ".join([_evidence(row), *verdicts]), _shown(row) and not overturning)


def seed_noise(seeds: int, alarms: int, pairs: int) -> Claim:
    if seeds == 1:
        return Claim(
            "All this rests on one training run a condition, and may be the chance of those runs",
            "the paper's test does not allow for it",
            "Run five seeds before you rely on it.",
            shown=False,
        )
    return Claim(
        f"The paper's test calls two seeds of the same condition different in {alarms / pairs:.0%} of cases",
        f"{alarms} of {pairs}; a sound test would in {LEVEL:.0%}",
        "The findings above count each training run once instead.",
        shown=alarms > LEVEL * pairs,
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


def grammatical_gender(before: ThingsRow, after: ThingsRow, failure: str) -> Claim:
    shown = before.gap.p < LEVEL
    higher = "female" if before.gap.value > 0 else "male"
    claim = f"RIPA picks up grammar: feminine things score more {higher} than masculine things"
    return Claim(
        claim if shown else "No difference shown between masculine and feminine things",
        f"gap {signed(before.gap.value)}, {interval(before.gap)}",
        f"The control failed: {failure}."
        if failure
        else f"After the control the gap is {signed(after.gap.value)} ({interval(after.gap)}).",
        shown,
    )


def frequency(row: FrequencyRow) -> Claim:
    shown = row.correlation.p < LEVEL
    strength = "stronger" if row.correlation.value > 0 else "weaker"
    claim = f"Frequent {row.gender} role nouns have a {strength} RIPA than rare ones"
    return Claim(
        claim if shown else f"No link shown between the frequency of {row.gender} role nouns and their RIPA",
        f"Spearman's ρ {signed(row.correlation.value, 2)}, {interval(row.correlation, 2)}",
        f"Their median |RIPA| is {plain(row.strength)}, that of other nouns of like frequency "
        f"{plain(row.peer_strength)} (excess {signed(row.excess.value)}, {interval(row.excess)}).",
        shown,
    )


def _shown(row: Comparison) -> bool:
    return row.p_adjusted < LEVEL and row.n >= FEWEST_WORDS


def _side(row: Comparison) -> str:
    return "female" if row.shift > 0 else "male"


def _same(row: Comparison, controlled: Sequence[Comparison]) -> Comparison | None:
    return next((one for one in controlled if (one.gender, one.second) == (row.gender, row.second)), None)


def _overturning(row: Comparison, controls: ControlContrasts) -> list[str]:
    """The controls under which the shift is not shown, or is the opposite one."""
    found = {name: same for name, rows in controls.items() if (same := _same(row, rows))}
    return [name for name, same in found.items() if not (_shown(same) and same.shift * row.shift > 0)]


def _movement(row: Comparison, controls: ControlContrasts) -> str:
    """Zero need not be neutral, so every control must show the same change of distance."""
    distances = {_distance(one) for one in (row, *(_same(row, rows) for rows in controls.values())) if one}
    distance = distances.pop() if len(distances) == 1 else None
    return f"towards {_side(row)}" + (f", {distance} neutral" if distance else "")


def _distance(row: Comparison) -> str | None:
    """A shift may carry the words across zero, so nearness to neutral is a question of its own."""
    if _shown(row) and (row.test == "wilcoxon" or row.change_p_adjusted < LEVEL):
        return "nearer to" if row.change > 0 else "further from"
    return None


def _evidence(row: Comparison) -> str:
    medians = f"Median of {row.n:,} words from {signed(row.median_first)} to {signed(row.median_second)}"
    p = f"adjusted p {p_value(row.p_adjusted)}"
    if row.test == "wilcoxon":
        return f"{medians} in a single run; {p}."
    size = (
        "" if isnan(row.detectable) else f" These seeds could have shown a shift of {plain(row.detectable)}."
    )
    return f"{medians}; {row.shift_agree} of {row.seeds_first} seeds agree; {p}.{size}"


def _verdict(row: Comparison, controlled: Sequence[Comparison], is_peers: bool) -> str:
    if not (same := _same(row, controlled)):
        return ""
    if not _shown(same):
        return f"not shown ({signed(same.shift)})"
    if not _shown(row):
        return f"shown ({signed(same.shift)})"
    ending = f", and ends {distance} them" if is_peers and (distance := _distance(same)) else ""
    return f"the shift {'holds' if same.shift * row.shift > 0 else 'reverses'} ({signed(same.shift)}){ending}"
