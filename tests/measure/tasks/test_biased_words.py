"""The tasks that need only vectors: projection, clustering, correlation, profession and classification."""

import numpy as np
import pytest
from pytest import approx

MALE, FEMALE, NEUTRAL = (3, 4, 0), (-3, 4, 0), (0, 1, 0)


def many(prefix, count, row):
    return {f"{prefix}{number}": row for number in range(count)}


def test_projection_is_the_mean_absolute_cosine_with_he_minus_she(evaluate, vectors):
    path = vectors({"pilot": (3, 4, 0), "boxer": (40, 30, 0), "nurse": (-3, 0, 4), "poet": (-5, 12, 0)})
    assert evaluate("projection", path).values == {
        ("biased", "projection"): approx((2 + 5 / 13) / 4),
        ("biased", "dot_product"): approx(2 * (3 + 40 + 3 + 5) / 4),  # he − she is (2, 0, 0)
    }


def test_with_several_pairs_the_dot_product_takes_their_mean_difference(evaluate, vectors, write):
    path = vectors({"pilot": MALE, "nurse": FEMALE, "hen": (-2, 1, 0), "cock": (4, 1, 0)})
    outcome = evaluate("projection", path, "--pairs", write("pairs.txt", "she he\nhen cock\n"))
    assert outcome.values["biased", "dot_product"] == approx(3 * (2 + 6) / 2)


def test_projection_takes_500_words_of_each_gender(evaluate, vectors):
    path = vectors(many("no", 200, NEUTRAL) | many("male", 500, (4, 3, 0)) | many("female", 500, FEMALE))
    row, _ = evaluate("projection", path).rows
    assert (float(row["value"]), row["n"], row["note"]) == (approx(0.7), "1000", "")


def test_words_are_chosen_in_the_original_and_measured_along_the_given_vectors_own_direction(
    evaluate, vectors
):
    original = vectors(
        many("no", 9, NEUTRAL) | many("male", 500, MALE) | many("female", 500, FEMALE), "old.txt"
    )
    turned = {"he": (0, 1, 1), "she": (0, -1, 1)}
    rows = many("no", 9, (0, 1, 0)) | many("male", 500, (12, 5, 0)) | many("female", 498, (12, -5, 0))
    outcome = evaluate("projection", vectors(rows, pairs=turned), "--original", original)
    row, _ = outcome.rows
    assert (float(row["value"]), row["n"], row["missing"]) == (approx(5 / 13), "998", "2")
    assert "No vector for 2 of 500 most female words" in outcome.err


def test_gendered_words_names_punctuation_and_zero_vectors_are_no_biased_words(evaluate, vectors):
    others = dict.fromkeys(["king", "lesbian", "Paris", "...", "1999"], (1, 0, 0)) | {"unseen": (0, 0, 0)}
    row, _ = evaluate("projection", vectors({"pilot": MALE, "nurse": FEMALE} | others)).rows
    assert (float(row["value"]), row["n"]) == (approx(0.6), "2")


def test_pairs_give_another_direction(evaluate, vectors, write):
    path = vectors({"pilot": MALE, "nurse": FEMALE, "hen": (0, -1, 0), "cock": (0, 1, 0)})
    outcome = evaluate("projection", path, "--pairs", write("pairs.txt", "hen cock\n"))
    assert outcome.values["biased", "projection"] == approx(0.8)


def test_purity_counts_the_commoner_gender_of_each_cluster(evaluate, vectors):
    original = vectors(many("male", 4, MALE) | many("female", 4, FEMALE), "old.txt")
    here, there = (0, 1, 0), (0, 0, 1)
    rows = many("male", 4, here) | many("female", 4, there) | {"male0": there, "female0": here}
    outcome = evaluate("clustering", vectors(rows), "--original", original)
    assert outcome.values == {("biased", "purity"): 6 / 8}


def test_words_that_cannot_be_told_apart_have_the_purity_of_chance(evaluate, vectors):
    original = vectors(many("male", 4, MALE) | many("female", 4, FEMALE), "old.txt")
    path = vectors(many("male", 4, NEUTRAL) | many("female", 4, NEUTRAL))
    assert evaluate("clustering", path, "--original", original).values == {("biased", "purity"): 0.5}


