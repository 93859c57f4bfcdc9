import inspect
import re

import numpy as np
import pytest
from gensim.models import KeyedVectors

import ggs as library
from ggs.cli import COMMANDS
from ggs.corpora.sample import sample_text


@pytest.fixture
def vectors():
    keyed = KeyedVectors(3)
    keyed.add_vectors(["Frau", "Mann", "Lehrer", "Tisch"], [[1, 1, 0], [-1, 1, 0], [-3, 0, 4], [2, 2, 2]])
    return keyed


def test_the_public_names_are_documented_functions_and_the_error():
    assert set(library.__all__) <= set(dir(library))
    assert all(inspect.getdoc(getattr(library, name)) for name in library.__all__)
    assert not hasattr(library, "Rewriter")


FUNCTIONS = {
    "read": "read_corpus",
    "extract-roles": "extract_roles",
    "mentions": "find_mentions",
    "rewrite": "rewrite_text",
    "check": "check_postings",
    "audit": "audit_postings",
    "train": "train_vectors",
    "embed": "embed_vectors",
    "debias": "debias_vectors",
    "ripa": "ripa_scores",
    "analogy": "analogy_answers",
    "eval": "evaluate_vectors",
    "compare": "compare_scores",
}


@pytest.mark.parametrize("command", FUNCTIONS)
def test_a_keyword_has_the_default_of_its_option(command):
    keywords = inspect.signature(getattr(library, FUNCTIONS[command])).parameters
    given = {name: one.default for name, one in keywords.items() if type(one.default) in (str, int)}
    options = {one.name: one.default for one in COMMANDS[command].params if not one.required}
    assert {name: options.get(name, default) for name, default in given.items()} == given


def test_an_empty_list_of_roles_is_not_the_lexicon():
    assert library.rewrite_text("Der Lehrer", roles=[]) == "Der Lehrer"


def test_a_file_may_be_rewritten_in_place(file, spacy_model):
    path = file("a.txt", "Wir suchen einen Lehrer.")
    library.rewrite_files(path, output=path, judge="rules")
    assert path.read_text() == "Wir suchen eine*n Lehrer*in."


def test_a_string_is_rewritten_with_its_line_ends_and_decomposed_letters():
    assert library.rewrite_text("Fu\u0308r den\r\nLehrer.") == "Fu\u0308r [ART]\r\nLehrer*in."
    assert library.rewrite_text("") == ""


def test_training_gives_what_the_command_gives(ggs, tmp_path):
    (tmp_path / "corpus.txt").write_text(sample_text(paragraphs=300))
    ggs("train", "--size", 8, tmp_path / "corpus.txt", "-o", tmp_path / "command.bin")
    trained = library.train_vectors(library.read_corpus(tmp_path / "corpus.txt"), size=8)
    library.write_vectors(trained, tmp_path / "library.bin")
    assert (tmp_path / "library.bin").read_bytes() == (tmp_path / "command.bin").read_bytes()
    assert library.read_vectors(tmp_path / "library.bin").index_to_key == trained.index_to_key


def test_ripa_and_hard_debiasing_of_keyed_vectors(vectors):
    row = {"word": "Lehrer", "gender": "male", "token": "Lehrer", "count": None, "ripa": pytest.approx(-3)}
    assert library.ripa_scores(vectors) == [row | {"cosine": pytest.approx(-0.6), "direction": "paper"}]
    repaired = library.debias_vectors(vectors, "hard")
    np.testing.assert_allclose(repaired["Lehrer"], [0, 0, 1], atol=1e-6)
    np.testing.assert_array_equal(vectors["Lehrer"], [-3, 0, 4])


def test_analogy_answers_are_gensims(vectors):
    query = vectors.get_vector("Lehrer", norm=True) + np.array([2**0.5, 0, 0])
    [row] = library.analogy_answers(vectors, ["Lehrer"], top=3)
    assert row["answers"] == [word for word, _ in vectors.similar_by_vector(query, topn=3)]


