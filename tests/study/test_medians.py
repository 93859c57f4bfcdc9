import pytest

from ggs.measure.direction.check import Check, Rate
from ggs.study.comparison import compare
from ggs.study.controls import ThingsRow
from ggs.study.report.controls import why_control_failed
from ggs.study.report.medians import AGAINST_PEERS, AGAINST_PLACEBO, in_short, shifts, verdict
from ggs.study.scores import Score, ScoredWord
from ggs.support.statistics import Estimate


def compared(base, affix, tests=1, scatter=(-0.01, 0, 0.01)):
    def runs(median):
        return [
            {ScoredWord(str(index), "male"): Score(median + offset + index / 1000) for index in range(-5, 6)}
            for offset in scatter
        ]

    return compare({"base": runs(base), "affix": runs(affix)}, tests=tests)


# Three runs with a deviation of 0.01 on each side: the margin is 2.776 · 0.01 · √(2/3) = 0.023.
@pytest.mark.parametrize(
    ("base", "affix", "sentence", "shift"),
    [
        (-0.3, -0.1, "They move towards female, and end nearer to neutral.", ("+0.200", "+0.177 to +0.223")),
        (-0.1, -0.3, "They move towards male, and end further from neutral.", ("−0.200", "−0.223 to −0.177")),
        (-0.1, 0.11, "They move towards female.", ("+0.210", "+0.187 to +0.233")),
        (0.1, 0.11, "No shift is shown. These seeds could have shown", ("+0.010", "−0.013 to +0.033")),
    ],
)
def test_a_verdict_says_what_the_table_shows(base, affix, sentence, shift):
    assert verdict(*compared(base, affix), {}).startswith(sentence)
    assert shifts("", compared(base, affix), {}).rows[0][3][:2] == shift


def test_a_difference_that_fails_the_adjustment_is_not_claimed():
    assert "towards female" in verdict(*compared(0.1, 0.13), {})
    assert "No shift is shown once the number of tests" in verdict(*compared(0.1, 0.13, tests=32), {})


def test_one_run_has_no_interval():
    assert shifts("", compared(0.1, 0.3, scatter=[0]), {}).rows[0][3][:2] == ("+0.200", "")


def test_a_control_overturns_a_shift_that_it_reverses_or_does_not_show():
    controls = {"A": compared(0, 0.1), "B": compared(0, -0.1), "C": compared(0, 0.001), "D": []}
    assert verdict(*compared(0, 0.2), controls) == "They move towards female, but that does not hold B or C."
    cells = shifts("", compared(0, 0.2), controls).rows[0][-4:]
    assert [cell.text for cell in cells] == ["+0.100", "−0.100", "+0.001", "–"]


@pytest.mark.parametrize("placebo", [0.1, 0.0], ids=["does the same", "does more"])
def test_a_shift_that_the_placebo_gives_too_is_not_claimed(placebo):
    rows, controls = compared(0.3, 0.1), {AGAINST_PLACEBO: compared(placebo, 0.1)}
    assert verdict(*rows, controls).endswith("but that does not hold against the placebo.")
    assert in_short(rows, controls, "{} nouns") == (
        "No condition measurably shifts the nouns as a group by more than the controls can explain"
    )


def test_nearer_to_zero_is_not_nearer_to_neutral_if_it_is_further_from_other_nouns():
    assert verdict(*compared(0.7, 0.3), {AGAINST_PEERS: compared(0.05, -0.35)}) == "They move towards male."


def test_a_handful_of_words_gives_no_finding():
    few = compared(0.3, 0.1)[0]._replace(n=9)
    assert "too few" in verdict(few, {})
    assert "too few" in in_short([few], {}, "{} nouns")


def test_the_result_names_only_what_was_shown():
    nearer, further, none = compared(0.3, 0.1)[0], compared(0.1, 0.3)[0], compared(0.1, 0.1)[0]
    rows = [
        row._replace(second=name) for row, name in zip([nearer, further, none, nearer], "ABCD", strict=True)
    ]
    assert in_short([*rows, none._replace(gender="female")], {}, "{} nouns") == (
        "As a group, the masculine nouns move towards male with A and D and towards female with B"
    )


def test_a_control_fails_if_it_leaves_the_gap_or_takes_gender_with_it():
    def things(gap):
        return ThingsRow(100, 0, gap, Estimate(gap))

    assert "grew from +0.004 to −0.130" in why_control_failed(things(0.004), things(-0.13), {})
    assert "only went" in why_control_failed(things(0.4), things(0.2), {})
    assert why_control_failed(things(0.4), things(0.1), {}) == ""
    chance = Check(Rate(0.5, 0.4, 0.6, 99), Rate())
    assert "female from male in base" in why_control_failed(things(0.4), things(0.1), {"base": chance})
