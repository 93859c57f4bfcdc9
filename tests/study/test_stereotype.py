"""The slope's statistics against other calculations, and the whole instrument against planted bias."""

from math import isnan

import numpy as np
import pytest
from scipy import stats
from sklearn.linear_model import LinearRegression

from ggs.corpora.sample import planted_bias, sample_text
from ggs.corpus.tables import read_table
from ggs.study.stereotype.answer import answer, remarks
from ggs.study.stereotype.results import Difference, Effect, Stereotype
from ggs.study.stereotype.slopes import Slopes
from ggs.support.statistics import Estimate
from tests.study.planted import misses_zero, stereotype_of

FIELDS = np.repeat(range(10), 8)


def made_up(random, slopes, seeds=5):
    """Roles of a field are alike in share and lean, and each run has a slope and a drift of its own."""
    shares = np.clip(random.uniform(0, 0.8, 10)[FIELDS] + random.normal(0, 0.1, 80), 0, 1)
    counts = np.exp(random.uniform(3.5, 8, 80))
    own = random.normal(0, 0.05, 10)[FIELDS] + random.normal(0, 0.03, 80) + 0.02 * np.log(counts)
    leans = {
        name: random.normal(slope, 0.04, (seeds, 1)) * shares
        + own * random.uniform(0.5, 1)
        + random.normal(0, 0.1, (seeds, 1))
        + random.normal(0, 0.02, (seeds, 80))
        for name, slope in slopes.items()
    }
    return shares, counts, leans


def test_the_interval_adds_the_jackknife_over_fields_to_the_variance_of_the_seeds():
    shares, counts, leans = made_up(np.random.default_rng(1), {"base": 0.5})
    design = np.column_stack([shares, np.log(counts)])

    def slope(lean, roles=slice(None)):
        return LinearRegression().fit(design[roles], lean[roles]).coef_[0]

    mean = leans["base"].mean(axis=0)
    of_roles = 9 * np.var([slope(mean, field != FIELDS) for field in range(10)])
    of_seeds = stats.sem([slope(lean) for lean in leans["base"]]) ** 2
    freedom = (of_roles + of_seeds) ** 2 / (of_roles**2 / 9 + of_seeds**2 / 4)
    wanted = stats.t.interval(0.95, freedom, slope(mean), (of_roles + of_seeds) ** 0.5)
    assert Slopes(shares, counts, FIELDS, leans).of("base")[:3] == pytest.approx((slope(mean), *wanted))


def test_intervals_cover_the_true_slope_and_share_but_would_not_if_roles_counted_singly():
    random, covered = np.random.default_rng(2), np.zeros(3)
    for _ in range(400):
        shares, counts, leans = made_up(random, {"base": 0.5, "affix": 0.2})
        slopes, singly = (Slopes(shares, counts, fields, leans) for fields in (FIELDS, np.arange(80)))
        found = (slopes.of("base"), 0.5), (slopes.removed("affix", "base"), 0.6), (singly.of("base"), 0.5)
        covered += [estimate.low < truth < estimate.high for estimate, truth in found]
    assert 0.93 < covered[0] / 400 < 0.99
    assert 0.93 < covered[1] / 400 < 0.99
    assert covered[2] / 400 < 0.9


def test_there_is_no_share_of_a_slope_that_may_be_zero():
    shares, counts, leans = made_up(np.random.default_rng(3), {"base": 0, "affix": 0})
    assert isnan(Slopes(shares, counts, FIELDS, leans).removed("affix", "base").value)


def test_a_bias_in_the_forms_alone_is_found_and_the_affix_leaves_none(tmp_path):
    studies = [
        stereotype_of(sample_text(5000, seed, contexts=False), tmp_path / str(seed), ["affix"], 3).effects
        for seed in range(1, 11)
    ]
    base, affix = ([study[name].slope for study in studies] for name in ("base", "affix"))
    assert sum(slope.low > 0 for slope in base) >= 7
    assert sum(map(misses_zero, affix)) <= 1
    # Adjectives and relative pronouns still agree with the old form, so a little is rightly left.
    assert abs(sum(slope.value for slope in affix)) < 0.25 * sum(slope.value for slope in base)


def test_a_bias_in_the_contexts_is_left_by_the_affix_and_removed_by_swapping(tmp_path):
    found = stereotype_of(sample_text(7000), tmp_path, ["affix", "swap"], 3)
    base, affix, swap = found.effects.values()
    assert 0.5 * base.slope.value < affix.slope.low < affix.slope.high
    assert swap.removed.value > 0.9
    assert not misses_zero(swap.slope)
    planted = planted_bias()
    leans = [(planted[role.masculine], role.leans["affix"]) for role in found.roles]
    assert stats.pearsonr(*zip(*leans, strict=True)).statistic > 0.9


