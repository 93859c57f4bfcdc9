import pytest
from hypothesis import given
from hypothesis import strategies as st

from ggs.german.tokens import spaced, tokenize


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("[ART] Programmierer*in schläft.", "[ART] Programmierer*in schläft ."),
        ("„[ART] Lehrx *in“, sagte sie", "„ [ART] Lehrx *in “ , sagte sie"),
        ("(<DET> IT-Berater*innen)", "( <DET> IT-Berater*innen )"),
        ("Lehrer:innen, Lehrer_innen", "Lehrer:innen , Lehrer_innen"),
        ("Lehrer/-innen oder Lehrer(in).", "Lehrer/-innen oder Lehrer(in) ."),
        ("der*die Kaufmann*frau", "der*die Kaufmann*frau"),
        ("Achtung:Er kommt und/oder geht", "Achtung : Er kommt und / oder geht"),
        ("*wichtig* *innerhalb", "* wichtig * * innerhalb"),
        ("Ein- und Ausgang – geht's?!", "Ein - und Ausgang – geht's ? !"),
        ("1.000,50 € um 8:30...", "1.000,50 € um 8:30 ..."),
        ("fu\u0364r\u00a0Café", "fu\u0364r Café"),
    ],
)
def test_words_and_marks_are_split_but_gendered_forms_stay_whole(text, tokens):
    assert tokenize(text) == tokens.split(" ")


@given(st.text("aÄin*:/-()[]. ,1\n\u00a0\x1c") | st.text())
def test_only_white_space_is_lost(text):
    assert "".join(tokenize(text)) == "".join(text.split())


@given(st.text("aÄin*:/-()[]. ,1\n"))
def test_tokens_do_not_depend_on_their_neighbours(text):
    assert tokenize(text) == [token for piece in text.split() for token in tokenize(piece)]


@given(
    st.text("aÄin*:/-()[]. ,1\n\u00a0") | st.lists(st.sampled_from(["ab", "in", *" ,.\n*-:"])).map("".join)
)
def test_spacing_a_text_gives_each_line_its_tokens(text):
    assert [line.split() for line in spaced(text).split("\n")] == list(map(tokenize, text.split("\n")))
