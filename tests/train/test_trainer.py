"""What holds for every model, and for the command."""

import gzip

import pytest
from gensim.models import KeyedVectors

from tests.train.conftest import TOPICS

OURS = ["cbow --engine fast", "skipgram --engine fast", "glove"]


@pytest.mark.parametrize(
    "model", ["cbow --engine gensim", *OURS, "cbow --engine fast --workers 3", "glove --workers 3"]
)
def test_words_of_one_topic_become_neighbours(train, corpus, model):
    vectors = train(corpus, "--model", *model.split(), "--epochs", 15)
    for words in TOPICS.values():
        assert {neighbour for word in words for neighbour, _ in vectors.most_similar(word, topn=5)} <= set(
            words
        )


@pytest.mark.parametrize("model", ["cbow --engine gensim", *OURS])
def test_the_seed_alone_decides_the_bytes_however_the_text_comes(ggs, corpus, model):
    options = ["train", "--model", *model.split(), "--epochs", 1]
    first = ggs(*options, corpus).bytes
    saved_on_windows = b"\xef\xbb\xbf" + corpus.read_bytes().replace(b"\n", b"\r\n\r\n")
    assert ggs(*options, input=gzip.compress(saved_on_windows)).bytes == first
    assert ggs(*options, corpus, "--seed", 2).bytes != first


def test_jobs_and_the_locale_change_nothing(ggs, ggs_process, corpus):
    options = ["train", "--engine", "fast", "--epochs", 1]
    text = corpus.read_text().replace("Stadt", "Straße")
    elsewhere = ggs_process(*options, "--jobs", 2, input=text, env={"LC_ALL": "C", "PYTHONHASHSEED": "7"})
    assert elsewhere.bytes == ggs(*options, input=text).bytes


@pytest.mark.parametrize(
    ("name", "flags"), [("vectors.bin", []), ("vectors.bin.gz", []), ("v", ["--binary"])]
)
def test_binary_vectors_hold_the_same_numbers(ggs, train, corpus, tmp_path, name, flags):
    options = [corpus, "--engine", "fast", "--epochs", 1]
    ggs("train", *options, *flags, "-o", tmp_path / name)
    binary = KeyedVectors.load_word2vec_format(str(tmp_path / name), binary=True)
    assert (binary.vectors == train(*options).vectors).all()


def test_the_fast_engine_is_the_default(ggs, corpus):
    options = ["train", corpus, "--epochs", 1]
    assert ggs(*options).bytes == ggs(*options, "--engine", "fast").bytes


def test_a_model_with_one_engine_takes_either_and_says_so(ggs, corpus):
    options = ["train", corpus, "--model", "glove", "--epochs", 1]
    plain, fast = ggs(*options), ggs(*options, "--engine", "fast")
    assert fast.bytes == plain.bytes
    assert "glove has only one engine" in fast.err
    assert "engine" not in plain.err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--size 0", "--size must be from 1 to 2,000, not 0"),
        ("--window -1", "--window must be"),
        ("--epochs 0", "--epochs must be"),
        ("--min-count 0", "--min-count must be"),
        ("--seed 4294967296", "--seed must be"),
        ("--workers 0", "--workers must be"),
        ("--model gn-glove --size 1", "at least 2"),
        ("--counts -", "the same place"),
        ("--counts out.txt -o ./out.txt", "the same place"),
    ],
)
def test_options_that_cannot_work_are_wrong_usage(ggs, options, message):
    assert message in ggs("train", *options.split(), code=2).err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        (" \n\n", "empty"),
        ("Ein kurzer Satz.\n", "no word occurs 5 times in the corpus's 4 tokens"),
        ("Lehrer\nArzt\n" * 9, "nothing to learn from"),
    ],
)
def test_too_little_text_is_an_error_that_leaves_old_files_whole(ggs, tmp_path, text, message):
    old = [tmp_path / "counts.tsv", tmp_path / "vectors.txt"]
    for path in old:
        path.write_text("old")
    assert message in ggs("train", "--counts", old[0], "-o", old[1], input=text, code=1).err
    assert {path: path.read_text() for path in tmp_path.iterdir()} == dict.fromkeys(old, "old")


@pytest.mark.parametrize("option", ["-o", "--counts"])
def test_outputs_are_checked_before_the_corpus_is_read(ggs, tmp_path, option):
    outcome = ggs("train", tmp_path / "missing.txt", option, tmp_path / "nowhere" / "out", code=1)
    assert "cannot write" in outcome.err
