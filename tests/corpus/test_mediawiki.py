"""A Wikipedia dump gives the prose of its articles. The pages in wiki/ are made up."""

import bz2
from html import escape
from pathlib import Path

import pytest

WIKI = Path(__file__).with_name("wiki")
START = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="de">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Diskussion</namespace>
      <namespace key="6" case="first-letter">Fichier</namespace>
    </namespaces>
  </siteinfo>
"""
END = "</mediawiki>\n"


def page(title, *texts, head="<ns>0</ns>", year=2024):
    revisions = "".join(
        f"""<revision><id>7</id><timestamp>{year}-05-01T10:00:00Z</timestamp>
        <contributor><username>Autorin</username></contributor><comment>Tippfehler</comment>
        <model>wikitext</model><text xml:space="preserve">{escape(text)}</text><sha1>a</sha1></revision>"""
        for text in texts
    )
    return f"  <page>\n    <title>{escape(title)}</title>{head}<id>1</id>{revisions}\n  </page>\n"


def markup(name):
    return (WIKI / f"{name}.wiki").read_text(encoding="utf-8")


PAGES = [
    page("Hedwig Brandau", "Ein alter Entwurf.", markup("person"), year=2019),
    page("Brandau", "#WEITERLEITUNG [[Hedwig Brandau]]", head='<ns>0</ns><redirect title="H" />'),
    page("H. Brandau", "#redirect [[Hedwig Brandau]]", head=""),
    page("Vorlage:Hinweis", "Dieser Artikel ist zu kurz.", head="<ns>10</ns>"),
    page("Diskussion:Oberau", "Das stimmt nicht.", head=""),
    page("Oberau: Dorf & Bach", markup("town"), head=""),
    page("Liste der Dörfer", "{{Liste}}\n== A ==\n{|\n| Au\n|}"),
    page("TSV Oberau", markup("unclosed")),
]
DUMP = "".join([START, *PAGES, END])
MULTISTREAM = b"".join(bz2.compress(part.encode()) for part in [START, *PAGES, END])
PROSE = (WIKI / "expected.txt").read_text(encoding="utf-8")


def test_a_dump_gives_its_prose_and_counts_the_rest(ggs):
    result = ggs("read", input=MULTISTREAM)
    assert result.out == PROSE
    for count in (
        "2 redirects",
        "2 pages outside",
        "no prose in 1 article",
        "markup in 1 article: TSV Oberau",
    ):
        assert count in result.err


def test_in_a_folder_the_index_beside_it_is_no_text(ggs, file):
    file(
        "dump/dewiki-multistream-index.txt.bz2", bz2.compress(b"645:1:Alan\n645:3:Actinium\n645:5:Ang Lee\n")
    )
    result = ggs("read", file("dump/dewiki-pages-articles-multistream.xml.bz2", MULTISTREAM).parent)
    assert result.out == PROSE
    assert "the index of a Wikipedia dump" in result.err


def test_an_article_has_the_year_of_its_last_revision(ggs):
    before = ggs("read", "--format", "mediawiki", "--to-year", "2020", input=DUMP).out
    assert before == PROSE.partition("Oberau: Dorf")[0]


@pytest.mark.parametrize(
    ("text", "prose"),
    [
        ("[[Fichier:a.jpg|mini|Ein [[Bild]]]]Sie lacht.", "Sie lacht."),
        ("Sie lacht<ref>[[Kern</ref>{{FN|1}}, er weint.", "Sie lacht, er weint."),
        ("Sie lacht.<ref>a</ref><ref name=b/> Er [[w:de:Weinen|weint]].", "Sie lacht. Er weint."),
        ("Die '''''Ärztin''''' heißt „{{lang|fr|Zoé}}“.", "Die Ärztin heißt."),
        ("&#124; ist ein Zeichen wie &lt;ref&gt; und &amp;amp;.", "| ist ein Zeichen wie <ref> und &amp;."),
        ("== Weblinks ==\n* Seite\n== {{Anker|a}} ==\nSie lacht.", "Sie lacht."),
    ],
)
def test_markup_leaves_no_trace(ggs, text, prose):
    assert ggs("read", input=START + page("Titel", text) + END).out == f"Titel\n{prose}\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (MULTISTREAM[:-20], "cut off"),
        (MULTISTREAM.removesuffix(bz2.compress(END.encode())), "cut off"),
        (START + page("Nur Metadaten", "") + END, "Take the dump called pages-articles"),
    ],
    ids=["in a stream", "between streams", "stubs"],
)
def test_a_dump_that_is_not_whole_is_an_error(ggs, content, message):
    assert message in ggs("read", input=content, code=1).err
