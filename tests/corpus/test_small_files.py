"""A workbook does wherever a list or table does."""

import zipfile

import openpyxl
import pytest

from tests.vectors.samples import KIN, planted, save

WORDS = ["Lehrer", "Lehrerin", "Arzt", "Ärztin", "Koch", "Köchin"]
RATED = [["Lehrer", "Arzt", 3.5], ["Koch", "Arzt", 1], ["Frau", "Mann", 2.25], ["Koch", "Tante", 0.5]]
# A command, in which the table is {}, and the table's rows.
USES = {
    "roles": ("ripa --roles {}", [["masculine", "feminine", "note"], ["Arzt", "Ärztin", 'a\t"b"\nc']]),
    "words": ("ripa --words {}", [["Köchin"], ["Arzt"]]),
    "pairs": ("ripa --pairs {}", KIN[:2]),
    "pasted line ends": ("ripa --pairs {}", [["Frau\n", "Mann"], ["Tante", "\tOnkel"]]),
    "counts": ("ripa --counts {}", [["token", "count"], *([word, 1200] for word in WORDS)]),
    "benchmark": ("eval similarity --data {}", [["word1", "word2", "score"], *RATED]),
}


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.fixture
def vectors(tmp_path):
    return save(tmp_path / "vectors.txt", planted(WORDS))


@pytest.mark.parametrize(("command", "rows"), USES.values(), ids=USES)
def test_a_workbook_gives_what_the_same_rows_give_as_text(ggs, file, tmp_path, vectors, command, rows):
    text = file("a.tsv", "".join("\t".join(str(cell).split()[0] for cell in row) + "\n" for row in rows))
    book = workbook(tmp_path / "a.xlsx", Liste=[[], *([None, *row] for row in rows)])
    expected, found = (ggs(*(part.format(one) for part in command.split()), vectors) for one in (text, book))
    assert found.rows == expected.rows != []


def test_scores_that_were_written_as_a_workbook_are_compared(ggs, tmp_path, vectors):
    def compared(ending):
        for name, option in (("a", "--unit"), ("b", "--quiet")):
            ggs("ripa", option, vectors, "-o", tmp_path / f"{name}.{ending}")
        return ggs("compare", *(f"{name}={tmp_path}/{name}.{ending}" for name in "ab")).rows

    assert compared("xlsx") == compared("tsv") != []


def test_the_sheet_with_the_columns_is_read_and_the_others_are_named(ggs, tmp_path, vectors):
    roles = [["masculine", "feminine"], ["Arzt", "Ärztin"], ["=A2", "=B2"]]
    result = ggs("ripa", "--roles", workbook(tmp_path / "a.xlsx", Info=[["Koch"]], Rollen=roles), vectors)
    assert [row["word"] for row in result.rows] == ["Arzt", "Ärztin"]
    assert "passed over 1 other sheet: " in result.err
    assert "2 formulas without a stored result" in result.err


def test_a_message_gives_the_row_of_the_sheet(ggs, tmp_path, vectors):
    book = workbook(tmp_path / "a.xlsx", Liste=[["token", "count"], [], [], ["Arzt", "viele"]])
    assert "a.xlsx, line 4: expected a whole number" in ggs("ripa", "--counts", book, vectors, code=1).err


def test_another_zip_is_no_table(ggs, tmp_path, vectors):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("a.txt", "Arzt")
    assert "is a zip archive" in ggs("ripa", "--words", tmp_path / "a.zip", vectors, code=1).err
