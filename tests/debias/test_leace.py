import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.linalg import orth, sqrtm
from sklearn.linear_model import LogisticRegression

from tests.vectors.samples import KIN_WORDS, as_text, direction, planted


def before_and_after(debias, vectors):
    result, _ = debias(vectors, "leace")
    before = np.array(list(vectors.values()))[len(KIN_WORDS) :]
    scores = before @ direction(vectors)
    return before, result.vectors[len(KIN_WORDS) :], scores, scores > np.median(scores)


@settings(max_examples=15)
@given(seed=st.integers(0), size=st.integers(3, 40), count=st.integers(2, 100))
def test_both_halves_get_the_same_mean_and_all_words_the_same_ripa(debias, seed, size, count):
    vectors = planted(count=count, size=size, seed=seed)
    _, after, scores, is_female = before_and_after(debias, vectors)
    assert after[is_female].mean(axis=0) == pytest.approx(after[~is_female].mean(axis=0), abs=1e-5)
    assert after @ direction(vectors) == pytest.approx(scores.mean(), abs=1e-5)


def test_a_linear_classifier_is_left_at_chance(debias):
    before, after, _, is_female = before_and_after(debias, planted(count=1000))
    assert LogisticRegression().fit(before, is_female).score(before, is_female) > 0.97
    assert LogisticRegression().fit(after, is_female).score(after, is_female) == pytest.approx(0.5, abs=0.02)


def test_the_result_is_that_of_the_formula_with_whitening(debias):
    before, after, scores, is_female = before_and_after(debias, planted())
    centred = before - before.mean(axis=0)
    unwhiten = sqrtm(centred.T @ centred)
    whiten = np.linalg.inv(unwhiten)
    basis = orth(whiten @ centred.T @ np.column_stack([scores, is_female]))
    assert after == pytest.approx(before - centred @ (unwhiten @ basis @ basis.T @ whiten).T, abs=1e-5)


def test_a_single_word_is_refused(ggs):
    assert (
        "Choose more words" in ggs("debias", "--method", "leace", input=as_text(planted(count=1)), code=1).err
    )
