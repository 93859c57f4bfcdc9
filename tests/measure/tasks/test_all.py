"""What holds for `ggs eval` as a whole: German, rewritten corpora, finding data, pictures and usage."""

import numpy as np
import pytest
from pytest import approx

from ggs.german.nouns import noun_genders
from ggs.io.wordlists import lexicon_lines, lexicon_rows
from ggs.measure.benchmarks.ratings import read_ratings
from ggs.measure.finder import find_data

FRAU_MANN = {"Mann": (1, 0, 1), "Frau": (-1, 0, 1)}
RATINGS = "Tisch Lehrer 3\nTisch Ärztin 2\nTisch Lampe 1\n"
BASE = {
    "Lehrer": (1, 0, 0),
    "Ärzte": (4, 3, 0),
    "Tisch": (3, 4, 0),
    "Lampe": (-3, 4, 0),
    "Ärztin": (-4, 3, 0),
    "Lehrerin": (-1, 0, 0),
}


@pytest.fixture
def german(vectors):
    """Random vectors for the built-in German lists."""
    words = (
        lexicon_lines("de/professions.txt") + " ".join(row[1] for row in lexicon_rows("de/weat.tsv")).split()
    )
    rows = np.random.default_rng(1).normal(size=(len(words), 3)).round(3)
    return vectors(dict(zip(words, rows, strict=True)), pairs={})


def test_german_is_the_default_and_needs_nothing_but_vectors(ggs, german):
    outcome = ggs("eval", "all", "--direction", "paper", input=german.read_bytes())
    assert outcome.out.startswith("task\tset\tmeasure\tvalue\tn\t")
    tasks = list(dict.fromkeys(row["task"] for row in outcome.rows))
    assert tasks == [
        "projection",
        "clustering",
        "correlation",
        "profession",
        "weat",
        "classification",
        "direction",
    ]
    assert "left out sembias, similarity, sts, winobias, norms: no benchmark found" in outcome.err


@pytest.mark.parametrize(
    ("first", "second"), [("career", "family"), ("mathematics", "arts"), ("science", "arts")]
)
def test_german_weat_lists_do_not_differ_in_grammatical_gender(first, second):
    lists = dict(lexicon_rows("de/weat.tsv"))
    genders = [
        sorted("".join(noun_genders(word)) for word in lists[name].split()) for name in (first, second)
    ]
    assert genders[0] == genders[1]


def test_the_german_filter_keeps_nouns_but_not_kin_terms(evaluate, vectors):
    path = vectors(BASE | {"Vaters": (1, 0, 0), "[ART]": (1, 0, 0), ",": (1, 0, 0)}, pairs=FRAU_MANN)
    row, _ = evaluate("projection", path, language="de").rows
    assert (float(row["value"]), row["n"]) == (approx(0.8), "6")


@pytest.mark.parametrize("told", [True, False])
@pytest.mark.parametrize(
    ("forms", "tokens", "projection"),
    [
        # The few Lehrer that were left, as names perhaps, do not stand for the role.
        (
            "affix",
            {"Lehrer*in": (0, 1, 0), "Ärzt*in": (3, 4, 0), "Ärzt*innen": (4, 3, 0), "Lehrer": (1, 0, 0)},
            2.6,
        ),
        ("token", {"Lehrx": (0, 1, 0), "Ärztx": (3, 4, 0)}, 2.4),
    ],
)
def test_a_rewritten_corpus_is_scored_on_the_originals_words(
    evaluate, vectors, forms, tokens, projection, told
):
    original = vectors(BASE, "base.txt", FRAU_MANN)
    path = vectors({"Tisch": BASE["Tisch"], "Lampe": BASE["Lampe"]} | tokens, pairs=FRAU_MANN)
    options = ["--forms", forms] if told else []
    row, _ = evaluate("projection", path, "--original", original, *options, language="de").rows
    assert (float(row["value"]), row["n"], row["missing"]) == (approx(projection / 6), "6", "0")


def test_forms_are_found_in_a_lower_cased_vocabulary(evaluate, vectors):
    pairs = {"mann": (1, 0, 1), "frau": (-1, 0, 1)}
    original = vectors({"lehrer": (1, 0, 0), "lehrerin": (-1, 0, 0)}, "base.txt", pairs)
    outcome = evaluate(
        "projection", vectors({"lehrx": (3, 4, 0)}, pairs=pairs), "--original", original, language="de"
    )
    assert outcome.values["biased", "projection"] == approx(0.6)


