"""A user's glossary and house style, and the built-in table of neutral wording."""

import json
import re

import pytest

import ggs as library
from ggs.german.grammar import table
from ggs.german.lexicon import load_lexicon
from ggs.german.unpaired import unlisted_title
from ggs.german.wordings import parse_term
from ggs.io.wordlists import lexicon_rows
from ggs.mentions.syntax.find.unlisted import scan_unlisted
from tests.mentions.test_rules import changes

pytestmark = pytest.mark.usefixtures("spacy_model")
INCLUSIVE = "rewrite", "--mode", "inclusive", "--judge", "rules"
TEXT = "Jeder Sportlehrer hilft den Lehrern, den Ärzten oder allen Mitarbeitern."
WORDED = "Jede Sportlehrperson hilft den Lehrpersonen, den {} oder allen Beschäftigten."


@pytest.mark.parametrize(
    "glossary",
    [
        "Lehrer\tdie Lehrperson\tLehrpersonen\nMitarbeiter\t\tBeschäftigte\n",
        "\ufeffRolle;Singular;Plural\r\nLehrerin;die Lehrperson;die Lehrpersonen\r\n"
        "Mitarbeiter;-;die Beschäftigten\r\n",
        "# ours\nLehrer Lehrperson\nMitarbeiter Beschäftigte\n",
        "Lehrer, die Lehrperson, Lehrpersonen\nMitarbeiter,,Beschäftigte(n),\n".encode("cp1252"),
    ],
    ids=["tabs", "spreadsheet", "spaces", "commas"],
)
def test_a_glossary_is_read_as_people_save_it(ggs, file, glossary):
    done = ggs(*INCLUSIVE, "--glossary", file("g.txt", glossary), input=TEXT)
    assert done.out == WORDED.format("Ärzt*innen")


@pytest.mark.parametrize(("style", "doctors"), [("neutral", "Ärztinnen und Ärzten"), ("colon", "Ärzt:innen")])
@pytest.mark.usefixtures("encoder")
def test_a_glossary_wins_in_every_style_and_in_the_library(ggs, file, style, doctors):
    path = file("g.txt", "Lehrer Lehrperson\nMitarbeiter Beschäftigte\n")
    assert ggs(*INCLUSIVE, "--style", style, "--glossary", path, input=TEXT).out == WORDED.format(doctors)
    assert library.rewrite_text(TEXT, "inclusive", style=style, glossary=path) == WORDED.format(doctors)


@pytest.mark.parametrize(
    ("line", "text", "expected"),
    [
        ("Student\t-", "Die Studenten lachen.", "Die Studentinnen und Studenten lachen."),
        ("Besucher\tder Gast\tGäste", "Wir danken allen Besuchern.", "Wir danken allen Gästen."),
        ("Besucher\tder Mensch", "Sie hilft jedem*r Besucher*in.", "Sie hilft jedem Menschen."),
        ("Zuschauer\t\tdas Publikum", "Wir spielen für die Zuschauer.", "Wir spielen für das Publikum."),
        ("Lagerist\tdie Fachkraft für Lager", "Frag jeden Lageristen.", "Frag jede Fachkraft für Lager."),
        ("Engineer\tdie Fachkraft", "Wir suchen einen Engineer.", "Wir suchen eine Fachkraft."),
    ],
)
def test_a_wording_declines(ggs, file, line, text, expected):
    assert (
        ggs(*INCLUSIVE, "--style", "neutral", "--glossary", file("g.txt", line), input=text).out == expected
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Lehrer", "Write a role, its singular and its plural"),
        ("Lehrer\ta\tb\tc", "Write a role, its singular and its plural"),
        ("Tisch\tdas Möbel", "no known role noun"),
        ("Lehrer\tlehrkraft", "with a capital"),
        ("Lehrer\tLehrer*in", "no gender mark"),
        ("Lehrer\tLehrerin", "names one gender itself"),
        ("Lehrer\tder Lehrende\tLehrende", "shows a gender"),
        ("Lehrer\tLehrkräfte\tLehrkraft", "It is a plural"),
        ("Lehrer\tQuuxor\t-", "Put der, die or das"),
        ("Arzt\tdie Fachkraft", "another wording further up"),
    ],
)
def test_a_wrong_line_is_named(ggs, file, line, cause):
    done = ggs(*INCLUSIVE, "--glossary", file("g.txt", f"Arzt\tdie Fachperson\n{line}\n"), input=TEXT, code=1)
    assert "g.txt, line 2" in done.err
    assert cause in done.err


@pytest.mark.parametrize("line", ["Mitarbeiter Mitarbeitende", "Lehrer Lehrkraft", "Lehrer Lehrerinnen"])
def test_a_word_file_takes_no_wording_for_a_feminine(ggs, file, line):
    done = ggs(*INCLUSIVE, "--words", file("w.txt", line), input=TEXT, code=1)
    assert "w.txt, line 1" in done.err
    assert "--glossary" in done.err


