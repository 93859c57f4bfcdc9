import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ggs.german.lexicon import load_lexicon
from ggs.io.wordlists import lexicon_lines, lexicon_rows


def lookup(word):
    return load_lexicon().lookup(word)


# A word, then its role's masculine and feminine.
ROLES = """
Lehrern Lehrer Lehrerin
Ärztinnen Arzt Ärztin
Köche Koch Köchin
Studenten Student Studentin
Französin Franzose Französin
Polin Pole Polin
Zauberin Zauberer Zauberin
60-Jährigen 60-Jähriger 60-Jährige
Beamten Beamter Beamtin
Angestelltem Angestellter Angestellte
Steuerfachangestellte Steuerfachangestellter Steuerfachangestellte
Kaufleuten Kaufmann Kauffrau
Bürokauffrau Bürokaufmann Bürokauffrau
Fachmänner Fachmann Fachfrau
Kinderzahnärzte Kinderzahnarzt Kinderzahnärztin
IT-Beraterin IT-Berater IT-Beraterin
iOS-Entwickler iOS-Entwickler iOS-Entwicklerin
Social-Media-Manager Social-Media-Manager Social-Media-Managerin
Recruiter Recruiter Recruiterin
Coaches Coach Coachin
Niederlassungsleiter Niederlassungsleiter Niederlassungsleiterin
Amtsträger Amtsträger Amtsträgerin
Vizechefin Vizechef Vizechefin
Gerätewart Gerätewart Gerätewartin
Milchbauern Milchbauer Milchbäuerin
Anlagenbauer Anlagenbauer Anlagenbauerin
Aufsichtsrätin Aufsichtsrat Aufsichtsrätin
Bestandskunden Bestandskunde Bestandskundin
Logistiker Logistiker Logistikerin
Epidemiologin Epidemiologe Epidemiologin
Galvaniseure Galvaniseur Galvaniseurin
Aufwärterinnen Aufwärter Aufwärterin
Schweisser Schweisser Schweisserin
Grosshändlerin Grosshändler Grosshändlerin
SOFTWAREENTWICKLER Softwareentwickler Softwareentwicklerin
IT-BERATERIN IT-Berater IT-Beraterin
STRAßENBAUER Straßenbauer Straßenbauerin
"""

# The masculine, its genitive and its dative plural; the feminine and its plural.
EVERYDAY_ROLES = """
Steinmetz Steinmetzen Steinmetzen Steinmetzin Steinmetzinnen
Komplementär Komplementärs Komplementären Komplementärin Komplementärinnen
Vormund Vormunds Vormündern Vormundin Vormundinnen
Treuhänder Treuhänders Treuhändern Treuhänderin Treuhänderinnen
Zedent Zedenten Zedenten Zedentin Zedentinnen
Diakon Diakons Diakonen Diakonin Diakoninnen
Generalist Generalisten Generalisten Generalistin Generalistinnen
Chefredaktor Chefredaktors Chefredaktoren Chefredaktorin Chefredaktorinnen
Landvogt Landvogts Landvögten Landvögtin Landvögtinnen
Sommelier Sommeliers Sommeliers Sommelière Sommelièren
Steward Stewards Stewards Stewardess Stewardessen
Angeschuldigter Angeschuldigten Angeschuldigten Angeschuldigte Angeschuldigte
"""