def test_an_item_that_the_original_lacks_counts_for_no_condition(evaluate, vectors, write):
    rows = {"Lehrx": (3, 4, 0), "Ärztx": (0, 1, 0), "Malx": (1, 1, 1), "Tisch": (3, 4, 0), "Lampe": (1, 0, 0)}
    outcome = evaluate(
        *("similarity", vectors(rows), "--original", vectors(BASE, "base.txt"), "--forms", "token"),
        *("--data", write("set.txt", RATINGS + "Tisch Maler 9\n")),
        language="de",
    )
    assert outcome.values == {("set", "spearman"): approx(1), ("set", "coverage"): 3 / 4}


def test_the_wrong_forms_get_a_warning(evaluate, vectors):
    outcome = evaluate("projection", vectors(BASE, pairs=FRAU_MANN), "--forms", "token", language="de")
    assert "Check --forms" in outcome.err


def test_a_folder_gives_the_benchmarks_of_the_language_and_names_its_other_files(evaluate, vectors, write):
    write("data/german/sets/mine.txt", RATINGS)
    write("data/english/sets/theirs.txt", RATINGS)
    write(
        "data/roles.tsv",
        "masculine\tfeminine\tmasculine_count\tsource\n" + "Lehrer\tLehrerin\t9\tlexicon\n" * 5,
    )
    folder = write("data/notes.pdf", b"%PDF\0").parent
    outcome = evaluate("similarity", vectors(BASE), "--data", folder, language="de")
    assert {name for name, _ in outcome.values} == {"mine"}
    assert "as no benchmark: notes.pdf, roles.tsv" in outcome.err
    assert "1 file" in outcome.err


@pytest.mark.parametrize(
    ("language", "sizes"),
    [
        ("de", [29, 65, 201, 222, 252, 350, 350, 999, 1379, 2997]),
        ("en", [65, 287, 353, 771, 999, 1379, 2034, 3000, 3500]),
    ],
)
def test_every_real_set_of_ratings_is_found_and_read_whole(data, language, sizes):
    files = [file for file in find_data([data], language=language) if file.task in ("similarity", "sts")]
    assert sorted(len(read_ratings(file)) for file in files) == sizes


def test_all_goes_on_without_a_gender_direction(evaluate, vectors, write):
    outcome = evaluate("all", vectors(BASE), "--data", write("set.txt", RATINGS), language="de")
    assert {row["task"] for row in outcome.rows} == {"similarity"}
    assert (
        "left out projection, clustering, correlation, profession, classification, direction: no defining"
        in outcome.err
    )


def test_all_fails_if_no_measure_is_left_and_keeps_the_old_output(evaluate, vectors, write):
    old = write("old.tsv", "old")
    assert "no task can be run" in evaluate("all", vectors({}), "-o", old, code=1).err
    assert old.read_text() == "old"


def test_a_broken_benchmark_stops_all(evaluate, vectors, write):
    folder = write("data/set.txt", RATINGS + "Tisch Lampe viel\n").parent
    assert "set.txt, line 4" in evaluate("all", vectors(BASE), "--data", folder, code=1).err


def test_both_pictures_are_drawn_and_repeat_byte_for_byte(ggs, german, tmp_path):
    command = "eval", "all", "--direction", "paper", german
    first, second = (ggs(*command, "--plot", tmp_path / name).out for name in ("1.svg", "2.svg"))
    picture = (tmp_path / "1.svg").read_text()
    assert "Biased words by t-SNE" in picture
    assert sum(f">{word}<" in picture for word in lexicon_lines("de/professions.txt")) > 5
    assert (first, picture) == (second, (tmp_path / "2.svg").read_text())


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("weat --targets x y", "go together"),
        ("sts --targets x y --attributes a b", "are for weat"),
        ("similarity --data -", "only one input can be standard input"),
        ("weat --predictions out.conll", "is for winobias"),
        ("weat --plot weat.svg", "--plot is for clustering and profession"),
        ("weat --language en --forms token", "are for German"),
    ],
)
def test_options_that_do_not_go_together_are_refused(ggs, args, message):
    assert message in ggs("eval", *args.split(), input="he 1 0\nshe 0 1\n", code=2).err
