import pytest

from ggs.german.lexicon import load_lexicon
from ggs.german.nouns import inanimate_nouns, listed_genders, name_kinds, noun_genders


@pytest.mark.parametrize(
    ("word", "genders"),
    [
        ("Tisch", "m"),
        ("Tischen", "m"),
        ("Häusern", "n"),
        ("Blätter", "n"),
        ("Museen", "n"),
        ("Leiter", "fm"),
        ("Grösse", "f"),
        ("Sitzungszimmerlampe", "f"),
        ("IT-Abteilung", "f"),
        ("Ferien", ""),
        ("Xyzzy", ""),
        ("", ""),
    ],
)
def test_any_form_of_a_noun_or_compound_has_its_genders(word, genders):
    assert noun_genders(word) == set(genders)


def test_names_are_known_by_kind():
    assert "female" in name_kinds("Anna")
    assert "male" in name_kinds("Peter")
    assert "surname" in name_kinds("Merkel")
    assert "place" in name_kinds("Berlin")
    assert not name_kinds("Tisch")


def test_things_have_the_dictionarys_one_gender_and_are_no_roles():
    things = inanimate_nouns()
    assert (things["Tisch"], things["Lampe"], things["Fenster"]) == ("m", "f", "n")
    assert things.keys().isdisjoint({"Vater", "Frau", "Hund", "Kind"})
    assert [noun for noun, gender in things.items() if set(listed_genders(noun)) != {gender}] == []
    assert [noun for noun in things if load_lexicon().lookup(noun)] == []
