import numpy as np
import pytest

from ggs.study import controls
from ggs.study.controls import Nouns
from ggs.study.scores import Score, ScoredWord


def nouns(*groups):
    """Each group is (how many, RIPA, frequency, grammatical gender)."""
    sizes, *columns = zip(*groups, strict=True)
    return Nouns(*(np.repeat(column, sizes) for column in columns), np.ones(sum(sizes), bool))


def roles(*scores):
    return {ScoredWord(f"role{index}", "male"): Score(*score) for index, score in enumerate(scores)}


def test_peers_are_nearest_in_ratio_and_ties_stay_together():
    others = nouns((70, 1.0, 5, ""), (30, 2.0, 30, ""), (30, 3.0, 200, ""))
    assert others.peers(5).tolist() == [1] * 70
    assert (
        others.peers(100).tolist() == [2] * 30 + [3] * 30
    )  # 5 is nearer to 100 than 200 is, but not in ratio


def test_a_shift_that_is_only_frequency_goes_beside_the_peers():
    others = nouns((60, -0.1, 10, ""), (60, -0.5, 100, ""))
    conditions = {"base": [roles((-0.3, 10))], "affix": [roles((-0.7, 100))]}
    adjusted = controls.less(
        conditions, controls.peer_medians(conditions, {"base": [others], "affix": [others]})
    )
    assert [score.ripa for (run,) in adjusted.values() for score in run.values()] == pytest.approx(
        [-0.2, -0.2]
    )


def test_frequency_is_reported_by_rank_correlation_and_excess():
    others = nouns((60, 0.1, 10, ""), (60, -0.3, 100, ""))
    run = roles((0.1, 9), (-0.6, 11), (0.5, 90), (-0.9, 110))
    row, _ = controls.frequency_rows({"base": [run], "hsr": [run]}, {"base": [others], "hsr": [others]})
    # Ranks 1 3 2 4 against 1 2 3 4: 1 − 6·2 / (4·15).
    # Its interval is tanh(1.0986 ± 1.96 · √1.06).
    assert row.correlation[:3] == pytest.approx((0.8, -0.7255, 0.9961), abs=1e-4)
    assert (row.frequency, row.strength, row.peer_strength, row.excess.value) == pytest.approx(
        (50.5, 0.55, 0.2, 0.35)
    )


def test_the_gap_between_things_has_an_interval_over_seeds():
    runs = [
        nouns((3, -0.2, 9, "masculine"), (2, high, 9, "feminine"), (9, 5.0, 9, "")) for high in (0.1, 0.3)
    ]
    row = controls.things_row(runs)
    # Gaps of 0.3 and 0.5: a standard error of 0.1, and t is 12.706 for one degree of freedom.
    assert (row.n, row.masculine, row.feminine) == pytest.approx((5, -0.2, 0.2))
    assert row.gap[:3] == pytest.approx((0.4, 0.4 - 1.2706, 0.4 + 1.2706), abs=1e-4)
    assert controls.things_row([nouns((3, 0.1, 9, "masculine"))]) is None


def test_a_single_run_can_show_the_gap_between_things_but_has_no_interval():
    gap = controls.things_row([nouns((20, -0.2, 9, "masculine"), (20, 0.3, 9, "feminine"))]).gap
    assert gap.p < 0.001
    assert np.isnan(gap.low)


def test_seeds_are_set_against_each_other_with_the_papers_test():
    runs = [roles(*((index + offset * (index + 1),) for index in range(8))) for offset in (0, 0, 0.1)]
    assert controls.seed_against_seed({"base": runs, "hsr": runs[:1]}) == (2, 3)