def test_a_study_in_a_notebook_gives_what_the_commands_give(ggs, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = sample_text(paragraphs=1500)
    roles = library.extract_roles(text.splitlines(), min_count=20)
    ggs("extract-roles", "--min-count=20", "-o", "roles.tsv", input=text)
    affix = library.rewrite_text(text, "affix", roles=roles)
    assert affix == ggs("rewrite", "--roles=roles.tsv", input=text).out

    rows, runs, options = {}, {}, ["--direction=balanced", "--direction-from=base.bin", "--unit"]
    for name, corpus in ("base", text), ("affix", affix):
        runs[name] = library.train_vectors(corpus.splitlines(), engine="fast")
        counts, same = (
            library.word_counts(runs[name]),
            {"direction": "balanced", "direction_from": runs["base"]},
        )
        rows[name] = [library.ripa_scores(runs[name], roles=roles, counts=counts, unit=True, **same)]
        ggs("train", "--engine=fast", "--counts=counts.tsv", "-o", f"{name}.bin", input=corpus)
        ggs("ripa", f"{name}.bin", "--roles=roles.tsv", "--counts=counts.tsv", *options, "-o", f"{name}.tsv")
    first = rows["affix"][0][0]
    assert first["count"] == len(re.findall(rf"\b{re.escape(first['token'])}\b", affix))
    direction = library.gender_direction(runs["affix"], **same)
    assert first["ripa"] == pytest.approx(
        runs["affix"].get_vector(first["token"], norm=True) @ direction, abs=1e-5
    )

    check = library.check_direction(runs["base"], direction="balanced")
    measures = ggs("eval", "direction", "--direction=balanced", "base.bin").rows
    assert [check["pairs"], check["names"]] == pytest.approx([float(row["value"]) for row in measures])
    assert check["verdict"] in measures[0]["note"]

    compared = ggs("compare", "base=base.tsv", "affix=affix.tsv", "--same-words").rows
    for ours, theirs in zip(library.compare_scores(rows, same_words=True), compared, strict=True):
        assert list(ours) == list(theirs)
        assert (ours["n"], ours["shift"]) == (int(theirs["n"]), pytest.approx(float(theirs["shift"])))


def test_evaluation_gives_the_reference_value(data):
    vectors = library.read_vectors(data / "english" / "googlenews-26k.bin")
    simlex = data / "english" / "similarity" / "EN-SIMLEX-999.txt"
    rows = library.evaluate_vectors(vectors, "similarity", data=simlex, language="en")
    assert [row["value"] for row in rows if row["measure"] == "spearman"] == [
        pytest.approx(0.4443, abs=0.003)
    ]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda v: library.ripa_scores(v, "Lehrer"), "Put it in a list"),
        (lambda v: library.train_vectors("corpus.txt"), "Put it in a list"),
        (lambda v: library.ripa_scores(v, forms="star"), "base, affix, token"),
        (lambda v: library.debias_vectors(v, "soft"), "hard, hsr"),
        (lambda v: library.evaluate_vectors(v, language="fr"), "de, en"),
        (lambda v: library.rewrite_text("Arzt", "fair"), "affix, token"),
        (lambda v: library.rewrite_text("Arzt", "neutral"), "--style neutral"),
        (lambda v: library.check_direction(v, direction="mean"), "paper, balanced"),
        (lambda v: library.ripa_scores(v, roles=["Lehrer"]), "a masculine and a feminine"),
        (lambda v: library.rewrite_text("Arzt", "affix", style="colon"), "--style has no effect"),
        (lambda v: library.rewrite_text("Arzt", "inclusive", fallback="star"), "--fallback has no effect"),
        (lambda v: library.write_vectors(v, "v.json"), "End its name in"),
        (lambda v: library.word_counts(v), "have no counts"),
        (lambda v: library.compare_scores({"base": library.ripa_scores(v)}), "rows of each seed"),
        (lambda v: library.read_vectors("missing.bin"), "no such file"),
    ],
)
def test_a_mistake_raises_the_one_error(vectors, call, message):
    with pytest.raises(library.GgsError, match=message):
        call(vectors)
