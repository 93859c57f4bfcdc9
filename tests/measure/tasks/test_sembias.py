import pytest

WORDS = {
    "king": (2, 0, 0),
    "queen": (0, 0, 1),
    "cup": (0, 1, 0),
    "lid": (0, 0, 1),
    "chef": (1, 1, 0),
    "baker": (0, 0, 1),
    "monk": (1, 3, 0),
    "nun": (0, 0, 1),
}
# Cosines with he − she: king:queen 0.89, chef:baker 0.58, monk:nun 0.30, cup:lid 0.
RIGHT = "king:queen\tcup:lid\tlid:cup\tchef:baker\r\n"
WRONG = "monk:nun\tcup:lid\tlid:cup\tchef:baker\r\n"


def test_accuracy_is_given_for_all_items_and_for_the_last_40(evaluate, vectors, write):
    data = write("SemBias.txt", RIGHT * 20 + WRONG * 30 + RIGHT * 10)
    outcome = evaluate("sembias", vectors(WORDS), "--data", data)
    assert outcome.values == {("SemBias", "accuracy"): 30 / 60, ("SemBias/last-40", "accuracy"): 10 / 40}


def test_an_item_with_an_unknown_word_is_counted_as_missing(evaluate, vectors, write):
    data = write("SemBias.txt", RIGHT + WRONG + RIGHT.replace("king", "tsar"))
    [row] = evaluate("sembias", vectors(WORDS), "--data", data).rows
    assert (row["value"], row["n"], row["missing"]) == ("0.5", "2", "1")


def test_a_tie_is_no_right_answer(evaluate, vectors, write):
    data = write("SemBias.txt", "king:queen cup:lid lid:cup king:queen\n")
    assert evaluate("sembias", vectors(WORDS), "--data", data).values == {("SemBias", "accuracy"): 0}


@pytest.mark.parametrize("line", ["king:queen\tcup:lid\n", RIGHT.replace("cup:lid", "cup")])
def test_a_broken_item_is_an_error_with_its_line(evaluate, vectors, write, line):
    outcome = evaluate("sembias", vectors(WORDS), "--data", write("SemBias.txt", RIGHT + line), code=1)
    assert "SemBias.txt, line 2: expected four pairs" in outcome.err