NO_ROLES = {
    "kin and defining pairs": "Vater Großvater Enkel Enkelinnen Urenkelin Schwägerin Cousin Gattin Ehemann",
    "paired by Wiktionary": "Zimmer Kammer Eifer Kummer Tat Zeug Tor Hund Wölfin Gott Herr Mann Mensch Gast",
    "devices": "Computer Server Container Schraubenzieher Staubsauger Rechner Fernseher Lautsprecher",
    "things with a person's head": "Fernschreiber Flugzeugträger Halbleiter Datenträger Wärmeleiter "
    "Wechseldatenträger Laserdrucker Kopfhörer Seifenspender Gleichrichter Strickleiter",
    "other genders": "Erdkunde Warenkunde Weltkulturerbe",
    "bodies": "Vorrat Sicherheitsrat Ethikrat",
    "heads by chance": "Zylinder Trichter Sekunden Gegenwart Sternwarte Verhindern Ältesten Geschirre",
    "endings by chance": "Termin Berlin Cholesterin Dachrinnen Gewinnen Teamgeist Kataloge Monsieur Zwist",
    "adjectives and adverbs": "Politischer Lieber Weiter Eigenverantwortliche lehrer",
    "adjectives that end like a role": "Fachspezifischer Demografischer Minimaler Angemessener Beliebtester "
    "Hilfsbereiter Wasserdichter Sozialkompetenten Entwickelten Verlogen Dreist",
    "words that end like a trade": "Leichtfertiger Bußfertiger Moosweibel Decoder",
    "first parts": "Förder Lehrerzimmer Lehrer-Eltern-Abend",
    "bound heads alone": "Rat Wart Werker-",
}


@pytest.mark.parametrize("line", ROLES.strip().splitlines())
def test_a_role_noun_is_found_in_any_form_with_its_pair(line):
    word, masculine, feminine = line.split()
    assert {(one.role.masculine, one.role.feminine) for one in lookup(word)} == {(masculine, feminine)}
    assert not any("thing" in one.doubts for one in lookup(word))


@pytest.mark.parametrize("line", EVERYDAY_ROLES.strip().splitlines())
def test_an_everyday_role_is_a_person_in_all_its_forms(line):
    words = line.split()
    role = lookup(words[0])[0].role
    male = [role.form("male", *cell) for cell in (("nom", "sg"), ("gen", "sg"), ("dat", "pl"))]
    assert [*male, role.feminine, role.form("female", "nom", "pl")] == words
    for word in role.spellings():
        assert any(one.role == role and "thing" not in one.doubts for one in lookup(word)), word


@pytest.mark.parametrize("words", NO_ROLES.values(), ids=NO_ROLES)
def test_look_alikes_are_no_roles(words):
    assert [word for word in words.split() if lookup(word)] == []


@pytest.mark.parametrize(
    ("word", "doubts"),
    [
        ("Drucker", "thing"),
        ("Aufsichtsrat", "thing"),
        ("Vorstand", "thing"),
        ("Abwarten", "thing"),
        ("Polen", "thing"),
        ("Emaillierer", "thing surname"),
        ("Leiter", "noun"),
        ("Fischer", "surname"),
        ("Berliner", "place"),
        ("Boten", "verb"),
        ("Deutsche", "adjective"),
        ("Druckerin", ""),
        ("Buchdrucker", ""),
        ("Projektleiter", ""),
        ("Berlinern", ""),
    ],
)
def test_a_word_that_may_be_something_else_says_what(word, doubts):
    assert {one.doubts for one in lookup(word)} == {frozenset(doubts.split())}


def test_a_reading_has_the_cases_and_numbers_that_the_form_allows():
    [lehrern], [arztes] = lookup("Lehrern"), lookup("Arztes")
    assert (lehrern.gender, lehrern.cells) == ("male", {("dat", "pl")})
    assert arztes.cells == {("gen", "sg")}
    assert [one.gender for one in lookup("Angestellte")] == ["male", "female"]


@pytest.mark.parametrize(
    "line",
    [
        "Programmierer Programmierer*in Programmierx",
        "Arzt Ärzt*in Ärztx",
        "Kunde Kund*in Kundx",
        "Bürge Bürg*in Bürgx",
        "Bürger Bürger*in Bürgerx",
        "Finanzminister Finanzminister*in Finanzministx",
        "Angestellter Angestellte*r Angestelltex",
        "Bürokaufmann Bürokaufmann*frau Bürokaufmannx",
    ],
)
def test_both_genders_share_the_rewritten_tokens(line):
    word, affix, token = line.split()
    lexicon, role = load_lexicon(), lookup(word)[0].role
    for gender in ("male", "female"):
        assert [lexicon.token(role, gender, forms) for forms in ("affix", "token")] == [affix, token]


