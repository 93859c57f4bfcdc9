"""Tables without a header are read by number, and records that nothing reads never pass for text."""

import io

import openpyxl
import pytest

TEXTS = ["Die Lehrer streiken, sagt sie.", "Es regnet, und wie.", "Alle Mieter warten, bis es schneit."]
PROSE = "".join(f"{text}\n" for text in TEXTS)


def lines(pattern, times=1):
    return "".join(pattern.format(n=n, text=text) + "\n" for n, text in enumerate(TEXTS * times, 1))


TABLES = {
    "tabs": (lines("{n}\thttps://example.org/{n}\t{text}"), 3),
    "commas": (lines('{n},"{text}",2024-05-01'), 2),
    "semicolons": (lines("Sport;{text}"), 2),
    "bars": (lines("{text}|{n}"), 1),
    "the number is an id": (lines("2\t{text}"), 2),
    "the number is a label": (lines("{text}\t{n}"), 1),
    "empty lines and sep=": ("sep=;\n\n" + lines("{n};{text}"), 2),
    "usual header": ("label,text\n" + lines('a,"{text}"'), 2),
    "other header": ("Nr;Inhalt\n" + lines("{n};{text}"), 2),
    "header of pandas": ("0,1\n" + lines('{n},"{text}"'), 1),
    "years as names": ("Name,2024\n" + lines('a,"{text}"'), 2024),
}


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize(("table", "number"), TABLES.values(), ids=TABLES)
def test_a_number_names_a_column_and_no_row_is_lost(ggs, edit, file, name, table, number):
    path = file(name, table)
    assert ggs("read", "--field", number, path).out == PROSE
    out, changes = edit(path, {"Lehrer": "Lehrkräfte"}, fields=(str(number),))
    assert (out.decode(), changes[0].record) == (table.replace("Lehrer", "Lehrkräfte"), 1)


def test_a_sheet_without_a_header(ggs):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in enumerate(TEXTS, 1):
        book.active.append(row)
    book.save(content)
    result = ggs("read", "--field", "2", input=content.getvalue())
    assert (result.out, "not for a header" in result.err) == (PROSE, True)
    assert "give the column's number" in ggs("read", input=content.getvalue(), code=1).err


def test_changes_to_a_table_without_a_header_can_be_applied(ggs, file, tmp_path, spacy_model):
    path, changes = file("a.tsv", TABLES["tabs"][0]), tmp_path / "changes.tsv"
    options = "--mode", "inclusive", "--judge", "rules", "--field", "3", "--changes", changes
    rewritten = ggs("rewrite", *options, path).out
    assert rewritten.startswith("1\thttps://example.org/1\tDie Lehrer*innen streiken")
    assert ggs("apply", changes, path).out == rewritten


def test_prose_beside_such_a_table_is_read_whole(ggs, file):
    file("in/a.tsv", lines("{n}\t{text}"))
    assert ggs("read", "--field", "2", file("in/b.txt", PROSE).parent).out == PROSE * 2


def test_a_row_of_another_width_is_a_bad_record(ggs):
    error = ggs("read", "--field", "3", input=TABLES["tabs"][0] + "4\tEs reg", code=1).err
    assert "line 4: most rows have 3 columns, but this row has 2" in error


def test_a_number_beyond_the_columns_is_an_error(ggs, file):
    assert 'no column "4"' in ggs("read", "--field", "4", file("a.tsv", TABLES["tabs"][0]), code=1).err


RECORDS = [
    ("Python's dicts", lines("{{'url': 'https://example.org/{n}', 'raw_content': '{text}'}}")),
    ("Python's dicts", "[{'id': 1,\n  'text': \"Wie geht's?\"}]\n"),
    ("Python prints", lines("({n}, '{text}')")),
    ("Python prints", "['Die', 'Lehrer', 'streiken']\n"),
    ("Python prints", lines("b'{text}'")),
    ("Python prints", lines("Row(id={n}, text='{text}')")),
    ("JavaScript", lines('{{ id: {n}, text: "{text}" }}')),
    ("Ruby", lines('{{:text=>"{text}"}}')),
    ("JSON after", lines('doc{n}\t{{"text": "{text}"}}')),
    ("JSON after", lines('\x1e{{"text": "{text}"}}')),
    ("WET", "WARC/1.0\r\nWARC-Type: conversion\r\nContent-Length: 10\r\n\r\nEs regnet.\r\n\r\n"),
    (
        "WARC",
        "WARC/1.1\r\nWARC-Type: response\r\n\r\nHTTP/1.1 200 OK\r\n\r\n<html><p>Es regnet.</p></html>\n",
    ),
    ("SQL", "-- MySQL dump 10.13\n--\n" + lines("INSERT INTO a VALUES ({n},'{text}');")),
    ("SQL", lines("INSERT INTO a VALUES ({n},'{text}');")),
    ("RDF", "# started 2016\n" + lines('<http://example.org/{n}> <http://example.org/a> "{text}"@de .')),
    ("mailbox", "From eva@example.org Mon Jan  5 10:00:00 2015\nSubject: Regen\n\nEs regnet.\n"),
    ("BibTeX", "@book{kern55,\n  title = {Die Lehrer}\n}\n"),
    ("fastText", lines("__label__{n} {text}")),
    ("is XML", lines("<DOC>\n<DOCNO>{n}</DOCNO>\n{text}\n</DOC>")),
    ("is XML", lines('<doc url="https://example.org/{n}">\n{text}\n</doc>')),
    ("is XML", lines("<row><id>{n}</id><content>{text}</content></row>")),
    ("--field 3", TABLES["tabs"][0]),
    ("--field 2", TABLES["commas"][0]),
    ("--field 2", lines("Sport\t{text}", times=4)),
    ("--field 2", lines("https://example.org/{n}\t{text}")),
    ("--field 1", lines("{text}|{n}", times=4)),
]


@pytest.mark.parametrize(("message", "content"), RECORDS, ids=[message for message, _ in RECORDS])
def test_records_are_refused_unless_they_are_asked_for_as_text(ggs, message, content):
    result = ggs("read", input=content, code=1)
    assert (result.out, message in result.err) == ("", True)
    assert ggs("read", "--format", "text", input=content).out == content.replace("\r", "")


@pytest.mark.parametrize("name", ["a.txt", "a.json", "a.jsonl", "a.csv"])
def test_dicts_are_named_as_such_under_any_name_and_with_a_field(ggs, file, name):
    path = file(name, RECORDS[0][1])
    assert "Python's dicts" in ggs("read", "--field", "raw_content", path, code=1).err


@pytest.mark.parametrize(
    "text",
    [
        PROSE * 9,
        lines("\t{text}", times=4),
        lines("{n}. {text}", times=4),
        lines("<s> {text} </s>"),
        "{Name} grüßt {'Sie'}.\n",
        "(1) Die Lehrer streiken, sagt's Eva.\n(2) Es regnet.\n",
        "[ART] Lehrer, 'so' sagt er.\n",
        "1,5 Liter reichen.\n2,5 Liter sind zu viel.\n",
        "Ort:\tKassel\nBeginn:\t1.5.2024\n",
        "From Russia with Love ist ein Film.\n",
        "-- Wer ist da?\n-- Ich.\n",
        "@eva Es regnet.\n",
        "WARC ist ein Format.\n",
        "<Anrede>\nWir laden Sie ein.\n",
    ],
)
def test_prose_that_starts_alike_is_read(ggs, text):
    assert ggs("read", input=text).out == text
