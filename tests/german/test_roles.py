import pytest

from ggs.german.lexicon import load_lexicon
from ggs.german.roles import CASES, GENDERS, NUMBERS


def role_of(word):
    return load_lexicon().lookup(word)[0].role


@pytest.mark.parametrize(
    ("gender", "forms"),
    [
        ("male", "Lehrer Lehrers Lehrer Lehrer Lehrer Lehrer Lehrern Lehrer"),
        ("male", "Zahnarzt Zahnarztes Zahnarzt Zahnarzt Zahnärzte Zahnärzte Zahnärzten Zahnärzte"),
        ("male", "Kunde Kunden Kunden Kunden Kunden Kunden Kunden Kunden"),
        ("male", "Autor Autors Autor Autor Autoren Autoren Autoren Autoren"),
        ("male", "IT-Chef IT-Chefs IT-Chef IT-Chef IT-Chefs IT-Chefs IT-Chefs IT-Chefs"),
        ("male", "Bauherr Bauherrn Bauherrn Bauherrn Bauherren Bauherren Bauherren Bauherren"),
        ("male", "Beamter Beamten Beamtem Beamten Beamte Beamter Beamten Beamte"),
        ("male", "Obmann Obmanns Obmann Obmann Obleute Obleute Obleuten Obleute"),
        ("female", "Köchin Köchin Köchin Köchin Köchinnen Köchinnen Köchinnen Köchinnen"),
        ("female", "Obfrau Obfrau Obfrau Obfrau Obfrauen Obfrauen Obfrauen Obfrauen"),
        ("female", "Fremde Fremder Fremder Fremde Fremde Fremder Fremden Fremde"),
    ],
)
def test_a_role_declines_as_the_grammar_says(gender, forms):
    role = role_of(forms.split()[0])
    assert [role.form(gender, case, number) for number in NUMBERS for case in CASES] == forms.split()


def test_an_adjectival_noun_follows_its_determiner():
    role = role_of("Angestellter")
    assert role.form("male", "nom", "sg", "weak") == "Angestellte"
    assert role.form("male", "nom", "sg", "mixed") == "Angestellter"
    assert role.form("female", "dat", "sg", "mixed") == "Angestellten"
    assert role.form("female", "nom", "pl", "weak") == "Angestellten"


def test_the_quick_list_of_spellings_has_every_form_of_every_role():
    for role in load_lexicon().roles():
        assert role.spellings() == {form for gender in GENDERS for form, _ in role.paradigm(gender)}
