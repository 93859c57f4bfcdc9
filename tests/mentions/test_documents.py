"""The learned judge goes by the whole document, and a document is a file or a record."""

import json

import pytest

from ggs.editing.chunks import CHUNK_SIZE

pytestmark = pytest.mark.usefixtures("encoder")
INCLUSIVE = "rewrite", "--mode", "inclusive"
FILLER = "Es regnet seit Tagen.\n\n"

# What a document says first, and a sentence that would change without it.
SETTLED = {
    "a body": ("Der Gemeinderat besteht aus zwölf Mitgliedern.", "Viele Gemeinderäte sind zu beteiligen."),
    "a firm": ("Unser Kunde ist eine große Bank in Frankfurt.", "Der Kunde zahlt pünktlich."),
    "a party": ("Es liefert die Roth GmbH (im Folgenden „Verkäufer“).", "Der Verkäufer haftet für Mängel."),
    "a man": ("Trainer Peter Roth kommt aus Ulm.", "Der Trainer legt die Aufstellung fest."),
}


def as_records(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


@pytest.mark.parametrize(("first", "later"), SETTLED.values(), ids=SETTLED)
def test_what_a_document_says_first_settles_a_later_paragraph_but_no_other_record(ggs, first, later):
    text = f"{first}\n\n{FILLER * 20}{later}\n"
    assert ggs(*INCLUSIVE, input=text).out == text
    records = as_records({"a": first, "b": later}, {"a": "", "b": later})
    lines = ggs(*INCLUSIVE, "--field", "a", "--field", "b", input=records).out.splitlines()
    assert ["*" in line for line in lines] == [False, True]


def test_files_are_not_each_other_s_context(ggs, tmp_path):
    for name, text in zip("ab", SETTLED["a man"], strict=True):
        (tmp_path / f"{name}.txt").write_text(f"{text}\n", encoding="utf-8")
    assert "Der*die Trainer*in legt" in ggs(*INCLUSIVE, tmp_path).out


def test_an_office_gets_one_verdict_throughout_a_statute(ggs):
    statute = (
        "§ 1 Organe\n\nDer Präsident vertritt die Kammer gemäß § 3. Der Präsident darf sich vertreten lassen."
        "\n\n§ 2 Sitzungen\n\nDer Präsident lädt schriftlich ein. Wurde der Präsident abgewählt, so tritt "
        "die Versammlung unverzüglich zusammen. Das Wort erteilt der Präsident.\n"
    )
    rows = ggs("mentions", input=statute).rows
    assert len(rows) == 5
    assert {(row["verdict"], row["confidence"]) for row in rows} == {("generic", rows[0]["confidence"])}


def test_a_name_among_generic_uses_is_another_sense(ggs):
    text = "Der Richter muss beide Seiten hören. Der Richter darf fragen. Fragen Sie Frau Richter."
    assert [row["verdict"] == "generic" for row in ggs("mentions", input=text).rows] == [True, True, False]


def test_a_record_stays_whole_wherever_a_batch_would_end(ggs_process):
    first, later = SETTLED["a man"]
    padding = FILLER * (CHUNK_SIZE // len(FILLER) // 3)
    records = as_records(*[{"a": first, "b": padding, "c": later}] * 7)
    fields = [word for name in "abc" for word in ("--field", name)]
    assert ggs_process(*INCLUSIVE, *fields, "--jobs", 2, input=records).out == records


def test_a_quotation_is_listed_with_its_suggestion_and_is_no_finding(ggs, tmp_path):
    text = "Sie sagte: „Jeder Mieter zahlt.“\n"
    assert ggs(*INCLUSIVE, "--changes", tmp_path / "changes.tsv", input=text).out == text
    table = (tmp_path / "changes.tsv").read_text(encoding="utf-8")
    header, *rows = (line.split("\t") for line in table.splitlines())
    wanted = [header.index(name) for name in ("action", "before", "rule", "suggestion")]
    assert [[row[at] for at in wanted] for row in rows] == [
        ["left", "Jeder", "quotation", "Jede*r"],
        ["left", "Mieter", "quotation", "Mieter*in"],
    ]
    assert ggs("check", input=text).rows == []
    assert ggs("check", "--quotations", "change", input=text, code=3).rows[0]["text"] == "Jeder Mieter"
