"""The balanced direction, the check of any direction, and carrying one over to other vectors."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats
from sklearn.linear_model import Ridge
from sklearn.metrics import roc_auc_score

from ggs.io.wordlists import lexicon_rows
from ggs.measure.direction.check import Check, Rate
from ggs.measure.direction.fit import Recipe, fit_direction
from ggs.models.vectors.reader import read_vectors
from tests.vectors.samples import KIN, as_text, save

ROLES = [
    *("Lehrer", "Maler", "Fahrer", "Sänger", "Tänzer", "Dichter", "Pfleger", "Schüler", "Student", "Autor"),
    *("Minister", "Präsident", "Politiker", "Forscher", "Gärtner", "Kellner", "Verkäufer", "Musiker"),
    *("Journalist", "Pilot"),
]
WOMEN, MEN = (
    [name for name, its_gender in lexicon_rows("de/first-names.tsv") if its_gender == gender][:30]
    for gender in ("female", "male")
)
SIZE = 12
BALANCED, PAPER = ("--direction", "balanced"), ("--direction", "paper")


def german(noise=0.3, seed=0):
    """Gender is the first axis. All words share a part along the third, as trained vectors do."""
    random = np.random.default_rng(seed)
    sides = dict.fromkeys([*(f for f, _ in KIN), *WOMEN, *(role + "in" for role in ROLES)], 1)
    sides |= dict.fromkeys([*(m for _, m in KIN), *MEN, *ROLES], -1)
    sides = {word: sides[word] for word in random.permutation(list(sides))}
    sides |= {f"wort{number}": 0 for number in range(200)}
    axes = np.eye(SIZE)
    return {word: side * axes[0] + axes[2] + random.normal(0, noise, SIZE) for word, side in sides.items()}


def with_salutation(vectors):
    """As in parliament: Frau is frequent, so long, and goes with the masculine's company."""
    return vectors | {"Frau": 30 * np.eye(SIZE)[1] - 3 * np.eye(SIZE)[0]}


def fitted(tmp_path, vectors, method="balanced"):
    return fit_direction(read_vectors(save(tmp_path / "v.txt", vectors)), Recipe(method))


def unit(rows):
    return rows / np.linalg.norm(rows, axis=-1, keepdims=True)


def scores(outcome):
    return {row["word"]: float(row["ripa"]) for row in outcome.rows}


def measures(outcome):
    return {row["measure"]: float(row["value"]) for row in outcome.rows}


def test_the_balanced_direction_is_scikit_learns_ridge_with_and_without_a_role(tmp_path):
    direction = fitted(tmp_path, german())
    x, y = unit(direction.matrix), [1 if word.is_female else -1 for word in direction.words]
    weights, is_role = direction.weights, [word.kind == "role" for word in direction.words]
    pairs = x[is_role].reshape(-1, 2, SIZE)
    common = np.average(x[is_role], axis=0, weights=weights[is_role])
    x[is_role] = (pairs - pairs.mean(axis=1, keepdims=True) + common).reshape(-1, SIZE)
    ridge = Ridge(alpha=1.5 * (weights**2).sum(), fit_intercept=False)
    assert direction.vector == approx(unit(ridge.fit(x, y, weights).coef_))
    others = weights * [word.text not in ("Maler", "Malerin") for word in direction.words]
    assert direction.without("Maler") == approx(unit(ridge.fit(x, y, others).coef_))


def test_each_gender_has_half_of_the_weight_however_few_its_names_are(tmp_path):
    direction = fitted(tmp_path, {word: row for word, row in german().items() if word not in WOMEN[8:]})
    assert direction.weights[[word.is_female for word in direction.words]].sum() == approx(0.5)


def test_no_word_dominates_by_its_length(tmp_path):
    vectors = german()
    longer = vectors | {"Frau": 1000 * vectors["Frau"]}
    assert fitted(tmp_path, longer).vector == approx(fitted(tmp_path, vectors).vector, abs=1e-6)


def test_a_rare_word_counts_less_than_a_frequent_one(tmp_path):
    vectors, misleading = german(), {"Zoe": -np.eye(SIZE)[0] + np.eye(SIZE)[5]}
    before = fitted(tmp_path, vectors).vector
    rare, frequent = (fitted(tmp_path, both).vector for both in (vectors | misleading, misleading | vectors))
    assert np.linalg.norm(rare - before) < np.linalg.norm(frequent - before) / 10


def test_the_check_is_the_share_of_pairs_and_scikit_learns_auc(ggs, tmp_path):
    vectors = german(noise=1.2)
    gaps = np.array([vectors[female] - vectors[male] for female, male in KIN])
    axis = np.linalg.eigh(gaps.T @ gaps)[1][:, -1]
    score = {word: unit(row) @ axis * np.sign(gaps.sum(axis=0) @ axis) for word, row in vectors.items()}
    right = sum(score[role + "in"] > score[role] for role in ROLES)
    auc = roc_auc_score([1] * 30 + [0] * 30, [score[name] for name in WOMEN + MEN])
    outcome = ggs("eval", "direction", *PAPER, input=as_text(vectors))
    assert measures(outcome) == approx({"pairs": right / 20, "names": auc})
    assert [row["n"] for row in outcome.rows] == ["20", "60"]
    interval = stats.binomtest(int(right), 20).proportion_ci(method="wilson")
    assert fitted(tmp_path, vectors, "paper").check.pairs[1:3] == approx(tuple(interval))


