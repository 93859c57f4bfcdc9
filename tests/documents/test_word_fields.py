"""In Word, only prose changes: not fields, hidden text, notes' marks, or what others have tracked."""

import re

import pytest

from tests.documents.word import (
    comment,
    deleted,
    field,
    inserted,
    paragraph,
    parts_of,
    run,
    text_box,
    word_file,
)


def formatted(text, properties):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def raised(text):
    return formatted(text, '<w:vertAlign w:val="superscript"/>')


def control(kind, text):
    return f"<w:sdt><w:sdtPr><w:{kind}/></w:sdtPr><w:sdtContent>{run(text)}</w:sdtContent></w:sdt>"


def written(content, part="document"):
    """All the text of each paragraph, the hidden and the deleted too."""
    xml = parts_of(content)[f"word/{part}.xml"].decode()
    return [
        "".join(re.findall("<w:(?:t|delText)(?: [^>]*)?>([^<]*)", one)) for one in xml.split("</w:p>")[:-1]
    ]


MERGED = f'<w:fldSimple w:instr=" MERGEFIELD Teilnehmer ">{run("«Teilnehmer»")}</w:fldSimple>'
EMOJI = (
    '<w:r><mc:AlternateContent><mc:Choice Requires="e"><e:symEx xmlns:e="e" e:char="1F60A"/></mc:Choice>'
    "<mc:Fallback><w:t>😊</w:t></mc:Fallback></mc:AlternateContent></w:r>"
)
FAIR = "Wir suchen eine*n Lehrer*in."
CHANGED = [
    (["An ", MERGED, " und alle Helfer."], "An «Teilnehmer» und alle Helfer*innen."),
    (["Wir suchen einen ", field('HYPERLINK "a"', "Lehrer"), "."], FAIR),
    (["Wir suchen einen ", field("FORMTEXT", "Lehrer"), "."], FAIR),
    (["Wir suchen einen ", control("text", "Lehrer"), "."], FAIR),
    ([field("TOC", field("HYPERLINK", "Für Kunden ", field("PAGEREF a", "3")))], "Für Kund*innen 3"),
    (["Wir suchen einen Lehrer", field('XE "Lehrer"'), "."], FAIR),
    (["Wir suchen einen ", formatted("guten ", "<w:vanish/>"), "Lehrer."], FAIR.replace("n L", "n guten L")),
    (["Für ", formatted("Kunden", '<w:rStyle w:val="Intern"/>'), "."], "Für Kunden."),
    (["Für ", formatted("Kunden", '<w:rStyle w:val="Intern"/><w:vanish w:val="0"/>')], "Für Kund*innen"),
    (["Für ", formatted("Kunden", "<w:webHidden/><w:rPrChange><w:vanish/></w:rPrChange>")], "Für Kund*innen"),
    (["Wir suchen einen Lehrer", raised("1, 2"), "."], "Wir suchen eine*n Lehrer*in1, 2."),
    (["Wir suchen einen Lehrer", raised("a)"), "."], "Wir suchen eine*n Lehrer*ina)."),
    (["Es eilt. ", raised("2"), "Jeder Bewerber kommt."], "Es eilt. 2Jede*r Bewerber*in kommt."),
    (["Wir suchen einen Lehrer", EMOJI, "Bewirb dich."], "Wir suchen eine*n Lehrer*in😊Bewirb dich."),
    (["Wir ", deleted("finden"), inserted("suchen"), " einen Lehrer."], FAIR.replace("such", "findensuch")),
    (["Für ", deleted("Gäste"), inserted("Kun"), inserted("den"), "."], "Für GästeKund*innen."),
]
LEFT = [
    ["Wir suchen einen ", field("DOCPROPERTY Stelle", "Lehrer"), "."],
    ["Wir suchen einen ", field("IF", field("HYPERLINK", "Lehrer")), "."],
    ["Wir suchen einen ", control("dataBinding", "Lehrer"), "."],
    ["Wir suchen einen ", control("dropDownList", "Lehrer"), "."],
    ["Wir suchen Lehrerinnen und ", field("HYPERLINK", "Lehrer"), "."],
    ["Wir suchen Lehrer", deleted("innen"), "."],
    ["Wir suchen ", deleted("Fahr"), "Lehrer."],
    ["Wir suchen ", deleted("einen "), "Lehrer."],
    ["Wir suchen ", deleted("den"), inserted("die"), " Lehrer."],
    ["Wir suchen einen ", deleted("guten "), "Lehrer."],
    ["Wir suchen einen ", inserted("Lehrer"), "."],
    ["Wir suchen Lehrer", inserted("innen und Lehrer"), "."],
    ["Wir suchen ", inserted("einen ", "Anna"), inserted("Lehrer", "Ben"), "."],
]


