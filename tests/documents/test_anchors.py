"""A link to a Markdown heading still reaches it when the heading has changed."""

import zipfile

import pytest

from tests.documents.conftest import INCLUSIVE

OLD, NEW = "## Grüße für Lehrer", r"## Grüße für Lehrer\*innen"


@pytest.mark.parametrize(
    ("link", "anchor"),
    [
        ("[a](#grüße-für-lehrer)", "grüße-für-lehrer"),  # GitHub
        ("[a](#gr%C3%BC%C3%9Fe-f%C3%BCr-lehrer 'b')", "grüße-für-lehrer"),
        ("[a]: ../a/#grue-fur-lehrer", "grue-fur-lehrer"),  # MkDocs
        ('<a href="a.html#gruesse-fuer-lehrer">a</a>', "gruesse-fuer-lehrer"),
        ("[a](#grüße)", ""),
    ],
)
def test_a_heading_that_is_linked_keeps_its_anchor(fair, link, anchor):
    out = fair("a.md", f"{link}\n\n{OLD} ##\n\n## Grüße\n").out
    written = f'<a id="{anchor}"></a>' if anchor else ""
    assert out == f"{link}\n\n{NEW}{written} ##\n\n## Grüße\n"
    assert fair("a.md", out, "--style", "colon").out.count("<a id") == bool(anchor)


def test_headings_of_one_name_are_told_apart(fair):
    link = "[a](#grüße-für-lehrer-1)"
    out = fair("a.md", f"{link}\n\n{OLD}\n{OLD}").out
    assert out == f'{link}\n\n{NEW}\n{NEW}<a id="grüße-für-lehrer-1"></a>'


def test_a_heading_that_a_wiki_link_names_stays(fair):
    text = f"[[a#Grüße für Lehrer|hier]]\n\n{OLD}"
    done = fair("a.md", text)
    assert done.out == text
    assert "markup in the way" in done.err


def test_the_link_may_be_in_the_run_or_in_the_project(ggs, file, tmp_path, spacy_model):
    expected, link = f'{NEW}<a id="grue-fur-lehrer"></a>', "[a](a.md#grue-fur-lehrer)"
    with zipfile.ZipFile(tmp_path / "in.zip", "w") as archive:
        archive.writestr("a.md", OLD)
        archive.writestr("z.md", link)
    ggs(*INCLUSIVE, tmp_path / "in.zip", "--output-dir", tmp_path / "out")
    assert (tmp_path / "out" / "a.md").read_text() == expected
    page = file("site/docs/more/a.md", OLD)
    file("site/README.md", link)
    assert ggs(*INCLUSIVE, page).out == NEW
    file("site/mkdocs.yml", "")
    assert ggs(*INCLUSIVE, page).out == expected
