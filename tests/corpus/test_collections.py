"""The corpora that German linguists have, in the layouts in which they are handed out."""

import io
import tarfile

import pytest

LEIPZIG = '1\tDie  Lehrer planen.\n2\t"Das reicht nicht", sagen die Mieter.\n'
LEIPZIG_TEXT = 'Die Lehrer planen.\n"Das reicht nicht", sagen die Mieter.\n'
LEIPZIG_TABLES = {
    "words.txt": "101\tDie\t1\n",
    "sources.txt": "1\thttps://example.org/a\t2020-01-02\n",
    "inv_so.txt": "1\t1\n",
    "co_n.txt": "101\t102\t1\t3.10\n",
    "meta.txt": "1\tbuild date\t2021-01-01\n",
    "import.sql": "CREATE TABLE sentences (s_id int, sentence text);\n",
}
WIKI = """<doc id="11" url="https://example.org/wiki?curid=11" title="Imker">
Imker

Ein Imker hält Bienen & erntet Honig.

</doc>
<doc id="12" revid="7" url="https://example.org/wiki?curid=12" title="Deich">
Deich

&lt;templatestyles src="a.css" /&gt;Sie pflegen den &lt;a href="Damm"&gt;Deich&lt;/a&gt;.__NOTOC__
</doc>
"""
WIKI_TEXT = "Imker\nEin Imker hält Bienen & erntet Honig.\nDeich\nSie pflegen den Deich.\n"
SENTENCE = "<p>\n<s>\nDer\tART\tdie\nLehrer\tNN\tLehrer\nkommt\tVVFIN\tkommen\n.\t$.\t.\n</s>\n</p>\n"
VRT = f'<text id="a" year="1900">\n{SENTENCE}</text>\n'
SPEECH = """<rede id="ID1"><p klasse="redner"><redner id="1"><name><vorname>Erika</vorname></name></redner>
Erika Muster (ABC):</p><p klasse="J_1">Die Landwirte
  warten.</p><kommentar>(Beifall)</kommentar><name>Präsidentin Beispiel:</name>
<p klasse="O">Das CO<sub>2</sub> auch.</p></rede>"""
SPEECH_TEXT = "Die Landwirte warten.\nDas CO2 auch.\n"


def sitting(speeches, annex=""):
    return (
        '<?xml version="1.0"?>\n<!DOCTYPE dbtplenarprotokoll SYSTEM "dbtplenarprotokoll.dtd">\n'
        '<dbtplenarprotokoll sitzung-datum="03.04.2023"><vorspann><p>Inhalt</p></vorspann>'
        f"<sitzungsverlauf>{speeches}</sitzungsverlauf><anlagen>{annex}</anlagen></dbtplenarprotokoll>"
    )


def i5(*dated):
    texts = (
        f"<idsText><idsHeader><textSigle>BSP/A.1</textSigle><sourceDesc><pubDate type='year'>{year}</pubDate>"
        f"<pubDate type='month'>05</pubDate></sourceDesc></idsHeader><text><body><p>{text}</p></body></text>"
        "</idsText>"
        for year, text in dated
    )
    return (
        '<!DOCTYPE idsCorpus PUBLIC "-//IDS//DTD IDS-I5 1.0//EN" "i5.dtd"><idsCorpus><idsHeader><sourceDesc>'
        f"<pubDate>1950</pubDate></sourceDesc></idsHeader><idsDoc>{''.join(texts)}</idsDoc></idsCorpus>"
    )


def years(ggs, path):
    return {row["year"] for row in ggs("mentions", "--judge", "rules", path).rows}


def test_a_leipzig_archive_gives_its_sentences_and_counts_the_rest(ggs):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, content in (LEIPZIG_TABLES | {"sentences.txt": LEIPZIG}).items():
            info = tarfile.TarInfo(f"deu_news_2020_10K/deu_news_2020_10K-{name}")
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content.encode()))
    result = ggs("read", "--from-year", 2020, "--to-year", 2020, input=packed.getvalue())
    assert result.out == LEIPZIG_TEXT
    assert "skipped 5 files" in result.err
    assert "1 hidden or accompanying file" in result.err


def test_numbered_lines_under_another_name_are_kept_with_a_warning(ggs):
    result = ggs("read", input=LEIPZIG * 5)
    assert result.out == LEIPZIG * 5
    assert "--format leipzig" in result.err
    assert ggs("read", "--format", "leipzig", input=LEIPZIG).out == LEIPZIG_TEXT


