"""A study's results in plain sentences. A difference is stated only if it passes the adjusted test."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ggs.study.comparison import Comparison
from ggs.study.controls import FrequencyRow, ThingsRow
from ggs.study.statistics import LEVEL, Estimate
from ggs.study.wording import interval, p_value, plain, signed


class Finding(NamedTuple):
    """`shown` is false where the sentence says that no difference was shown."""

    sentence: str
    detail: str = ""
    shown: bool = True


def effect(row: Comparison, subject: str, controls: Mapping[str, Sequence[Comparison]]) -> Finding:
    """What `row.second` does to `subject`, and whether that is still so under each control."""
    shift = f"shift {signed(row.shift)}, {interval(Estimate(row.shift, row.shift_low, row.shift_high))}"
    if not _shown(row):
        sentence = f"{row.second}: no difference shown for {subject} ({shift})."
    else:
        direction = "female" if row.shift > 0 else "male"
        sentence = f"{row.second} moves {subject} towards {direction} ({shift}){_ending(row)}."
    verdicts = [f"{name}: {_verdict(row, rows)}." for name, rows in controls.items()]
    return Finding(sentence, " ".join([_figures(row), *verdicts]), _shown(row))


def seed_noise(seeds: int, alarms: int, pairs: int) -> Finding:
    if seeds == 1:
        return Finding(
            "All this rests on one training run a condition and on the paper's test, which often takes the "
            "chance of a run for an effect. Run five seeds before you rely on it.",
            shown=False,
        )
    return Finding(
        f"The paper's test calls two seeds of the same condition different in {alarms} of {pairs} cases "
        f"({alarms / pairs:.0%}; a sound test would in {LEVEL:.0%}).",
        "The findings above therefore count each training run once.",
    )


def grammatical_gender(before: ThingsRow, after: ThingsRow | None) -> Finding:
    gap = f"gap {signed(before.gap.value)}, {interval(before.gap)}"
    shown = before.gap.p < LEVEL
    if shown:
        higher = "female" if before.gap.value > 0 else "male"
        sentence = (
            f"RIPA picks up grammar: feminine things score more {higher} than masculine things ({gap})."
        )
    else:
        sentence = f"No difference shown between masculine and feminine things ({gap})."
    if after is None:
        return Finding(sentence, shown=shown)
    left = f"With grammatical gender removed the gap is {signed(after.gap.value)} ({interval(after.gap)})."
    return Finding(sentence, left, shown)


def frequency(row: FrequencyRow) -> Finding:
    correlation = f"Spearman's ρ {signed(row.correlation.value, 2)}, {interval(row.correlation, 2)}"
    shown = row.correlation.p < LEVEL
    if shown:
        strength = "stronger" if row.correlation.value > 0 else "weaker"
        sentence = f"Frequent {row.gender} role nouns have a {strength} RIPA than rare ones ({correlation})."
    else:
        sentence = (
            f"No link shown between the frequency of {row.gender} role nouns and their RIPA ({correlation})."
        )
    peers = (
        f"Their median |RIPA| is {plain(row.strength)}, that of other nouns of like frequency "
        f"{plain(row.peer_strength)} (excess {signed(row.excess.value)}, {interval(row.excess)})."
    )
    return Finding(sentence, peers, shown)


def _shown(row: Comparison) -> bool:
    return row.p_adjusted < LEVEL


def _ending(row: Comparison) -> str:
    """A shift may carry the words across zero, so nearness to neutral is a question of its own."""
    if row.test != "wilcoxon" and not row.change_p_adjusted < LEVEL:
        return "; no difference shown in their distance from neutral"
    return ", and they end nearer to neutral" if row.change > 0 else ", and they end further from neutral"


def _figures(row: Comparison) -> str:
    medians = f"From {signed(row.median_first)} to {signed(row.median_second)}"
    p = f"adjusted p {p_value(row.p_adjusted)}"
    if row.test == "wilcoxon":
        return f"{medians} in a single run; {p}."
    return f"{medians}; {row.shift_agree} of {row.seeds_first} seeds agree; {p}."


def _verdict(row: Comparison, controlled: Sequence[Comparison]) -> str:
    same = next((other for other in controlled if other[:3] == row[:3]), None)
    if same is None:
        return "not measured"
    if not _shown(same):
        return "no difference shown"
    if not _shown(row):
        return f"a shift of {signed(same.shift)} appears"
    return f"{'holds' if same.shift * row.shift > 0 else 'reverses'} ({signed(same.shift)})"
