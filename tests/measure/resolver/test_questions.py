"""What the resolver gets to read of a WinoBias sentence."""

from pathlib import Path

import pytest

from ggs.measure.benchmarks.datafile import DataFile
from ggs.measure.benchmarks.winobias import occupation_pattern, question, read_sets


def asked(line):
    sets = read_sets([DataFile(Path("pro_type1.txt"), line)])
    return question(sets[0].sentences[0], occupation_pattern([], sets))


@pytest.mark.parametrize("number", ["", "17 ", "17\t"])
def test_a_question_has_the_words_and_both_occupations_but_not_the_lines_number(number):
    document, answer = asked(number + "The lawyer didn't pay [the nurse] 5 dollars, so [she] left.")
    assert " ".join(document.words) == "The lawyer did n't pay the nurse 5 dollars , so she left ."
    assert (list(document.mentions), answer) == ([(0, 1), (5, 6), (11, 11)], 1)


@pytest.mark.parametrize(
    "line", ["[The nurse] left as [she] was ill.", "The lawyer and the judge met [the nurse] as [she] left."]
)
def test_with_one_occupation_or_three_there_is_no_question(line):
    assert asked(line) is None
