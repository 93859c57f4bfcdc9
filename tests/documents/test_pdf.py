"""PDF is read and checked, but never rewritten."""

import io
import sys
import zlib

import pytest

from tests.documents.conftest import INCLUSIVE

PICTURE = b"q 595 0 0 842 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 ID a EI Q "


def lines(*texts, top=800, size=10):
    """In Courier, whose letters are all as wide."""
    shown = b"".join(b"(%s) Tj T* " % text.encode("cp1252") for text in texts)
    return b"BT /F %d Tf %d TL 50 %d Td %s ET " % (size, 1.2 * size, top, shown)


def pdf_file(*pages):
    font = b"<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>"
    kids = b" ".join(b"%d 0 R" % (3 + 2 * number) for number in range(len(pages)))
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b"<</Type/Pages/Kids[%s]/Count %d>>" % (kids, len(pages))]
    for page in map(zlib.compress, pages):
        settings = b"/Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F %s>>>>" % font
        objects.append(b"<<%s/Contents %d 0 R>>" % (settings, len(objects) + 2))
        objects.append(b"<</Length %d/Filter/FlateDecode>>stream\n%s\nendstream" % (len(page), page))
    out, places = io.BytesIO(), b"0000000000 65535 f \n"
    out.write(b"%PDF-1.4\n")
    for number, one in enumerate(objects, 1):
        places += b"%010d 00000 n \n" % out.tell()
        out.write(b"%d 0 obj\n%s\nendobj\n" % (number, one))
    size, start = len(objects) + 1, out.tell()
    out.write(
        b"xref\n0 %d\n%strailer<</Root 1 0 R/Size %d>>\nstartxref\n%d\n%%%%EOF" % (size, places, size, start)
    )
    return out.getvalue()


POSTING = pdf_file(
    lines("Bäcker \\(m/w\\)", size=16)
    + lines(
        "Für unser Haus in Köln suchen wir einen",
        "guten Bäcker. Er hat viele neue Mitar-",
        "beiter und hat sich oft mit dem Arbeits-",
        "und Sozialrecht befasst.",
        "Aufgaben",
        "- Backen",
        "Sie beraten außerdem sehr gern unsere",
        top=770,
    )
    + lines("1", top=30),
    lines("Kunden."),
)


def test_lines_become_paragraphs_again(ggs):
    assert ggs("read", input=POSTING).out.splitlines() == [
        "Bäcker (m/w)",
        "Für unser Haus in Köln suchen wir einen guten Bäcker. Er hat viele neue Mitarbeiter und hat "
        "sich oft mit dem Arbeits- und Sozialrecht befasst.",
        "Aufgaben",
        "- Backen",
        "Sie beraten außerdem sehr gern unsere Kunden.",
    ]


def test_loose_dots_and_a_notes_number_hide_no_word(ggs):
    page = (
        lines("Fur Schuler") + b"BT /F 10 Tf 56 800 Td (\xa8) Tj 36 0 Td (\xa8) Tj /F 6 Tf 24 3 Td (1) Tj ET"
    )
    assert ggs("read", input=pdf_file(page)).out == "Für Schüler\n"


def test_a_file_is_a_posting(ggs, file, spacy_model):
    rows = ggs("check", "--judge", "rules", file("a.pdf", POSTING), code=3).rows
    found = {(row["line"], row["text"]) for row in rows}
    assert found == {
        ("1", "Bäcker"),
        ("1", "(m/w)"),
        ("2", "einen guten Bäcker"),
        ("2", "Mitarbeiter"),
        ("5", "Kunden"),
    }


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (pdf_file(PICTURE), "without text. If it is a scan"),
        (pdf_file(PICTURE + lines("Scan vom 1.2.2024")), "without text. If it is a scan"),
        (POSTING[:60], "cut off or damaged"),
    ],
    ids=range(3),
)
def test_a_file_without_text_is_refused(ggs, content, message):
    assert message in ggs("read", input=content, code=1).err


def test_a_scanned_page_fails_the_check(ggs, file, spacy_model):
    path = file("a.pdf", pdf_file(lines("Es regnet."), PICTURE))
    assert "a.pdf, page 2: the page has no text" in ggs("check", "--judge", "rules", path, code=1).err
    assert "passed over 1 page" in ggs("read", path).err


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux bounds a process's memory")
def test_a_page_that_would_fill_the_memory_is_refused(ggs, monkeypatch):
    monkeypatch.setattr("ggs.io.limits.PDF_MEMORY", 100 << 20)
    assert ggs("read", input=POSTING).out
    assert "more than 100 MiB" in ggs("read", input=pdf_file(b"0 0 m 1 1 l S " * 1_000_000), code=1).err


def test_a_rewrite_says_what_to_do_instead(ggs, file, spacy_model):
    assert "the document that it was made from" in ggs(*INCLUSIVE, file("a.pdf", POSTING), code=1).err


def test_a_folder_comes_back_with_its_pdf(ggs, file, tmp_path, spacy_model):
    file("in/a.pdf", POSTING)
    file("in/b.txt", "Für Kunden")
    assert (
        "did not rewrite 1 PDF file" in ggs(*INCLUSIVE, tmp_path / "in", "--output-dir", tmp_path / "out").err
    )
    assert (tmp_path / "out/a.pdf").read_bytes() == POSTING
    assert "+Für Kund*innen" in ggs(*INCLUSIVE, "--diff", tmp_path / "in").out
