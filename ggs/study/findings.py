"""A study's results in plain sentences. A difference is stated only if it passes the adjusted test."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ggs.study.comparison import Comparison
from ggs.study.controls import FrequencyRow, ThingsRow
from ggs.study.statistics import LEVEL, Estimate
from ggs.study.wording import interval, p_value, plain, signed

# The control counts as working if it leaves less than this share of the gap between things.
_GAP_LEFT = 1 / 3


class Finding(NamedTuple):
    """`shown` is false where the claim is that no difference was shown."""

    claim: str
    figures: str
    detail: str
    shown: bool

    @property
    def sentence(self) -> str:
        return f"{self.claim} ({self.figures})."


def in_short(rows: Sequence[Comparison]) -> list[str]:
    """A sentence a gender: which conditions bring the median nearer to neutral, and which take it away."""
    sentences = []
    for gender in dict.fromkeys(row.gender for row in rows):
        clauses = [
            f"{distance} neutral with {_enumerated(names)}"
            for distance in ("nearer to", "further from")
            if (names := [row.second for row in rows if row.gender == gender and _distance(row) == distance])
        ]
        outcome = ", but ".join(clauses) or "no difference shown in the distance from neutral"
        sentences.append(f"For {gender} role nouns: {outcome}.")
    return sentences


def effect(row: Comparison, subject: str, controls: Mapping[str, Sequence[Comparison]]) -> Finding:
    """What `row.second` does to `subject`, and whether that is still so under each control."""
    if _shown(row):
        distance = _distance(row)
        ending = f", {distance} neutral" if distance else "; no difference shown in the distance from neutral"
        claim = f"With {row.second}, {subject} move towards {'female' if row.shift > 0 else 'male'}{ending}"
    else:
        reason = " once the number of tests is allowed for" if row.p < LEVEL else ""
        claim = f"With {row.second}, no difference shown in {subject}{reason}"
    figures = f"shift {signed(row.shift)}, {interval(Estimate(row.shift, row.shift_low, row.shift_high))}"
    verdicts = [f"{name}: {_verdict(row, rows)}." for name, rows in controls.items()]
    return Finding(claim, figures, " ".join([_evidence(row), *verdicts]), _shown(row))


def seed_noise(seeds: int, alarms: int, pairs: int) -> Finding:
    if seeds == 1:
        return Finding(
            "All this rests on one training run a condition, and may be the chance of those runs",
            "the paper's test does not allow for it",
            "Run five seeds before you rely on it.",
            shown=False,
        )
    return Finding(
        f"The paper's test calls two seeds of the same condition different in {alarms / pairs:.0%} of cases",
        f"{alarms} of {pairs}; a sound test would in {LEVEL:.0%}",
        "The findings above count each training run once instead.",
        shown=alarms > LEVEL * pairs,
    )


def grammatical_gender(before: ThingsRow, after: ThingsRow) -> Finding:
    shown = before.gap.p < LEVEL
    higher = "female" if before.gap.value > 0 else "male"
    claim = f"RIPA picks up grammar: feminine things score more {higher} than masculine things"
    detail = f"After the control the gap is {signed(after.gap.value)} ({interval(after.gap)})."
    if shown and abs(after.gap.value) > _GAP_LEFT * abs(before.gap.value):
        detail += " So the control works poorly on this corpus, and its verdicts above count for little."
    return Finding(
        claim if shown else "No difference shown between masculine and feminine things",
        f"gap {signed(before.gap.value)}, {interval(before.gap)}",
        detail,
        shown,
    )


def frequency(row: FrequencyRow) -> Finding:
    shown = row.correlation.p < LEVEL
    strength = "stronger" if row.correlation.value > 0 else "weaker"
    claim = f"Frequent {row.gender} role nouns have a {strength} RIPA than rare ones"
    return Finding(
        claim if shown else f"No link shown between the frequency of {row.gender} role nouns and their RIPA",
        f"Spearman's ρ {signed(row.correlation.value, 2)}, {interval(row.correlation, 2)}",
        f"Their median |RIPA| is {plain(row.strength)}, that of other nouns of like frequency "
        f"{plain(row.peer_strength)} (excess {signed(row.excess.value)}, {interval(row.excess)}).",
        shown,
    )


def _enumerated(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _shown(row: Comparison) -> bool:
    return row.p_adjusted < LEVEL


def _distance(row: Comparison) -> str | None:
    """A shift may carry the words across zero, so nearness to neutral is a question of its own."""
    if _shown(row) and (row.test == "wilcoxon" or row.change_p_adjusted < LEVEL):
        return "nearer to" if row.change > 0 else "further from"
    return None


def _evidence(row: Comparison) -> str:
    medians = f"Median from {signed(row.median_first)} to {signed(row.median_second)}"
    p = f"adjusted p {p_value(row.p_adjusted)}"
    if row.test == "wilcoxon":
        return f"{medians} in a single run; {p}."
    return f"{medians}; {row.shift_agree} of {row.seeds_first} seeds agree; {p}."


def _verdict(row: Comparison, controlled: Sequence[Comparison]) -> str:
    key = (row.gender, row.first, row.second)
    same = next((other for other in controlled if (other.gender, other.first, other.second) == key), None)
    if same is None:
        return "not measured"
    if not _shown(same):
        return f"not shown ({signed(same.shift)})"
    if not _shown(row):
        return f"shown ({signed(same.shift)})"
    return f"the shift {'holds' if same.shift * row.shift > 0 else 'reverses'} ({signed(same.shift)})"
