import numpy as np
import pytest

from tests.vectors.samples import KIN, as_text, direction, load, planted, save

ROLES = ["Arzt", "Lehrer", "Lehrerin"]
SMALL = {"Frau": (1, 0, 9), "Mann": (-1, 0, 9), "Arzt": (0, 1, 0), "Tisch": (-1, 4, 0), "gehen": (3, 4, 0)}


def gensim_answers(keyed, word, pairs, top):
    female, male = (np.mean(keyed[list(words)], axis=0) for words in zip(*pairs, strict=True))
    noun, female, male = (vector / np.linalg.norm(vector) for vector in (keyed[word], female, male))
    return [answer for answer, _ in keyed.similar_by_vector(noun - male + female, topn=top)]


def test_answers_are_gensims_and_ripa_is_their_mean(ggs, tmp_path):
    others = [f"wort{number}" for number in range(40)]
    path = save(tmp_path / "vectors", planted(ROLES))
    keyed = load(path)
    rows = ggs("analogy", "--words", save(tmp_path / "words", ROLES + others), path).rows
    assert list(rows[0]) == ["word", "gender", "token", "ripa", "nouns", "roles", "answers", "direction"]
    assert [row["word"] for row in rows] == ROLES + others
    for row in rows:
        answers = gensim_answers(keyed, row["word"], KIN, 10)
        assert row["answers"].split() == answers
        assert float(row["ripa"]) == pytest.approx(np.mean(keyed[answers] @ direction(keyed)))


def test_answers_on_google_news_are_gensims(ggs, data, tmp_path):
    path, pairs = data / "english" / "googlenews-26k.bin", [("she", "he"), ("woman", "man")]
    keyed = load(path, binary=True)
    words = save(tmp_path / "words", ["nurse", "colonel", "programmer"])
    for row in ggs("analogy", "--words", words, "--pairs", save(tmp_path / "pairs", pairs), path).rows:
        assert row["answers"].split() == gensim_answers(keyed, row["word"], pairs, 10)


def test_the_noun_may_be_its_own_answer_unless_it_is_excluded(ggs):
    def answers(*options):
        return ggs("analogy", "--top", 2, *options, input=as_text(SMALL)).rows[0]["answers"]

    assert answers() == "Arzt gehen"
    assert answers("--exclude-query") == "gehen Tisch"


def test_a_small_vocabulary_gives_all_its_words_but_those_of_zeros(ggs):
    row = ggs("analogy", "--exclude-query", input=as_text(SMALL | {"leer": (0, 0, 0)})).rows[0]
    assert row["answers"] == "gehen Tisch Frau Mann"


def test_nouns_and_role_nouns_are_counted_in_any_form(ggs, tmp_path):
    near = dict.fromkeys(["Lehrern", "Lehrer*innen", "Lehrx", "Ärzt*in", "Tisch", "gehen", "Aber"], (0, 1, 0))
    text = as_text({"Frau": (1, 0, 9), "Mann": (-1, 0, 9), "Arzt": (0, 1, 0)} | near)
    options = ("analogy", "--top", 8, "--forms", "base")
    assert [(row["nouns"], row["roles"]) for row in ggs(*options, input=text).rows] == [("6", "5")]
    row = ggs(*options, "--roles", save(tmp_path / "roles", ["Arzt"]), input=text).rows[0]
    assert (row["nouns"], row["roles"]) == ("6", "2")


def test_score_in_goes_by_word_and_by_the_direction_of_the_other_vectors(ggs, tmp_path):
    other = {"gehen": (9, 4), "Mann": (1, -1), "Arzt": (9, 1), "Frau": (1, 1)}
    outcome = ggs("analogy", "--top", 3, "--score-in", save(tmp_path / "other", other), input=as_text(SMALL))
    assert (outcome.rows[0]["answers"], float(outcome.rows[0]["ripa"])) == ("Arzt gehen Tisch", 2.5)
    assert "1 of 3 different answers have no vector" in outcome.err


def test_score_in_without_any_of_the_answers_is_refused(ggs, tmp_path):
    other = save(tmp_path / "other", {"Frau": (1, 1), "Mann": (1, -1)})
    assert "no answer" in ggs("analogy", "--top", 2, "--score-in", other, input=as_text(SMALL), code=1).err


def test_neutralised_words_are_not_left_to_mark_their_own_work(ggs):
    text = as_text(planted(ROLES))
    assert "--score-in" not in ggs("analogy", input=text).err
    assert "--score-in" in ggs("analogy", input=ggs("debias", "--method", "hard", input=text).bytes).err