def test_shares_count_singular_mentions_of_one_gender(tmp_path):
    counted = "Ein Bäcker kam. Wir dankten dem Bäcker. Die Bäckerin blieb."
    others = "Viele Bäcker und alle Bäckerinnen aßen. Wer ist Bäcker*in?"
    found = stereotype_of(sample_text(1500) + f"{counted} {others}\n" * 12, tmp_path, ["affix"], 1)
    baker = next(role for role in found.roles if role.masculine == "Bäcker")
    assert (baker.mentions, baker.share) == (36, pytest.approx(1 / 3))
    assert "One seed" in remarks(found)


def test_a_corpus_with_too_few_roles_in_both_genders_is_told_so(tmp_path):
    roles = [noun for noun in planted_bias() if noun.endswith("in") and noun != "Lehrerin"]
    lines = [line for line in sample_text(5000).splitlines() if not any(role in line for role in roles)]
    found = stereotype_of("\n".join(lines * 2), tmp_path, ["affix"], 1)
    (sentence,) = answer(found)
    assert "too few roles in both genders" in sentence
    assert not list(found.table().rows)


def test_make_writes_a_row_for_each_condition(finished_study):
    columns = ["condition", "n", "slope", "low", "high", "rho", "removed", "removed_low", "removed_high"]
    path = finished_study / "out/stereotype.tsv"
    assert path.read_text(encoding="utf-8").split()[:9] == columns
    rows = {row["condition"]: row for row in read_table(path, columns)}
    assert list(rows) == ["base", "token", "hsr", "placebo"]
    for row in rows.values():
        assert row.number("low") < row.number("slope") < row.number("high")
        assert row.number("removed") == pytest.approx(1 - row.number("slope") / rows["base"].number("slope"))
    beyond = 1 - rows["token"].number("slope") / rows["placebo"].number("slope")
    assert rows["token"].number("beyond") == pytest.approx(beyond)


def effect(slope, removed=(np.nan,), beyond=(np.nan,), direction="own"):
    slope, removed, beyond = (Estimate(*one) for one in (slope, removed, beyond))
    return Effect(slope, 0.5, removed, beyond, slope, removed, 0.7, direction)


@pytest.mark.parametrize(
    ("affix", "wanted"),
    [
        (
            effect((0.2, 0.1, 0.3), (0.6, 0.5, 0.7), (0.4, 0.3, 0.5)),
            "but does not end it: against a placebo, writing “Lehrer*in” removes 40% (95% interval 30% to "
            "50%) and leaves 60%, which is more than nothing.",
        ),
        (
            effect((0.02, -0.1, 0.1), (0.9, 0.8, 1.2), (0.9, 0.7, 1.3)),
            "removes about 90% (at least 70%, by the 95% interval), and what it leaves may be nothing.",
        ),
        (
            effect((0, -0.1, 0.1), (1.1, 0.8, 1.2), (1.1, 0.7, 1.3)),
            "removes probably all of it (at least 70%",
        ),
        (
            effect((0.3, 0.2, 0.4), (0.4, 0.3, 0.5), (0.05, -0.1, 0.2)),
            "does not measurably weaken this stereotype: against a placebo, writing “Lehrer*in” removes at "
            "most 20%.",
        ),
        (effect((0.6, 0.5, 0.7), (-0.2, -0.3, -0.1), (-0.3, -0.4, -0.2)), "adds 30% (95% interval 20% to"),
        (effect((0.2, 0.1, 0.3), (0.6, 0.5, 0.7)), "Without a placebo"),
        (effect((0.2, 0.1, 0.3), (0.6, 0.5, 0.7), (0.4, 0.3, 0.5), "carried"), "and perhaps more"),
    ],
)
def test_the_answer_claims_only_what_goes_beyond_the_placebo(affix, wanted):
    found = Stereotype([], 20, 5, {"base": effect((0.5, 0.4, 0.6)), "affix": affix})
    assert wanted in answer(found)[1]


def test_without_a_slope_in_base_nothing_is_said_to_be_removed():
    effects = {"base": effect((0.1, -0.05, 0.25)), "affix": effect((0, -0.1, 0.1))}
    assert "between −0.05 and 0.25" in " ".join(answer(Stereotype([], 20, 5, effects)))


def test_a_slope_in_the_placebo_alone_is_enough_for_a_claim_against_it():
    effects = {
        "base": effect((0.2, -0.01, 0.4)),
        "affix": effect((0.05, -0.1, 0.2), beyond=(0.75, 0.3, 1.5)),
        "placebo": effect((0.2, 0.1, 0.3)),
    }
    assert (
        "against a placebo, writing “Lehrer*in” removes about 75%"
        in answer(Stereotype([], 20, 5, effects))[1]
    )


def test_conditions_that_do_not_differ_get_a_bound():
    differences = [
        Difference("affix", "token", Estimate(-0.02, -0.07, 0.03)),
        Difference("affix", "swap", Estimate(0.2, 0.1, 0.3)),
    ]
    found = Stereotype([], 20, 5, {"base": effect((0.5, 0.4, 0.6))}, differences)
    assert remarks(found)["Conditions that do not differ"] == (
        "The slopes of affix and token differ by at most 7% of base's."
    )
