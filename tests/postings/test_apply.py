"""`ggs apply`: what a reviewer does to the table of changes is what gets written."""

import csv
import io
import json

import openpyxl
import pytest

import ggs as library
from tests.rewrite.test_properties import SENTENCES

pytestmark = pytest.mark.usefixtures("spacy_model")
INCLUSIVE = "rewrite", "--mode", "inclusive", "--judge", "rules"
FIELDS = "--field", "title", "--field", "text"
OTHER = {"left": "changed", "changed": "left"}
TABLE = (
    "title;text;pay\r\n"
    'Koch (m/w);"<p>Wir suchen einen <b>guten</b> Lehrer, der lacht.</p>";=1+1\r\n'
    "Data Engineer;Der damalige Chef schwieg, als er kam. Die Ärzte streiken.;3,50\r\n"
)


class Review:
    def __init__(self, ggs, source, *options):
        self.ggs, self.source, self.path = ggs, source, source.with_name("changes.tsv")
        self.rewritten = ggs(*INCLUSIVE, *options, "--changes", self.path, source).bytes
        with self.path.open(encoding="utf-8", newline="") as file:
            self.rows = list(csv.DictReader(file, delimiter="\t"))

    def __getitem__(self, before):
        return next(row for row in self.rows if row["before"] == before)

    def apply(self, *options, delimiter="\t", encoding="utf-8", code=0):
        with self.path.open("w", encoding=encoding, newline="") as file:
            writer = csv.DictWriter(file, list(self.rows[0]), delimiter=delimiter)
            writer.writeheader()
            writer.writerows(sorted(self.rows, key=lambda row: row["before"]))
        return self.ggs("apply", self.path, self.source, *options, code=code)


@pytest.fixture
def review(ggs, file):
    return Review(ggs, file("p.csv", TABLE), *FIELDS, "--mend-tags")


@pytest.mark.parametrize(
    "saved", [("\t", "utf-8"), (";", "cp1252"), (",", "utf-8-sig"), ("\t", "utf-16")], ids=str
)
def test_an_unedited_file_gives_the_output_of_rewrite_however_it_is_saved(review, saved):
    assert b"(m/w/d)" in review.rewritten
    assert review.apply(delimiter=saved[0], encoding=saved[1]).bytes == review.rewritten


@pytest.mark.parametrize("style", ["star", "pair", "neutral"])
def test_that_holds_for_all_the_listed_cases_with_wrapped_lines(ggs, file, style):
    text = (
        "\r\n\r\n".join(SENTENCES)
        + "\r\n\r\nDie Lehrerinnen und\r\nLehrer streiken.\r\n"
        + "Es regnet.\n\n" * 7000
    )
    review = Review(ggs, file("t.txt", text + "Die Lehrer lachen."), "--style", style)
    assert review.apply().bytes == review.rewritten == ggs(*INCLUSIVE, "--style", style, review.source).bytes


@pytest.mark.parametrize("style", ["star", "neutral"])
def test_any_row_of_any_listed_case_can_switch_its_phrase(ggs, file, style):
    review = Review(ggs, file("t.txt", "\n\n".join(SENTENCES)), "--style", style)
    rows, outputs = [row for row in review.rows if row["after"] or row["suggestion"]], set()
    for order in rows, rows[::-1]:
        switched = list({row["phrase"]: row for row in order}.values())
        review.rows = [row | {"action": OTHER[row["action"]]} if row in switched else row for row in rows]
        outputs.add(review.apply().bytes)
    review.rows = [row | {"action": OTHER[row["action"]]} for row in rows]
    assert outputs == {review.apply().bytes} != {review.rewritten}


def test_one_row_switches_its_whole_phrase_with_the_pronouns(review):
    review["guten"]["action"], review["Chef"]["action"] = "left", "Changed "
    review["Ärzte"]["after"] = 'Leute; "<&>" '
    assert review.apply().out.splitlines()[1:] == [
        'Köch*in (m/w/d);"<p>Wir suchen einen <b>guten</b> Lehrer, der lacht.</p>";=1+1',
        'Data Engineer (m/w/d);"Der*die damalige Chef*in schwieg, als er*sie kam. '
        'Die Leute; ""<&>"" streiken.";3,50',
    ]


def test_a_wording_for_a_row_that_is_still_left_is_not_lost_in_silence(review):
    review["Chef"]["after"] = "Vorstand"
    assert '`after` has "Vorstand", but the action is left' in review.apply(code=1).err
    review["Chef"]["action"] = "changed"
    assert "Der*die damalige Vorstand schwieg" in review.apply().out


