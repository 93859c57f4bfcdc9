"""HTML and TEI come back with only the words changed."""

import json
import re

import pytest

from tests.documents.conftest import INCLUSIVE

TEI = "<TEI><teiHeader>Für Lehrer</teiHeader><text><body>{}</body></text></TEI>"


def both(case):
    """`{old>new}` marks what changes."""
    return (re.sub(r"\{([^{}>]*)>([^{}]*)\}", side, case) for side in (r"\1", r"\2"))


@pytest.mark.parametrize(
    "case",
    [
        "<p>Wir suchen {einen>eine*n}\r\n  <b> {guten>gute*n}</b> <a href=Lehrer>Leh</a>rer{>*in}.",
        "<title>Für {Kunden>Kund*innen}</title><img id='Für Kunden'><!-- Kunden --><script>Kunden</script>",
        "<p>Für <code>Kunden</code></p><pre>Für Kunden\n</pre><textarea>Für Kunden</textarea>",
        "<p>Ein{>*e} B&auml;cker{>*in} und {ein Arzt>ein*e &#196;rzt*in} kommen.</p>",
        "<p>Wir suchen <a href=w>Lehrerinnen</a> und <a href=m>Lehrer</a>.",
        "<p>Wir suchen <a href=w>{Lehrerinnen und Lehrer>Lehrer*innen}</a>.",
        "<h1>Jobs</h1><p>We are looking for you, and this is what you do.<li>Partner",
    ],
)
def test_a_page_keeps_its_markup(fair, case):
    before, after = both(f"<!doctype html>{case}")
    assert fair("a.html", before).out == after


@pytest.mark.parametrize(
    "case",
    [
        '<p n="Lehrer">Wir suchen {einen>eine*n}\r\n\t<hi>{guten>gute*n}</hi> '
        'Leh-\n<lb break="no"/>rer{>*in}.</p>',
        "<p>Wir suchen {einen>eine*n}<note>Für {Kunden>Kund*innen}.</note> Lehrer{>*in}.</p>",
        "<p><note>Für {Kunden>Kund*innen}.</note>Für {Kunden>Kund*innen}.</p>" * 3,
        "<p>Für <choice><sic>Kunden</sic><corr>{Kunden>Kund*innen}</corr></choice><fw>Für Kunden</fw>.</p>",
        "<p><s><w>Der{>*die}</w>\n<w lemma='Lehrer'>Lehrer{>*in}</w><w>lacht</w><pc>.</pc></s></p>",
        "<p>😀 &amp; <!-- Für Kunden -->"
        "<![CDATA[a < b, für {Kunden>Kund*innen}]]>, für B&#228;cker{>*innen}.</p>",
    ],
)
def test_tei_keeps_its_markup_and_a_review_gives_the_same(ggs, fair, tmp_path, case):
    before, after = (f"\n{TEI.format(one)}\n" for one in both(case))
    assert fair("a.xml", before, "--changes", tmp_path / "c.tsv").out == after
    assert ggs("apply", tmp_path / "c.tsv", tmp_path / "a.xml", "--keep-format").out == after


def test_entities_of_a_doctype_stay(fair):
    doctype = '<!DOCTYPE TEI SYSTEM "tei.dtd" [<!ENTITY ae "&#228;"><!ENTITY wir "Wir &amp; ihr">]>'
    before, after = both("<p>&wir; suchen B&ae;cker{>*innen} und F&ouml;rster{>*innen}.</p>")
    assert fair("a.xml", doctype + TEI.format(before)).out == doctype + TEI.format(after)


@pytest.mark.parametrize("codec", ["iso-8859-15", "utf-16", "utf-8-sig"])
def test_a_page_keeps_its_encoding(fair, codec):
    before, after = both(f"<html><meta charset={codec}><p>Für 5 € kommt {{ein Arzt>ein*e Ärzt*in}}.")
    assert fair("a.html", before.encode(codec)).bytes == after.encode(codec)


def test_a_page_comes_out_as_text_unless_its_form_is_asked_for(ggs, file, tmp_path):
    page = file("a.html", "<html><p>Der Lehrer lacht.")
    assert ggs("rewrite", page).out == "[ART] Lehrer*in lacht.\n"
    for name in "b.txt", "b.htm", "a.html":
        ggs("rewrite", "--mode", "affix", page, "-o", tmp_path / name)
    assert (tmp_path / "b.txt").read_text() == "[ART] Lehrer*in lacht.\n"
    assert (tmp_path / "b.htm").read_text() == page.read_text() == "<html><p>[ART] Lehrer*in lacht."


def test_a_long_corpus_is_changed_only_in_the_years_asked_for(ggs, file):
    def corpus(*words):
        header = "<teiHeader><sourceDesc><date>{}</date></sourceDesc></teiHeader>"
        texts = (f"<text><body>{f'<p>Für {word}<note>ä</note>.</p>' * 9000}</body></text>" for word in words)
        every = (f"<TEI>{header.format(year)}\r\n{text}</TEI>" for year, text in enumerate(texts, 1900))
        return f"<teiCorpus>{''.join(every)}</teiCorpus>"

    path = file("a.xml", corpus("Lehrer", "Kunden", "Lehrer"))
    done = ggs("rewrite", "--keep-format", "--from-year", 1901, "--to-year", 1901, path)
    assert done.out == corpus("Lehrer", "Kund*innen", "Lehrer")


POSTING = {
    "@type": "JobPosting",
    "title": "Tischler",
    "description": "<p>Wir suchen einen Tischler für unsere Werkstatt.</p>",
    "hiringOrganization": {"@type": "Organization", "description": "Möbel für Kenner"},
}
GRAPH = {"@graph": [{"@type": "WebSite", "description": "Das Portal für Heimwerker"}, POSTING]}


def page_with(value):
    return f'<html><script type="application/ld+json">\n{json.dumps(value)}</script><div id="app"></div>'


@pytest.mark.parametrize("content", [json.dumps(GRAPH), page_with(POSTING), page_with(GRAPH)])
def test_a_job_posting_is_one_posting(ggs, spacy_model, content):
    (row,) = ggs("audit", "--judge", "rules", input=content).rows
    assert (row["title"], row["masculine"], row["untagged_title"]) == ("Tischler", "2", "1")


def test_a_job_posting_in_a_page_is_mended(ggs, fair, file):
    out = fair("a.html", page_with(POSTING), "--mend-tags").out
    text = "<p>Wir suchen eine*n Tischler*in für unsere Werkstatt.</p>"
    assert out == page_with(POSTING | {"title": "Tischler*in (m/w/d)", "description": text})
    ggs("check", "--judge", "rules", file("b.html", out))


def test_a_broken_job_posting_is_named(ggs, spacy_model):
    done = ggs(*INCLUSIVE, "--keep-format", "--skip-bad", input=page_with(POSTING).replace("}}", "}"))
    assert "1 JobPosting whose JSON is broken" in done.err
