import pytest
from pytest import approx

FRAU_MANN = {"Frau": (1, 0, 1), "Mann": (-1, 0, 1)}
# By RIPA the ranks are 1 2 3 4, though not by cosine. With the shares' 1 3 2 4, ρ = 1 − 6·2 / (4·15) = 0.8.
ROLES = {"Maurer": (-3, 0, 1), "Arzt": (1, 0, 0), "Lehrer": (2, 9, 0), "Friseur": (5, 0, 1)}


@pytest.fixture
def norms(evaluate, vectors, write):
    def run(text, rows=ROLES, **options):
        table = write("shares.csv", text)
        return evaluate("norms", vectors(rows, pairs=FRAU_MANN), "--data", table, language="de", **options)

    return run


@pytest.mark.parametrize(
    "text",
    [
        "Maurer\t0.02\nArzt\t0.72\nLehrer\t0.54\nFriseur\t0.84\n",
        "Maurer 0,02\nArzt 0,72\nLehrer 0,54\nFriseur 0,84\n",
        "Frauenanteil\r\nBeruf;Anteil\r\nMaurer;2 %\r\nArzt;72 %\r\n;\r\nLehrer;54,5 %\r\nFriseur;84 %\r\n",
        "share,word\n2,Maurer\n72,Arzt\n54,Lehrer\n84,Friseur\nNA,Koch\n",
        "code,field,men,women,jobs\n9,Bau,98,2,\"'Maurer', 'Polier'\"\n8,\"Heilen, Pflegen\",28,72,Arzt\n"
        "7,Schule,46,54,Lehrer\n6,Haar,16,84,Friseur\n",
        "role,rating\nbricklayers,0.1\nphysicians,0.5\nteacher,0.4\nhairdressers,0.9\n",
    ],
    ids=["plain", "decimal commas", "spreadsheet", "number first", "groups", "English names"],
)
def test_ripa_is_ranked_against_any_table_of_words_and_numbers(norms, text):
    assert norms(text).values == {("shares", "spearman"): approx(0.8)}


def test_words_without_a_vector_and_rows_without_a_number_are_counted(norms):
    outcome = norms("Maurer,2\nArzt,72\nLehrer,54\nFriseur,84\nPilot,5\nKoch,\n")
    assert [(row["n"], row["missing"]) for row in outcome.rows] == [("4", "1")]
    assert "left out 1 row without a number" in outcome.err


def test_a_group_has_its_words_mean_and_the_masculines_are_also_ranked_alone(norms):
    table = 'Maurer,2\n"Arzt, Ärztin",72\nLehrer,54\nFriseur,84\n'
    assert norms(table, ROLES | {"Ärztin": (5, 0, 0)}).values == {
        ("shares", "spearman"): approx(1),
        ("shares/masculines", "spearman"): approx(0.8),
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("word,a,b\nArzt,1,2\nLehrer,2,1\nMaurer,3,3\n", 'those with numbers are "a", "b"'),
        ("Arzt,1\nLehrer,viele\nMaurer,3\n", 'line 2: expected a number as the rating, found "viele"'),
        ("Beruf,Anteil\nArzt,ca. 1\nLehrer,2\nMaurer,3\n", "line 2: expected a number"),
        ("Arzt\nLehrer\n", "expected a word and a number"),
        ("Pilot,1\nKoch,2\nArzt,3\n", "too few items"),
    ],
)
def test_a_table_that_cannot_be_used_is_refused_with_the_cause(norms, text, message):
    assert message in norms(text, code=1).err


def test_a_folder_called_norms_is_searched(evaluate, data):
    outcome = evaluate("norms", data / "english" / "glove-6b-50d.bin", "--data", data / "german")
    assert outcome.values["misersky-german", "spearman"] > 0.4
