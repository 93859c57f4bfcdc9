"""TEI, TCF, CoNLL-U and HTML, and selecting documents by year."""

import pytest


def tei(body, source="", prolog=""):
    return (
        f'{prolog}<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><title>Kopf</title>'
        f'<publicationStmt><date when="2021"/></publicationStmt><sourceDesc>{source}</sourceDesc></fileDesc>'
        f"</teiHeader><text><front><p>Titelblatt</p></front><body>{body}</body><back><p>Index</p></back></text>"
        "</TEI>"
    )


PAGE_TURN = (
    '<p>Der Leh-<lb/>\n<fw type="catch">rer</fw><lb/>\n<pb n="2"/>\n<fw>Kopf</fw><lb/>\nrer<lb/>kam.</p>'
)


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (
            "<div><head>Eins</head><p>Zwei\n   drei</p><lg><l>Vier</l><l>Fünf</l></lg></div>",
            "Eins\nZwei drei\nVier\nFünf",
        ),
        ("<p><hi>D</hi>er <hi>Arzt</hi> und der Leh<pb/>rer</p>", "Der Arzt und der Lehrer"),
        ("<p>Der <choice>\n<sic>Artz</sic>\n<corr>Arzt</corr></choice>.</p>", "Der Arzt."),
        ("<p><choice><abbr>Dr.</abbr><expan>Doktor</expan></choice> <abbr>med.</abbr></p>", "Doktor med."),
        ("<p><choice><reg>sein</reg><orig>seyn</orig></choice> <orig>bey</orig></p>", "sein bey"),
        ('<p>Der<note place="foot">Siehe oben.</note> Arzt</p><p>Ende</p>', "Der Arzt\nSiehe oben.\nEnde"),
        ('<p>Der <note type="editorial">sic</note><del>alte</del> Arzt</p>', "Der Arzt"),
        ('<p>Leh-\n<lb break="no"/>\nrer</p>', "Lehrer"),
        ("<table><row><cell>a</cell><cell>b</cell></row></table>", "a b"),
        ("<p><w>Der</w><w>Arzt</w><pc>.</pc></p>", "Der Arzt."),
        (
            '<p><s><w>Der</w><name><w>Karl</w></name><w join="right">lacht</w><pc>.</pc></s>'
            "<s><w>Lehrer</w><app><rdg><w>warten</w></rdg></app></s></p>",
            "Der Karl lacht. Lehrer warten",
        ),
        (
            "<p><s>\n<w>»</w>\n<w>Gott</w><hi><w>bewahre</w></hi>\n<w>!</w><w>«</w></s><pb/><s><w>Wenn</w></s></p>",
            "»Gott bewahre!« Wenn",
        ),
        ("<p><s>Ja.</s><s>Nein.</s></p>", "Ja. Nein."),
        ("<address><addrLine>Berlin</addrLine><addrLine>Mitte</addrLine></address>", "Berlin\nMitte"),
        (
            "<p><label>Erstens</label>kam<bibl>Goethe</bibl><bibl>Faust</bibl>.</p>",
            "Erstens kam Goethe Faust.",
        ),
        ("<p>(<persName><forename>I.</forename><surname>Kant</surname>s</persName>)</p>", "(I. Kants)"),
        (PAGE_TURN, "Der Leh- rer kam."),
    ],
)
def test_tei_gives_the_running_text_of_the_body(ggs, body, text):
    assert ggs("read", input=tei(body)).out == text + "\n"


def test_modernize_joins_words_across_a_page_of_tei_but_no_verses(ggs):
    body = PAGE_TURN + "<l>Ein-<lb/>und aus,</l><l>und ſo <pb/> fort</l>"
    assert ggs("read", "--modernize", input=tei(body)).out == "Der Lehrer kam.\nEin- und aus,\nund so fort\n"


def test_tei_is_rewritten_as_read_gives_it(edit, file):
    assert edit(file("a.xml", tei("<p>Der <hi>Arzt</hi></p>")), {"Arzt": "Arztx"})[0] == b"Der Arztx\n"


def test_letters_may_be_entities(ggs):
    prolog = '<?xml version="1.0"?><!-- c --><!DOCTYPE TEI SYSTEM "tei.dtd" [<!ENTITY sz "&#223;">]>'
    assert ggs("read", input=tei("<p>Gr&uuml;&sz;e</p>", prolog=prolog)).out == "Grüße\n"


