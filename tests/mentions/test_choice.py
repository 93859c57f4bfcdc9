"""Only a user who asks for it by name gets a weaker judge."""

import pytest

import ggs as library
from ggs.models import spacy_model as model
from ggs.support.errors import GgsError

TEXT = "Die Lehrer streiken."
COMMANDS = [("rewrite", "--mode", "inclusive"), ("mentions",), ("audit",), ("check",)]
each_command = pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])


@pytest.fixture
def postings(file):
    return "--field", "description", file("p.csv", "title,description\nKöch*in (m/w/d),Wir kochen gern.\n")


@pytest.fixture
def no_encoder(monkeypatch, tmp_path):
    monkeypatch.setenv("GGS_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def no_parser(monkeypatch):
    monkeypatch.delenv("GGS_SPACY_MODEL", raising=False)
    monkeypatch.setattr(model, "DEFAULT_MODEL", "de_not_installed")


@each_command
@pytest.mark.parametrize("named", [(), ("--judge", "model")], ids=["default", "named"])
def test_without_the_encoder_a_command_stops_and_names_both_ways(ggs, no_encoder, postings, command, named):
    done = ggs(*command, *named, *postings, code=1)
    assert done.out == ""
    assert "ggs fetch model" in done.err
    assert "--judge rules" in done.err


@pytest.mark.parametrize(
    "call",
    [
        lambda path: library.rewrite_text(TEXT, "inclusive"),
        lambda path: library.find_mentions(TEXT),
        library.check_postings,
        library.audit_postings,
    ],
)
def test_without_the_encoder_a_function_stops(no_encoder, postings, call):
    with pytest.raises(GgsError, match=r"ggs fetch model.*--judge rules"):
        call(postings[-1])


@each_command
def test_the_rules_work_without_the_encoder(ggs, spacy_model, no_encoder, postings, command):
    assert "The rules judge" in ggs(*command, "--judge", "rules", *postings).err


@each_command
def test_one_line_says_that_the_model_judges(ggs, encoder, postings, command):
    assert "The learned model judges" in ggs(*command, *postings).err


@each_command
def test_without_the_parser_a_command_stops(ggs, judge, no_parser, postings, command):
    done = ggs(*command, *judge, *postings, code=1)
    assert done.out == ""
    assert "ggs fetch model" in done.err
    assert "mistyped" in ggs(*command, *judge, *postings, env={"GGS_SPACY_MODEL": "mistyped"}, code=1).err


def test_whoever_asks_for_no_parse_gets_a_result_and_a_warning(ggs, no_encoder, no_parser):
    done = ggs("mentions", "--judge", "rules", "--spacy-model", "none", input=TEXT)
    assert [row["verdict"] for row in done.rows] == ["generic"]
    assert "without a parse" in done.err


def test_the_training_modes_need_no_model(ggs, no_encoder, no_parser):
    assert ggs("rewrite", "--mode", "affix", input=TEXT).out == "[ART] Lehrer*innen streiken."
