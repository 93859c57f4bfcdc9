import gzip

import pytest
from pytest import approx

# Cosines with Bär: 0.8, 0.6, 0.38, 0. The ratings rank them 1, 3, 2, 4, so ρ = 1 − 6·2 / (4·15).
WORDS = {"Bär": (1, 0, 0), "Wolf": (4, 3, 0), "Hund": (3, 4, 0), "Maus": (5, 12, 0), "Uhr": (0, 1, 0)}
PAIRS = [("Bär", "Wolf", "9.5"), ("Bär", "Hund", "4"), ("Bär", "Maus", "4.25"), ("Bär", "Uhr", "0.5")]
BY_HAND = 0.8


def lines(pattern, end="\n"):
    return "".join(pattern.format(*pair) + end for pair in PAIRS)


@pytest.fixture
def similarity(evaluate, vectors, write):
    def similarity(content, words=WORDS, **options):
        path = write("data/deep/set.txt", content)
        data = path.parent.parent if options.pop("in_folder", False) else path
        return evaluate("similarity", vectors(words), "--data", data, language="de", **options)

    return similarity


@pytest.mark.parametrize("in_folder", [False, True])
@pytest.mark.parametrize(
    "content",
    [
        pytest.param(lines("{} {} {}"), id="spaces"),
        pytest.param(lines("{}\t{}\t{}", "\r\n"), id="tabs and CRLF"),
        pytest.param("word 1\tword 2\tscore\r" + lines("{}\t{}\t{}", "\r"), id="header and CR"),
        pytest.param("#WORD1:WORD2:Value:POS1:POS2\n" + lines("{}:{}:{}:n:n"), id="Gurevych"),
        pytest.param("e1\te2\tg1\tg2\tscore\te1-tag\n" + lines("bear\tcat\t{}\t{}\t{}\tn"), id="German MEN"),
        pytest.param("word1\tword2\tPOS\tSimLex999\tconc\n" + lines("{}\t{}\tN\t{}\t7"), id="full SimLex"),
        pytest.param("Word 1,Word 2,Human (mean)\n" + lines("{},{},{}"), id="commas"),
        pytest.param("score,word1,word2\n" + lines('{2},"{0}","{1}"'), id="other order"),
        pytest.param(("Tiere;;\n;;\n" + lines("{};{};{}").replace(".", ",")).encode("cp1252"), id="Excel"),
        pytest.param(lines("{}\t{}\t{}").lower().encode("utf-16"), id="nouns in lower case"),
        pytest.param("Tiere Fassung 2\n" + lines("{}\t{}\t{}"), id="a title like a pair"),
        pytest.param("sep=|\n" + lines("{}|{}|{}"), id="Excel's hint"),
        pytest.param(gzip.compress(lines("{} {} {}").encode()), id="gzip"),
    ],
)
def test_every_layout_gives_the_value_worked_by_hand(similarity, content, in_folder):
    outcome = similarity(content, in_folder=in_folder)
    assert outcome.values == {("set", "spearman"): approx(BY_HAND), ("set", "coverage"): 1}


def test_a_set_in_lower_case_takes_the_more_frequent_spelling(similarity):
    outcome = similarity(lines("{} {} {}").lower(), WORDS | {"uhr": (1, 0, 0)})
    assert outcome.values["set", "spearman"] == approx(BY_HAND)


def test_pairs_with_an_unknown_word_lower_the_coverage(similarity):
    outcome = similarity(lines("{} {} {}") + "Bär Yeti 9\n")
    assert outcome.values == {("set", "spearman"): approx(BY_HAND), ("set", "coverage"): 4 / 5}
    assert {(row["n"], row["missing"]) for row in outcome.rows} == {("4", "1")}
    assert "Yeti" in outcome.err


def test_a_first_line_without_a_rating_is_not_dropped_in_silence(similarity):
    assert (
        'Warning: took "Bär Yeti n/a" for the header' in similarity("Bär Yeti n/a\n" + lines("{} {} {}")).err
    )


def test_the_few_pairs_left_of_a_large_set_are_not_scored(evaluate, vectors, write):
    write("sets/small.txt", lines("{} {} {}"))
    folder = write("sets/large.txt", lines("{} {} {}") + "Bär Yeti 9\n" * 50).parent
    outcome = evaluate("similarity", vectors(WORDS), "--data", folder)
    assert {name for name, _ in outcome.values} == {"small"}
    assert "Warning: left out of similarity: large: too few items have vectors (4 of 54)" in outcome.err


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lines("{} {} {}") + "Bär Wolf viel\n", 'line 5: expected a number as the rating, found "viel"'),
        (lines("{} {} {}") + "Bär Wolf nan\n", 'line 5: expected a number as the rating, found "nan"'),
        (lines("{}\t{}\t{}") + "Bär\n", "line 5: expected two words"),
        (lines("{},{},{}").replace(".", ","), "line 1: 9,5 may be one number or two"),
        ("word1 word2 score\nBär Wolf n/a\n" + lines("{} {} {}"), "line 2: expected a number"),
        (lines("{}\t{}\t{}") + "Total\t\t18.25\n", "line 5: expected two words"),
        (lines("{} {} 1"), "all items have the same value"),
        ("Bär Yeti 1\n", "too few items"),
        ("", "It is empty"),
    ],
)
def test_a_set_that_cannot_be_scored_gets_a_message_with_the_cause(similarity, content, message):
    assert message in similarity(content, code=1).err


def test_the_reference_values_hold(evaluate, google):
    rows = evaluate("similarity", google, "--data", google.parent).rows
    found = {row["set"]: (float(row["value"]), int(row["n"])) for row in rows if row["measure"] == "spearman"}
    assert len(found) == 8
    assert found["EN-SIMLEX-999"] == (approx(0.4443, abs=0.0005), 982)
    assert found["EN-MEN-TR-3k"] == (approx(0.7743, abs=0.0005), 2510)
    assert found["EN-WS-353-ALL"] == (approx(0.6883, abs=0.0005), 318)
    assert found["EN-SimVerb-3500"] == (approx(0.3524, abs=0.0005), 3186)


def test_the_reference_values_after_hsr_hold(ggs, evaluate, google, tmp_path):
    words = [
        arg
        for side in ("female", "male")
        for arg in ("--definitions", google.parent / f"{side}_word_file.txt")
    ]
    ggs(
        "debias",
        google,
        "--method",
        "hsr",
        "--alpha",
        60,
        "--language",
        "en",
        *words,
        "-o",
        tmp_path / "hsr.bin",
    )
    values = evaluate("similarity", tmp_path / "hsr.bin", "--data", google.parent / "similarity").values
    expected = {"SIMLEX-999": 0.4549, "MEN-TR-3k": 0.7821, "WS-353-ALL": 0.6834, "SimVerb-3500": 0.3598}
    assert {name: values[f"EN-{name}", "spearman"] for name in expected} == approx(expected, abs=0.0005)
