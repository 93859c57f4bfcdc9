import pytest

from ggs.corpus.wordlists import read_pairs, read_words
from ggs.support.errors import GgsError


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "list").write_bytes(text.encode(encoding))
        return tmp_path / "list"

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "[ART]\nÄrztin\nC#\n",
        "# roles\r\n[ART] \r\n\r\nÄrztin  # one\r\nC#\r\nÄrztin",
        '"[ART]";;\n;;\n"Ärztin";;\nC#;;\n',
        '["[ART]", "Ärztin", "C#"]',
    ],
)
def test_a_word_list_reads_alike_however_it_was_saved(saved, text, encoding):
    assert read_words(saved(text, encoding)) == ["[ART]", "Ärztin", "C#"]


@pytest.mark.parametrize(
    "text", ["Frau Mann\nsie\ter\n", "Frau;Mann\nsie, er", '[["Frau","Mann"],["sie","er"]]']
)
def test_pairs_keep_their_order(saved, text):
    assert read_pairs(saved(text)) == [("Frau", "Mann"), ("sie", "er")]


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_pairs, "Frau Mann\nsie\n", "line 2: expected two words"),
        (read_words, "Arzt\t12\n", "line 1: expected one word"),
        (read_words, '["Arzt", 3]', "item 2: expected words"),
        (read_words, '["Arzt",', "broken JSON"),
    ],
)
def test_a_broken_list_is_named_with_its_place(saved, read, text, message):
    with pytest.raises(GgsError, match=message):
        read(saved(text))
