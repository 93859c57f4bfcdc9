"""The network's arithmetic. What it learns is tested through `ggs eval coreference`."""

import numpy as np
import pytest
from scipy.special import expit

from ggs.measure.benchmarks.conll import CoreferenceDocument
from ggs.measure.resolver.layers import BiLstm
from ggs.measure.resolver.network import Resolver
from ggs.measure.resolver.ranking import MOST_ANTECEDENTS
from ggs.measure.resolver.spans import encode_documents
from ggs.models.vectors.table import unit_rows

SIZE = 5


def in_double_precision(layer):
    for weight in layer.weights:
        weight.value, weight.gradient = weight.value.astype(float), weight.gradient.astype(float)
    return layer


def encoded(words, chains, breaks=()):
    document = CoreferenceDocument("", "", words, list(map(frozenset, chains)), breaks)
    [one] = encode_documents(
        [document], lambda known: unit_rows(np.random.default_rng(0).normal(size=(len(known), SIZE)))
    )
    return one._replace(table=one.table.astype(float))


def test_the_lstm_equals_the_textbook_one_run_on_each_sentence_alone():
    random = np.random.default_rng(1)
    lstm = in_double_precision(BiLstm(random, SIZE, 3))
    lstm.bias.value += random.normal(size=lstm.bias.value.shape)
    sentences = [random.normal(size=(length, SIZE)) for length in (2, 5, 1, 5, 3)]

    def read(words, side):
        state = cell = np.zeros(3)
        for word in words:
            sums = (
                word @ lstm.of_word.value[side] + state @ lstm.of_state.value[side] + lstm.bias.value[side, 0]
            )
            let_in, keep, let_out = np.split(expit(2 * sums[:9]), 3)
            cell = keep * cell + let_in * np.tanh(sums[9:])
            state = let_out * np.tanh(cell)
            yield state

    expected = [np.hstack([list(read(one, 0)), list(read(one[::-1], 1))[::-1]]) for one in sentences]
    states, _ = lstm(np.vstack(sentences), np.repeat(range(5), list(map(len, sentences))))
    np.testing.assert_allclose(states, np.vstack(expected), atol=1e-12)


def test_every_weights_gradient_is_the_numerical_one():
    random = np.random.default_rng(2)
    spans = [(first, first + width) for first in range(0, 45, 3) for width in (0, 4)]
    words = [str(number) for number in random.integers(12, size=50)]
    document = encoded(words, [spans[start::4] for start in range(4)], breaks=[7, 9, 30])
    resolver = in_double_precision(Resolver(random, SIZE))

    def loss():
        return resolver.learn(document, np.random.default_rng(3))

    loss()
    for weight, gradient in [(weight, weight.gradient.copy()) for weight in resolver.weights]:
        step = 1e-7 * random.normal(size=gradient.shape)
        weight.value += step
        above = loss()
        weight.value -= 2 * step
        below = loss()
        weight.value += step
        assert (above - below) / 2 == pytest.approx((gradient * step).sum(), rel=1e-4, abs=1e-12)


def test_with_equal_scores_the_loss_is_that_of_guessing_among_the_nearest_antecedents():
    """The first and the last mention corefer, but lie too far apart: for every mention, none is right."""
    count = MOST_ANTECEDENTS + 30
    chains = [[(0, 0), (count - 1, count - 1)], *([(place, place)] for place in range(1, count - 1))]
    resolver = in_double_precision(Resolver(np.random.default_rng(0), SIZE))
    resolver.ranker.output.value[:] = 0
    choices = np.minimum(np.arange(count), MOST_ANTECEDENTS) + 1
    loss = resolver.learn(encoded(["a"] * count, chains), np.random.default_rng(0))
    assert loss == pytest.approx(np.log(choices).sum())


@pytest.mark.parametrize(
    ("breaks", "sentences"), [((), [0, 0, 1, 1, 1, 2]), ((3,), [0, 0, 0, 1, 1, 1])], ids=["stops", "marked"]
)
def test_sentences_end_at_full_stops_unless_the_file_marks_them(breaks, sentences):
    assert encoded(list("a.bc?d"), [[(0, 0)]], breaks).sentences.tolist() == sentences
