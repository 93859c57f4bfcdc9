"""The fast engine does gensim's arithmetic, and draws from gensim's distributions."""

from collections import Counter

import numpy as np
import pytest
from gensim.models import Word2Vec
from gensim.models.word2vec_inner import train_batch_cbow, train_batch_sg
from scipy.stats import chisquare

from ggs.train.encoding import END, RARE
from ggs.train.fast import keeping_chances, noise_table
from ggs.train.kernel import BATCH, NEGATIVES, _draw_noise, learn, sample
from ggs.train.simd import numbers, zero_rows

SEED = np.uint64(0x1234_5678_9ABC_DEF1)
COUNTS = np.array([50_000, 9_000, 2_000, 700, 300, 100, 100, 20])


def gensim_model(counts, size=50, **options):
    model = Word2Vec(vector_size=size, min_count=1, **options)
    model.build_vocab_from_freq({f"w{row}": count for row, count in reversed(list(enumerate(counts)))})
    return model


@pytest.mark.parametrize("skipgram", [False, True])
# The second gives scores beyond ±6. No processor holds a row of the third in its registers.
@pytest.mark.parametrize(("size", "spread"), [(50, 0.3), (50, 3), (460, 0.1)])
def test_the_steps_on_a_sentence_are_gensims(skipgram, size, spread):
    """Both draw only w0 as noise. It has no gradient, which leaves the steps without any chance."""
    sentence, window = [1, 2, 3, 2, 4, 5, 1, 6], 3
    model = gensim_model([1] * 7, size, sg=skipgram, window=window, sample=0, shrink_windows=False)
    model.cum_table[:] = model.cum_table[-1]
    random = np.random.default_rng(1)
    model.wv.vectors[:] = random.uniform(-spread, spread, (7, size))
    model.syn1neg[:] = random.uniform(-1, 1, (7, size))
    model.wv.vectors[:, 0], model.syn1neg[0] = 1, np.eye(size)[0] * -100
    model.wv.vectors_lockf = np.ones(1, np.float32)
    inputs, outputs = zero_rows(7, size), zero_rows(7, size)
    numbers(inputs, size)[:], numbers(outputs, size)[:] = model.wv.vectors, model.syn1neg

    work = [np.zeros(size, np.float32) for _ in range(1 if skipgram else 2)]
    (train_batch_sg if skipgram else train_batch_cbow)(
        model, [[f"w{row}" for row in sentence]], 0.025, *work, False
    )
    windows = np.array([(max(0, i - window), min(8, i + window + 1)) for i in range(8)], np.int32)
    only_w0 = np.zeros((1, 3), np.uint32)
    learn(np.array(sentence, np.uint32), windows, inputs, outputs, only_w0, skipgram, (0.025, 0.025), SEED)

    np.testing.assert_allclose(numbers(inputs, size), model.wv.vectors, atol=1e-5)
    np.testing.assert_allclose(numbers(outputs, size), model.syn1neg, atol=1e-5)


@pytest.mark.parametrize("model", ["cbow", "skipgram"])
def test_a_whole_run_ends_as_near_to_gensim_as_another_seed(train, corpus, model):
    def cosines_and_length(*options):
        vectors = train(corpus, "--model", model, "--window", 4, *options)
        units = vectors.get_normed_vectors()
        return units @ units.T, vectors.norms.mean()

    (ours, length), (first, expected), (second, _) = (
        cosines_and_length(*options)
        for options in ([], *(["--engine", "gensim", "--seed", seed] for seed in (2, 3)))
    )
    assert np.abs(ours - first).mean() < 1.3 * np.abs(second - first).mean()
    assert length == pytest.approx(expected, rel=0.03)


def test_noise_words_come_as_often_as_in_gensim():
    drawn = np.zeros((BATCH, NEGATIVES), np.uint32)
    _draw_noise(drawn, noise_table(COUNTS), SEED)
    shares = np.diff(gensim_model(COUNTS).cum_table, prepend=0)
    assert chisquare(np.bincount(drawn.flat), shares / shares.sum() * drawn.size).pvalue > 0.01


def test_frequent_words_are_dropped_as_often_as_in_gensim():
    block = np.array([*range(len(COUNTS)), RARE, END] * 20_000, np.int32)
    words, _ = sample(block, keeping_chances(COUNTS), 10, SEED)
    expected = gensim_model(COUNTS).wv.expandos["sample_int"] / 2**32
    np.testing.assert_allclose(np.bincount(words) / 20_000, expected, atol=0.01)


def test_windows_shrink_evenly_and_keep_to_their_sentence():
    block = np.array([0, 0, RARE, 0, 0, 0, 0, 0, 0, 0, END] * 3_000, np.int32)
    _, windows = sample(block, np.array([2**32 - 1], np.uint32), 3, SEED)
    within = windows.reshape(3_000, 9, 2) - 9 * np.arange(3_000)[:, None, None]
    assert (within.min(), within.max()) == (0, 9)
    in_the_middle = Counter(map(tuple, within[:, 4]))
    assert set(in_the_middle) == {(3, 6), (2, 7), (1, 8)}
    assert chisquare(list(in_the_middle.values())).pvalue > 0.01


@pytest.mark.parametrize("size", [1, 56])
def test_any_size_and_any_window_work(train, corpus, size):
    vectors = train(corpus, "--engine", "fast", "--size", size, "--window", 10_000, "--epochs", 1).vectors
    assert vectors.shape == (162, size)
    assert (np.abs(vectors).max(axis=0) > 1 / size).all()  # each dimension has left its random start
