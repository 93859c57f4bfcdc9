import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.vectors.samples import KIN, KIN_WORDS, direction, planted, save

PAIR = {"Frau": (1, 0, 1), "Mann": (-1, 0, 1)}


@settings(max_examples=15)
@given(seed=st.integers(0), size=st.integers(2, 40))
def test_neutralised_words_have_length_one_no_projection_and_one_distance_to_both_of_a_pair(
    debias, seed, size
):
    vectors = planted(count=20, size=size, seed=seed)
    result, _ = debias(vectors, "hard", "--all")
    neutral = result.vectors[len(KIN_WORDS) :]
    assert neutral @ direction(result) == pytest.approx(0, abs=1e-6)
    assert np.linalg.norm(result.vectors, axis=1) == pytest.approx(1)
    for female, male in KIN:
        assert neutral @ result[female] == pytest.approx(neutral @ result[male], abs=1e-6)


def test_all_spares_gender_specific_words_unless_keep_names_others(debias, tmp_path):
    vectors, keep = PAIR | {"Weib": (3, 4, 0), "Tisch": (3, 4, 0)}, save(tmp_path / "keep", ["Tisch", *PAIR])
    assert debias(vectors, "hard", "--all")[0][["Weib", "Tisch"]][:, 0] == pytest.approx([0.6, 0])
    assert debias(vectors, "hard", "--all", "--keep", keep)[0][["Weib", "Tisch"]][:, 0] == pytest.approx(
        [0, 0.6]
    )


def test_a_token_that_both_genders_share_is_neutralised(debias):
    result, messages = debias(PAIR | {"Lehrer*in": (7, 3, 4)}, "hard")
    assert result["Lehrer*in"] == pytest.approx([0, 0.6, 0.8])
    assert "Debiased 1 of 3 words" in messages


@pytest.mark.parametrize("pair", ["nonne mönch", "Mönch Nonne"])
def test_an_equalised_pair_keeps_its_sides_in_any_order_and_case(debias, tmp_path, pair):
    vectors = PAIR | {
        "Nonne": (5, 0, 0),
        "Mönch": (-3, 4, 0),
    }  # As unit vectors, their mean is (0.2, 0.4, 0).
    result, _ = debias(vectors, "hard", "--all", "--equalize", save(tmp_path / "pairs", [pair]))
    assert result["Nonne"] == pytest.approx([0.84**0.5, 0.4, 0])
    assert result["Mönch"] == pytest.approx([-(0.84**0.5), 0.4, 0])


def test_a_word_is_equalised_with_its_first_partner_only(debias, tmp_path):
    pairs = save(tmp_path / "pairs", [*KIN, ("Frau", "Onkel"), ("Dame", "Herr")])
    result, messages = debias(planted(), "hard", "--all", "--equalize", pairs)
    assert result.similarity("Frau", "wort1") == pytest.approx(result.similarity("Mann", "wort1"), abs=1e-6)
    assert "Frau/Onkel, Dame/Herr" in messages


def test_a_word_on_the_direction_becomes_zero_rather_than_noise(debias):
    result, messages = debias({"Frau": (2, 4, 3), "Mann": (1, 1, 1), "Arzt": (0.1, 0.3, 0.2)}, "hard")
    assert not result["Arzt"].any()
    assert "all zeros: Arzt" in messages


def test_neutralising_a_defining_word_is_pointed_out(debias, tmp_path):
    _, messages = debias(planted(), "hard", "--all", "--keep", save(tmp_path / "keep", KIN_WORDS[1:]))
    assert "neutralised words of the defining pairs: Frau." in messages


def test_google_news_cosines_are_those_of_debiaswe(debias, data):
    english = data / "english"
    result, _ = debias(
        english / "googlenews-26k.bin",
        *("hard", "--all", "--pairs", english / "definitional_pairs.json"),
        *("--keep", english / "gender_specific_full.json", "--equalize", english / "equalize_pairs.json"),
    )
    expected = {("nurse", "receptionist"): 0.5342, ("nurse", "colonel"): 0.3277, ("king", "queen"): 0.6306}
    assert {pair: result.similarity(*pair) for pair in expected} == pytest.approx(expected, abs=0.0001)
