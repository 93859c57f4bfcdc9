import pytest
from pytest import approx

HEADER = "task\tset\tmeasure\tvalue\tn\n"
PURITY, SIMLEX, MEN = (
    "clustering\tbiased\tpurity",
    "similarity\tSimLex\tspearman",
    "similarity\tMEN\tspearman",
)


@pytest.fixture
def table(tmp_path):
    """NAME=FILE for a table of (measure, value, n)."""

    def table(name, *rows):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.tsv"
        path.write_text(HEADER + "".join("\t".join(map(str, row)) + "\n" for row in rows))
        return f"{name}={path}"

    return table


def test_methods_stand_side_by_side_in_the_order_given(ggs, table):
    first, second = (
        table("raw", (PURITY, 1, 9), (MEN, 0.5, 7)),
        table("hsr", (MEN, -0.25, 7), (PURITY, 0.9, 9)),
    )
    outcome = ggs("tabulate", first, second)
    assert outcome.out == f"task\tset\tmeasure\traw\thsr\n{PURITY}\t1\t0.9\n{MEN}\t0.5\t-0.25\n"
    assert outcome.err == ""


def test_a_repeated_name_is_a_seed(ggs, table):
    seeds = [table("base", (PURITY, value, 9)) for value in (0.5, 0.6, 1.0)]
    [row] = ggs("tabulate", *seeds, table("hsr", (PURITY, 0.9, 9)), "--deviation").rows
    assert (float(row["base"]), float(row["base_sd"]), row["hsr_sd"]) == (approx(0.7), approx(0.07**0.5), "")


def test_a_measure_that_one_file_lacks_is_empty_there_and_stays_with_its_task(ggs, table):
    outcome = ggs("tabulate", table("a", (MEN, 0.5, 7), (PURITY, 1, 9)), table("b", (SIMLEX, 0.2, 5)))
    assert [(row["set"], row["a"], row["b"]) for row in outcome.rows] == [
        ("MEN", "0.5", ""),
        ("SimLex", "", "0.2"),
        ("biased", "1", ""),
    ]
    assert "some files lack 3 measures" in outcome.err


def test_values_on_different_items_get_a_warning(ggs, table):
    assert "number of items" in ggs("tabulate", table("a", (MEN, 0.5, 7)), table("b", (MEN, 0.6, 5))).err


@pytest.mark.parametrize(
    ("name", "rows", "code", "message"),
    [
        ("a", [(MEN, "high", 7)], 1, 'line 2: expected a number in column value, found "high"'),
        ("a", [(MEN, 1, 7), (MEN, 2, 7)], 1, "line 3:"),
        ("a", [("Total\t\t", 1, 7)], 1, "line 2: expected a task, a set and a measure"),
        ("a", [], 1, "has no measures"),
        ("set", [(MEN, 1, 7)], 2, 'two columns "set"'),
    ],
)
def test_bad_input_gets_a_message_with_the_cause(ggs, table, name, rows, code, message):
    assert message in ggs("tabulate", table(name, *rows), code=code).err