def test_a_workbook_goes_round(ggs, file, tmp_path):
    source, table, out = file("p.csv", TABLE), tmp_path / "c.xlsx", tmp_path / "out.csv"
    library.rewrite_files(source, output=out, changes=table, fields=["title", "text"], judge="rules")
    book = openpyxl.load_workbook(table)
    header, *rows = book.active.iter_rows()
    for row in (dict(zip((cell.value for cell in header), row, strict=True)) for row in rows):
        if row["before"].value == "Ärzte":
            row["action"].value = "left"
    book.save(table)
    expected = out.read_bytes().replace("Ärzt*innen".encode(), "Ärzte".encode())
    assert expected != out.read_bytes()
    library.apply_review(table, source, output=out)
    assert out.read_bytes() == expected == ggs("apply", table, input=TABLE).bytes


def test_the_items_of_a_list_have_places_of_their_own(ggs, file):
    record = {"title": "x", "text": ["Lehrer helfen.", "Lehrer lachen."]}
    review = Review(ggs, file("p.json", json.dumps([record])), *FIELDS)
    review.rows[0]["action"] = "left"
    assert json.loads(review.apply().out)[0]["text"] == ["Lehrer helfen.", "Lehrer*innen lachen."]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Die Ärzte", "Viele Ärzte", 'expected "Ärzte" at record 2, field "text", line 1, column 44'),
        ("Die Ärzte", "Die Ärzteschaft", 'expected "Ärzte"'),
        ("Data Engineer", "Data Designer", 'expected "Data Engineer"'),
        (TABLE.splitlines()[2], "", "the input has no record 2"),
    ],
)
def test_an_input_that_has_changed_is_refused_and_nothing_is_written(review, file, old, new, cause):
    review.source.write_bytes(TABLE.replace(old, new).encode())
    out = file("out.csv", "old")
    for done in review.apply(code=1), review.apply("-o", out, code=1):
        assert "changes.tsv, line " in done.err
        assert cause in done.err
        assert done.bytes == b""
    assert out.read_text() == "old"


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"action": "ja"}, "action must be changed or left"),
        ({"after": ""}, "`after` is empty"),
        ({"column": "1.200"}, "expected a whole number in column column"),
    ],
)
def test_a_row_that_makes_no_sense_is_named(review, edit, cause):
    review["Ärzte"].update(edit)
    assert cause in review.apply(code=1).err


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"after": "Leute"}, "another row changes the same words"),
        ({"action": "left"}, "the same words with another action"),
        ({"action": "left", "phrase": "99"}, "another row changes the same words, or leaves them"),
    ],
)
def test_a_row_that_is_there_twice_is_refused_if_its_copy_differs(review, edit, cause):
    review.rows.append(review["Ärzte"] | edit)
    err = review.apply(code=1).err
    assert cause in err
    assert err.count("changes.tsv, line ") == 2


def test_a_table_without_rows_gives_the_input(ggs, file):
    source = file("p.csv", "title,description\nx,Es regnet.\n")
    ggs(*INCLUSIVE, "--field", "description", "--changes", table := source.with_name("c.tsv"), source)
    assert ggs("apply", table, source).bytes == source.read_bytes()


def test_the_input_may_be_replaced_but_not_the_table(review):
    assert "would replace the input" in review.apply("-o", review.path, code=2).err
    review.apply("-o", review.source)
    assert review.source.read_bytes() == review.rewritten


def test_a_table_of_the_first_release_has_no_phrases_and_applies(ggs, file):
    columns = "file record field line column action before after rule context"
    table = io.StringIO()
    rows = [columns.split(), ["-", "", "", 1, 5, "changed", "Lehrer", "Lehrer*innen", "masculine noun", ""]]
    csv.writer(table, delimiter="\t").writerows(rows)
    assert ggs("apply", file("c.tsv", table.getvalue()), input="Die Lehrer.").out == "Die Lehrer*innen."


@pytest.mark.usefixtures("encoder")
def test_records_count_within_their_file_so_a_review_outlives_a_new_file(ggs, file, tmp_path):
    for name in "b", "c":
        file(f"in/{name}.csv", "title,text\nKoch*in (m/w/d),Die Lehrer lachen.\n")
    folder, table, out = tmp_path / "in", tmp_path / "c.tsv", tmp_path / "out"
    assert [row["record"] for row in ggs("check", "--ignore", "mixed-styles", folder, code=3).rows] == [
        "1",
        "1",
    ]
    assert [row["record"] for row in ggs("audit", folder).rows] == ["1", "2"]
    ggs(*INCLUSIVE, "--changes", table, "--output-dir", tmp_path / "draft", folder)
    file("in/a.csv", "title,text\nx,Die Lehrer lachen.\n")
    ggs("apply", table, folder, "--output-dir", out)
    assert ["Lehrer*innen" in (out / f"{name}.csv").read_text() for name in "abc"] == [False, True, True]
