"""`rewrite --track-changes`."""

import re
from xml.etree import ElementTree

import pytest

from ggs.library import rewrite_files
from tests.documents.conftest import INCLUSIVE
from tests.documents.test_odt import BEFORE as ODT
from tests.documents.test_pdf import POSTING as PDF
from tests.documents.word import comment, field, inserted, paragraph, parts_of, run, text_box, word_file

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
FILLED_IN = "Wir suchen einen ", field("DOCPROPERTY a", "Koch"), "."
LETTER = word_file(
    paragraph("Wir suchen einen sehr ", run("guten", bold=True), "<w:proofErr/>", " Leh", "rer &amp; mehr."),
    paragraph("<w:r><w:tab/><w:t>Der Mieter zahlt, wenn er kann.</w:t><w:br/></w:r>"),
    paragraph(inserted("Für Kunden und sonst niemanden.")),
    paragraph(*FILLED_IN, '<w:r><w:footnoteReference w:id="2"/></w:r>'),
    paragraph("Es regnet.", text_box(paragraph("Für Helfer"))),
    header=paragraph("Für Kunden"),
    footnotes=f'<w:footnote w:id="2">{paragraph(*FILLED_IN)}</w:footnote>',
)


def tree(content, part="document"):
    return ElementTree.fromstring(parts_of(content)[f"word/{part}.xml"])


def tracked(content, part="document"):
    own = (one for one in tree(content, part).iter() if one.get(f"{W}author") == "ggs")
    return ["".join(one.itertext()) for one in own]


def test_each_phrase_is_one_change(fair):
    done = fair("a.docx", LETTER, "--track-changes").bytes
    assert tracked(done) == [
        *("einen sehr guten Lehrer", "eine*n sehr gute*n Lehrer*in"),
        *("Der Mieter", "Der*die Mieter*in", "er", "er*sie", "Kunden", "Kund*innen"),
        *("Helfer", "Helfer*innen") * 2,
    ]
    assert tracked(done, "header") == ["Kunden", "Kund*innen"]
    assert tracked(done, "comments") == ["einen Koch → eine*n Köch*in? (markup in the way)"] * 2
    assert len(list(tree(done).iter(f"{W}commentReference"))) == 2
    ids = [one.get(f"{W}id") for one in tree(done).iter() if one.tag in (f"{W}ins", f"{W}del")]
    assert len(set(ids)) == len(ids)
    assert fair("a.docx", LETTER, "--track-changes").bytes == done
    assert fair("a.docx", done, "--track-changes").bytes == done


def test_an_unsure_phrase_gets_a_comment_instead(ggs, file, encoder):
    sentence = paragraph("Da kommt ein guter Lehrer.")
    old = f'<w:comment w:id="1">{paragraph("Alt")}</w:comment>'
    path = file("a.docx", word_file(paragraph(comment(1)), sentence, header=sentence, comments=old))
    done = ggs("rewrite", "--mode", "inclusive", "--min-confidence", "1", "--track-changes", path).bytes
    assert tracked(done) == []
    assert tracked(done, "comments") == ["ein guter Lehrer → ein*e gute*r Lehrer*in? (unsure)"] * 2
    ids = [one.get(f"{W}id") for one in tree(done).iter(f"{W}commentReference")]
    assert ids == [one.get(f"{W}id") for one in tree(done, "comments")] == ["1", "2", "3"]
    xml = parts_of(done)["word/document.xml"].decode()
    assert (
        re.sub("<[^>]*>", "", re.search('Start w:id="3"/>(.*)<w:commentRangeEnd', xml)[1])
        == "ein guter Lehrer"
    )


def test_in_a_folder_other_files_are_copied(fair, file, tmp_path, caplog):
    others = {"b.md": "Für Kunden".encode(), "c.odt": ODT, "d.pdf": PDF}
    for name, content in {"a.docx": LETTER, **others}.items():
        file(f"in/{name}", content)
    rewrite_files(tmp_path / "in", output_dir=tmp_path / "out", track_changes=True, judge="rules")
    assert "copied 3 files unchanged, since only Word files" in caplog.text
    written = {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    assert written == {"a.docx": fair("a.docx", LETTER, "--track-changes").bytes, **others}


@pytest.mark.parametrize("names", [["a.md"], ["a.docx", "b.docx"]])
def test_one_output_needs_one_word_file(ggs, file, spacy_model, names):
    paths = [file(name, LETTER if name.endswith("docx") else "Für Kunden") for name in names]
    assert "needs one Word file" in ggs(*INCLUSIVE, "--track-changes", *paths, code=2).err
