import pytest

from ggs.measure.direction.check import Check, Rate
from ggs.study.comparison import compare
from ggs.study.report.controls import ThingsRow
from ggs.study.report.findings import AGAINST_PLACEBO, PEERS, effect, in_short, why_control_failed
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
    ("base", "affix", "sentence"),
    [
        (
            -0.3,
            -0.1,
            "nouns move towards female, nearer to neutral (shift +0.200, 95% interval +0.177 to +0.223)",
        ),
        (
            -0.1,
            -0.3,
            "nouns move towards male, further from neutral (shift −0.200, 95% interval −0.223 to −0.177)",
        ),
        (
            -0.1,
            0.11,
            "nouns move towards female (shift +0.210, 95% interval +0.187 to +0.233)",
        ),
        (0.1, 0.11, "no difference shown in nouns (shift +0.010, 95% interval −0.013 to +0.033)"),
    ],
)
def test_a_sentence_says_what_the_table_shows(base, affix, sentence):
    assert effect(*compared(base, affix), "nouns", {}, {}).sentence == f"With affix, {sentence}."


def test_a_difference_that_fails_the_adjustment_is_not_claimed():
    assert effect(*compared(0.1, 0.13), "nouns", {}, {}).shown
    assert (
        "no difference shown in nouns once the number of tests"
        in effect(*compared(0.1, 0.13, tests=32), "nouns", {}, {}).sentence
    )


def test_one_run_is_called_one_run():
    finding = effect(*compared(0.1, 0.3, scatter=[0]), "nouns", {}, {})
    assert "no interval" in finding.sentence
    assert "in a single run" in finding.detail


def test_each_control_gets_its_verdict():
    controls = {"A": compared(0, 0.1), "B": compared(0, -0.1), "C": compared(0, 0.001), "D": []}
    assert effect(*compared(0, 0.2), "nouns", controls, {"E": None}).detail.endswith(
        "A: the shift holds (+0.100). B: the shift reverses (−0.100). C: not shown (+0.001). "
        "E: the control failed."
    )
    assert "A: shown (+0.100)" in effect(*compared(0, 0), "nouns", controls, {}).detail


@pytest.mark.parametrize("placebo", [0.1, 0.0], ids=["does the same", "does more"])
def test_a_shift_that_the_placebo_gives_too_is_not_claimed(placebo):
    rows, controls = compared(0.3, 0.1), {AGAINST_PLACEBO: compared(placebo, 0.1)}
    finding = effect(*rows, "nouns", controls, {})
    assert (finding.shown, "but that is not shown against the placebo" in finding.claim) == (False, True)
    assert in_short(rows, controls) == [
        "For male role nouns: no shift holds. The shift with affix is not shown under the controls."
    ]


def test_nearer_to_zero_is_not_nearer_to_neutral_if_it_is_further_from_other_nouns():
    finding = effect(*compared(0.7, 0.3), "nouns", {PEERS: compared(0.05, -0.35)}, {})
    assert finding.claim == "With affix, nouns move towards male"
    assert finding.detail.endswith("the shift holds (−0.400), and ends further from them.")


def test_a_handful_of_words_gives_no_finding():
    [row] = compared(0.3, 0.1)
    assert not effect(row._replace(n=9), "nouns", {}, {}).shown


def test_the_short_answer_names_only_what_was_shown():
    nearer, further, none = compared(0.3, 0.1)[0], compared(0.1, 0.3)[0], compared(0.1, 0.1)[0]
    rows = [
        row._replace(second=name) for row, name in zip([nearer, further, none, nearer], "ABCD", strict=True)
    ]
    assert in_short([*rows, none._replace(gender="female")], {}) == [
        "For male role nouns: with A and D towards male, nearer to neutral; "
        "with B towards female, further from neutral.",
        "For female role nouns: no shift is shown.",
    ]


def test_a_control_fails_if_it_leaves_the_gap_or_takes_gender_with_it():
    def things(gap):
        return ThingsRow(100, 0, gap, Estimate(gap))

    assert "grew from +0.004 to −0.130" in why_control_failed(things(0.004), things(-0.13), {})
    assert "only went" in why_control_failed(things(0.4), things(0.2), {})
    assert why_control_failed(things(0.4), things(0.1), {}) == ""
    chance = Check(Rate(0.5, 0.4, 0.6, 99), Rate())
    assert "female from male in base" in why_control_failed(things(0.4), things(0.1), {"base": chance})