def test_a_direction_that_only_fits_its_own_words_fails(ggs):
    """In 300 dimensions, any 108 words can be told apart once they have been seen."""
    random = np.random.default_rng(1)
    noise = {word: random.normal(size=300) for word in german()}
    seen = scores(ggs("ripa", *BALANCED, input=as_text(noise)))
    assert all(seen[role + "in"] > seen[role] for role in ROLES)
    outcome = ggs("eval", "direction", *BALANCED, input=as_text(noise))
    assert max(measures(outcome).values()) < 0.7
    assert "failed its check" in outcome.rows[0]["note"]


def test_pairs_that_the_direction_was_fitted_to_are_not_tested(ggs, tmp_path):
    pairs = save(tmp_path / "pairs", ["Lehrerin Lehrer", f"{WOMEN[0]} {MEN[0]}"])
    rows = ggs("eval", "direction", "--pairs", pairs, input=as_text(german())).rows
    assert [row["n"] for row in rows] == ["19", "58"]


@pytest.mark.parametrize(
    "command",
    [["ripa"], ["analogy"], *(["debias", "--method", method] for method in ("hard", "hsr", "gp", "leace"))],
    ids=" ".join,
)
def test_a_command_warns_of_a_salutation_that_balanced_is_not_misled_by(ggs, command):
    vectors = as_text(with_salutation(german()))
    assert ggs(*command, *PAPER, input=vectors).err.count("failed its check") == 1
    assert "check" not in ggs(*command, input=vectors).err
    assert "check" not in ggs(*command, *PAPER, input=as_text(german())).err


def test_a_direction_without_words_to_test_on_cannot_be_checked(ggs):
    vectors = {word: row for word, row in german().items() if word not in WOMEN and word[-2:] != "in"}
    assert "cannot be checked" in ggs("ripa", input=as_text(vectors)).err
    assert "cannot be checked" in ggs("eval", "direction", input=as_text(vectors), code=1).err
    assert (
        "no pair of definition words" in ggs("ripa", *BALANCED, input=as_text({"Arzt": (1, 0)}), code=1).err
    )


@pytest.mark.parametrize(
    ("pairs", "names", "verdict"),
    [
        ((0.83, 0.63, 0.93), (0.9, 0.7, 0.97), "passed"),
        ((0.83, 0.8, 0.86), (0.78, 0.6, 0.89), "passed"),
        ((0.74, 0.57, 0.86), (0.95, 0.9, 0.99), "failed"),
        ((1, 0.9, 1), (0.6, 0.45, 0.75), "failed"),
        ((0.8, 0.49, 0.94), (0.8, 0.6, 0.9), "unchecked"),
        ((), (0.8, 0.6, 0.9), "unchecked"),
        ((), (0.82, 0.65, 0.92), "passed"),
        ((0.7, 0.4, 0.91, 10), (0.82, 0.65, 0.92), "unchecked"),
        ((), (0.92, 0.87, 0.95), "passed"),
    ],
)
def test_the_verdict_goes_by_the_intervals(pairs, names, verdict):
    assert Check(Rate(*pairs), Rate(*names)).verdict == verdict


@pytest.mark.parametrize("direction", ["paper", "balanced"])
def test_rewritten_vectors_in_another_space_are_measured_as_their_source(ggs, tmp_path, direction):
    base = german()
    turn = stats.ortho_group.rvs(SIZE, random_state=1)
    affix = {word: row @ turn for word, row in base.items() if word.removesuffix("in") not in ROLES}
    affix |= {f"{role}*in": (base[role] + base[role + "in"]) @ turn for role in ROLES}
    options = "--direction", direction, "--direction-from", save(tmp_path / "base", base)
    before = scores(ggs("ripa", *options, input=as_text(base)))
    outcome = ggs("ripa", *options, input=as_text(affix))
    assert scores(outcome)["Maler"] == approx(before["Maler"] + before["Malerin"], abs=1e-5)
    assert "check" not in outcome.err


def test_repaired_vectors_get_the_direction_of_their_source(ggs, tmp_path):
    base = save(tmp_path / "base", german())
    repaired = ggs("debias", "--method", "hard", *BALANCED, base).bytes
    after = scores(ggs("ripa", *BALANCED, "--direction-from", base, input=repaired))
    assert list(after.values()) == approx([0] * 40, abs=1e-6)


def test_vectors_that_share_too_few_words_cannot_take_a_direction_over(ggs, tmp_path):
    base = save(tmp_path / "base", german())
    few = {word: row for word, row in german().items() if word in ("Frau", "Maler")}
    assert "share 1 word" in ggs("ripa", "--direction-from", base, input=as_text(few), code=1).err


def test_english_vectors_pass_with_either_direction(ggs, data):
    for direction in "paper", "balanced":
        path = data / "english" / "glove-6b-50d.bin"
        outcome = ggs("eval", "direction", "--language", "en", "--direction", direction, path)
        assert min(measures(outcome).values()) > 0.95
