import bz2
import gzip
import lzma
import pickle
import re
import struct
import unicodedata

import numpy as np
import pytest
from gensim.models import FastText, Word2Vec
from gensim.models.fasttext import save_facebook_model

from ggs.models.vectors import text
from ggs.models.vectors.reader import read_vectors
from ggs.models.vectors.scanner import scan_numbers
from ggs.support.errors import GgsError

WORDS = ["Frau", "Mann", "Ärztin"]
MATRIX = np.array([[1.5, 0.25], [-1.5, 0.25], [0.1, -2e-7]], np.float32)
BODY = "Frau 1.5 0.25\nMann -1.5 0.25\nÄrztin 0.1 -2e-07\n"
TEXT = "3 2\n" + BODY
SENTENCES = [["die", "Ärztin", "und", "der", "Lehrer", "lesen"]] * 5


def binary(end=b"\n", count=3, matrix=MATRIX):
    records = (word.encode() + b" " + row.tobytes() + end for word, row in zip(WORDS, matrix, strict=True))
    return b"%d 2\n" % count + b"".join(records)


@pytest.fixture
def read(tmp_path):
    def run(data, **options):
        path = tmp_path / "vectors"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return read_vectors(path, **options)

    return run


SAME_VECTORS = {
    "word2vec text": TEXT.encode(),
    "GloVe": BODY.encode(),
    "fastText .vec": TEXT.replace("\n", " \n").encode(),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "tabs": TEXT.replace(" ", "\t").encode(),
    "aligned columns": TEXT.replace(" ", "   ").encode(),
    "blank lines": TEXT.replace("\n", "\n\n").encode(),
    "no last line end": TEXT.rstrip().encode(),
    "BOM": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "Latin-1": TEXT.encode("latin-1"),
    "word2vec binary": binary(),
    "gensim binary": binary(end=b""),
    "gzip": gzip.compress(binary()),
    "bzip2": bz2.compress(TEXT.encode()),
    "xz": lzma.compress(BODY.encode()),
}


@pytest.mark.parametrize("kind", SAME_VECTORS)
def test_files_of_other_tools_give_the_same_vectors(read, ggs, kind):
    vectors = read(SAME_VECTORS[kind])
    assert (vectors.words, vectors.matrix.tolist()) == (WORDS, MATRIX.tolist())
    assert read(SAME_VECTORS[kind], limit=2).words == WORDS[:2]
    assert [row["ripa"] for row in ggs("ripa", input=SAME_VECTORS[kind]).rows] == ["0.1000000015"]


def test_a_pipe_is_read_like_a_file(ggs_process):
    assert ggs_process("ripa", input=gzip.compress(binary())).rows[0]["token"] == "Ärztin"


@pytest.mark.parametrize("word", ["New York", ". . .", "Formel 1", "a\xa0b", "#", "1", "nan", "\x01", "\x85"])
def test_any_word_may_be_a_key(read, word):
    assert read(f"2 2\n{word} 0.5 0.25\nb 1 2\n").words == [word, "b"]
    assert read(f"b 1 2\n{word} 0.5 0.25\n").words == ["b", word]


def test_the_first_of_two_vectors_for_a_word_wins(read, caplog):
    vectors = read("3 1\na 1\nb 2\na 3\n")
    assert (vectors.words, vectors.matrix.tolist()) == (["a", "b"], [[1], [2]])
    assert '1 duplicate word ("a")' in caplog.text


def test_a_word_cut_in_mid_letter_does_not_spoil_the_others(read):
    assert read("Ärztin 1\nKöchin 2\n".encode() + b"Gr\xc3 3\n").words == ["Ärztin", "Köchin", "Gr\\xc3"]


def test_latin_1_words_are_read_beside_others_and_take_no_word_s_place(read, caplog):
    vectors = read("für 1\n".encode() + "Café 2\nfür 3\ngroß 4\n".encode("latin-1") + b"Gr\xc3 5\n")
    assert vectors.words == ["für", "Café", "f\\xfcr", "groß", "Gr\\xc3"]
    assert "4 words not in UTF-8" in caplog.text


