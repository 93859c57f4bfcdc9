import gzip
from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from ggs.models.vectors.keyed import from_keyed_vectors, to_keyed_vectors
from ggs.models.vectors.reader import read_vectors
from ggs.models.vectors.table import Vectors
from ggs.models.vectors.writer import write_vectors
from tests.vectors.samples import as_text, load, planted

WORD = st.text(st.characters(exclude_categories=["Cs"], exclude_characters=" \t\r\n"), min_size=1)
NUMBER = st.floats(width=32, allow_nan=False, allow_infinity=False) | st.floats(-2, 2, width=32)


@st.composite
def any_vectors(draw):
    words = draw(st.lists(WORD, min_size=1, max_size=8, unique=True))
    return Vectors(words, draw(arrays(np.float32, (len(words), draw(st.integers(1, 6))), elements=NUMBER)))


def written(vectors, path, binary):
    with path.open("wb") as out:
        write_vectors(vectors, out, binary)
    return path


@pytest.mark.parametrize("binary", [False, True])
@given(vectors=any_vectors())
def test_vectors_survive_a_round_trip_to_the_bit_also_through_gensim(tmp_path_factory, binary, vectors):
    path = written(vectors, tmp_path_factory.getbasetemp() / "round-trip", binary)
    for back in (read_vectors(path), from_keyed_vectors(load(path, binary))):
        assert (back.words, back.matrix.tobytes()) == (vectors.words, vectors.matrix.tobytes())


def test_numbers_have_the_digits_that_numpy_prints(tmp_path):
    numbers = (np.random.default_rng(0).normal(size=20_000) * np.logspace(-6, 4, 20_000)).astype(np.float32)
    numbers[:4] = 0, -0.0, 100, 0.1
    text = written(Vectors(["a"], numbers[np.newaxis]), tmp_path / "a", binary=False).read_text()
    assert list(map(Decimal, text.split()[3:])) == [Decimal(str(number)) for number in numbers]


@pytest.mark.parametrize("binary", [False, True])
def test_a_word_with_a_space_is_written_so_that_gensim_opens_the_file(tmp_path, caplog, binary):
    vectors = Vectors(["New York", "New_York", "Bad Ems"], np.eye(3, dtype=np.float32))
    keyed = load(written(vectors, tmp_path / "vectors", binary), binary)
    assert keyed.index_to_key == ["New_York_", "New_York", "Bad_Ems"]
    assert "2 words got underscores" in caplog.text


def test_the_name_or_the_flag_chooses_the_binary_format(ggs, tmp_path):
    command, text = ("debias", "--method", "leace"), as_text(planted())
    for name in ("a.txt", "a.bin", "a.bin.gz"):
        ggs(*command, "-o", tmp_path / name, input=text)
    binary = ggs(*command, "--binary", input=text).bytes
    assert (
        binary == (tmp_path / "a.bin").read_bytes() == gzip.decompress((tmp_path / "a.bin.gz").read_bytes())
    )
    assert load(tmp_path / "a.bin", binary=True).vectors.tolist() == load(tmp_path / "a.txt").vectors.tolist()


def test_gensim_can_work_with_converted_vectors_and_does_not_share_their_memory(tmp_path):
    vectors = Vectors(["a", "b", "c"], np.array([[2, 0], [0, 1], [3, 1]], np.float32))
    keyed = to_keyed_vectors(vectors)
    assert keyed.most_similar("a", topn=1)[0][0] == "c"
    keyed.save_word2vec_format(str(tmp_path / "vectors"))
    assert read_vectors(tmp_path / "vectors").words == vectors.words
    keyed.unit_normalize_all()
    assert vectors.matrix[0, 0] == 2
