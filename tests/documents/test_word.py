"""Word files come back with only the words changed."""

import pytest

from tests.documents.conftest import INCLUSIVE, edited, signs_after_e
from tests.documents.word import paragraph, parts_of, run, table, text_box, word_file

LINK = '<w:hyperlink w:anchor="a">{}</w:hyperlink>'
NOTE = '<w:r><w:footnoteReference w:id="2"/></w:r>'


def posting(a="einen", good="guten", end="rer", many="Kunden"):
    note = paragraph(f"Für {many}.")
    return word_file(
        paragraph(f"Wir suchen {a} ", run(good, bold=True), NOTE, text_box(note), " Leh", f"{end}."),
        table(f"Für {many} &amp; mehr", "Lohn"),
        paragraph(
            "<w:del><w:r><w:delText>Für Kunden</w:delText></w:r></w:del>",
            f"<w:moveFrom>{run('Für Kunden')}</w:moveFrom><w:ins>{run(f'Für {many}')}</w:ins>",
            "<w:r><w:instrText>Für Kunden</w:instrText></w:r>",
        ),
        header=note,
        footer=note,
        footnotes=f'<w:footnote w:id="2">{note}</w:footnote>',
        endnotes=f'<w:endnote w:id="2">{note}</w:endnote>',
        comments=f'<w:comment w:id="2">{paragraph("Für Kunden")}</w:comment>',
    )


def test_every_part_is_rewritten_across_its_runs(fair):
    done = fair("a.docx", posting())
    assert parts_of(done.bytes) == parts_of(posting("eine*n", "gute*n", "rer*in", "Kund*innen"))
    assert "Made 10 changes" in done.err


def test_a_text_box_is_read_once_and_after_its_paragraph(ggs):
    lines = ggs("read", input=posting()).out.splitlines()
    assert lines[:5] == [
        "Wir suchen einen guten Lehrer.",
        "Für Kunden.",
        "Für Kunden & mehr",
        "Lohn",
        "Für Kunden",
    ]
    assert lines[5:] == ["Für Kunden."] * 4


def test_places_are_the_lines_that_are_read(ggs, spacy_model, file):
    content = word_file(
        paragraph("Koch", style="Stelle"),
        "<w:p/>",
        paragraph("a &amp; b", "<w:r><w:br/></w:r>", "Für Kunden"),
    )
    lines = ggs("read", input=content).out.splitlines()
    rows = ggs("check", "--judge", "rules", file("a.docx", content), code=3).rows
    assert [lines[int(row["line"]) - 1][int(row["column"]) - 1 :] for row in rows] == [
        "Koch",
        "Koch",
        "Kunden",
    ]


def test_a_new_space_at_the_end_of_a_run_is_kept(fair):
    before = word_file(paragraph("Wir suchen ", "Lehrerinnen", " ", "und Lehrer für uns."))
    assert b'<w:t xml:space="preserve"> f' in parts_of(fair("a.docx", before).bytes)["word/document.xml"]


def test_a_file_without_changes_keeps_its_bytes(fair):
    links = LINK.format(run("Lehrerinnen")), " und ", LINK.format(run("Lehrer"))
    content = word_file(paragraph("Wir suchen ", *links, "."))
    assert fair("a.docx", content).bytes == content


def test_a_file_with_text_that_cannot_be_read_fails_the_check(ggs, file, spacy_model):
    path = file("a.docx", word_file(paragraph("Es regnet."), diagramData=""))
    assert "SmartArt" in ggs("check", "--judge", "rules", path, code=1).err


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (posting()[:-40], [], "cut off"),
        (word_file("<w:p>"), [], "a.docx/word/document.xml, line 2: broken XML"),
        (posting(), ["--format", "text"], "is a Word file"),
        (posting(), ["--field", "title"], 'no field "title": it is DOCX.'),
        (b"Der Lehrer", ["--format", "docx"], "is not a Word file"),
    ],
    ids=range(5),
)
def test_a_bad_file_gets_one_message_and_no_output(ggs, file, content, options, message):
    done = ggs("rewrite", "--mode", "affix", file("a.docx", content), *options, code=1)
    assert message in done.err
    assert done.bytes == b""


def test_real_files_keep_all_but_their_words(ggs, data):
    for path in sorted((data / "documents").glob("*.docx")):
        text = ggs("read", path).out
        assert ggs("rewrite", "--mode", "affix", path).bytes == path.read_bytes()
        assert ggs("read", input=edited(path, signs_after_e)).out == text.replace("e", "e*<&")


def test_a_file_with_a_chart_is_rewritten_and_checked_with_skip_bad(ggs, file, tmp_path, spacy_model):
    path = file("in/a.docx", word_file(paragraph("Die Lehrer streiken."), chart="<w:t>Die Lehrer</w:t>"))
    expected = word_file(paragraph("Die Lehrer*innen streiken."), chart="<w:t>Die Lehrer</w:t>")
    rewrite, check = (*INCLUSIVE, path, "--output-dir", tmp_path / "out"), ("check", "--judge", "rules")
    for command in rewrite, (*check, path):
        assert "--skip-bad" in ggs(*command, code=1).err
    assert "passed over 1 object (a chart" in ggs(*rewrite, "--skip-bad").err
    assert parts_of((tmp_path / "out/a.docx").read_bytes()) == parts_of(expected)
    assert parts_of(ggs(*INCLUSIVE, "--skip-bad", path).bytes) == parts_of(expected)
    assert "Lehrer*innen" in ggs(*check, "--skip-bad", path, code=3).out
    assert "passed over 1 object (a chart" in ggs(*check, "--skip-bad", tmp_path / "out").err
