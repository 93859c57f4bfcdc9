import tracemalloc

import numpy as np
import pytest

from ggs.debias import METHODS
from ggs.debias.debiaser import debias as debias_vectors
from ggs.debias.method import DebiasSettings
from ggs.models.vectors.table import Vectors
from tests.vectors.samples import KIN, KIN_WORDS, as_text, planted, save

ROLES = ["Arzt", "Lehrer", "Lehrerin"]
VECTORS = planted([*ROLES, "Mutter"], count=30)


def changed(result, vectors=VECTORS):
    assert result.index_to_key == list(vectors)
    return {word for word, vector in vectors.items() if (result[word] != np.float32(vector)).any()}


def test_hard_changes_the_role_nouns(debias):
    assert changed(debias(VECTORS, "hard")[0]) == set(ROLES)


@pytest.mark.parametrize("method", ["hsr", "gp", "leace"])
def test_the_others_change_all_but_the_definition_words(debias, tmp_path, method):
    assert changed(debias(VECTORS, method)[0]) == VECTORS.keys() - {*KIN_WORDS, "Mutter"}
    own = save(tmp_path / "own", KIN_WORDS)
    assert changed(debias(VECTORS, method, "--definitions", own)[0]) == VECTORS.keys() - set(KIN_WORDS)


@pytest.mark.parametrize("method", METHODS)
def test_words_narrows_a_method_and_keep_wins_over_it(debias, tmp_path, method):
    words, keep = save(tmp_path / "words", ["wort1", "wort2", "Arzt"]), save(tmp_path / "keep", ["wort2"])
    assert changed(debias(VECTORS, method, "--words", words, "--keep", keep)[0]) == {"wort1", "Arzt"}


@pytest.mark.parametrize("method", METHODS)
def test_a_vector_of_zeros_stays_and_spoils_no_other(debias, method):
    result, messages = debias(VECTORS | {"leer": np.zeros(12)}, method, "--all", "--unit")
    assert not result["leer"].any()
    assert result.vectors[:-1] == pytest.approx(debias(VECTORS, method, "--all", "--unit")[0].vectors)
    assert "1 vector of zeros" in messages


@pytest.mark.parametrize("method", METHODS)
def test_the_same_input_gives_the_same_bytes(ggs, method):
    first, second = (ggs("debias", "--method", method, input=as_text(VECTORS)).bytes for _ in range(2))
    assert first == second


@pytest.mark.parametrize(
    "options",
    [
        "hard --alpha 5",
        "leace --equalize LIST",
        "hard --all --words WORDS",
        "hard --language en",
        *(f"hsr --alpha {alpha}" for alpha in ("0", "-1", "nan", "inf", "much")),
    ],
)
def test_an_option_that_does_not_fit_the_method_is_wrong_usage(ggs, tmp_path, options):
    files = {"LIST": save(tmp_path / "pairs", KIN), "WORDS": save(tmp_path / "words", ROLES)}
    arguments = [files.get(word, word) for word in options.split()]
    assert ggs("debias", "--method", *arguments, input=as_text(VECTORS), code=2).out == ""


def test_options_without_an_effect_are_named(debias, tmp_path):
    pairs, words = save(tmp_path / "pairs", KIN), save(tmp_path / "words", KIN_WORDS)
    messages = debias(VECTORS, "hsr", "--forms", "base", "--pairs", pairs, "--definitions", words)[1]
    assert "--forms has no effect" in messages
    assert "--pairs has no effect" in messages


def test_english_vectors_with_a_few_german_words_are_noticed(ggs):
    words = ["she", "he", "woman", "man", "girl", "boy", "mother", "father", "nurse", "Frau", "Mann"]
    english = dict(zip(words, np.eye(len(words)), strict=True))
    assert "pass --language en" in ggs("debias", "--method", "hsr", input=as_text(english), code=1).err


def test_nothing_to_debias_or_to_learn_from_is_an_error(ggs):
    only_kin = as_text({word: VECTORS[word] for word in KIN_WORDS})
    assert "left to debias" in ggs("debias", "--method", "hsr", input=only_kin, code=1).err
    assert "no definition word" in ggs("debias", "--method", "hsr", input="a 1 2\nb 2 1\n", code=1).err


@pytest.mark.parametrize("method", ["hard", "hsr", "leace"])
def test_debiasing_takes_little_more_than_one_copy_and_leaves_its_input_alone(method):
    matrix = np.random.default_rng(0).standard_normal((100_000, 200), np.float32)
    vectors = Vectors([*KIN_WORDS, *map(str, range(len(matrix) - len(KIN_WORDS)))], matrix)
    last = matrix[-1].copy()
    tracemalloc.start()
    result = debias_vectors(vectors, DebiasSettings(method, all_words=True, unit=True))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1.5 * matrix.nbytes
    assert (matrix[-1] == last).all()
    assert result.matrix[-1] != pytest.approx(last / np.linalg.norm(last))