def test_each_built_in_row_is_for_a_role_and_declines_as_a_glossary_would_guess():
    rows, lexicon = lexicon_rows("neutral-wording.tsv"), load_lexicon()
    roles = {row[0].lstrip("-")[0].upper() + row[0].lstrip("-")[1:] for row in rows}
    unlisted = [role for role in sorted(roles) if not (lexicon.lookup(role) or unlisted_title(role))]
    assert [role for role in unlisted if not any(scan_unlisted(f"ein {role}", lexicon))] == []
    assert set(table("titles_of_women")) <= roles
    plurals = [row[2] for row in rows if row[2:3] and row[2] not in ("", "-")]
    assert [
        one for one in plurals if parse_term(one.removesuffix("(n)"), "pl").is_adjectival != ("(n)" in one)
    ] == []


HOUSE = """style = "neutral"
fallback = "colon"
glossary = "ours.tsv"
leave = ["Kunden"]
judge = "rules"
tag = "(w/m/d)"
"""
SENTENCE = "Lehrer, Ärzte und Studenten helfen Stammkunden und Kund*innen."


@pytest.fixture
def house(file):
    file("team/ours.tsv", "Lehrer\tdie Lehrperson\n")
    return file("team/house.toml", "\ufeff" + HOUSE)


def test_a_house_style_serves_every_command(ggs, house):
    expected = "Lehrpersonen, Ärzt:innen und Studierende helfen Stammkunden und Kund:innen."
    assert ggs("rewrite", "--config", house, input=SENTENCE).out == expected
    rules = [row["rule"] for row in ggs("mentions", "--config", house, input=SENTENCE).rows]
    assert rules[3:] == ["word-to-leave", "marked"]
    [row] = ggs("audit", "--config", house, input=f'title,text\nLehrer,"{SENTENCE}"\n').rows
    assert (row["suggested_title"], row["masculine"]) == ("Lehrperson (w/m/d)", "4")


def test_a_house_style_sets_the_endings_and_the_order(ggs, file):
    house = file("house.toml", 'endings = "whole"\nfirst = "feminine"\njudge = "rules"\n')
    text, expected = "Der Mieter hilft einem Nachbarn.", "Die*der Mieter*in hilft einer*einem Nachbar*in."
    assert ggs("rewrite", "--config", house, input=text).out == expected
    assert (
        library.rewrite_text(text, "inclusive", judge="rules", endings="whole", first="feminine") == expected
    )


def test_the_command_line_wins(ggs, house):
    done = ggs("rewrite", "--style", "star", "--leave", "Arzt", "--config", house, input=SENTENCE)
    assert done.out == "Lehrpersonen, Ärzte und Student*innen helfen Stammkund*innen und Kund*innen."
    assert ggs("rewrite", "--config", house, "--mode", "affix", input="Der Lehrer").out == "[ART] Lehrer*in"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('stile = "pair"', 'the key "stile" is not known. The keys are style,'),
        ('[rewrite]\nstyle = "pair"', 'the key "rewrite" is not known'),
        ("style = pair", "is not TOML"),
        ('style = "stern"', "style must be one of star"),
        ('first = "female"', "first must be one of masculine, feminine"),
        ('min-confidence = "high"', "must be a number"),
        ("min_confidence = 80", "from 0 to 1, not 80"),
        ("leave = [1]", "must be text"),
    ],
)
def test_a_wrong_house_style_is_named(ggs, file, content, cause):
    done = ggs("rewrite", "--config", file("house.toml", content), input=TEXT, code=1)
    assert "house.toml" in done.err
    assert cause in done.err


@pytest.mark.usefixtures("encoder")
def test_options_that_would_do_nothing_are_refused(ggs):
    assert "Use --style neutral" in ggs(*INCLUSIVE, "--fallback", "colon", code=2).err
    assert "Use --mode inclusive" in ggs("rewrite", "--leave", "Kunden", code=2).err
    assert "must be a gender tag" in ggs("audit", "--tag", "hello", code=2).err


def test_on_real_postings_a_third_is_worded_neutrally_and_no_sign_is_added(ggs, encoder, data, tmp_path):
    options = "--mode", "inclusive", "--style", "neutral", "--field", "title", "--field", "description"
    out = tmp_path / "out.json"
    rows = changes(ggs, tmp_path, *options, data / "jobs" / "arbeitnow.json", "-o", out)
    made = [row for row in rows if row["action"] == "changed"]
    assert [row for row in made if set(re.sub(r"[\w\s.,-]", "", row["after"])) - set(row["before"])] == []
    nouns = [
        row["after"]
        for row in made
        if row["rule"].endswith(("noun", "form")) and "pronoun" not in row["rule"]
    ]
    assert sum(not re.search(r"\s(und|oder|bzw\.)\s", noun) for noun in nouns) > 0.31 * len(nouns)
    written = json.dumps(json.loads(out.read_text(encoding="utf-8")), ensure_ascii=False)
    assert len(re.findall(r"\w(?:[*:_]|/-?)innen|\beine[*:/]n\b", written)) <= 2
