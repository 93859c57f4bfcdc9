import pytest
from pytest import approx

WORDS = {"cat": (1, 0, 0), "dog": (0, 1, 0), "runs": (0, 0, 1), "!": (9, 9, 9)}
# Cosines 1, ½ and 0 against ratings 5, 1 and 0: r = 2.5 / √(½ · 14).
PAIRS = [
    ("Cat runs!", "The cat's runs.", "5.0"),
    ("A cat runs", "A dog runs", "1"),
    ("My cat", "My dog", "0"),
]
BY_HAND = 2.5 / 7**0.5


def lines(pattern):
    return "".join(pattern.format(*pair) + "\n" for pair in PAIRS)


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(lines('main-news\tMSRpar\t2012test\t0024\t{2}\t"{0}\t{1}'), id="STS benchmark"),
        pytest.param(
            lines("main-news\theadlines\t2016\t7\t{2}\t{0}\t{1}\tone source\tanother"), id="its sources"
        ),
        pytest.param(lines('"{}, yes",{},{}'), id="its translation"),
        pytest.param("\tUnrated cat\tUnrated dog\n" + lines("{2}\t{0}\t{1}"), id="SemEval joined"),
        pytest.param(
            "pair_ID\tsentence_A\tsentence_B\trelatedness_score\tentailment_judgment\n"
            + lines("6\t{}\t{}\t{}\tNEUTRAL"),
            id="SICK",
        ),
        pytest.param(
            "pair_ID\tsentence_A\tsentence_B\tentailment_label\trelatedness_score\n"
            + lines("6\t{}\t{}\tNEUTRAL\t{}"),
            id="full SICK",
        ),
    ],
)
def test_every_layout_gives_the_value_worked_by_hand(evaluate, vectors, write, content):
    outcome = evaluate("sts", vectors(WORDS), "--data", write("data/set.txt", content).parent)
    assert outcome.values == {("set", "pearson"): approx(BY_HAND), ("set", "coverage"): 1}


def test_a_pair_with_a_sentence_of_unknown_words_lowers_the_coverage(evaluate, vectors, write):
    outcome = evaluate(
        "sts", vectors(WORDS), "--data", write("set.tsv", lines("{}\t{}\t{}") + "Oh no!\tcat\t3\n")
    )
    assert outcome.values == {("set", "pearson"): approx(BY_HAND), ("set", "coverage"): 3 / 4}
    assert outcome.rows[0]["note"] == "7 of 18 words dropped as unknown"


def test_semevals_sets_are_averaged_by_year_and_sick_stands_apart(evaluate, vectors, write, tmp_path):
    for folder, name, ratings in [
        ("STS12-en-test", "MSRpar", "5\n1\n0\n\n"),
        ("STS12-en-test", "news", "4\n2\n0\n\n"),
        ("2013/test", "news", "0\n2\n4\n\n"),
    ]:
        write(f"data/{folder}/STS.input.{name}.txt", lines("{}\t{}") + "Unrated cat\tUnrated dog\n")
        write(f"data/{folder}/STS.gs.{name}.txt", ratings)
    write("data/2013/SICK_test.txt", lines("1\t{}\t{}\t{}\tNEUTRAL"))
    outcome = evaluate("sts", vectors(WORDS), "--data", tmp_path / "data")
    assert outcome.values["STS-2012", "pearson"] == approx((BY_HAND + 1) / 2)
    assert outcome.values["STS-2013", "pearson"] == approx(-1)
    assert outcome.values["SICK_test", "pearson"] == approx(BY_HAND)
    assert outcome.values["STS12-en-test/STS.input.news.txt", "pearson"] == approx(1)
    assert "left out 1 pair without a rating" in outcome.err


def test_ratings_that_do_not_line_up_with_their_sentences_are_refused(evaluate, vectors, write):
    write("STS.gs.news.txt", "5\n1\n")
    outcome = evaluate("sts", vectors(WORDS), "--data", write("STS.input.news.txt", lines("{}\t{}")), code=1)
    assert "STS.gs.news.txt has 2 lines" in outcome.err
