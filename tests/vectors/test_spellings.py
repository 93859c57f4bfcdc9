"""Published German vectors spell their words in ways of their own."""

import pytest

from tests.vectors.samples import planted, save

PLAIN = planted(["Ärztin", "Arzt", "Bäcker", "Bäckerin", "Bauer", "Bäuerin", "Steuerprüfer"], count=5)
DIGRAPHS = str.maketrans({"ä": "ae", "ü": "ue", "Ä": "Ae"})
SPELLINGS = {
    "ae for ä": lambda word: word.translate(DIGRAPHS),
    "lower case": lambda word: word.translate(DIGRAPHS).lower(),
    "b'…'": lambda word: str(word.lower().encode()),
    "/c/de/": lambda word: f"/c/de/{word.lower()}",
}


@pytest.mark.parametrize(("hint", "spell"), SPELLINGS.items(), ids=SPELLINGS)
def test_the_scores_are_those_of_the_plain_words_and_a_message_says_how(ggs, tmp_path, hint, spell):
    plain = ggs("ripa", save(tmp_path / "a", PLAIN))
    spelled = ggs("ripa", save(tmp_path / "b", {spell(word): row for word, row in PLAIN.items()}))
    scores = [{row["word"]: row["ripa"] for row in result.rows} for result in (plain, spelled)]
    assert scores[0] == scores[1]
    assert len(scores[0]) == 7
    assert hint in spelled.err


@pytest.mark.parametrize("prefix", ["ENTITY/", "DBPEDIA_ID/"])
def test_the_names_of_pages_do_not_make_lower_case_vectors_cased(ggs, tmp_path, prefix):
    lower = {word.lower(): row for word, row in PLAIN.items()}
    pages = {f"{prefix}Kassel": PLAIN["wort0"], f"{prefix}Bad_Ems": PLAIN["wort1"]}
    plain, mixed = save(tmp_path / "a", lower), save(tmp_path / "b", lower | pages)
    assert ggs("ripa", mixed).rows == ggs("ripa", plain).rows != []
    repaired = [ggs("debias", "--method", "hard", path).out.splitlines() for path in (plain, mixed)]
    assert repaired[1][1:-2] == repaired[0][1:]


def test_where_the_vectors_have_umlauts_a_digraph_is_another_word(ggs, tmp_path):
    vectors = save(tmp_path / "a", planted(["Masse", "Köchin"]))
    result = ggs("ripa", "--words", save(tmp_path / "words", ["Maße", "Köchin"]), vectors)
    assert [row["word"] for row in result.rows] == ["Köchin"]


def test_vectors_of_several_languages_get_a_hint(ggs, tmp_path):
    vectors = {f"/c/{language}/{word}": row for word, row in PLAIN.items() for language in ("de", "en")}
    assert "grep '^/c/de/'" in ggs("ripa", save(tmp_path / "a", vectors), code=1).err
