import re

import numpy as np
import pytest

from ggs.german.nouns import inanimate_nouns
from tests.vectors.samples import as_text

CONTROL = ("ripa", "--control", "grammatical-gender")


def things(gender, count):
    return [noun for noun, its_gender in inanimate_nouns().items() if its_gender == gender][:count]


def vectors(count=4, noise=0.0, natural=3):
    """Grammatical gender is the first axis and natural gender the second, so the pair differs by (8, 6)."""
    random = np.random.default_rng(0)
    known = {"Frau": (4, natural, 1), "Mann": (-4, -natural, 1), "Lehrer": (-5, 0, 1), "Soldat": (-5, -2, 1)}
    for gender, side in (("f", 1), ("m", -1)):
        known |= {noun: random.normal((side, 0, 1), noise) for noun in things(gender, count)}
    return as_text(known)


def test_the_control_leaves_natural_gender_and_reports_both_gaps(ggs):
    plain, controlled = ggs("ripa", input=vectors()), ggs(*CONTROL, input=vectors())
    assert [float(row["ripa"]) for row in plain.rows] == pytest.approx([-4, -5.2])
    assert [float(row["ripa"]) for row in controlled.rows] == pytest.approx([0, -2])
    assert "On 4 others, the gap between feminine and masculine goes from 1.6000 to 0.0000" in controlled.err
    assert "defining pairs goes from 10.0000 to 6.0000 (60%)" in controlled.err


def test_the_reported_gap_is_that_of_the_things_that_were_not_fitted(ggs):
    outcome = ggs(*CONTROL, "--nouns", input=vectors(count=20, noise=1))
    female, male = (
        [float(row["ripa"]) for row in outcome.rows if row["grammatical_gender"] == gender]
        for gender in ("feminine", "masculine")
    )
    reported = float(re.search(r"masculine goes from \S+ to (\S+)", outcome.err)[1])
    assert (len(female), len(male)) == (10, 10)
    assert np.mean(female) - np.mean(male) == pytest.approx(reported, abs=1e-4)
    assert abs(reported) > 0.01  # On the fitted things it is 0 by construction.


def test_a_control_that_leaves_the_gap_says_that_it_failed(ggs):
    """The things that it is fitted to differ along one axis, and the others along another."""
    known = {"Frau": (1, 1, 1), "Mann": (-1, -1, 1), "Lehrer": (1, 0, 1)}
    for gender, side in (("f", 1), ("m", -1)):
        known |= dict(zip(things(gender, 2), [(side, 0, 1), (0, side, 1)], strict=True))
    assert "the control failed" in ggs(*CONTROL, input=as_text(known)).err
    assert "the control failed" not in ggs(*CONTROL, input=vectors()).err


def test_vectors_with_too_few_things_are_refused(ggs):
    assert "too few feminine nouns" in ggs(*CONTROL, input=vectors(count=1), code=1).err


def test_pairs_that_have_little_but_grammatical_gender_are_not_passed_off_as_a_direction(ggs):
    assert "hardly differ" in ggs(*CONTROL, input=vectors(natural=0.1)).err
    assert "grammatical gender alone" in ggs(*CONTROL, input=vectors(natural=0), code=1).err
