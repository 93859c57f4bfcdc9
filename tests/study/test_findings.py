import pytest

from ggs.study.comparison import compare
from ggs.study.controls import ThingsRow
from ggs.study.findings import effect, grammatical_gender, in_short
from ggs.study.scores import Score, Word
from ggs.study.statistics import Estimate


def compared(base, affix, tests=1, scatter=(-0.01, 0, 0.01)):
    def runs(median):
        return [
            {Word(str(index), "male"): Score(median + offset + index / 1000) for index in range(-5, 6)}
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
            "nouns move towards female; no difference shown in the distance from neutral "
            "(shift +0.210, 95% interval +0.187 to +0.233)",
        ),
        (0.1, 0.11, "no difference shown in nouns (shift +0.010, 95% interval −0.013 to +0.033)"),
    ],
)
def test_a_sentence_says_what_the_table_shows(base, affix, sentence):
    assert effect(*compared(base, affix), "nouns", {}).sentence == f"With affix, {sentence}."


def test_a_difference_that_fails_the_adjustment_is_not_claimed():
    assert effect(*compared(0.1, 0.13), "nouns", {}).shown
    assert (
        "no difference shown in nouns once the number of tests"
        in effect(*compared(0.1, 0.13, tests=32), "nouns", {}).sentence
    )


def test_one_run_is_called_one_run():
    finding = effect(*compared(0.1, 0.3, scatter=[0]), "nouns", {})
    assert "no interval" in finding.sentence
    assert "in a single run" in finding.detail


def test_each_control_gets_its_verdict():
    controls = {"A": compared(0, 0.1), "B": compared(0, -0.1), "C": compared(0, 0.001), "D": []}
    assert effect(*compared(0, 0.2), "nouns", controls).detail.endswith(
        "A: the shift holds (+0.100). B: the shift reverses (−0.100). C: not shown (+0.001). D: not measured."
    )
    assert "A: shown (+0.100)" in effect(*compared(0, 0), "nouns", controls).detail


def test_the_short_answer_names_only_what_was_shown():
    nearer, further, swing = compared(0.3, 0.1)[0], compared(0.1, 0.3)[0], compared(-0.1, 0.1)[0]
    rows = [
        row._replace(second=name) for row, name in zip([nearer, further, swing, nearer], "ABCD", strict=True)
    ]
    assert in_short([*rows, swing._replace(gender="female")]) == [
        "For male role nouns: nearer to neutral with A and D, but further from neutral with B.",
        "For female role nouns: no difference shown in the distance from neutral.",
    ]


def test_a_control_that_leaves_the_gap_is_called_poor():
    def things(gap):
        return ThingsRow(100, 0, gap, Estimate(gap, gap - 0.01, gap + 0.01, 0.001))

    assert "works poorly" in grammatical_gender(things(0.4), things(-0.2)).detail
    assert "works poorly" not in grammatical_gender(things(0.4), things(0.1)).detail
