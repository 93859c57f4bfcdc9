import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ggs.corpus.tables import parse_table, read_table
from ggs.io.tables import Table, write_table
from ggs.support.errors import GgsError


def written(columns, rows):
    out = io.BytesIO()
    write_table(Table(columns, rows), out)
    return out.getvalue().decode()


def test_cells_are_quoted_only_where_needed():
    rows = [["a b", 1, 0.25, None], ['"', "x\ty", "x\ry", float("nan")]]
    assert written("abcd", rows) == 'a\tb\tc\td\na b\t1\t0.25\t\n""""\t"x\ty"\t"x\ry"\t\n'


def test_text_that_a_spreadsheet_would_run_stays_text():
    rows = [["=1+1"], ["@SUM(A1)"], ["-cmd"], [" +x"], ["-0.5"], [-2], ["-"], ["*in"]]
    assert written("a", rows).split("\n")[1:-1] == [
        "'=1+1",
        "'@SUM(A1)",
        "'-cmd",
        "' +x",
        "-0.5",
        "-2",
        "-",
        "*in",
    ]


@given(st.lists(st.text("='-+@\"\t\n;, aä1", min_size=1).map(str.strip).filter(bool), min_size=1))
def test_text_survives_a_round_trip(words):
    rows = parse_table(written(["word", "n"], [[word, 1] for word in words]), "t", ["word", "n"])
    assert [row["word"] for row in rows] == words


@pytest.mark.parametrize(
    "content",
    [
        "word\tripa\nÄrztin\t0.5\n".encode(),
        "\ufeffWord;RIPA;\r\n;;\r\nÄrztin;0,5;\r\n".encode(),
        'Scores\n\n"word","ripa"\n"Ärztin","0,5"\n'.encode("cp1252"),
        'sep=;\n"a; b";word;ripa\nx;Ärztin;0,5\n'.encode(),
        "word\tripa\rA\u0308rztin\t5E-01".encode("utf-16"),
    ],
)
def test_a_table_as_a_spreadsheet_saves_it_reads_like_the_clean_one(tmp_path, content):
    (tmp_path / "t").write_bytes(content)
    rows = read_table(tmp_path / "t", ["word", "ripa"])
    assert [(row["word"], row.number("ripa")) for row in rows] == [("Ärztin", 0.5)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "It is empty"),
        ("word\tscore\n", "needs a header with the columns word, ripa"),
        ("word\tripa\nArzt\n", "t, line 2: expected 2 cells"),
        ("word\tripa\nArzt\t1\t2\n", "t, line 2: expected 2 cells"),
        ("word\tripa\nArzt\tnan\n", 't, line 2: expected a number in column ripa, found "nan"'),
        ('word\tripa\n"Arzt\t1\n', "quotation marks"),
    ],
)
def test_a_broken_table_is_named_with_its_line(text, message):
    with pytest.raises(GgsError, match=message):
        [row.number("ripa") for row in parse_table(text, "t", ["word", "ripa"])]
