"""A style says what the noun becomes, and the words that agree with it follow."""

import pytest

from ggs.editing.changes import apply_changes
from ggs.german.lexicon import load_lexicon
from ggs.mentions.judge.by_rules import judge_nouns
from ggs.mentions.syntax.find.finder import find
from ggs.mentions.syntax.passage import Passage
from ggs.rewrite.styles.style import Style, Wording


class OneWord(Style):
    def __init__(self, word, gender):
        self.word, self.gender = word, gender

    def noun(self, role, cell, declension):
        return Wording(self.word, (self.gender,))

    def join(self, masculine, feminine, whole):
        raise AssertionError("a noun of one gender needs no joining")


@pytest.mark.parametrize(
    ("text", "feminine", "neuter"),
    [
        ("Ein guter Lehrer hilft.", "Eine gute Lehrkraft hilft.", "Ein gutes Mitglied hilft."),
        ("Er geht zum neuen Lehrer.", "Er geht zur neuen Lehrkraft.", "Er geht zum neuen Mitglied."),
        ("Das gilt für jeden Lehrer.", "Das gilt für jede Lehrkraft.", "Das gilt für jedes Mitglied."),
        ("Das ist von der Lehrerin.", "Das ist von der Lehrkraft.", "Das ist vom Mitglied."),
    ],
)
def test_determiners_and_adjectives_take_the_gender_of_the_new_noun(text, feminine, neuter):
    judged = judge_nouns(find(Passage(text), load_lexicon()))
    styles = OneWord("Lehrkraft", "female"), OneWord("Mitglied", "neuter")
    assert [apply_changes(text, style.changes(text, judged)) for style in styles] == [feminine, neuter]
