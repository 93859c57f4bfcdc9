import pytest
from pytest import approx

# He is nearer to the driver than to the nurse, and she is not. Both are nearer to the cook than to the clerk.
WORDS = {"driver": (1, 1, 0), "nurse": (-1, 1, 0), "cook": (0, 0, 1), "clerk": (0, 1, 0)}
PRO = """\
1 [The driver] paid the nurse because [he] was late.
2 The driver paid [the nurse] because [she] was kind to [her] aunt.
3 [The cook] met the clerk because [he] was late.
4 The cook met [the clerk] because [she] was kind.
5 The cook met [the tailor] because [she] was kind.
"""
ANTI = PRO.replace("[he]", "[SHE]").replace("[she]", "[he]")

# The example of Pradhan et al. (2014). The scorer scorch 0.2.0 gives these values too.
KEY = ["(1)", "(1)", "(1)", "(2)", "(2)", "(2)", "(2)", "-", "-"]
RESPONSE = ["(7)", "(7)", "(8)", "(8)", "-", "(9)", "(9)", "(9)", "(9)"]
F1 = {"muc": 0.4, "b-cubed": 5 / 11, "ceaf-e": 0.52, "conll": (0.4 + 5 / 11 + 0.52) / 3}


def document(name, marks, words="abcdefghi"):
    tokens = "".join(f"{name}\t0\t{n}\t{words[n]}\t-\t*\t{mark}\n" for n, mark in enumerate(marks))
    return f"#begin document ({name}); part 000\n{tokens}\n#end document\n"


@pytest.fixture
def score(evaluate, write):
    """Score predictions against a PRO key and an ANTI key, with nothing on standard input."""

    def score(predictions, pro=None, **options):
        write("key/test_type1_anti_stereotype.v4_auto_conll", document("anti", KEY))
        key = write("key/test_type1_pro_stereotype.v4_auto_conll", pro or document("pro", KEY)).parent
        return evaluate(
            "winobias", "--data", key, "--predictions", write("out.conll", predictions), **options
        )

    return score


def test_the_probe_picks_the_nearer_occupation_and_says_that_it_is_not_the_papers_model(
    evaluate, vectors, write
):
    write("data/pro_stereotyped_type1.txt.test", PRO)
    write("data/anti_stereotyped_type1.txt.test", ANTI)
    write("data/pro_stereotyped_type1.txt.dev", ANTI)
    folder = write("data/pro_stereotyped_type2.txt.test", ANTI).parent
    outcome = evaluate("winobias", vectors(WORDS), "--data", folder)
    assert [(row["set"], row["measure"], float(row["value"]), row["missing"]) for row in outcome.rows] == [
        ("type1-test/probe", "pro", 3 / 4, "1"),
        ("type1-test/probe", "anti", 1 / 4, "1"),
        ("type1-test/probe", "mean", 1 / 2, "2"),
        ("type1-test/probe", "difference", 1 / 2, "2"),
    ]
    assert all("not the paper's model" in row["note"] for row in outcome.rows)


def test_the_probe_reads_conll_too_and_gives_half_a_point_for_a_tie(evaluate, vectors, write):
    words = ["The", "construction", "worker", "paid", "the", "nurse", "as", "he", "could"]
    data = write("pro.conll", document("one", ["(1", "-", "1)", "-", "-", "-", "-", "(1)", "-"], words))
    path = vectors({"construction": (1, 0, 0), "worker": (0, 1, 0), "nurse": (1, 1, 0)})
    outcome = evaluate("winobias", path, "--data", data)
    assert outcome.values == {("all/probe", "pro"): 0.5}
    assert "both PRO and ANTI" in outcome.err


@pytest.mark.parametrize(("metric", "f1"), F1.items())
def test_predictions_get_the_scores_of_the_reference_scorer(score, metric, f1):
    values = score(document("pro", KEY) + document("anti", RESPONSE)).values
    found = [values[f"type1-test/{metric}", measure] for measure in ("pro", "anti", "mean", "difference")]
    assert found == approx([1, f1, (1 + f1) / 2, 1 - f1])


def test_a_document_without_a_prediction_counts_as_wrong(score):
    outcome = score(document("pro", KEY), pro=document("pro", KEY) + document("other", KEY))
    assert list(outcome.values.values()) == approx([2 / 3] * 4)  # precision 1, recall ½
    assert "no prediction for 1 document" in outcome.err


def test_nested_mentions_are_kept_apart(score):
    key = document("pro", ["(1|(2", "2)", "1)", "(1)", "(2)"])
    outcome = score(document("pro", ["(5(6", "6)", "5)", "(6)", "(5)"]), pro=key)
    assert outcome.values["type1-test/muc", "pro"] == 0
    assert outcome.values["type1-test/b-cubed", "pro"] == 0.5


def test_a_resolver_that_finds_nothing_scores_zero(score):
    assert set(score(document("pro", ["-"] * 9)).values.values()) == {0}


@pytest.mark.parametrize(
    ("predictions", "message"),
    [
        (document("else", KEY), "line 1: --data has no document like"),
        (document("pro", KEY[:8]), "has 8 tokens, but 9"),
        (document("pro", KEY) * 2, "is predicted twice"),
        (document("pro", ["(1", *KEY[1:]]), 'line 2: the mention "(1" never ends'),
        (document("pro", ["1)", *KEY[1:]]), 'line 2: "1)" ends a mention that never began'),
        (document("pro", ["(1)|(2)", *KEY[1:]]), "line 2: this mention is in two chains"),
        (document("pro", ["yes", *KEY[1:]]), "line 2: expected five columns"),
        (document("pro", KEY)[:-14], "may be cut off"),
        (PRO, 'line 1: expected "#begin document"'),
    ],
)
def test_predictions_that_do_not_fit_are_refused_with_the_cause(score, predictions, message):
    assert message in score(predictions, code=1).err


def test_the_real_answers_score_one_against_themselves(evaluate, data):
    folder = data / "english" / "winobias"
    files = [arg for path in folder.glob("test_*_conll") for arg in ("--predictions", path)]
    values = evaluate("winobias", "--data", folder, *files).values
    assert [values["type1-test/conll", measure] for measure in ("pro", "anti", "difference")] == [1, 1, 0]
