import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.corpus.conftest import records_of

TABLES = {
    "commas": 'plz,Job Title,firma\n01067,Arzt,Arzt AG\n04109,"Koch, ""gut""",Mensa\n',
    "excel": '\ufeffplz;Job Title;firma\r\n01067;Arzt;Arzt AG\r\n04109;"Koch, ""gut""";Mensa',
    "tabs": 'plz\tjob_title \tfirma\n01067\tArzt\tArzt AG\n04109\tKoch, "gut"\t"Mensa\n',
    "bars": 'plz|JOB TITLE|firma|\r01067|Arzt|Arzt AG|\r04109|Koch, "gut"|Mensa|\r',
    "hint": 'sep=:\nplz:Job Title\n01067:Arzt\n04109:Koch, "gut"\n',
    "spaces": 'plz, "Job Title", firma\n01067, "Arzt", Arzt AG\n04109, "Koch, ""gut""", Mensa\n',
    "title rows": 'Stellen, Stand Mai\nJob Title;;\n\nplz;Job Title;x\n1;Arzt;\n;;\n\n2;Koch, "gut";\n;;\n',
    "index column": ',Job Title\n0,Arzt\n1,"Koch, ""gut"""\n',
    "one column": 'Job Title\nArzt\nKoch, "gut"\n',
}


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_a_table_is_read_as_people_save_it(ggs, table):
    assert ggs("read", "--field", "job title", input=table).out == 'Arzt\nKoch, "gut"\n'


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_write_back_changes_the_field_and_no_other_byte(edit, file, table):
    path = file("a.csv", table)
    assert edit(path, {}, fields=("job title",))[0].decode() == table
    out, changes = edit(path, {"Arzt": "Ärzt*in"}, fields=("job title",))
    assert out.decode() == table.replace("Arzt", "Ärzt*in", 1)
    assert [change.record for change in changes] == [1]


def test_a_cell_gets_quotes_when_its_new_text_needs_them(edit, file):
    out, _ = edit(file("a.csv", "text,n\nArzt,1\n"), {"Arzt": 'Arzt, "neu"'})
    assert out == b'text,n\n"Arzt, ""neu""",1\n'


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.lists(st.text('ab,;"\n\r\t ', max_size=8), min_size=2, max_size=2), max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_write_back_agrees_with_the_csv_module(edit, file, rows, delimiter, quoting):
    def written(rows):
        table = io.StringIO()
        csv.writer(table, delimiter=delimiter, quoting=quoting).writerows([["text", "other"], *rows])
        return table.getvalue().encode()

    out, _ = edit(file("a.csv", written(rows)), {"a": "xa"})
    assert out == written([[text.replace("a", "xa"), other] for text, other in rows])


def test_fields_come_in_the_order_named_and_a_cell_may_be_long_and_have_lines(ggs):
    long = "Wort " * 200_000 + "Ende"
    table = f'b,a\r\n"eins\r\n\r\n{long}",Titel\r\n'
    assert ggs("read", "--field", "A", "--field", "b", input=table).out == f"Titel\neins\n{long}\n"


def test_without_a_field_the_column_text_is_read_or_the_columns_are_listed(ggs):
    assert ggs("read", input="id,text\n1,Hallo\n").out == "Hallo\n"
    result = ggs("read", input="title,company\nArzt,Klinik\nKoch,Mensa\n", code=1)
    assert 'no column "text". Its columns are title, company. Choose one with --field.' in result.err


def test_a_value_is_not_taken_for_the_header(ggs):
    assert "columns are id, kind." in ggs("read", input="id,kind\n1,Bild\n2,Text\n3,Ton\n", code=1).err


def test_an_unknown_column_lists_those_below_the_title_row(ggs, file):
    path = file("a.csv", "Export vom Mai\n\ntitle;company\nArzt, gut;Klinik\n")
    assert "Its columns are title, company." in ggs("read", "--field", "body", path, code=1).err


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("2\n", "line 4: the header has 2 columns, but this row has 1"),
        ("2,Arzt,zu viel\n", "line 4: the header has 2 columns, but this row has 3"),
        ('2,"Arzt und', "line 4: a quotation mark is never closed"),
    ],
)
def test_a_bad_row_stops_the_run_or_is_counted_and_kept(ggs, edit, file, row, message):
    table = f'id,text\n1,"Ein\nArzt"\n{row}'
    path = file("a.csv", table)
    result = ggs("read", path, code=1)
    assert message in result.err
    assert result.out == ""
    result = ggs("read", "--skip-bad", path)
    assert result.out == "Ein\nArzt\n"
    assert "1 bad record" in result.err
    assert edit(path, {"Arzt": "Koch"}, skip_bad=True)[0].decode() == table.replace("Arzt", "Koch", 1)


def test_a_record_offers_every_column(file):
    (record,) = records_of(file("a.csv", "PLZ,Body\n01067,<p>a &amp; b</p>\n"))
    assert (record.number, [cell.path for cell in record.cells]) == (1, [("PLZ",), ("Body",)])
    assert (record.value("plz"), record.text("body")) == ("01067", "a & b")
    assert record.value("body") == "<p>a &amp; b</p>"
    assert record.first_of(["title", "body"]) == "body"


def test_real_postings_are_read_as_the_csv_module_reads_them(edit, data):
    path = data / "jobs" / "jobs-ch.csv"
    with path.open(encoding="utf-8", newline="") as stream:
        expected = [row["title"] for row in csv.DictReader(stream)]
    assert [record.value("title") for record in records_of(path)] == expected
    assert edit(path, {}, fields=("title", "description"))[0] == path.read_bytes()


@pytest.mark.parametrize("name", ["column_number_{}", "{}"])
@pytest.mark.parametrize("above", ["", "Export\n\n"])
def test_a_header_may_be_longer_than_the_start_that_tells_the_format(ggs, name, above):
    header = ";".join([*map(name.format, range(15_000)), "Job Title"])
    table = f"{above}{header}\n{'1;' * 15_000}Arzt\n"
    assert ggs("read", "--field", "job title", input=table).out == "Arzt\n"


@pytest.mark.parametrize("separator", ",\t")
@pytest.mark.parametrize(
    "cell", [r'"Wir, das \"Haus\", suchen"', r'"Er sagt \"ja\"."', '"Er\nsagt \\"ja\\"."']
)
def test_quotation_marks_with_backslashes_are_named(ggs, separator, cell):
    result = ggs("read", input=f"id{separator}text\n1{separator}{cell}\n" + f"2{separator}a\n" * 30, code=1)
    assert 'line 2: quotation marks are escaped as \\"' in result.err


def test_a_backslash_may_end_a_quoted_cell(ggs):
    assert ggs("read", input='id,text\n1,"C:\\"\n').out == "C:\\\n"


@pytest.mark.usefixtures("encoder")
def test_a_table_that_is_cut_off_in_its_first_row_is_not_taken_for_a_header(ggs, file):
    path = file("a.tsv", 'title\tdescription\nKoch\t"Wir suchen einen Koch, der gerne')
    assert "line 2: a quotation mark is never closed" in ggs("audit", path, code=1).err


def test_rows_that_quotation_marks_join_get_a_warning_and_a_cell_with_lines_does_not(ggs):
    joined = 'id\ttext\n1\t"Er kommt.\n2\tWir gehen."\n3\tJa.\n'
    assert "several rows as one in 1 place" in ggs("read", input=joined).err
    assert "several rows" not in ggs("read", input=joined.replace("2\t", "")).err