# A name, the content, and its text.
SAMPLES = {
    "leipzig": ("deu_news_2020_10K-sentences.txt", LEIPZIG, LEIPZIG_TEXT),
    "wikiextractor": ("wiki_00", WIKI, WIKI_TEXT),
    "vrt": ("corpus", VRT, "Der Lehrer kommt.\n"),
    "i5": ("a.i5.xml", i5((2010, "<s>Sie&nbsp;warten.</s><s>Er grüßt.</s>")), "Sie warten. Er grüßt.\n"),
    "bundestag": ("20001.xml", sitting(SPEECH), SPEECH_TEXT),
}


@pytest.mark.parametrize(("name", "content", "text"), SAMPLES.values(), ids=SAMPLES)
@pytest.mark.parametrize(
    ("line_end", "codec"),
    [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16"), ("\r\n", "cp1252"), ("\r", "utf-8")],
)
def test_a_corpus_is_read_as_its_text_however_it_was_saved(ggs, file, name, content, text, line_end, codec):
    assert ggs("read", file(name, content.replace("\n", line_end).encode(codec))).out == text


LONG = {
    "leipzig": lambda: LEIPZIG * 10_000 + "kaputt\n",
    "wikiextractor": lambda: WIKI.partition("</doc>")[0] + "Ein Imker hält Bienen.\n" * 30_000,
    "vrt": lambda: "<text>\n" + "Donaudampfschifffahrtsgesellschaft\tNN\n\n" * 20_000,
    "i5": lambda: i5((2010, "<l>Die Pendler warten auf den Zug.</l>" * 20_000))[:-60],
    "bundestag": lambda: sitting("<p>Die Landwirte warten auf eine Antwort.</p>" * 20_000)[:-70],
}


@pytest.mark.parametrize("form", LONG)
def test_text_comes_out_before_the_end_is_read_and_a_bad_end_is_reported(ggs, form):
    result = ggs("read", "--format", form, input=LONG[form](), code=1)
    assert len(result.out) > 100_000
    assert "standard input, line " in result.err


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (SENTENCE, "Der Lehrer kommt.\n"),
        ("<s>\nJa\n,\ngut\n</s>\n<s>\n„\nNein\n“\n!\n</s>\n", "Ja, gut\n„Nein“!\n"),
        ("<doc>\n<s>\nE\tX\n<g/>\n-Mail\tNN\n&amp;\tKON\n&lt;\t$(\n</s>\n</doc>\n", "E-Mail & <\n"),
        (
            '<?xml version="1.0"?>\n<text>\n<ne type="x">\nKarl\tNE\n</ne>\nlacht\tV\n</text>\n',
            "Karl lacht\n",
        ),
        (
            "<!-- #vrt positional-attributes: pos word -->\n<text>\nNE\tKarl\nV\tlacht\n</text>\n",
            "Karl lacht\n",
        ),
        ("<s>\n1\tKarl\tNE\n2\tlacht\tV\n</s>\n", "Karl lacht\n"),
        ("<s>\n1\tCARD\n2\tCARD\ndrei\tCARD\n</s>\n", "1 2 drei\n"),
        ("<text><s>\nJa\tX\n</s><s>\nNein\tX\n</s> </text>\n", "Ja\nNein\n"),
        ('<text title="5" > 3">\n<a\tX\t<unknown>\nb\tX\tb\n</text>\n', "<a b\n"),
        ("<corpus>\n<rede>\nKarl\tNE\nlacht\tV\n</rede>\n</corpus>\n", "Karl lacht\n"),
        ('<s>\nim\tX\n<timex date="2050">\nMai\tNN\n</timex>\nschon\tX\n</s>\n', "im Mai schon\n"),
        (
            "<!-- #vrt positional-attributes: pos word -->\n<s>\nNE\tKarl\n</s>\n"
            "<!-- #vrt positional-attributes: word pos -->\n<s>\nEva\tNE\n</s>\n",
            "Karl\nEva\n",
        ),
    ],
)
def test_vertical_text_becomes_sentences(ggs, content, text):
    assert ggs("read", input=content).out == text


@pytest.mark.parametrize("tag", ['year="1900"', "date='1900-05-01'", 'id="2001" datefrom="19000501"'])
def test_each_vertical_text_has_its_own_year(ggs, tag):
    content = (
        f'<text {tag}>\nalt\tADJ\n</text>\n<text>\nohne\tX\n</text>\n<text year="2001">\nneu\tADJ\n</text>\n'
    )
    result = ggs("read", "--to-year", 1900, input=content)
    assert result.out == "alt\n"
    assert "1 undated document" in result.err