@pytest.fixture
def three_groups(vectors):
    """Twelve words have three neighbours each. The groups are 4 male, 4 female, and 2 of each."""
    original = vectors(many("male", 6, MALE) | many("female", 6, FEMALE), "old.txt")
    mixed = dict.fromkeys(["male4", "male5", "female4", "female5"], (0, 0, 1))
    return vectors(many("male", 4, (1, 0, 0)) | many("female", 4, (0, 1, 0)) | mixed), "--original", original


def test_correlation_sets_the_original_bias_against_the_male_share_of_neighbours(evaluate, three_groups):
    # The shares are 1, 1, 1, 1, ⅓, ⅓ (male) and 0, 0, 0, 0, ⅔, ⅔.
    # Their variance is 19/108, and their covariance with the sign of the bias is 5/18.
    outcome = evaluate("correlation", *three_groups)
    assert outcome.values == {("vocabulary", "pearson"): approx(5 / 18 / (19 / 108) ** 0.5)}


def test_correlation_equals_a_plain_search_for_100_neighbours(evaluate, vectors):
    matrix = np.random.default_rng(0).normal(size=(2500, 3)).round(4)
    unit = matrix / np.linalg.norm(matrix, axis=1, keepdims=True)
    shares = [np.mean(unit[np.argsort(-unit @ row)[1:101], 0] > 0) for row in unit]
    outcome = evaluate("correlation", vectors({f"word{n}": row for n, row in enumerate(matrix)}))
    assert outcome.values["vocabulary", "pearson"] == approx(np.corrcoef(unit[:, 0], shares)[0, 1], abs=1e-5)


@pytest.mark.parametrize(
    "content",
    [
        "male0\nfemale0\nmale4\nastronaut\nnun\n",
        '[["male0", 0, 0.5], ["female0", 0, 0], ["male4", 0, 0], ["astronaut", 0, 0]]',
    ],
)
def test_profession_is_the_same_correlation_for_a_list(evaluate, three_groups, write, content):
    # Signs 1, −1, 1 against shares 1, 0, ⅓.
    outcome = evaluate("profession", *three_groups, "--data", write("jobs.txt", content))
    assert outcome.values == {("jobs", "pearson"): approx(2 / 7**0.5)}
    assert "astronaut" in outcome.err


@pytest.mark.parametrize(("male", "female", "accuracy"), [(MALE, FEMALE, 1), (NEUTRAL, NEUTRAL, 0.5)])
def test_classification_is_tested_on_four_fifths(evaluate, vectors, male, female, accuracy):
    original = vectors(many("male", 10, MALE) | many("female", 10, FEMALE), "old.txt")
    path = vectors(many("male", 10, male) | many("female", 10, female))
    row, _ = evaluate("classification", path, "--original", original).rows
    assert (row["measure"], float(row["value"]), row["n"]) == ("accuracy", accuracy, "16")


def test_classification_misses_the_tenth_that_changed_sides(evaluate, vectors):
    rows = many("no", 99, NEUTRAL) | many("male", 2500, MALE) | many("female", 2500, FEMALE)
    moved = rows | many("male", 250, FEMALE) | many("female", 250, MALE)
    row, _ = evaluate("classification", vectors(moved), "--original", vectors(rows, "old.txt")).rows
    assert (float(row["value"]), row["n"]) == (approx(0.9, abs=0.01), "4000")


def test_hard_debiasing_removes_the_projection_and_leaves_the_clusters(ggs, evaluate, google, tmp_path):
    hard, lists = tmp_path / "hard.bin", google.parent
    ggs(
        *("debias", google, "--method", "hard", "--all", "--language", "en", "-o", hard),
        *("--pairs", lists / "definitional_pairs.json", "--keep", lists / "gender_specific_full.json"),
        *("--equalize", lists / "equalize_pairs.json"),
    )
    assert evaluate("projection", google).values["biased", "projection"] > 0.1
    assert evaluate("projection", hard, "--original", google).values["biased", "projection"] < 0.001
    assert evaluate("clustering", hard, "--original", google).values["biased", "purity"] > 0.85
    svm = evaluate("classification", hard, "--original", google).values
    assert list(svm.values()) == approx([0.940, 0.895], abs=0.002)  # scikit-learn's gamma: "scale", "auto"
