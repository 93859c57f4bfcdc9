"""`ggs embed` with a spaCy model."""

import numpy as np
import pytest

import ggs as library

WORDS = ["die", "Tisch", "Arzt", "Lampe", "Anna"]
MATRIX = np.arange(10, dtype=np.float32).reshape(5, 2)
EXPECTED = "5 2\ndie 0.0 1.0\nTisch 2.0 3.0\nArzt 4.0 5.0\nLampe 6.0 7.0\nAnna 8.0 9.0\n"


def save_model(folder, **table):
    """As a package whose code, and a function that its configuration names, must never run."""
    from spacy.vectors import Vectors
    from spacy.vocab import Vocab

    vocab = Vocab(strings=[*WORDS, "Ärztin"])
    vocab.vectors = Vectors(strings=vocab.strings, **table)
    if "keys" in table:
        vocab.vectors.add("Ärztin", row=WORDS.index("Arzt"))  # as pruning does
    (inner := folder / f"{folder.name}-1.0").mkdir(parents=True)
    vocab.to_disk(inner / "vocab")
    (inner / "config.cfg").write_text('[nlp]\nlang = "de"\n[nlp.before_creation]\n@callbacks = "ours"\n')
    (folder / "__init__.py").write_text("raise SystemExit('the package was imported')")
    return folder


@pytest.fixture
def model(tmp_path):
    return save_model(tmp_path / "de_tiny", data=MATRIX, keys=WORDS)


def test_each_row_is_written_once_under_its_own_word(ggs, model):
    done = ggs("embed", "--model", model)
    assert done.out == EXPECTED
    assert "Left out 1 word" in done.err


def test_a_package_is_found_by_name_and_not_imported(ggs, model, monkeypatch):
    monkeypatch.syspath_prepend(model.parent)
    assert ggs("embed", "--model", "de_tiny").out == EXPECTED


def test_words_can_be_chosen(model):
    assert library.embed_vectors(model, frequent=1).index_to_key == ["die", "Arzt", "Anna"]
    assert library.embed_vectors(model, words=["Lampe"]).vectors.tolist() == [[6, 7]]


@pytest.mark.parametrize("option", ["corpus.txt", "--layer=1", "--contexts=5"])
def test_what_only_an_encoder_takes_is_refused(ggs, model, option):
    assert "is a spaCy model" in ggs("embed", "--model", model, option, code=2).err


@pytest.mark.parametrize(
    ("table", "message"),
    [({}, "no word vectors"), ({"data": MATRIX, "mode": "floret", "minn": 2, "maxn": 3}, "floret")],
)
def test_a_model_without_vectors_for_words_is_refused(ggs, tmp_path, table, message):
    assert message in ggs("embed", "--model", save_model(tmp_path / "de_tiny", **table), code=1).err


def test_a_pickled_table_is_not_opened(ggs, model):
    with next(model.glob("*/vocab/vectors")).open("wb") as out:
        np.save(out, MATRIX.astype(object))
    assert "allow_pickle=False" in ggs("embed", "--model", model, code=1).err


def test_the_output_cannot_replace_the_table(ggs, model):
    table = next(model.glob("*/vocab/vectors"))
    assert "would replace the input" in ggs("embed", "--model", model, "-o", table, code=2).err
