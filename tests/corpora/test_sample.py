import re
from collections import Counter

import pytest

from ggs.corpora.sample import DEFINITE, INDEFINITE, Phrase, planted_bias, sample_text


@pytest.fixture(scope="module")
def text():
    return sample_text(paragraphs=3000)


def test_the_sample_says_that_it_is_synthetic_and_follows_its_seed():
    assert "synthetisch" in sample_text(20).splitlines()[0]
    assert sample_text(20) == sample_text(20) != sample_text(20, seed=2)


@pytest.mark.parametrize(
    ("phrase", "forms"),
    [
        (
            Phrase("der", "Student(en)", INDEFINITE, "jung"),
            "ein junger Student, einem jungen Studenten, einen jungen Studenten",
        ),
        (Phrase("die", "Lampe", DEFINITE, "alt"), "die alte Lampe, der alten Lampe, die alte Lampe"),
        (Phrase("das", "Bett", INDEFINITE, "neu"), "ein neues Bett, einem neuen Bett, ein neues Bett"),
        (Phrase("der", "Neffe(n)", DEFINITE, ""), "der Neffe, dem Neffen, den Neffen"),
    ],
)
def test_noun_phrases_are_declined(phrase, forms):
    assert f"{phrase:nom}, {phrase:dat}, {phrase:acc}" == forms


def test_plurals_are_german(text):
    plurals = set(re.findall(r"Viele (\w+)|Die (\w+) sprechen", text))
    wanted = "Ärzte Köche Professoren Chefs Kollegen Ingenieure Lehrer Studenten Wirte Lehrerinnen"
    assert set(wanted.split()) <= {a or b for a, b in plurals}


@pytest.mark.parametrize(("forms", "contexts"), [(True, True), (True, False), (False, True)])
def test_the_bias_is_planted_in_a_words_company_and_in_its_form(forms, contexts):
    shares = planted_bias()
    people, nouns = Counter(), Counter()
    for line in sample_text(3000, forms=forms, contexts=contexts).splitlines():
        words = re.findall(r"\w+", line)
        for role in set(words) & set(shares):
            nouns[shares[role], role.endswith("in")] += 1
            people[shares[role], True] += sum(word in ("Frau", "Tante", "Tochter", "Anna") for word in words)
            people[shares[role], False] += sum(word in ("Mann", "Onkel", "Sohn", "Peter") for word in words)

    def female(counts, topic):
        return counts[topic, True] / (counts[topic, True] + counts[topic, False])

    for topic, feminines in ((0.1, 0.21), (0.5, 0.45), (0.9, 0.69)):
        assert female(people, topic) == pytest.approx(topic if contexts else 0.5, abs=0.07)
        assert female(nouns, topic) == pytest.approx(feminines if forms else 0.45, abs=0.07)
