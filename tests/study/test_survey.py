"""What a study scores, and on which occurrences."""

import numpy as np
import pytest
from pytest import approx

from ggs.corpus.tables import read_table
from ggs.models.vectors.table import Vectors
from ggs.study.runs import follow

KIN = "Die Frau sieht den Mann.\n"


@pytest.fixture
def survey(ggs, tmp_path):
    """Surveys a corpus in which each line stands five times, and gives the rows by their first cells."""

    def run(corpus, background="", table="words.tsv", flags="", direction="paper", code=0):
        texts = {"corpus": corpus * 5, "background": background * 5, "base": (corpus + background) * 5}
        variables = [f"OUT={tmp_path}", f"TRAIN_FLAGS={flags}", *["BACKGROUND=eltec"] * bool(background)]
        ggs("plan", "--save", *variables)
        for name, text in texts.items():
            (tmp_path / "text" / f"{name}.txt").write_text(text, encoding="utf-8")
        ggs("extract-roles", tmp_path / "text/base.txt", "-o", tmp_path / "roles.tsv")
        outcome = ggs("survey", *["--direction", direction] * bool(direction), tmp_path, code=code)
        return (
            outcome.err
            if code
            else {
                next(iter(row.cells.values())): row
                for row in read_table(tmp_path / table, ["word" if "cues" not in table else "cue"])
            }
        )

    return run


def test_a_word_is_scored_only_where_it_is_mostly_that_role_in_that_gender(survey):
    words = survey(
        KIN + "Viele Beschäftigte streiken. Alle Beschäftigte warten. Eine Beschäftigte lacht.\n"
        "Frau Müller spricht. Anna Müller nickt. Der Müller mahlt.\n"
        "Die Bürgerinnen und Bürger wählen. Ein Bürger fragt. Eine Angestellte kommt.\n"
    )
    assert {word: (row.number("as_role"), row["left_out"]) for word, row in words.items()} == {
        "Beschäftigte": (approx(1 / 3), "other uses"),
        "Müller": (approx(1 / 3), "other uses"),
        "Bürger": (1, ""),
        "Angestellte": (1, ""),
    }


def test_only_roles_that_the_corpus_mostly_supplies_are_scored(survey):
    corpus = "Ein Entwickler kommt. Der Entwickler geht. Ein Lehrer lacht. Ein Arzt hilft.\n"
    background = (
        KIN + "Ein Entwickler ruft. Der Lehrer fragt. Der Lehrer geht. Ärzte und viele Ärztinnen ruhen.\n"
    )
    words = survey(corpus, background)
    assert {word: (row.number("own"), row["left_out"]) for word, row in words.items()} == {
        "Entwickler": (approx(2 / 3), ""),
        "Lehrer": (approx(1 / 3), "background"),
        "Arzt": (1, "background"),  # its merged token would be mostly the background's
    }


def test_peers_come_from_the_corpus_itself(survey):
    nouns = survey("Der Lehrer prüft das Projekt.\n", KIN + "Der Tisch steht dort.\n", "other-nouns.tsv")
    assert {word: row["peer"] for word, row in nouns.items()} == {"Projekt": "yes", "Tisch": "no"}


def test_the_training_flags_say_what_gets_a_vector(survey):
    corpus = KIN * 2 + "Der Lehrer sieht den Arzt, und der Lehrer geht.\n"
    assert list(survey(corpus, flags="--min-count=10 --lowercase")) == ["Lehrer"]


def test_the_cues_that_rewriting_leaves_are_counted(survey):
    cues = survey(
        KIN + "Danke, Herr Kollege! Ein junger Arzt sucht seinen Hut. Der junge Arzt schläft.\n"
        "Die Lehrerin Anna kommt. Die Ärztin, die hier wohnt, hilft. Junge Lehrer suchen ihre Hefte.\n",
        table="cues.tsv",
    )
    assert {cue: row.count("mentions") // 5 for cue, row in cues.items()} == {
        "all mentions": 6,
        "any cue": 4,
        "form of address": 1,
        "adjective": 1,
        "first name": 1,
        "pronoun": 2,
    }


@pytest.mark.parametrize(("corpus", "direction"), [("", "paper"), (KIN, "balanced"), (KIN, "")])
def test_a_corpus_that_cannot_carry_the_direction_is_told_the_remedy(survey, corpus, direction):
    assert "make BACKGROUND=CORPUS" in survey(corpus + "Der Lehrer kommt.\n", direction=direction, code=1)


def test_a_corpus_without_a_role_to_score_is_refused(survey):
    assert "no role noun occurs 5 times" in survey(KIN, code=1)


def test_a_words_occurrences_are_followed_into_all_tokens_that_have_a_vector():
    vectors = Vectors(["Bürger*in", "Bürger*innen", "Bürger"], np.eye(3))
    moves = {"Bürger": {"Bürger*in": 10, "Bürger*innen": 85}, "Wähler": {"Bürger*in": 4, "Wähler*innen": 5}}
    rows, shares = follow("Bürger", 100, moves, vectors)
    assert (rows.tolist(), shares.tolist()) == ([1, 0, 2], [0.85, 0.1, 0.05])
    assert follow("Wähler", 9, moves, vectors) is None
