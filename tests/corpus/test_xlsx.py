import datetime
import io
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from ggs.support.errors import GgsError
from tests.corpus.conftest import records_of

PHRASES = {"vom Arzt": "vom*von der Ärzt*in", "Koch": "Köch*in"}


def parts(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture
def postings(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Hinweise"
    book.active.append(["Koch"])
    sheet = book.create_sheet("Mai")
    sheet.append(["Stellen im Mai"])
    sheet.append([])
    sheet.append([None, "PLZ", "Titel", "Firma", "Datum"])
    sheet.append([None, 1067, "Koch", "Koch", datetime.date(2024, 5, 3)])
    sheet.append([None, "04109", CellRichText("Rat vom ", TextBlock(InlineFont(b=True), "Arzt"), " & mehr")])
    sheet.append([None, None, '="Koch"&D4'])
    sheet["B4"].number_format = "00000"
    sheet["C4"].font = Font(italic=True)
    sheet = book.create_sheet("Juni")
    sheet.append(["titel"])
    sheet.append(["<p>Koch</p>"])
    book.save(tmp_path / "a.xlsx")
    return tmp_path / "a.xlsx"


def test_every_sheet_with_the_field_is_read_or_the_one_named(ggs, postings):
    result = ggs("read", "--field", "titel", input=postings.read_bytes())
    assert result.out == "Koch\nRat vom Arzt & mehr\nKoch\n"
    assert "1 sheet without the field" in result.err
    assert ggs("read", "--field", "titel", "--sheet", "juni", postings).out == "Koch\n"


def test_an_unknown_sheet_or_column_lists_those_there_are(ggs, postings):
    assert "Hinweise, Mai, Juni" in ggs("read", "--sheet", "Juli", postings, code=1).err
    assert "PLZ, Titel, Firma, Datum" in ggs("read", "--field", "body", postings, code=1).err


def test_values_are_as_the_sheet_shows_them(postings):
    first, second, _ = records_of(postings, fields=("titel",))
    assert (first.value("plz"), first.value("datum"), second.value("plz")) == ("01067", "2024-05-03", "04109")


def test_write_back_keeps_styles_runs_formulas_and_cells_that_share_a_string(edit, postings):
    out, _ = edit(postings, PHRASES, fields=("titel",))
    book = openpyxl.load_workbook(io.BytesIO(out), rich_text=True)
    sheet = book["Mai"]
    assert (sheet["C4"].value, sheet["C4"].font.italic, sheet["D4"].value) == ("Köch*in", True, "Koch")
    assert [str(run) for run in sheet["C5"].value] == ["Rat vom*von der ", "Ärzt*in", " & mehr"]
    assert sheet["C5"].value[1].font.b
    assert sheet["C6"].value == '="Koch"&D4'
    assert book["Juni"]["A2"].value == "<p>Köch*in</p>"
    before, after = parts(postings.read_bytes()), parts(out)
    assert list(before) == list(after)
    changed = [name for name in before if before[name] != after[name]]
    assert changed == ["xl/worksheets/sheet2.xml", "xl/worksheets/sheet3.xml"]


def test_a_workbook_with_nothing_to_change_comes_back_byte_for_byte(edit, postings):
    assert edit(postings, {}, fields=("titel",))[0] == postings.read_bytes()


@pytest.mark.parametrize("text", ["x" * 32_768, "😀" * 16_384], ids=["letters", "two units each"])
def test_a_cell_never_grows_beyond_what_excel_opens(edit, postings, text):
    with pytest.raises(GgsError, match="32,767 characters"):
        edit(postings, {"Koch": text}, fields=("titel",), sheet="Mai")
    assert edit(postings, {"Koch": text[1:]}, fields=("titel",), sheet="Mai")[1][0].replacement == text[1:]


def with_last_sheet(path, sheet):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in (parts(path.read_bytes()) | {"xl/worksheets/sheet3.xml": sheet}).items():
            archive.writestr(name, content)
    return packed.getvalue()


def test_only_its_own_end_tag_ends_a_cell_that_is_patched(ggs, postings):
    def rewritten(content, code):
        rows = f"<row><c t='str'><v>text</v></c></row><row><c t='inlineStr'><is>{content}</is></c></row>"
        book = with_last_sheet(postings, f"<worksheet>{rows}</worksheet>")
        return ggs("rewrite", "--mode", "affix", input=book, code=code)

    out = rewritten("<!-- </c> --><t><![CDATA[Lehrer </c>]]></t>", 0).bytes
    assert ggs("read", input=out).out == "Lehrer*in </c>\n"
    assert "a cell holds another cell" in rewritten("<t>Lehrer</t><c></c>", 1).err


def test_a_sheet_with_prefixes_and_without_references_is_patched(ggs, edit, file, postings):
    sheet = """\ufeff<x:worksheet xmlns:x="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><x:sheetData>
    <x:row><x:c t="str"><x:v>Titel</x:v></x:c></x:row>
    <x:row><x:c t='inlineStr' s="0"><x:is><x:t><![CDATA[Für & Koch]]>_x000D_\nneu</x:t></x:is></x:c></x:row>
    <x:row><x:c t="str"><x:f>A2</x:f><x:v>Koch</x:v></x:c></x:row>
    </x:sheetData></x:worksheet>"""
    out, _ = edit(file("b.xlsx", with_last_sheet(postings, sheet)), PHRASES, fields=("titel",), sheet="Juni")
    assert openpyxl.load_workbook(io.BytesIO(out))["Juni"]["A2"].value.startswith("Für & Köch*in")
    result = ggs("read", "--field", "titel", "--sheet", "Juni", input=out)
    assert result.out == "Für & Köch*in\nneu\nKoch\n"
    assert "1 formula" in result.err


def saved(tmp_path, rows, merged=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(tmp_path / "b.xlsx")
    return tmp_path / "b.xlsx"


def test_escapes_are_read_in_pairs_and_new_text_is_escaped(ggs, edit, tmp_path):
    path = saved(tmp_path, [["text"], ["_xD83D__xDE00_ Koch _x005F_x0041_ _xD83D_"]])
    assert ggs("read", path).out == "😀 Koch _x0041_ \ufffd\n"
    out, _ = edit(path, {"Koch": "_x0042_\x07"})
    assert ggs("read", input=out).out == "😀 _x0042_\x07 _x0041_ \ufffd\n"


def test_a_formula_without_a_result_gets_a_warning(ggs, tmp_path):
    result = ggs("read", saved(tmp_path, [["text", "n"], ["Koch", "=1+1"], ["=A2"]]))
    assert result.out == "Koch\n"
    assert "1 formula without a stored result" in result.err
    assert "row 3" in result.err


MERGED_ROWS = [
    ["Stellen"],
    ["title", "company", "text"],
    [],
    ["Koch", "Post", "Ein Koch."],
    ["Kellner"],
    [],
    ["Arzt", "Kein Koch."],
    ["Gast"],
]
MERGED = ["A1:C1", "A2:A3", "A5:A6", "B4:B6", "C4:C6", "B7:C7"]


def test_merged_cells_give_their_value_to_each_row(ggs, tmp_path, spacy_model):
    path = saved(tmp_path, MERGED_ROWS, MERGED)
    rows = ggs("audit", "--judge", "rules", "--keep", "company", path).rows
    assert [(row["title"], row["company"], row["words"]) for row in rows] == [
        ("Koch", "Post", "3"),
        ("Kellner", "Post", "3"),
        ("Arzt", "Kein Koch.", "3"),
        ("Gast", "", "1"),
    ]


@pytest.mark.parametrize("fields", [("text",), ("company", "text")])
def test_a_merged_cell_is_rewritten_once(ggs, edit, tmp_path, fields):
    out, changes = edit(saved(tmp_path, MERGED_ROWS, MERGED), PHRASES, fields=fields)
    assert len(changes) == 2
    assert ggs("read", input=out).out == "Ein Köch*in.\nEin Köch*in.\nKein Köch*in.\n"
