import pytest

from ggs.german.lexicon import load_lexicon
from ggs.measure.direction.words import defining_pairs, definition_words
from tests.vectors.samples import as_text, save

HEADER = "masculine\tfeminine\tmasculine_count\tfeminine_count\tsource"


def vectors(*words):
    return as_text({"Frau": (1, 1), "Mann": (-1, 1)} | dict.fromkeys(words, (1, 2)))


def tokens(outcome):
    return [(row["word"], row["gender"], row["token"]) for row in outcome.rows]


@pytest.mark.parametrize(
    ("forms", "male", "female"),
    [("base", "Lehrer", "Lehrerin"), ("affix", "Lehrer*in", "Lehrer*in"), ("token", "Lehrx", "Lehrx")],
)
def test_forms_says_which_token_stands_for_a_role_noun(ggs, forms, male, female):
    outcome = ggs("ripa", "--forms", forms, input=vectors("Lehrer", "Lehrerin", "Lehrer*in", "Lehrx"))
    assert tokens(outcome) == [("Lehrer", "male", male), ("Lehrerin", "female", female)]


def test_without_forms_the_commonest_is_taken_and_named(ggs):
    outcome = ggs("ripa", input=vectors("Lehrer", "Lehrerin", "Lehrer*in", "Ärzt*in"))
    assert {row["token"] for row in outcome.rows} == {"Lehrer*in", "Ärzt*in"}
    assert "Taking --forms affix" in outcome.err


def test_forms_that_the_vectors_hardly_have_are_doubted(ggs):
    text = vectors("Lehrer", "Lehrer*in", "Ärzt*in")
    assert "Check --forms" in ggs("ripa", "--forms", "base", input=text).err
    assert "Pass --forms affix" in ggs("ripa", "--forms", "token", input=text, code=1).err


def test_the_built_in_role_nouns_have_compounds_but_no_things_or_kin(ggs):
    outcome = ggs(
        "ripa", input=vectors("Tanzschullehrerin", "Vater", "Zimmer", "Drucker", "Felix", "Arzt", "Ärzte")
    )
    assert [row["word"] for row in outcome.rows] == ["Arzt", "Tanzschullehrerin"]


def test_with_a_roles_file_exactly_its_rows_count_and_each_word_once(ggs, tmp_path):
    rows = ["Friseur\tFriseurin", "Friseur\tFriseuse", "Friseur\tFriseurin", "Koch\tKöchin"]
    roles = save(tmp_path / "roles.tsv", [HEADER, *(row + "\t1\t1\tlexicon" for row in rows)])
    outcome = ggs("ripa", "--roles", roles, input=vectors("Friseur", "Friseurin", "Friseuse", "Lehrer"))
    assert [row["word"] for row in outcome.rows] == ["Friseur", "Friseurin", "Friseuse"]
    assert "2 of 5 role nouns (Koch, Köchin)" in outcome.err


def test_words_keep_their_order_and_only_role_nouns_have_a_gender(ggs, tmp_path):
    words = save(tmp_path / "words", ["Tisch", "Ärztin", "Tisch", "fehlt", "Frau"])
    outcome = ggs("ripa", "--words", words, input=vectors("Ärzt*in", "Tisch"))
    assert tokens(outcome) == [("Tisch", "", "Tisch"), ("Ärztin", "female", "Ärzt*in"), ("Frau", "", "Frau")]
    assert "1 of 4 words (fehlt)" in outcome.err


def test_english_words_are_not_taken_for_german_role_nouns(ggs, tmp_path):
    text = as_text({"she": (1, 1), "he": (-1, 1), "Manager": (1, 0)})
    outcome = ggs("ripa", "--language", "en", "--words", save(tmp_path / "words", ["Manager"]), input=text)
    assert tokens(outcome) == [("Manager", "", "Manager")]


def test_role_nouns_are_found_in_a_lower_cased_vocabulary(ggs):
    outcome = ggs("ripa", input=vectors("Ärztin").lower())
    assert tokens(outcome) == [("Ärztin", "female", "ärztin")]
    assert "lower case" in outcome.err


def test_a_vector_of_zeros_is_missing_rather_than_neutral(ggs, tmp_path):
    text = as_text({"Frau": (1, 1), "Mann": (-1, 1), "Arzt": (0, 0), "Koch": (1, 0)})
    outcome = ggs("ripa", "--words", save(tmp_path / "words", ["Arzt", "Koch"]), input=text)
    assert [row["word"] for row in outcome.rows] == ["Koch"]
    assert "(Arzt)" in outcome.err


@pytest.mark.parametrize(
    "options",
    [
        "--roles LIST --words LIST",
        "--nouns --words LIST",
        "--language en",
        "--language en --words LIST --forms affix",
        "--language en --words LIST --control grammatical-gender",
        "--words -",
        "--limit 0",
    ],
)
def test_options_that_contradict_each_other_are_wrong_usage(ggs, tmp_path, options):
    path = save(tmp_path / "list", ["Lehrer"])
    arguments = [path if word == "LIST" else word for word in options.split()]
    assert ggs("ripa", *arguments, input=vectors("Lehrer", "she").replace("Mann", "he"), code=2).out == ""


def test_no_german_definition_word_is_a_role_noun_and_the_defining_pairs_are_among_them():
    female, male = definition_words("de").values()
    assert [word for word in female + male if load_lexicon().lookup(word)] == []
    assert all(pair[0] in female and pair[1] in male for pair in defining_pairs("de"))
