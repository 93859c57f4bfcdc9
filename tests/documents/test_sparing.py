"""A passage between `ggs: off` and `ggs: on` is neither changed nor reported."""

import pytest

from tests.documents.conftest import INCLUSIVE

PASSAGES = [
    ("a.md", "Für {}.\n\n<!-- ggs: off -->\n\nFür Lehrer.\n\n# Für Lehrer\n\n<!-- ggs: on -->\n\nFür {}.\n"),
    ("a.md", "Für {} <!--ggs:off, ein Zitat-->und für Lehrer<!-- GGS: on --> und für {}.\n"),
    (
        "a.md",
        "Für {}, `<!-- ggs: off -->` <!-- not ggs: off --> und für {}.\n\n<!-- ggs: off -->\nFür Lehrer",
    ),
    ("a.md", "---\ntitle: Für {}\n# ggs: off\n---\nFür Lehrer.\n\n{# ggs: on #}"),
    ("a.html", "<html><p>Für {}.<!-- ggs: off --><p>Für Lehrer.<p>Für Lehrer.<!-- ggs: on --><p>Für {}."),
    (
        "a.xml",
        "<TEI><text><body><p>Für {}.<!-- ggs: off --> Für Lehrer.</p>"
        "<!-- ggs: on --><p>Für {}.</p></body></text></TEI>",
    ),
]


@pytest.mark.parametrize(("name", "text"), PASSAGES)
def test_the_passage_stays_but_is_still_read(ggs, fair, file, name, text):
    before = text.replace("{}", "Kunden")
    assert fair(name, before, "--style", "colon").out == text.replace("{}", "Kund:innen")
    findings = ggs("check", "--judge", "rules", file(name, before), code=3).out
    assert "Kund*innen" in findings
    assert "Lehrer*innen" not in findings
    assert "Lehrer" in ggs("read", file(name, before)).out


def test_a_file_that_is_spared_as_a_whole_passes(ggs, file, spacy_model):
    assert ggs("check", "--judge", "rules", file("a.md", "[//]: # (ggs: off)\n\nFür Lehrer.")).rows == []


def test_the_comments_are_not_lost_on_the_way_to_plain_text(ggs, file, spacy_model):
    assert "--keep-format" in ggs(*INCLUSIVE, file(*PASSAGES[-1]), code=2).err
