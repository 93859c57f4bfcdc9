"""With no options, a command measures along a direction that is gender, or it stops."""

import numpy as np
import pytest
from pytest import approx

import ggs as library
from ggs.debias import METHODS
from tests.measure.test_direction import BALANCED, PAPER, ROLES, german, measures, scores
from tests.vectors.samples import KIN, as_text, load, planted, save

DEPENDENT = ["ripa", "analogy", "eval projection", "eval clustering", "eval all"]
DEPENDENT += [f"debias --method {method}" for method in ("hard", "gp", "leace")]


def directions(outcome):
    return {row["direction"] for row in outcome.rows}


@pytest.fixture(scope="module")
def noise():
    random = np.random.default_rng(1)
    return {word: random.normal(size=12) for word in german()}


@pytest.fixture(scope="module")
def protocols(ggs, data, tmp_path_factory):
    path = tmp_path_factory.mktemp("protocols") / "protocols.bin"
    ggs("train", data / "corpora" / "bundestag-wp20.zip", "-o", path)
    return path


@pytest.mark.parametrize("command", ["ripa", "analogy"])
def test_german_takes_the_balanced_direction_unless_there_are_only_pairs(ggs, tmp_path, command):
    text = as_text(german())
    plain = ggs(command, input=text)
    assert (plain.out, directions(plain)) == (ggs(command, *BALANCED, input=text).out, {"balanced"})
    assert directions(ggs(command, "--pairs", save(tmp_path / "pairs", KIN), input=text)) == {"paper"}
    few = ggs(command, input=as_text(planted(["Lehrer", "Lehrerin"])))
    assert directions(few) == {"paper"}
    assert "cannot be checked" in few.err


def test_english_takes_the_papers_direction_and_is_not_taken_for_german(ggs, data, tmp_path):
    path, words = data / "english" / "glove-6b-50d.bin", ("--words", save(tmp_path / "words", ["nurse"]))
    assert directions(ggs("ripa", *words, "--language", "en", path)) == {"paper"}
    for command in ["ripa", *words], ["debias", "--method", "hsr"], ["eval", "weat"]:
        assert "--language en" in ggs(*command, path, code=1).err


@pytest.mark.parametrize("command", DEPENDENT)
def test_a_default_direction_that_fails_stops_and_a_named_one_warns(ggs, tmp_path, noise, command):
    stopped = ggs(*command.split(), input=as_text(noise), code=1)
    assert (stopped.out, "failed its check" in stopped.err, "--direction-from" in stopped.err) == (
        "",
        True,
        True,
    )
    for named in BALANCED, ("--pairs", save(tmp_path / "pairs", KIN)):
        assert "failed its check" in ggs(*command.split(), *named, input=as_text(noise)).err


def test_what_does_not_depend_on_the_direction_goes_on(ggs, noise):
    assert "failed its check" in ggs("eval", "direction", input=as_text(noise)).rows[0]["note"]
    assert ggs("debias", "--method", "hsr", input=as_text(noise)).out.startswith(f"{len(noise)} 12\n")


def test_the_library_stops_where_the_commands_do(tmp_path, noise):
    keyed = load(save(tmp_path / "noise", noise))
    assert library.check_direction(keyed)["verdict"] == "failed"
    for function in library.gender_direction, library.ripa_scores, library.analogy_answers:
        with pytest.raises(library.GgsError, match="failed its check"):
            function(keyed)
        assert len(function(keyed, direction="balanced"))


@pytest.mark.parametrize("options", ["", "--all", "--unit", "--direction paper", "--words few"])
def test_neutralised_words_score_zero_through_a_pipe(ggs, tmp_path, monkeypatch, options):
    monkeypatch.chdir(tmp_path)
    changed = ROLES[:3] if "few" in options else ROLES
    save(tmp_path / "few", changed)
    repaired = ggs("debias", "--method", "hard", *options.split(), input=as_text(german())).bytes
    outcome = ggs("ripa", input=repaired)
    assert [scores(outcome)[role] for role in changed] == approx([0] * len(changed), abs=1e-5)
    assert directions(outcome) == {"paper" if "paper" in options else "balanced"}


def test_what_needs_the_changed_words_asks_for_the_original_vectors(ggs):
    repaired = ggs("debias", "--method", "leace", input=as_text(german())).bytes
    assert "--original" in ggs("eval", "clustering", input=repaired, code=1).err


@pytest.mark.parametrize("method", METHODS)
def test_english_vectors_go_through_a_pipe(ggs, data, tmp_path, method):
    path = data / "english" / "glove-6b-50d.bin"
    english = "--language", "en", "--limit", 20_000
    ripa = "ripa", *english, "--words", save(tmp_path / "words", ["nurse", "colonel"])
    repaired = ggs("debias", "--method", method, "--all", "--binary", *english, path).bytes
    before = scores(ggs(*ripa, "--direction-from", path, *["--unit"] * (method == "hard"), input=repaired))
    assert scores(ggs(*ripa, input=repaired)) == approx(before, abs=1e-4)


def test_on_the_protocols_herr_is_male_and_praesidentin_female(ggs, protocols, tmp_path):
    words = save(tmp_path / "words", ["Herr", "Präsidentin", "Kollege", "Kollegin"])
    outcome = ggs("ripa", "--words", words, protocols)
    score = scores(outcome)
    assert max(score["Herr"], score["Kollege"]) < 0 < min(score["Präsidentin"], score["Kollegin"])
    assert "Warning" not in outcome.err
    found = measures(ggs("eval", "direction", protocols))
    assert found["pairs"] >= 0.8
    assert found["names"] >= 0.9
    assert "failed its check" in ggs("ripa", *PAPER, protocols).err


@pytest.mark.parametrize(
    ("repair", "least"),
    [("hard", 0.9999), ("hard --all", 0.9999), ("hsr", 0.98), ("gp", 0.98), ("leace", 0.95)],
)
def test_on_the_protocols_a_repair_is_measured_along_the_direction_from_before(
    ggs, protocols, tmp_path, repair, least
):
    path = tmp_path / "repaired.bin"
    ggs("debias", "--method", *repair.split(), protocols, "-o", path)
    before, after = (library.gender_direction(library.read_vectors(one)) for one in (protocols, path))
    assert before @ after > least
    words = "--words", save(tmp_path / "words", ["Kollege"])
    for command in ["ripa", "--unit"], ["analogy"]:
        outcome = ggs(*command, *words, input=path.read_bytes())
        assert directions(outcome) == {"balanced"}
        assert "check" not in outcome.err
    if repair == "hard":
        assert "--direction-from" in ggs("ripa", "--control", "grammatical-gender", path, code=1).err


@pytest.mark.parametrize("corpus", ["bundestag-wp20.zip", "eltec-deu.zip"])
def test_the_whole_pipeline_runs_along_a_direction_that_passes(ggs, data, corpus):
    text = ggs("rewrite", "--mode", "affix", data / "corpora" / corpus).bytes
    repaired = ggs("debias", "--method", "hsr", "--binary", input=ggs("train", "--binary", input=text).bytes)
    scored = ggs("ripa", input=repaired.bytes)
    assert directions(scored) == {"balanced"}
    assert "Warning" not in repaired.err + scored.err
    assert "passed its check" in ggs("eval", "direction", input=repaired.bytes).rows[0]["note"]
