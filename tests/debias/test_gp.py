import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ggs.debias.gp import Examples, loss_and_gradient, train
from ggs.models.vectors.table import unit_rows
from tests.vectors.samples import KIN_WORDS, direction, planted, save


def examples(size):
    vectors = planted(count=30, size=size)
    genders = np.array([(1, 0), (0, 1)] * (len(KIN_WORDS) // 2) + [(0, 0)] * 30)
    return Examples(unit_rows(np.array(list(vectors.values()))), genders, direction(vectors))


def test_the_gradient_is_the_numerical_one_for_every_weight():
    batch, step = examples(size=4), 1e-5
    point = np.random.default_rng(1).normal(size=5 * 10)
    numerical = [
        (loss_and_gradient(point + nudge, batch)[0] - loss_and_gradient(point - nudge, batch)[0]) / (2 * step)
        for nudge in step * np.eye(len(point))
    ]
    assert loss_and_gradient(point, batch)[1] == pytest.approx(numerical, rel=1e-5, abs=1e-9)


def test_the_code_tells_the_gender_of_definition_words_and_can_be_decoded():
    batch = examples(size=12)
    network = train(batch)
    code = np.column_stack([network.encode(batch.vectors), np.ones(len(batch.vectors))])
    assert (code @ network.classifier)[: len(KIN_WORDS)].argmax(axis=1).tolist() == [0, 1] * 4
    assert np.mean(np.sum((code @ network.decoder - batch.vectors) ** 2, axis=1)) < 0.15


def test_definition_words_get_their_gender_from_the_built_in_list_or_else_from_their_side(debias, tmp_path):
    male, female = planted()["Mann"], planted()["Frau"]
    vectors = planted() | {"Dame": male, "Weib": female, "Fräulein": female, "Kerl": male}
    words = save(tmp_path / "words", ["Dame", "Weib", "Fräulein", "Kerl"])
    assert "3 female, 1 male" in debias(vectors, "gp", "--definitions", words)[1]


@settings(max_examples=10)
@given(seed=st.integers(0), size=st.integers(8, 40), scale=st.sampled_from([0.01, 1, 100]))
def test_words_lose_most_of_their_projection_and_keep_the_rest(debias, seed, size, scale):
    vectors = {word: scale * vector for word, vector in planted(size=size, seed=seed).items()}
    before, axis = np.array(list(vectors.values()))[len(KIN_WORDS) :], direction(vectors)
    after = debias(vectors, "gp")[0].vectors[len(KIN_WORDS) :]
    assert np.abs(after @ axis).mean() < np.abs(before @ axis).mean() / 3
    rest = before - np.outer(before @ axis, axis)
    assert np.sum(unit_rows(after) * unit_rows(rest), axis=1).mean() > 0.95