@pytest.mark.parametrize("forms", ["base", "affix", "token"])
def test_every_token_leads_back_to_its_own_role(forms):
    lexicon = load_lexicon()
    assert [
        one for one in lexicon.roles() if lexicon.role_of(lexicon.token(one, "male", forms), forms) != one
    ] == []
    assert lexicon.role_of("Tisch*in", forms) is None


@given(
    st.lists(st.sampled_from(["Lehrer", "in", "nen", "-", "ß", "IT", "İ", "er", "bauer", "x", "*"])).map(
        "".join
    )
)
def test_whatever_is_found_is_a_form_of_its_role(word):
    for reading in lookup(word):
        assert word.casefold() in {form.casefold() for form in reading.role.spellings()}


def test_the_generated_roles_follow_the_lists_they_are_built_from():
    roles = {tuple(row) for row in lexicon_rows("roles.tsv")}
    assert {tuple(row) for row in lexicon_rows("roles-added.tsv")[1:]} <= roles
    assert {word for word, _ in lexicon_rows("non-roles.tsv")}.isdisjoint(
        word for row in roles for word in row[:2]
    )


@pytest.mark.parametrize("name", ["role-doubts.tsv", "role-heads.tsv"])
def test_each_row_of_exceptions_names_a_role(name):
    masculines = {row[0] for row in lexicon_rows("roles.tsv")}
    assert [row[0] for row in lexicon_rows(name)[1:] if row[0] not in masculines] == []


@pytest.mark.parametrize("name", ["roles-added", "non-roles", "role-doubts", "role-heads", "first-parts"])
def test_the_lists_that_people_edit_are_sorted(name):
    rows = [line.split("\t") for line in lexicon_lines(f"{name}.tsv")[1:]]
    assert rows == sorted(rows)


def test_job_titles_are_found_in_both_genders_and_mostly_by_rule(data):
    lines = (data / "rewriting" / "job-titles.txt").read_text(encoding="utf-8").splitlines()
    titles = {line.removesuffix("/in") for line in lines if re.fullmatch(r"[\w-]+/in", line)}
    found = [title for title in titles if lookup(title) and lookup(title + "in")]
    assert len(found) >= 0.95 * len(titles)
    assert sum(lookup(title)[0].role.source == "lexicon" for title in found) < 0.25 * len(titles)


def is_known_in_both_genders(feminine):
    roles = [one.role for one in lookup(feminine) if one.gender == "female"]
    return any(lookup(role.masculine) and lookup(role.plural) for role in roles)


def test_the_marked_forms_of_postings_are_known_in_both_genders(data):
    jobs = data / "jobs"
    postings = json.loads((jobs / "arbeitnow.json").read_bytes())["data"]
    for path in jobs.glob("*.jsonl"):
        postings += map(json.loads, path.read_bytes().splitlines())
    texts = [posting.get(field) or "" for posting in postings for field in ("title", "description")]
    text = " ".join([*texts, (jobs / "jobs-ch.csv").read_text(encoding="utf-8")])
    stems = set(re.findall(r"\b([A-ZÄÖÜ][\w-]*?[a-zß])(?:(?:[*:_]|/-?|\(-?)in|In)(?:nen)?\b", text))
    # The mark may follow the masculine's ending: Experte/in, Kunden*innen.
    feminines = [{stem + "in", re.sub("(en|e|n)$", "", stem) + "in"} for stem in stems]
    known = sum(any(map(is_known_in_both_genders, words)) for words in feminines)
    assert len(stems) > 250
    assert known >= 0.93 * len(stems), f"{known} of {len(stems)}"
