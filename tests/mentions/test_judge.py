"""The learned judge: floors just under the figures of docs/judge.md, and its options."""

import re

import pytest

import ggs as library
from ggs.editing.chunks import CHUNK_SIZE
from ggs.mentions.judge.by_model import ModelJudge
from labels.examples import found_in, own_sentences, questions_in, real_documents
from labels.score import RUNNING_TEXT, encoder_share, number_accuracy, of_kinds, precision_and_recall, trials
from tests.mentions.test_rules import changes
from tests.rewrite.test_properties import SENTENCES

pytestmark = pytest.mark.usefixtures("encoder")
JUDGE = ModelJudge(parses=False, min_confidence=0)
INCLUSIVE = "--mode", "inclusive"


def test_precision_and_recall_on_the_real_text_put_aside(data):
    tried = list(trials(real_documents(data, RUNNING_TEXT), JUDGE))
    precision, recall = precision_and_recall(tried)
    assert len(tried) > 3000
    assert precision >= 0.95
    assert recall >= 0.915
    assert min(precision_and_recall(of_kinds(tried, kind))[0] for kind in RUNNING_TEXT) >= 0.935
    assert number_accuracy(tried) >= 0.965


def test_no_body_changes_in_the_statutes_put_aside(data):
    tried = list(trials(real_documents(data, ["statutes"]), JUDGE))
    precision, recall = precision_and_recall(tried)
    assert sum(not one.is_generic for one in tried) > 100
    assert precision >= 0.995
    assert recall >= 0.9


def test_precision_and_recall_on_our_own_sentences_put_aside():
    tried = list(trials(own_sentences(), JUDGE))
    precision, recall = precision_and_recall(tried)
    assert len(tried) > 300
    assert precision >= 0.98
    assert recall >= 0.96


def test_the_student_spares_the_encoder_most_nouns():
    assert 0 < encoder_share(own_sentences()) < 0.25


def test_the_networks_read_few_words_around_a_noun_in_text_without_sentence_ends():
    text = "es regnet " * 200 + "unsere Lehrer und Schüler " + "es schneit " * 200
    windows = [one.window for one in questions_in(found_in(text, "news")).values()]
    assert [(len(words), words[first:end]) for words, first, end in windows] == [
        (37, ("Lehrer",)),
        (37, ("Schüler",)),
    ]


def test_the_networks_read_only_the_text_of_a_link():
    [one] = questions_in(found_in("Wir suchen [gute Maler](https://example.org/a?b=1).", "postings")).values()
    assert one.window == (("Wir", "suchen", "gute", "Maler", "."), 3, 4)


def test_particular_men_stay_men(ggs, data):
    lines = ggs("rewrite", *INCLUSIVE, data / "rewriting" / "particular-men.txt").out.splitlines()
    assert len(lines) == 118
    assert sum(bool(re.search(r"\*(?!innen)", line)) for line in lines) <= 3


def test_what_falls_below_the_confidence_is_left_and_listed_with_its_suggestion(ggs, tmp_path):
    text = "Ein junger Autor schreibt."
    made = changes(ggs, tmp_path, *INCLUSIVE, "--min-confidence", 0.5, input=text)
    assert [row["after"] for row in made] == ["Ein*e", "junge*r", "Autor*in"]
    [confidence] = {float(row["confidence"]) for row in made}
    assert 0.5 <= confidence < 1
    assert ggs("rewrite", *INCLUSIVE, "--min-confidence", confidence, input=text).out != text
    assert ggs("rewrite", *INCLUSIVE, "--min-confidence", 1, input=text).out == text
    left = changes(ggs, tmp_path, *INCLUSIVE, "--min-confidence", 1, input=text)
    assert [(row["action"], row["rule_id"], row["after"], row["suggestion"]) for row in left] == [
        ("left", "unsure", "", row["after"]) for row in made
    ]
    assert "0<=x<=1" in ggs("rewrite", *INCLUSIVE, "--min-confidence", 80, code=2).err


def test_the_model_overrules_the_rules_in_both_directions():
    text = "Der Angreifer habe die Tat am Abend gestanden. Jeder Anhänger der Partei darf abstimmen."
    verdicts = {
        judge: [row["verdict"] for row in library.find_mentions(text, judge=judge)]
        for judge in ("rules", "model")
    }
    assert verdicts == {"rules": ["generic", "other"], "model": ["particular", "generic"]}


def test_a_field_that_is_only_a_role_is_a_job_title(ggs):
    done = ggs("rewrite", *INCLUSIVE, "--field", "title", input="id,title\n1,Koch\n2,Leiterin Einkauf\n")
    assert done.out == "id,title\n1,Köch*in\n2,Leiter*in Einkauf\n"


def test_jobs_change_no_verdict(ggs_process):
    filler = "Es regnet seit Tagen.\n\n" * (CHUNK_SIZE // 20)
    text = filler.join("\n\n".join(SENTENCES[start::12]) + "\n\n" for start in range(3))
    one, two = (ggs_process("mentions", "--jobs", jobs, input=text) for jobs in (1, 2))
    assert {"generic", "particular", "other"} <= {row["verdict"] for row in one.rows}
    assert one.out == two.out
