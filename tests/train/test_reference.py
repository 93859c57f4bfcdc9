"""The gensim engine gives what a user's own gensim script gives, bit for bit."""

import pytest
from gensim.models import FastText, Word2Vec
from gensim.models.word2vec import LineSentence


def assert_same(ours, theirs):
    assert ours.index_to_key == theirs.index_to_key
    assert (ours.vectors == theirs.vectors).all()


def test_the_defaults_are_the_papers_also_from_standard_input(train, corpus):
    theirs = Word2Vec(LineSentence(corpus), vector_size=50, window=10, workers=1).wv
    assert_same(train("--engine", "gensim", input=corpus.read_text()), theirs)


@pytest.mark.parametrize(("model", "kind", "sg"), [("skipgram", Word2Vec, 1), ("fasttext", FastText, 0)])
def test_the_model_and_the_options_reach_gensim(train, corpus, model, kind, sg):
    options = {"vector_size": 4, "window": 3, "epochs": 2, "min_count": 300, "seed": 9}
    theirs = kind(LineSentence(corpus), sg=sg, workers=1, **options).wv
    flags = ["--size", 4, "--window", 3, "--epochs", 2, "--min-count", 300, "--seed", 9]
    assert_same(train(corpus, "--engine", "gensim", "--model", model, *flags), theirs)


def test_a_long_line_is_trained_to_its_end(train, corpus, tmp_path):
    path = tmp_path / "line.txt"
    path.write_text(corpus.read_text().replace("\n", " "))
    theirs = Word2Vec(LineSentence(path), vector_size=50, window=10, workers=1, epochs=1).wv
    assert_same(train(path, "--engine", "gensim", "--epochs", 1), theirs)