def test_prose_changes_and_nothing_else(fair):
    done = fair("a.docx", word_file(*(paragraph(*parts) for parts, _ in CHANGED)))
    assert written(done.bytes) == [expected for _, expected in CHANGED]
    assert "Left" not in done.err


def test_a_phrase_stays_whole_and_is_listed(fair, tmp_path):
    content = word_file(*(paragraph(*parts) for parts in LEFT))
    assert fair("a.docx", content, "--changes", tmp_path / "c.tsv").bytes == content
    rows = [row.split("\t") for row in (tmp_path / "c.tsv").read_text().splitlines()]
    assert {int(row[3]) for row in rows if "markup in the way" in row} == set(range(1, len(LEFT) + 1))


def test_hidden_text_does_not_come_to_light(ggs, fair):
    done = fair("a.docx", word_file(paragraph(*CHANGED[6][0])), "--style", "pair")
    assert ggs("read", input=done.bytes).out == "Wir suchen eine Lehrerin oder einen Lehrer.\n"
    assert "Passed over the hidden text" in done.err


def test_a_placeholder_and_a_unit_are_read_but_not_reported(ggs, file, spacy_model):
    parts = "Sie geht an ", MERGED, ", auf 20 m", raised("2"), " ", raised("(m/w/d)"), "."
    path = file("a.docx", word_file(paragraph(*parts)))
    assert ggs("read", path).out == "Sie geht an «Teilnehmer», auf 20 m2 (m/w/d).\n"
    assert ggs("check", "--judge", "rules", path).rows == []


@pytest.mark.parametrize(
    ("spared", "expected"),
    [
        (["Für einen Lehrer. ", comment(2), "Für Kunden."], "Für einen Lehrer. Für Kund*innen."),
        (["Für einen ", comment(2), "Lehrer. Für Kunden."], "Für einen Lehrer. Für Kund*innen."),
        (["Für ", comment(2), "Lehrer"], "Für Lehrer"),
    ],
)
def test_comments_spare_a_passage_with_its_notes_and_boxes(fair, spared, expected):
    notes = "".join(f'<w:footnote w:id="{id_}">{paragraph("Für Kunden.")}</w:footnote>' for id_ in (1, 2))
    first, second = (f'<w:r><w:footnoteReference w:id="{id_}"/></w:r>' for id_ in (1, 2))
    texts = "Für Kunden", "ggs: off, ein Zitat", "ggs: on"
    content = word_file(
        paragraph(comment(0), "Für Kunden. ", comment(1), "Für Lehrer.", first),
        paragraph(text_box(paragraph("Für Lehrer."))),
        paragraph(*spared),
        paragraph("Für Kunden.", second),
        footnotes=notes,
        comments="".join(f'<w:comment w:id="{n}">{paragraph(t)}</w:comment>' for n, t in enumerate(texts)),
    )
    done = fair("a.docx", content).bytes
    assert written(done) == [
        "Für Kund*innen. Für Lehrer.",
        *["Für Lehrer."] * 2,
        "",
        expected,
        "Für Kund*innen.",
    ]
    assert written(done, "footnotes") == ["Für Kunden.", "Für Kund*innen."]
