"""`ggs mentions`: places, years, grammar and styles. The expected rows are worked out by hand."""

import json

import pytest

import ggs as library

pytestmark = pytest.mark.usefixtures("encoder")
BY_RULES = "--judge", "rules"
NO_MODEL = {"GGS_SPACY_MODEL": "none"}
HEADER = "file record field year line column text lemma gender form style number case verdict rule confidence"
TEI = "<TEI><teiHeader><sourceDesc><date>{}</date></sourceDesc></teiHeader><text><body>{}</body></text></TEI>"


def cells(done, columns):
    return ["|".join(row[column] for column in columns.split()) for row in done.rows]


def test_a_row_has_the_place_the_grammar_and_the_verdict(ggs, spacy_model, file):
    path = file(
        "rede_2021.txt",
        "Wir danken den Ärztinnen und Ärzten.\nDas Auto des Ministers Habeck streift den Drucker.",
    )
    assert [line.replace("\t", "|") for line in ggs("mentions", *BY_RULES, path).out.splitlines()] == [
        HEADER.replace(" ", "|"),
        f"{path}|||2021|1|16|Ärztinnen und Ärzten|Arzt|both|inclusive|pair|pl|dat|generic|marked|1",
        f"{path}|||2021|2|14|Ministers|Minister|male|masculine||sg|gen|particular|before-name|1",
        f"{path}|||2021|2|43|Drucker|Drucker|male|masculine||||other|thing|1",
    ]


def test_the_parse_gives_the_case_also_where_the_verdict_needs_none(ggs):
    text = "Die Lehrerinnen lobt der Hund nie.\n\nDann sieht das Kind die Ärztin.\n\nDann lacht die Ärztin."
    assert cells(ggs("mentions", input=text), "number case")[1:] == ["sg|acc", "sg|nom"]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Lehrer*innen", "Lehrer|inclusive|star|pl"),
        ("ein:e Lehrer:in", "Lehrer|inclusive|colon|sg"),
        ("Lehrer_innen", "Lehrer|inclusive|underscore|pl"),
        ("IT-Berater/-innen", "IT-Berater|inclusive|slash|pl"),
        ("LehrerInnen", "Lehrer|inclusive|binnen-i|pl"),
        ("Lehrer(innen)", "Lehrer|inclusive|brackets|pl"),
        ("Lehrer·innen", "Lehrer|inclusive|dot|pl"),
        ("der/die Angestellte", "Angestellter|inclusive|slash|sg"),
        ("die oder der Vorsitzende", "Vorsitzender|inclusive|pair|sg"),
        ("Lehrerinnen und\nLehrer", "Lehrer|inclusive|pair|pl"),
        ("Lehrerinnen", "Lehrer|feminine||pl"),
        ("Studierende", "Studierender|neutral||pl"),
        ("Pflegefachkräfte", "Pflegefachkraft|neutral||pl"),
    ],
)
def test_each_way_of_writing_has_its_form_and_style(ggs, written, expected):
    done = ggs("mentions", input=f"Das wissen auch {written} nicht.", env=NO_MODEL)
    assert cells(done, "lemma form style number") == [expected]


def test_each_document_of_a_file_has_its_number_and_year(ggs, file):
    documents = TEI.format(1850, "Der Lehrer lacht.") + TEI.format(1900, "Die Ärzte &lt;b&gt; lachen.")
    path = file("c.xml", f'<teiCorpus xmlns="http://www.tei-c.org/ns/1.0">{documents}</teiCorpus>')
    assert cells(ggs("mentions", path, env=NO_MODEL), "record year text") == ["1|1850|Lehrer", "2|1900|Ärzte"]
    assert cells(ggs("mentions", path, "--from-year", 1880, env=NO_MODEL), "year") == ["1900"]


def test_kept_fields_say_who_spoke_and_are_not_searched(ggs, file):
    speeches = [
        {"speaker": "Der Präsident", "year": 1999, "text": "<p>Die <b>Lehrer</b> streiken.</p>"},
        {"speaker": "=Roth", "year": 2001, "text": "Es regnet.\nLiebe Kolleginnen und Kollegen!"},
    ]
    path = file("s.jsonl", "\n".join(map(json.dumps, speeches)))
    done = ggs("mentions", "--keep", "speaker", "--keep", "year", path, env=NO_MODEL)
    assert cells(done, "record field line column speaker kept_year") == [
        "1|text|1|11|Der Präsident|1999",
        "2|text|2|7|'=Roth|2001",
    ]
    assert 'no key "party"' in ggs("mentions", "--keep", "party", path, code=1).err
    assert 'no field "party"' in ggs("mentions", "--keep", "party", input="Der Lehrer lacht.", code=1).err


def test_without_a_model_it_says_so_but_a_named_one_must_be_there(ggs):
    done = ggs("mentions", *BY_RULES, input="Mein Bruder ist Lehrer.", env=NO_MODEL)
    assert cells(done, "verdict") == ["generic"]
    assert "without a parse" in done.err
    assert "no spaCy model" in ggs("mentions", *BY_RULES, "--spacy-model", "absent", code=1).err


def test_text_without_role_nouns_gives_the_header(ggs):
    assert ggs("mentions", input="Es regnet.").out.split() == HEADER.split()


def test_lines_count_on_across_chunks_and_jobs_change_nothing(ggs_process, file):
    path = file("long.txt", "Es regnet seit Tagen, und der Lehrer lacht.\n" * 4000)
    one, two = (ggs_process("mentions", path, "--jobs", jobs, env=NO_MODEL) for jobs in (1, 2))
    assert cells(one, "line column") == [f"{line}|31" for line in range(1, 4001)]
    assert one.out == two.out


def test_the_library_gives_the_same_rows(spacy_model):
    [row] = library.find_mentions("Es regnet.\nMein Bruder ist Lehrer.", judge="rules")
    assert list(row) == HEADER.split()
    assert list(row.values())[3:] == [
        *(None, 2, 17, "Lehrer", "Lehrer", "male", "masculine", None),
        *("sg", "nom", "particular", "kin", 1),
    ]
