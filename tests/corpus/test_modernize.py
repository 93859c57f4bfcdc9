import pytest

CASES = [
    ("Die ſcho\u0364ne Thu\u0364r, O\u0364l ꝛc.", "Die schöne Thür, Öl etc."),
    ("Jch bin Jnſpektor im 19. Jh. und Ja\u0364ger.", "Ich bin Inspektor im 19. Jh. und Jäger."),
    ("das Wirtſchafts-\nleben", "das Wirtschaftsleben"),
    ("die Leh¬\nrerin und der Leh⸗\nrer, Leh=\nrer", "die Lehrerin und der Lehrer, Lehrer"),
    ("Gna\u0364-\ndiger Herr", "Gnädiger Herr"),
    ("Ein- und Ausgang", "Ein- und Ausgang"),
    ("Ein-\nund Aus-\ngang", "Ein- und Ausgang"),
    ("Vor-\nbzw. Nachmittag", "Vor- bzw. Nachmittag"),
    ("den-\nnoch, irgend-\nwie", "dennoch, irgendwie"),
    ("das Frauen-\nWahlrecht, 70-\njährig", "das Frauen-Wahlrecht, 70-jährig"),
    ("so ist x=\ny", "so ist x= y"),
    ("[0001]\n[0002]\n\nDer Leh-\n\n\f[0040]\n\nrer kam.", "Der Lehrer kam."),
    ("Der Leh- [0040] rer [12/0041] kam[0042] spät.", "Der Lehrer kam spät."),
    ("Im Jahr [1848] war es.", "Im Jahr [1848] war es."),
    (
        "Kampf für das\nWahlrecht der Frauen\nund mehr.\nEnde.",
        "Kampf für das Wahlrecht der Frauen und mehr.\nEnde.",
    ),
    ("Erstes Kapitel\nEs war einmal.\n\nneu", "Erstes Kapitel\nEs war einmal.\n\nneu"),
]


@pytest.mark.parametrize(("old", "new"), CASES)
def test_old_print_is_mended(ggs, old, new):
    assert ggs("read", "--modernize", input=old).out == new + "\n"


def test_without_the_option_nothing_is_joined_but_it_is_offered(ggs):
    result = ggs("read", input="Wirtſchafts-\nleben\n")
    assert result.out == "Wirtſchafts-\nleben\n"
    assert "--modernize" in result.err


def test_words_are_joined_all_through_a_long_text(ggs):
    assert (
        ggs("read", "--modernize", input="Der Leh-\nrer kam.\n" * 30_000).out == "Der Lehrer kam.\n" * 30_000
    )


def test_a_rewrite_sees_the_mended_text(edit, file):
    out, _ = edit(file("a.txt", "Der Leh-\r\nrer kam."), {"Lehrer": "Lehrx"}, modernize=True)
    assert out == b"Der Lehrx kam.\n"


@pytest.mark.parametrize("command", [["read"], ["rewrite", "--judge", "rules"]])
def test_a_word_broken_at_a_line_end_gets_a_hint(ggs, command, spacy_model):
    assert "--modernize" in ggs(*command, input="Alle Mit-\narbeiter helfen.\n").err
    assert "--modernize" not in ggs(*command, input="Der Ein-\nund Ausgang.\n").err