@pytest.mark.parametrize("declaration", ['<!ENTITY x SYSTEM "{}">', '<!ENTITY % x SYSTEM "{}"> %x;'])
def test_xml_never_loads_an_external_entity(ggs, file, declaration):
    prolog = f"<!DOCTYPE TEI [{declaration.format(file('other.txt', 'fremd').as_uri())}]>"
    result = ggs("read", input=tei("<p>&x;</p>", prolog=prolog), code=1)
    assert 'the entity "x" is external' in result.err
    assert result.out == ""


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (tei("<p>Text</p>")[:-20], "may be cut off"),
        (tei("<p>a</p>\n<p>b</q>"), "line 2: broken XML (mismatched tag)"),
        (tei("<p>&b;</p>", prolog='<!DOCTYPE TEI [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>'), "other entities"),
        ('<?xml version="1.0"?><jobs><job>Arzt</job></jobs>', "neither TEI nor TCF"),
    ],
)
def test_bad_xml_gets_one_message_and_no_output(ggs, content, message):
    result = ggs("read", input=content, code=1)
    assert message in result.err
    assert result.out == ""


def tcf(layers, year=1806):
    return (
        f'<D-Spin><tc:TextCorpus xmlns:tc="x">{layers}</tc:TextCorpus><MetaData><date>2017-09-01</date>'
        f"<sourceDesc><date>{year}</date></sourceDesc></MetaData></D-Spin>"
    )


def test_tcf_gives_its_normalised_layer_where_it_has_one(ggs):
    words = ["Er", "iſt", "zu", "gleich", "da", ".", "Haſtu", "es", "?"]
    text = "<tc:text>Er iſt zu gleich da.\nHaſtu es?</tc:text>"
    tokens = "".join(f'<tc:token ID="w{n}">{word}</tc:token>' for n, word in enumerate(words))
    tokens += '<tc:sentence tokenIDs="w0 w1 w2 w3 w4 w5"/><tc:sentence tokenIDs="w6 w7 w8"/>'
    normal = {"w1": "ist", "w2 w3": "zugleich", "w6": "Hast_du"}
    layer = "".join(f'<tc:correction tokenIDs="{ids}">{new}</tc:correction>' for ids, new in normal.items())
    assert ggs("read", input=tcf(text + tokens + layer)).out == "Er ist zugleich da.\nHast du es?\n"
    assert ggs("read", input=tcf(text)).out == "Er iſt zu gleich da.\nHaſtu es?\n"
    assert ggs("read", input=tcf(tokens)).out == "Er iſt zu gleich da.\nHaſtu es?\n"


def conllu(*tokens):
    return "".join(f"{id_}\t{form}" + "\t_" * 7 + f"\t{misc}\n" for id_, form, misc in tokens)


def test_conllu_gives_sentences_as_they_were_written(ggs):
    first = "# sent_id = 1\n# text = Ja!\n" + conllu((1, "Ja", "_"), (2, "!", "_"))
    second = conllu(
        ("1-2", "Zum", "CorrectSpaceAfter=No"),
        (1, "Zu", "_"),
        (2, "dem", "_"),
        (3, "Arzt", "A=b|SpaceAfter=No"),
    )
    second += conllu(("3.1", "geht", "_"), (4, ".", "_"))
    assert ggs("read", input=f"{first}\n{second}").out == "Ja!\nZum Arzt.\n"
    assert "line 5" in ggs("read", input=f"{first}3\tkurz\n", code=1).err


PAGE = """<h1>Wir &amp; Sie</h1><!-- <p>alt</p> --><script>if (a<b) x = "<p>";</script>
<p title="a > b">Der <b>Leh</b>rer
f&uuml;r 3 < 4<br>Zeile</p><ul><li>eins<li>zwei</ul>"""
PAGE_TEXT = "Wir & Sie\nDer Lehrer für 3 < 4\nZeile\neins\nzwei\n"


