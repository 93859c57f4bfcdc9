import random
from collections import Counter

import numpy as np
import pytest

from ggs.support.workers import SERIAL
from ggs.train.cooccurrence import cooccurrences
from ggs.train.encoding import encode
from ggs.train.settings import TrainSettings
from tests.train.conftest import TOPIC_WORDS, TOPICS, topic_text

SEEDS = {
    "de": (["Frau", "Tochter", "Tante"], ["Mann", "Sohn", "Onkel"]),
    "en": (["she", "woman", "daughter"], ["he", "man", "son"]),
}
# Not on any list, but used like the seed words.
UNLISTED = [f"Anna{number}" for number in range(8)], [f"Karl{number}" for number in range(8)]


def matrix(lines, window, min_count=1, **options):
    with (
        encode(lines, TrainSettings(min_count=min_count), SERIAL) as corpus,
        cooccurrences(corpus, window, seed=1, **options) as spool,
    ):
        cells = spool.part(0, len(spool)).tolist()
    found = {(corpus.words[word], corpus.words[context]): count for word, context, count in cells}
    assert len(found) == len(cells)
    return found


def test_pairs_count_by_distance_both_ways_within_a_line_and_past_rare_words():
    # Without x: a b a c | c b
    expected = {("a", "b"): 2, ("a", "a"): 1, ("a", "c"): 1, ("b", "c"): 1.5}
    expected |= {pair[::-1]: count for pair, count in expected.items()}
    assert matrix(["a b x a c\nc b\n"], window=2, min_count=2) == expected


@pytest.mark.parametrize("in_memory", [300, 1_000_000])
def test_counts_that_spill_to_disk_equal_a_plain_count(in_memory):
    lines, expected = list(topic_text(300)), Counter()
    for words in map(str.split, lines):
        for i, word in enumerate(words):
            for j in range(max(0, i - 5), i):
                expected[word, words[j]] += 1 / (i - j)
                expected[words[j], word] += 1 / (i - j)
    assert matrix(lines, window=5, in_memory=in_memory) == pytest.approx(dict(expected), rel=1e-6)


def test_glove_reaches_the_optimum_worked_out_by_hand(ggs):
    """Words of like counts with all others must end alike; a word with other counts must not."""
    pairs = {
        ("a", "x"): 200,
        ("a", "y"): 20,
        ("b", "x"): 200,
        ("b", "y"): 20,
        ("c", "x"): 20,
        ("c", "y"): 200,
    }
    text = "".join(f"{first} {second}\n" * count for (first, second), count in pairs.items())
    lines = ggs("train", "--model", "glove", "--epochs", 400, input=text).out.splitlines()[1:]
    a, b, c, x, y = (np.array(line.split()[1:], float) for line in sorted(lines))
    # The biases cancel in (a − c)·(x − y), which leaves the log of the counts' cross ratio, once for w·w̃ and
    # once for w̃·w. The terms w·w and w̃·w̃ are not trained, and stay small in 50 dimensions.
    assert (a - c) @ (x - y) == pytest.approx(2 * np.log(100), rel=0.25)
    assert (a - b) @ (x - y) == pytest.approx(0, abs=1.5)


def gendered_text(language):
    """The female words go with animals, and the male ones with towns."""
    chance = random.Random(1)
    for _ in range(1500):
        for seeds, names, topic in zip(SEEDS[language], UNLISTED, ("Tier", "Stadt"), strict=True):
            words = chance.choices(seeds * 3 + names, k=3) + chance.choices(TOPICS[topic], k=3)
            words += chance.choices(TOPIC_WORDS, k=5)
            yield " ".join(chance.sample(words, len(words))) + "\n"


@pytest.mark.parametrize(("language", "flags"), [("de", []), ("de", ["--lowercase"]), ("en", [])])
def test_gn_glove_puts_gender_into_the_last_dimension(train, language, flags):
    text, fold = "".join(gendered_text(language)), str.lower if flags else str
    vectors = train("--model", "gn-glove", "--language", language, "--epochs", 20, *flags, input=text)
    female, male, annas, karls = (vectors[list(map(fold, words))] for words in SEEDS[language] + UNLISTED)
    np.testing.assert_allclose(female[:, -1], 2, atol=0.2)
    np.testing.assert_allclose(male[:, -1], -2, atol=0.2)
    assert np.abs(vectors.vectors[:, -1]).max() <= 2
    assert annas[:, -1].min() > karls[:, -1].max()


def test_gn_glove_takes_the_gender_direction_out_of_the_other_dimensions(train):
    def leaning(model):
        vectors = train("--model", model, "--epochs", 20, input="".join(gendered_text("de")))
        female, male = (vectors[words][:, :-1].mean(axis=0) for words in SEEDS["de"])
        return np.abs(vectors[TOPICS["Tier"] + TOPICS["Stadt"]][:, :-1] @ (female - male)).mean()

    assert leaning("gn-glove") < leaning("glove") / 4


def test_gn_glove_without_seed_words_names_the_fix(ggs):
    outcome = ggs("train", "--model", "gn-glove", input="".join(gendered_text("en")), code=1)
    assert "Frau/Mann" in outcome.err
    assert "--language" in outcome.err