@pytest.mark.parametrize("tags", ['<text title="a date=1800" year="1900">', "<text>\n<text_year 1900>"])
def test_only_a_date_dates_a_vertical_text(ggs, tags):
    content = f"{tags}\nalt\tADJ\n</text>\n"
    assert ggs("read", "--from-year", 1900, "--to-year", 1900, input=content).out == "alt\n"


def test_further_columns_of_leipzig_sentences_are_no_text(ggs):
    content = "1\tEs regnet.\thttps://example.org\n"
    assert "line 1: expected a number" in ggs("read", "--format", "leipzig", input=content, code=1).err


def test_an_article_is_no_markdown(ggs):
    line = "1. FC Köln, 2**3 und x**2\n"
    assert ggs("read", input=f'<doc id="1" url="" title="A">\n{line}</doc>\n').out == line


def test_an_article_is_read_without_references_and_marks_of_other_extractors(ggs):
    lines = "Section::::Leben.\nBULLET::::- Er imkert.&lt;ref&gt;S. 3&lt;/ref&gt; Gern."
    content = f'<doc id="1" title="Imker" dbindex="0">\n{lines}\n</doc>\n'
    assert ggs("read", input=content).out == "Leben.\nEr imkert. Gern.\n"


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("<w>Ja</w><c>,</c><w>gut</w><c> </c><w>so</w>\n<c>.</c>", "Ja, gut so."),
        ("<c>D</c>er Lehrer", "Der Lehrer"),
        ("<w>um</w><num>3</num><w>Uhr</w>", "um 3 Uhr"),
        ("<w>E</w>-<w>Mail</w>s", "E-Mails"),
        ("<tok>Karl</tok><tok>lacht</tok>", "Karl lacht"),
        ("<seg>Eins.</seg><seg>Zwei.</seg>", "Eins. Zwei."),
        ("Wir<stage>(Beifall)</stage>warten.", "Wir (Beifall) warten."),
    ],
)
def test_no_tag_glues_two_words_of_tei(ggs, body, text):
    assert ggs("read", input=f"<TEI><text><body><p>{body}</p></body></text></TEI>").out == text + "\n"


def test_conllu_sentences_without_a_blank_line_between_them_are_all_read(ggs):
    lines = ["1-2\tIm", "1\tIn", "2\tdem", "3\tHaus", "1\tJa", "# text = Nein.", "1\tx", "# text =", "1\tGut"]
    content = "".join(line + "\t_" * (0 if "#" in line else 8) + "\n" for line in lines)
    assert ggs("read", input=content).out == "Im Haus\nJa\nNein.\nGut\n"


def test_each_text_of_dereko_has_its_own_year(ggs):
    result = ggs(
        "read", "--from-year", 1900, "--to-year", 2000, input=i5((1995, "a"), ("", "b"), (2010, "c"))
    )
    assert result.out == "a\n"
    assert "1 undated document" in result.err


def test_a_sitting_gives_what_was_said_or_handed_in_with_its_year(ggs, file, spacy_model):
    path = file("a.xml", sitting(SPEECH, '<p>Entschuldigt</p><rede><p klasse="J">Zu Protokoll.</p></rede>'))
    result = ggs("read", path)
    assert result.out == f"{SPEECH_TEXT}Zu Protokoll.\n"
    assert "3 paragraphs with a speaker's name" in result.err
    assert years(ggs, path) == {"2023"}


def test_an_older_sitting_gives_its_printed_pages(ggs):
    content = (
        "<DOKUMENT><WAHLPERIODE>1</WAHLPERIODE><NR>01/1</NR><DATUM>07.09.1949</DATUM><TITEL>Protokoll</TITEL>"
        "<TEXT>Die Land-\nwirte warten.</TEXT></DOKUMENT>"
    )
    assert ggs("read", "--modernize", "--to-year", 1949, input=content).out == "Die Landwirte warten.\n"


def test_germaparl_is_dated_by_the_sitting_and_not_by_the_download(ggs, file, spacy_model):
    content = (
        '<TEI><teiHeader><fileDesc><publicationStmt><date when="">2003-05-14</date></publicationStmt>'
        "<sourceDesc><filetype>pdf</filetype><date>2016-02-01</date></sourceDesc></fileDesc></teiHeader>"
        "<text><body><sp><p>Die Rentner warten.</p></sp></body></text></TEI>"
    )
    assert years(ggs, file("a.xml", content)) == {"2003"}