@pytest.mark.parametrize("copies", [1, 5000])
def test_html_gives_what_a_browser_shows(ggs, copies):
    page = f"<!DOCTYPE html><html><head><title>T</title><style>p {{}}</style></head><body>{PAGE * copies}"
    assert ggs("read", input=page).out == PAGE_TEXT * copies


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<a title=geht's>Der Lehrer</a> und der <a title=gibt's>Arzt</a>", "Der Lehrer und der Arzt"),
        ("<script>x</script foo><!--><p>Der B&aumlcker<!-- a --!> &notiert</>.", "Der Bäcker ¬iert."),
        ("<script><!-- <script></script> a --></script>b", "b"),
        ("<title/><script src='a'/>a<noscript><img src='b'></noscript>", "a"),
        ("a<svg><title>b</title><svg></svg>c</svg><template><p>d</template>e", "ae"),
        ("a<svg><path><p>b", "a\nb"),
        ("a<svg></code>b<![CDATA[x]]>c<math><![CDATA[y]]><![CDATA[]]></math>d", "abcd"),
        ("a<svg><textarea>b</textarea><span>c", "ac"),
        ("<textarea><b>&lt;</b></textarea>", "<b><</b>"),
        ("😀\r\n<b\r\n>a&#10;b</b>", "😀 a b"),
    ],
)
def test_loose_html_is_cut_into_tags_and_text_as_in_a_browser(ggs, page, text):
    result = ggs("read", input=f"<!doctype html>{page}")
    assert result.out == f"{text}\n"
    assert "cut off" not in result.err


@pytest.mark.parametrize("end", ['<a href="x>b</a>', "<!-- b", "<script>b", "<p"])
def test_a_page_that_ends_inside_a_tag_gets_a_warning(ggs, end):
    result = ggs("read", input=f"<!doctype html><p>a</p>{end}")
    assert result.out == "a\n"
    assert "cut off" in result.err


def test_a_page_is_read_in_the_charset_that_it_declares(ggs):
    page = '<!doctype html><meta charset="iso-8859-15"><p>für 5 €'
    assert ggs("read", input=page.encode("iso-8859-15")).out == "für 5 €\n"


def test_a_fragment_is_html_unless_it_is_named_as_text(ggs, file):
    assert ggs("read", input=PAGE).out == PAGE_TEXT
    assert ggs("read", file("a.txt", PAGE)).out == PAGE + "\n"


def test_years_come_from_metadata_and_else_from_the_name(ggs, file):
    reprint = '<bibl type="printSource"><date>1964</date></bibl>'
    file("c/a_1700.xml", tei("<p>a</p>", f'{reprint}<bibl type="firstEdition"><date>Mai 1867</date></bibl>'))
    file("c/b.xml", tei("<p>b</p>", f'{reprint}<bibl type="firstEdition">Berlin 1870</bibl>'))
    file("c/c_1800.xml", tcf("<tc:text>c</tc:text>", 1749))
    file("c/d_1750.TEI-P5.xml", tei("<p>d</p>"))
    file("c/e_1901.txt", "e")
    folder = file("c/f_11800.txt", "f").parent
    result = ggs("read", "--from-year", 1750, "--to-year", 1900, folder)
    assert result.out == "a\nb\nd\n"
    assert "1 undated document" in result.err
    assert "2 documents from other years" in result.err
    assert "no document is from the years" in ggs("read", "--from-year", 2000, folder, code=1).err
    ggs("read", "--from-year", 1900, "--to-year", 1800, folder, code=2)


def test_each_text_of_a_tei_corpus_has_its_own_year(ggs):
    texts = [tei(f"<p>{year}</p>", f'<date when="{year}-05-01"/>') for year in (1700, 1800, 1710)]
    assert (
        ggs("read", "--to-year", 1750, input=f"<teiCorpus>{''.join(texts)}</teiCorpus>").out == "1700\n1710\n"
    )


@pytest.mark.parametrize(
    ("name", "present", "absent"),
    [
        ("dta-tei", "Gespenst", "ſ"),
        ("dta-tcf", "Lieder", "beÿ"),
        ("dta-gebrauchsliteratur.zip", "revolutioniert", "Creative Commons"),
        ("de_gsd-ud-dev.conllu", "Manasse", "sent_id"),
    ],
)
def test_real_corpora_are_read(ggs, data, name, present, absent):
    text = ggs("read", "--modernize", data / "corpora" / name).out
    assert present in text
    assert absent not in text
