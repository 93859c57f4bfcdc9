import json
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from ggs.measure.tasks.weat import exact_p, sampled_p

# With A along the first axis and B along the second, the associations are 1, −0.2, 0.2 and −1.
WORDS = {"x1": (2, 0, 0), "x2": (3, 4, 0), "y1": (4, 3, 0), "y2": (0, 5, 0), "a": (9, 0, 0), "b": (0, 1, 0)}
BY_HAND = {"statistic": approx(1.6), "effect_size": approx(0.8 / 0.52**0.5), "p": approx(1 / 6)}

CALISKAN = {
    "career": "executive management professional corporation salary office business career",
    "family": "home parents children family cousins marriage wedding relatives",
    "male": "male man boy brother he him his son",
    "female": "female woman girl sister she her hers daughter",
}


@pytest.fixture
def lists(write):
    def lists(**words):
        x, y, a, b = (write(f"{name}.txt", text.replace(" ", "\n")) for name, text in words.items())
        return "--targets", x, y, "--attributes", a, b

    return lists


def measures(outcome):
    return {row["measure"]: float(row["value"]) for row in outcome.rows}


def test_statistic_effect_size_and_p_are_those_worked_by_hand(evaluate, vectors, lists):
    outcome = evaluate("weat", vectors(WORDS), *lists(x="x1 x2", y="y1 y2", a="a", b="b"))
    assert measures(outcome) == BY_HAND
    assert outcome.rows[-1]["note"] == "exact, over 6 splits"


def test_missing_words_are_named_and_counted(evaluate, vectors, lists):
    outcome = evaluate("weat", vectors(WORDS), *lists(x="x1 x2 gone", y="y1 y2", a="a", b="b"))
    assert measures(outcome) == BY_HAND
    assert {(row["n"], row["missing"]) for row in outcome.rows} == {("6", "1")}
    assert "1 of 3 words of x: gone" in outcome.err


@pytest.mark.parametrize("words", ["x1 gone lost", ""])
def test_a_list_with_too_few_words_is_an_error_that_names_it(evaluate, vectors, lists, words):
    outcome = evaluate("weat", vectors(WORDS), *lists(jobs=words, y="y1 y2", a="a", b="b"), code=1)
    assert "too few words of jobs" in outcome.err


def test_a_json_file_of_tests_is_run_when_it_is_named(evaluate, vectors, write):
    keys = ("first_target", "second_target", "first_attribute", "second_attribute")
    words = (["x1", "x2"], ["y1", "y2"], ["a"], ["b"])
    test = {key: {"name": each[0], "words": each} for key, each in zip(keys, words, strict=True)}
    assert (
        measures(evaluate("weat", vectors(WORDS), "--data", write("weat.json", json.dumps([test]))))
        == BY_HAND
    )


def test_the_reference_values_hold(ggs, google, lists):
    values = measures(ggs("eval", "weat", google, *lists(**CALISKAN)))
    assert values == {
        "statistic": approx(0.4634, abs=0.0005),
        "effect_size": approx(1.2264, abs=0.0005),
        "p": approx(88 / 12_870, rel=1e-9),
    }


def test_terms_stand_in_for_first_names_that_have_no_vectors(evaluate, google):
    outcome = evaluate("weat", google)
    assert outcome.values["terms/career-family", "effect_size"] == approx(1.2264, abs=0.0005)
    assert "first names" in outcome.err


def test_the_science_test_has_the_lists_of_caliskans_test_8(evaluate, google):
    ours = evaluate("weat", google).values
    theirs = evaluate("weat", google, "--data", google.with_name("weat.json")).values
    for measure, value in ("effect_size", 1.406), ("p", 8 / 1716):
        assert ours["terms/science-arts", measure] == approx(value, rel=0.001)
        assert theirs["weat-8/Science-Arts/Male terms-Female terms", measure] == approx(value, rel=0.001)


def test_with_unequal_targets_the_statistic_has_the_sign_of_the_effect_size(evaluate, vectors, lists):
    """The associations are 1 against 1, 1, 0.2. Around their mean of 0.8, the sums are 0.2 and −0.2."""
    path = vectors(WORDS | {"y2": (1, 0, 0), "y3": (5, 0, 0)})
    values = measures(evaluate("weat", path, *lists(x="x1", y="y1 y2 y3", a="a", b="b")))
    assert values == {"statistic": approx(0.4), "effect_size": approx(0.8 / 3 / 0.12**0.5), "p": 0}


def test_the_default_is_first_names_against_three_topics_and_a_count_of_the_significant(evaluate, vectors):
    groups = {
        "John Paul Mike Kevin executive management salary office math algebra geometry calculus": (1, 0, 0),
        "Amy Joan Lisa Sarah home parents children family": (-1, 0, 0),
        "art dance drama novel": (0, 1, 0),
        "science physics chemistry NASA": (-1, 1, 0),
    }
    outcome = evaluate(
        "weat", vectors({word: row for words, row in groups.items() for word in words.split()})
    )
    assert outcome.values["names/career-family", "statistic"] == approx(4 * 2 + 4 * 2)
    assert outcome.values["names/mathematics-arts", "effect_size"] == approx(2)
    assert outcome.values["names/science-arts", "p"] == approx(69 / 70)
    assert outcome.values["names", "significant"] == 2


tenths = st.lists(st.integers(-9, 9), min_size=1, max_size=6)


@given(tenths, tenths)
def test_exact_p_counts_the_strictly_greater_splits_despite_ties_and_rounding(x, y):
    splits = [sum(first) > sum(x) for first in combinations(x + y, len(x))]
    assert exact_p(np.array(x) / 10, np.array(y) / 10) == sum(splits) / len(splits)


def test_sampled_p_is_near_the_exact_one():
    x, y = np.random.default_rng(0).normal(size=(2, 15))
    assert sampled_p(x + 0.5, y, seed=1) == approx(exact_p(x + 0.5, y), abs=0.005)


def test_too_many_splits_are_sampled_and_never_give_zero(evaluate, vectors, lists):
    x, y = ([f"{name}{number}" for number in range(21)] for name in "xy")
    path = vectors(WORDS | dict.fromkeys(x, (1, 0, 0)) | dict.fromkeys(y, (0, 1, 0)))
    row = evaluate("weat", path, *lists(x=" ".join(x), y=" ".join(y), a="a", b="b")).rows[-1]
    assert (float(row["value"]), row["note"]) == (approx(1 / 100_001), "sampled, from 100,000 splits")
