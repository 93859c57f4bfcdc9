"""The workbook of `--changes`, as a reviewer works in it, and the column `sentence` of the table."""

import csv
import shutil
import subprocess

import openpyxl
import pytest

from ggs.mentions.judge.table import RULES
from ggs.rewrite.review.phrase_rows import workbook_words
from ggs.rewrite.review.rows import OTHER_RULES
from tests.rewrite.test_properties import SENTENCES

pytestmark = pytest.mark.usefixtures("spacy_model")
INCLUSIVE = "rewrite", "--mode", "inclusive", "--judge", "rules"
TEXT = "Es regnet. Wir suchen einen **guten** Lehrer, der Kunden hilft. Der damalige Chef schwieg.\n"
FAIR = (
    "Es regnet. Wir suchen eine\\*n **gute\\*n** Lehrer\\*in, der\\*die Kund\\*innen hilft. "
    "Der damalige Chef schwieg.\n"
)


def edit(path, change):
    """`change` gives the cells to set for a row. The rows are saved in another order."""
    book = openpyxl.load_workbook(path)
    header, *rows = book.active.values
    book.active.delete_rows(2, len(rows))
    for row in (dict(zip(header, row, strict=True)) for row in reversed(rows)):
        book.active.append(list((row | (change(row) or {})).values()))
    book.save(path)


def drafted(ggs, source, *options):
    return (path := source.with_name("c.xlsx")), ggs(*INCLUSIVE, *options, "--changes", path, source).bytes


def test_a_row_is_a_phrase_in_its_whole_sentence_with_the_change_in_bold(ggs, file):
    sheet = openpyxl.load_workbook(drafted(ggs, file("a.md", TEXT))[0], rich_text=True).active
    header, *rows = sheet.values
    rows = [dict(zip(header, row, strict=True)) for row in rows]
    assert [(row["action"], row["before"], row["after"], row["rule"]) for row in rows] == [
        ("changed", "einen guten Lehrer … der", "eine*n gute*n Lehrer*in … der*die", "masculine noun"),
        ("changed", "Kunden", "Kund*innen", "masculine noun"),
        ("left", "Der damalige Chef", "Der*die damalige Chef*in", "particular person"),
    ]
    assert [
        "".join(run if isinstance(run, str) else f"<{run.text}>" * run.font.b for run in rows[1][name])
        for name in ("original", "sentence")
    ] == [
        "Wir suchen einen guten Lehrer, der <Kunden> hilft.",
        "Wir suchen eine*n gute*n Lehrer*in, der*die <Kund*innen> hilft.",
    ]
    choice = sheet.data_validations.dataValidation[0]
    assert (choice.formula1, str(choice.sqref), sheet.auto_filter.ref) == ('"changed,left"', "A2:A4", "A1:N4")


def test_the_table_has_each_word_with_its_sentence_as_it_would_read(ggs, file, tmp_path):
    long = "Die Lehrer lachen, " + "und es regnet, " * 60 + "bis es aufhört."
    ggs(*INCLUSIVE, "--changes", tmp_path / "c.tsv", file("a.md", f"{TEXT}\n{long}\n"))
    rows = csv.DictReader((tmp_path / "c.tsv").read_text().splitlines(), delimiter="\t")
    assert [row["sentence"] for row in rows] == [
        *["Wir suchen eine*n gute*n Lehrer*in, der*die Kund*innen hilft."] * 5,
        *["Der*die damalige Chef*in schwieg."] * 2,
        long.replace("Lehrer", "Lehrer*innen"),
    ]


