"""How far pronouns follow a noun, and what is listed because the grammar leaves a doubt."""

import pytest

from tests.mentions.test_rules import changes

pytestmark = pytest.mark.usefixtures("spacy_model")
BY_RULES = "--judge", "rules"


def left(ggs, tmp_path, text):
    rows = changes(ggs, tmp_path, "--mode", "inclusive", *BY_RULES, input=text)
    return [(row["before"], row["rule"], row["suggestion"]) for row in rows if row["action"] == "left"]


@pytest.mark.parametrize(
    ("text", "word", "suggestion"),
    [
        ("Der Mieter kauft den Schrank, weil er billig ist.", "er", "er*sie"),
        ("Der Verein erstattet dem Übungsleiter seine Auslagen.", "seine", "seine*ihre"),
        ("Der Kassenwart führt die Bücher.\n\nEr berichtet.", "Er", "Er*sie"),
        ("Der*die Kund*in zahlt, wenn er bestellt.", "er", "er*sie"),
        ("Wer einem anderen schadet, haftet.", "einem anderen", "einem*r anderen"),
        ("Dann entscheidet ein Anderer.", "ein Anderer", "ein*e Andere*r"),
    ],
)
def test_a_pronoun_that_may_refer_to_a_changed_noun_is_listed_and_found(
    ggs, tmp_path, text, word, suggestion
):
    assert left(ggs, tmp_path, text) == [(word, "pronoun", suggestion)]
    rows = ggs("check", *BY_RULES, "--select", "masculine-pronoun", input=text, code=3).rows
    assert [(row["rule"], row["text"], row["suggestion"]) for row in rows] == [
        ("masculine-pronoun", word, suggestion)
    ]


def test_a_pronoun_that_changes_or_is_surely_a_things_is_no_finding(ggs):
    text = "Der Mieter zahlt, wenn er einzieht. Er hat einen Hund, der bellt."
    text += " Wir ziehen von einem Ort zu einem anderen. Das gilt in einem anderen, wichtigen Fall."
    assert ggs("check", *BY_RULES, "--select", "masculine-pronoun", input=text).rows == []


@pytest.mark.parametrize(
    ("text", "noun"),
    [
        ("Der vom Gericht (§ 5) bestellte Verwalter legt Rechnung.", "Verwalter"),
        ("Das ist dem Ausschuss oder Geschäftsführer zu melden.", "Geschäftsführer"),
        ("Wir suchen einen Helfer, der Ausschuss sortiert.", "Helfer"),
    ],
)
def test_a_phrase_that_might_keep_a_masculine_word_stays_whole(ggs, tmp_path, text, noun):
    assert ggs("rewrite", "--mode", "inclusive", *BY_RULES, input=text).out == text
    assert left(ggs, tmp_path, text) == [(noun, "the whole phrase cannot change", "")]


def test_a_pronoun_follows_into_the_next_numbered_item(ggs):
    text = "(1) Der{} Kassenwart{} führt die Bücher.\n\n(2) Er{} berichtet der Versammlung.\n"
    done = ggs("rewrite", "--mode", "inclusive", *BY_RULES, input=text.format("", "", ""))
    assert done.out == text.format("*die", "*in", "*sie")


def test_wrapped_lines_are_read_as_one_paragraph(ggs):
    text = (
        "Zu dieser Versammlung des Betriebs können auch drei wahlberechtigte\n"
        "Arbeitnehmer{} einladen. Der{} Wahlleiter{} eröffnet danach die Sitzung.\n"
        "Er{} stellt das Ergebnis fest.\n"
    )
    done = ggs("rewrite", "--mode", "inclusive", *BY_RULES, input=text.format("", "", "", ""))
    assert done.out == text.format("*innen", "*die", "*in", "*sie")