def test_words_are_found_in_a_lower_cased_or_decomposed_vocabulary(read):
    assert read("[ART] 1\nUNK 2\närztin 3\n").find("Ärztin") == 2
    assert read(unicodedata.normalize("NFD", BODY)).find("Ärztin") == 2
    assert read("Frau 1\nliebe 2\n").find("Liebe") is None


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "holds no vectors"),
        ("0 50\n", "holds no vectors"),
        ("Das ist ein Text.\n", "line 1: expected a word and its numbers"),
        (b"%PDF-1.7\n%\xe2\xe3\n", "line 1: expected a word and its numbers"),
        ("2 2\na 1 2\nLehrer 1\n", 'line 3: expected 2 numbers after "Lehrer", found 1'),
        ("2 2\na 1 2\nLehrer 1 2 3\n", 'line 3: expected 2 numbers after "Lehrer", found 3'),
        ("a 1 2\nLehrer 0.5 0.5 0.5\n", 'line 2: expected 2 numbers after "Lehrer", found 3'),
        ("a 1 2\nNew York 0.5\n", 'line 2: .* found "York"'),
        ("a 1 2\nb 1 NaN\n", 'line 2: .* after "b", found "NaN"'),
        ("a 1 2\nb 1 1e39\n", 'line 2: .* found "1e39"'),
        ("1 2\na 0,5 0,5\n", "line 2: .* decimal point"),
        ("1 3\nFrau 1.5 0.25 3\x000\n", "line 2: expected 3 finite numbers"),  # as long as a binary record
        ("4 2\n" + BODY, "promises 4 vectors, but the file ends after 3"),
        ("2 2\n" + BODY, "line 4: more than the 2 vectors"),
        ("999999999999 300\na 1\n", "cannot fit"),
        ("1 999999999999\na 1\n", "dimensions"),
        ("1 0\na\n", "dimensions"),
        (gzip.compress(b"999999999999 2\na 1 2\n", mtime=0), "ends after 1"),
        (binary()[:-3], "ends after 2"),
        (binary(count=2), "goes on after the 2 vectors"),
        (binary(matrix=MATRIX * np.float32("nan")), 'the vector of "Frau" holds nan'),
        (b"a" * text.MAX_LINE, "line 1 is too long"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_bad_vectors_get_one_message_and_no_output(ggs, tmp_path, data, message):
    outcome = ggs("debias", "--method", "hsr", "-o", tmp_path / "out", input=data, code=1)
    assert outcome.err.count("\n") == 1
    assert re.search(message, outcome.err)
    assert not list(tmp_path.iterdir())


def test_a_file_that_may_be_cut_in_its_last_number_is_doubted(read, caplog):
    read(BODY)
    assert not caplog.text
    read(BODY[:-5])
    assert "not cut off" in caplog.text


def test_a_limit_reads_the_start_of_a_file_that_was_cut(read):
    assert read("3000000 2\n" + BODY, limit=3).words == WORDS


@pytest.mark.parametrize("style", ["%.9g", "%.4f", "%.18e", "%.25f", "%+.3E"])
def test_large_files_give_the_numbers_that_small_ones_do(read, monkeypatch, style):
    random = np.random.default_rng(0)
    numbers = [[style % x for x in row] for row in random.normal(size=(99, 9)) * np.logspace(-7, 1, 9)]
    monkeypatch.setattr(text, "BATCH_NUMBERS", 100)
    vectors = read("".join(f"w{row} {' '.join(values)}\n" for row, values in enumerate(numbers)))
    assert vectors.matrix.tobytes() == np.array(numbers, float).astype(np.float32).tobytes()


@pytest.mark.parametrize(
    "numbers", ["1 ", "1 2 3 ", "1 - ", "1 1e ", "1 1e- ", "1 1.2.3 ", "1 2", "1 1-2 ", ""]
)
def test_the_compiled_reader_declines_what_is_not_two_plain_numbers(numbers):
    out = np.empty(2, np.float32)
    assert scan_numbers(np.frombuffer(b"-1.5 25e-01 ", np.uint8), out)
    assert out.tolist() == [-1.5, 2.5]
    assert not scan_numbers(np.frombuffer(numbers.encode(), np.uint8), out)


@pytest.fixture(scope="module")
def fasttext(tmp_path_factory):
    model = FastText(SENTENCES, vector_size=4, min_count=1, bucket=50, workers=1)
    path = tmp_path_factory.mktemp("fasttext") / "model.bin"
    save_facebook_model(model, str(path))
    return model.wv, path.read_bytes()


def test_a_fasttext_model_gives_its_words_with_their_subwords(read, fasttext):
    expected, data = fasttext
    vectors = read(gzip.compress(data, mtime=0))
    assert vectors.words == expected.index_to_key
    assert vectors.matrix == pytest.approx(expected.vectors, abs=1e-7)


@pytest.mark.parametrize("length", [20, 95, 400])
def test_a_fasttext_model_that_is_cut_off_is_refused(read, fasttext, length):
    with pytest.raises(GgsError, match="cut off"):
        read(fasttext[1][:length])


def test_a_quantized_fasttext_model_is_refused(read, fasttext):
    with pytest.raises(GgsError, match="quantized"):
        read(fasttext[1][:84] + struct.pack("<q", 5) + fasttext[1][92:])


@pytest.mark.parametrize("whole_model", [True, False])
def test_a_gensim_file_is_read_with_the_arrays_beside_it(tmp_path, whole_model):
    model = Word2Vec(SENTENCES, vector_size=4, min_count=1, workers=1)
    (model if whole_model else model.wv).save(str(tmp_path / "model"), sep_limit=1)
    vectors = read_vectors(tmp_path / "model", allow_pickle=True)
    assert (vectors.words, vectors.matrix.tolist()) == (model.wv.index_to_key, model.wv.vectors.tolist())


def test_a_pickle_is_not_opened_without_the_flag(ggs, tmp_path):
    class Leaves:
        def __reduce__(self):
            return (tmp_path / "trace").touch, ()

    assert "--allow-pickle" in ggs("ripa", input=pickle.dumps(Leaves()), code=1).err
    assert not (tmp_path / "trace").exists()
    assert "no word vectors" in ggs("ripa", "--allow-pickle", input=pickle.dumps(Leaves()), code=1).err
    assert (tmp_path / "trace").exists()