@pytest.mark.parametrize(
    ("word", "cells", "old", "new"),
    [
        ("Kunden", {"action": " Left"}, "Kund\\*innen", "Kunden"),
        ("Kunden", {"action": "left", "after": "Leuten"}, "Kund\\*innen", "Kunden"),
        ("Kunden", {"after": "allen "}, "Kund\\*innen", "allen"),
        (
            "Kunden",
            {"sentence": "Wir suchen eine*n gute*n Lehrer*in, der*die uns hilft."},
            "Kund\\*innen",
            "uns",
        ),
        ("Lehrer", {"after": "eine gute Lehrkraft ... die"}, FAIR[22:62], "eine **gute** Lehrkraft, die"),
        ("Chef", {"action": "changed"}, "Der damalige Chef", "Der\\*die damalige Chef\\*in"),
        ("Chef", {"action": "ändern", "after": "Die Leitung"}, "Der damalige Chef", "Die Leitung"),
        ("Chef", {"after": "Die Leitung"}, None, 'is still "left"'),
        ("Lehrer", {"after": "eine gute Lehrkraft"}, None, "must have 2 parts"),
        ("Kunden", {"sentence": "Wir helfen."}, None, "outside of its bold words"),
        ("Kunden", {"after": None}, None, "`after` is empty"),
        ("Kunden", {"action": "ok"}, None, "must be changed or left"),
        ("Kunden", {"before": "Lehrer"}, None, "only whole rows"),
        ("Kunden", {"ggs": "[1]"}, None, "only whole rows"),
    ],
)
def test_each_way_to_review_a_row(ggs, file, word, cells, old, new):
    path, _ = drafted(ggs, source := file("a.md", TEXT))
    edit(path, lambda row: word in row["before"] and cells)
    done = ggs("apply", path, source, code=0 if old else 1)
    assert done.out == (FAIR.replace(old, new) if old else "")
    assert old or (new in done.err and "c.xlsx, line " in done.err)


@pytest.mark.parametrize("options", [("--style", "neutral"), ("--style", "pair", "--report-language", "de")])
def test_unedited_it_gives_the_output_of_rewrite_and_all_left_the_input(ggs, file, options):
    text = (
        "Koch (m) (m/w)\r\n\r\n"
        + "\r\n\r\n".join(SENTENCES[::4])
        + "\r\n\r\n=Lehrerinnen und\r\nLehrer 🍎\x01.\r\n"
    )
    path, rewritten = drafted(ggs, source := file("a.txt", text), "--mend-tags", *options)
    assert ggs("apply", path, source).bytes == rewritten
    assert all(cell.data_type != "f" for row in openpyxl.load_workbook(path).active for cell in row)
    book = openpyxl.load_workbook(path)
    for cell in book.active["A"][1:]:
        cell.value = "lassen"
    book.save(path)
    assert ggs("apply", path, source).bytes == source.read_bytes()


@pytest.mark.skipif(not shutil.which("localc"), reason="needs LibreOffice Calc")
def test_it_applies_after_libreoffice_has_saved_it(ggs, file, tmp_path):
    path, rewritten = drafted(ggs, source := file("a.md", TEXT), "--report-language", "de")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = "soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", tmp_path / "saved", path
    subprocess.run(convert, check=True, capture_output=True)
    assert ggs("apply", tmp_path / "saved" / path.name, source).bytes == rewritten == FAIR.encode()


def test_the_reasons_have_german_words():
    reasons = {rule.reason for rule in RULES} | set(OTHER_RULES)
    assert reasons - {""} - set(workbook_words()["de"]["rules"]) == set()


@pytest.mark.parametrize("options", [(), ("--keep-format",)])
@pytest.mark.parametrize("table", ["c.tsv", "c.xlsx"])
def test_a_page_comes_out_of_apply_as_it_came_out_of_rewrite(ggs, tmp_path, options, table):
    page = "<!DOCTYPE html>\n<html><body>\n<p>Die <b>&Auml;r</b>zte und\ndie Lehrer lachen.</p></body></html>"
    rewritten = ggs(*INCLUSIVE, *options, "--changes", tmp_path / table, input=page).out
    assert ("<p>" in rewritten) == bool(options)
    assert ggs("apply", tmp_path / table, input=page).out == rewritten
