"""Whatever the markup and whatever an editor puts in: new text stays text, and places stay apart."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from ggs.editing.changes import Change, apply_changes
from tests.documents.conftest import edited, signs_after_e
from tests.documents.word import paragraph, text_box, word_file

TEXT = ["Wort", " Wort ", " ", "ä😀", "&amp;", "&#228;", "\n", "\r\n", "-", "."]
MARKDOWN = [
    *("\n\n", "\n> ", "\n- ", "\n\t", "\n# ", "\n1. ", "  \n", "\\\n", "\\*", "`", "\n```\n", "|", "\n-|-\n"),
    *(" **Wort** ", " _Wort_ ", " ~~~Wort~~ ", "[", "](u)", "![", "<u>", "<br>", "\n<div>", "<a:b>", "\0"),
]
HTML = [
    "<p>",
    "<b>",
    "</b>",
    "<br>",
    "<h1>",
    "<a>",
    "</a>",
    "<pre>",
    "<code>",
    "</code>",
    "<!--",
    "-->",
    "&auml",
]
TEI = [
    *(
        "</p><p>",
        "<lb/>",
        '<lb break="no"/>',
        "<hi>Wort</hi>",
        "<w>Wort</w>",
        "<pc>,</pc>",
        "<s>Wort</s>",
        "<gap/>",
    ),
    *(
        "<note>Wort<note>Wort</note> Wort</note>",
        "<choice><sic>a</sic><corr>Wort</corr></choice>",
        "<!--a-->",
    ),
]
WORD = ["<w:r><w:br/></w:r>", "<w:r><w:tab/></w:r>", "</w:p><w:p>", text_box(paragraph("Wort", " Wort"))]
FORMATS = {
    "a.md": (MARKDOWN, "".join),
    "a.html": (HTML, lambda parts: f"<html>{''.join(parts)}"),
    "a.xml": (TEI, lambda parts: f"<TEI><text><body><p>{''.join(parts)}</p></body></text></TEI>"),
    "a.docx": (WORD, lambda parts: word_file(paragraph(*parts))),
}
NEW = "A*b_<i>&amp;[c](d)`e`|\\f"


def tags(markdown):
    return re.findall("<[^<>]*>", MarkdownIt().enable(["table", "strikethrough"]).render(markdown))


@pytest.mark.parametrize("name", FORMATS)
@given(data=st.data())
def test_new_text_stays_text(tmp_path_factory, name, data):
    markup, build = FORMATS[name]
    content = build(data.draw(st.lists(st.sampled_from(TEXT + markup), max_size=25)))
    path = tmp_path_factory.mktemp("any") / name
    path.write_bytes(content.encode("utf-8-sig") if isinstance(content, str) else content)
    expected, found, places = [], [], []

    def change(piece):
        changes = piece.fitted([Change(*one.span(), NEW, "") for one in re.finditer("(?<=W)or", piece.text)])
        expected.append(apply_changes(piece.text, changes))
        own = list(map(piece.place, range(len(piece.text) + 1)))
        assert own == sorted(own)
        places.extend(own[change.start] for change in changes if change.replacement)
        return changes

    out = edited(path, change)
    assert len(set(places)) == len(places)
    if name != "a.docx":
        lines = re.split(r"\r\n?|\n", content)
        assert all(lines[line - 1].startswith("or", column - 1) for line, column in places)
    if name == "a.md":
        assert tags(out.decode("utf-8-sig")) == tags(content)
    path.write_bytes(out)
    edited(path, lambda piece: found.append(piece.text) or [])
    assert " ".join(found).split() == " ".join(expected).split()


def test_real_tei_keeps_all_but_its_words(ggs, data):
    for path in sorted((data / "corpora" / "dta-tei").iterdir()):
        out = edited(path, signs_after_e)
        assert out.replace(b"e*&lt;&amp;", b"e") == path.read_bytes()
        assert ggs("read", input=out).out.replace("e*<&", "e") == ggs("read", path).out
