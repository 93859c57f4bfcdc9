import pytest

from ggs.study.comparison import compare
from ggs.study.findings import effect
from ggs.study.scores import Score, Word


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
            "affix moves them towards female (shift +0.200, 95% interval +0.177 to +0.223), "
            "and they end nearer to neutral.",
        ),
        (
            -0.1,
            -0.3,
            "affix moves them towards male (shift −0.200, 95% interval −0.223 to −0.177), "
            "and they end further from neutral.",
        ),
        (
            -0.1,
            0.11,
            "affix moves them towards female (shift +0.210, 95% interval +0.187 to +0.233); "
            "no difference shown in their distance from neutral.",
        ),
        (0.1, 0.11, "affix: no difference shown for them (shift +0.010, 95% interval −0.013 to +0.033)."),
    ],
)
def test_a_sentence_says_what_the_table_shows(base, affix, sentence):
    assert effect(*compared(base, affix), "them", {}).sentence == sentence


def test_a_difference_that_fails_the_adjustment_is_not_claimed():
    assert effect(*compared(0.1, 0.13), "them", {}).shown
    assert "no difference shown" in effect(*compared(0.1, 0.13, tests=32), "them", {}).sentence


def test_one_run_is_called_one_run():
    finding = effect(*compared(0.1, 0.3, scatter=[0]), "them", {})
    assert "no interval" in finding.sentence
    assert "in a single run" in finding.detail


def test_each_control_gets_its_verdict():
    controls = {"A": compared(0, 0.1), "B": compared(0, -0.1), "C": compared(0, 0.001), "D": []}
    assert effect(*compared(0, 0.2), "them", controls).detail.endswith(
        "A: holds (+0.100). B: reverses (−0.100). C: no difference shown. D: not measured."
    )
    assert "A: a shift of +0.100 appears" in effect(*compared(0, 0), "them", controls).detail
