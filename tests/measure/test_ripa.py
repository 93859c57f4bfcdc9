import pytest

from tests.vectors.samples import as_text, save

# The differences are (1, 0.1) and (1, -0.1), so the direction is (1, 0). Centring would make it (0, 1).
KIN = {"Frau": (1, 1.1), "Mann": (0, 1), "Tochter": (1, 1.9), "Sohn": (0, 2)}
ROLES = {"Lehrer": (-3, 4), "Lehrerin": (2, 0)}


def scores(outcome):
    return {row["word"]: round(float(row["ripa"]), 5) for row in outcome.rows}


def test_ripa_is_the_raw_dot_product_with_the_uncentred_direction(ggs):
    outcome = ggs("ripa", input=as_text(KIN | ROLES))
    assert outcome.out.splitlines()[0] == "word\tgender\ttoken\tcount\tripa\tcosine\tdirection"
    assert [(row["gender"], row["count"]) for row in outcome.rows] == [("male", ""), ("female", "")]
    assert [float(row["cosine"]) for row in outcome.rows] == pytest.approx([-0.6, 1])
    assert scores(outcome) == {"Lehrer": -3, "Lehrerin": 2}


def test_female_is_positive_whichever_way_the_axes_point(ggs):
    mirrored = {word: (-x, y) for word, (x, y) in (KIN | ROLES).items()}
    assert scores(ggs("ripa", input=as_text(mirrored))) == {"Lehrer": -3, "Lehrerin": 2}


def test_unit_scales_the_pairs_and_the_words(ggs):
    vectors = {"Frau": (3, 4), "Mann": (-30, 40), "Lehrer": (-3, 4)}
    assert scores(ggs("ripa", "--unit", input=as_text(vectors))) == {"Lehrer": -0.6}


@pytest.mark.parametrize("half", [{"Tante": (0, 50)}, {"Tante": (0, 50), "Onkel": (0, 0)}])
def test_a_pair_with_a_missing_or_zero_word_is_dropped_whole(ggs, half):
    outcome = ggs("ripa", input=as_text(KIN | ROLES | half))
    assert scores(outcome)["Lehrer"] == -3
    assert "left out 7 of 9 defining pairs" in outcome.err
    assert "Onkel" in outcome.err


def test_vectors_without_a_defining_pair_are_refused_with_the_missing_words(ggs):
    outcome = ggs("ripa", input=as_text({"Frau": (1, 0)} | ROLES), code=1)
    assert "Mann" in outcome.err
    assert "männlich" in outcome.err
    assert outcome.out == ""


def test_pairs_that_do_not_differ_give_no_direction(ggs):
    assert "same vector" in ggs("ripa", input=as_text({"Frau": (1, 0), "Mann": (1, 0)} | ROLES), code=1).err


def test_a_pair_counts_once_however_often_it_is_listed(ggs, tmp_path):
    pairs = save(tmp_path / "pairs", ["Frau Mann", "frau mann", "Frau Mann", "Tochter Sohn"])
    assert scores(ggs("ripa", "--pairs", pairs, input=as_text(KIN | ROLES).lower()))["Lehrer"] == -3


def test_pairs_with_the_male_word_first_are_obeyed_with_a_warning(ggs, tmp_path):
    pairs = save(tmp_path / "pairs", ["Mann Frau", "Sohn Tochter"])
    outcome = ggs("ripa", "--pairs", pairs, input=as_text(KIN | ROLES))
    assert scores(outcome)["Lehrer"] == 3
    assert "the male word stands first" in outcome.err


def test_a_pair_that_points_against_the_others_is_named(ggs):
    outcome = ggs("ripa", input=as_text(KIN | ROLES | {"Tante": (0, 1), "Onkel": (0.5, 1)}))
    assert "point against the others: Tante/Onkel" in outcome.err


def test_counts_fill_their_column_and_show_rare_defining_words(ggs, tmp_path):
    counts = save(tmp_path / "counts", ["token\tcount", "Frau\t100", "Tochter\t30", "Lehrer\t7"])
    outcome = ggs("ripa", "--counts", counts, input=as_text(KIN | ROLES))
    assert [row["count"] for row in outcome.rows] == ["7", ""]
    assert "fewer than 100 times: Tochter (30)." in outcome.err
    assert "no count for 1 token (Lehrerin)" in outcome.err


def test_nouns_are_those_that_are_neither_role_nouns_nor_definition_words(ggs):
    others = dict.fromkeys(["Tisch", "Tür", "Türen", "gehen", "Lehrern", "Lehrer*in", "Mutter"], (1, 1))
    rows = ggs("ripa", "--nouns", input=as_text(KIN | ROLES | others)).rows
    assert {row["word"]: row["grammatical_gender"] for row in rows} == {
        "Tisch": "masculine",
        "Tür": "feminine",
        "Türen": "",
    }


def test_google_news_scores_are_those_of_debiaswe(ggs, data, tmp_path):
    expected = {"nurse": 0.3077, "receptionist": 0.2800, "tree": 0.0265, "colonel": -0.0585}
    words, english = save(tmp_path / "words", list(expected)), data / "english"
    for options in (["--pairs", english / "definitional_pairs.json"], ["--language", "en"]):
        outcome = ggs("ripa", "--words", words, *options, english / "googlenews-26k.bin")
        assert scores(outcome) == pytest.approx(expected, abs=0.0001)
