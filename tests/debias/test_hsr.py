import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import Ridge

from tests.vectors.samples import KIN_WORDS, planted, save


def others(vectors):
    return np.array(list(vectors.values()))[len(KIN_WORDS) :]


@settings(max_examples=15)
@given(seed=st.integers(0), size=st.integers(2, 40), alpha=st.floats(0.01, 1000))
def test_each_word_becomes_its_residual_of_a_ridge_regression(debias, seed, size, alpha):
    vectors = planted(count=20, size=size, seed=seed)
    definitions, words = np.array([vectors[word] for word in KIN_WORDS]).T, others(vectors).T
    residuals = words - Ridge(alpha, fit_intercept=False).fit(definitions, words).predict(definitions)
    result, _ = debias(vectors, "hsr", "--alpha", alpha)
    assert result.vectors[len(KIN_WORDS) :] == pytest.approx(residuals.T, abs=1e-5)


def test_a_definition_word_counts_once(debias, tmp_path):
    # The one definition word has the squared length 20, so its axis shrinks by 60 / (20 + 60).
    first, second = save(tmp_path / "first", ["Frau", "frau"]), save(tmp_path / "second", ["Frau"])
    vectors = {"frau": (20**0.5, 0), "arzt": (4, 3)}
    result, messages = debias(vectors, "hsr", "--alpha", 60, "--definitions", first, "--definitions", second)
    assert result["arzt"] == pytest.approx([3, 3])
    assert "alpha 60 keeps 72.0%" in messages
    assert "Warning: only 72%" in messages


@pytest.mark.parametrize("scale", [0.001, 1, 1000])
def test_the_default_alpha_keeps_nine_tenths_at_any_scale_and_can_be_repeated(debias, scale):
    vectors = {word: scale * vector for word, vector in planted().items()}
    result, messages = debias(vectors, "hsr")
    assert np.sum(result.vectors[len(KIN_WORDS) :] ** 2) / np.sum(others(vectors) ** 2) == pytest.approx(
        0.9, 1e-5
    )
    alpha = re.search(r"alpha (\S+) keeps 90.0%", messages)[1]
    assert (debias(vectors, "hsr", "--alpha", alpha)[0].vectors == result.vectors).all()


def test_alpha_auto_removes_all_it_can_where_that_is_less_than_a_tenth(debias):
    result, messages = debias({"Frau": (1, 0), "Arzt": (1, 7)}, "hsr", "--alpha", "auto")
    assert result["Arzt"] == pytest.approx([0, 7], abs=1e-6)
    assert "keeps 98.0%" in messages


def test_a_tiny_alpha_projects_the_definition_words_out(debias):
    result, _ = debias({"Frau": (1, 2, 0), "Arzt": (5, 0, 7)}, "hsr", "--alpha", "1e-300")
    assert result["Arzt"] == pytest.approx([4, -2, 7], abs=1e-4)


def test_an_alpha_that_changes_nothing_is_pointed_out(debias):
    assert "next to nothing" in debias(planted(), "hsr", "--alpha", "1e9")[1]


def test_google_news_cosines_are_those_of_wefe(debias, data):
    english = data / "english"
    lists = (
        "--definitions",
        english / "female_word_file.txt",
        "--definitions",
        english / "male_word_file.txt",
    )
    result, messages = debias(english / "googlenews-26k.bin", "hsr", "--alpha", 60, *lists)
    expected = {"nurse": -0.2394, "colonel": 0.0930, "tree": -0.0183}
    cosines = result.cosine_similarities(result["he"] - result["she"], result[list(expected)])
    assert cosines == pytest.approx(list(expected.values()), abs=0.0001)
    assert "254 definition words" in messages
