import pytest

from ggs.cli import COMMANDS
from ggs.cli.manual import all_pages
from tests.conftest import ROOT


def test_the_committed_pages_are_current():
    committed = {path.name: path.read_text() for path in (ROOT / "man").glob("*.1")}
    assert committed == all_pages(), "run make man"


@pytest.mark.parametrize("name", COMMANDS)
def test_each_manual_has_every_option_and_an_example(ggs, name):
    manual = ggs("help", name).out
    assert f"ggs-{name} - " in manual
    assert f"ggs {name}" in manual.partition("EXAMPLES")[2]
    for param in COMMANDS[name].params:
        if param.param_type_name == "option":
            assert param.opts[-1] in manual
            assert param.help


def test_help_alone_lists_the_commands(ggs):
    assert "extract-roles\n" in ggs("help").out


def test_an_unknown_command_is_wrong_usage(ggs):
    assert "rewrite" in ggs("help", "rewirte", code=2).err
    assert "rewirte" in ggs("rewirte", code=2).err
