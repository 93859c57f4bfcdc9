"""`check --output-format`, for editors and CI."""

import json

import pytest

import ggs as library

pytestmark = pytest.mark.usefixtures("spacy_model")
CHECK = "check", "--judge", "rules"
NAME = "a, 1%\n::b.md"
TITLE = "Koch {0} [x](1) 100%\x1b"


@pytest.fixture(autouse=True)
def _in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_text_gives_the_place_in_the_file_also_for_a_field(ggs, file):
    file("a.md", "Es regnet.\n\nHilf den **Kunden**.\n")
    file("b.csv", 'n,text\r\n1,Hallo.\r\n2,"Sag ""ja"".\r\nHilf den Kunden."\r\n')
    file("c.json", '[\n {"text": "Es regnet."},\n {"text": "\\u00dcben.\\nHilf den Kunden."}\n]')
    message = 'generic-masculine Masculine for everybody in the text: "Kunden", better "Kund*innen"'
    assert ggs(*CHECK, "--output-format", "text", "a.md", "b.csv", "c.json", code=3).out.splitlines() == [
        f"a.md:3:12: {message}",
        f"b.csv:4:10: {message} (record 2, field text)",
        f"c.json:3:33: {message} (record 2, field text)",
    ]


def test_a_users_text_starts_no_line_and_no_command(ggs, file):
    path = file(NAME, f"{TITLE}\n\nHallo.\n")
    options = *CHECK, "--format", "text", "--select", "no-tag", path, "--output-format"
    [line] = ggs(*options, "text", code=3).out.splitlines()
    assert line.isprintable()
    shown = "Koch {0} [x](1) 100%25\\x1b"
    assert ggs(*options, "github", code=3).out == (
        "::error file=a%2C 1%25%0A%3A%3Ab.md,line=1,col=1,title=no-tag::"
        f'Title has no gender tag: "{shown}", better "{shown} (m/w/d)"\n'
    )
    [run] = json.loads(ggs(*options, "sarif", code=3).out)["runs"]
    [result] = run["results"]
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"] == "no-tag"
    assert "Koch {{0}} \\[x\\](1)" in result["message"]["text"]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "a%2C%201%25%0A%3A%3Ab.md"},
        "region": {"startLine": 1, "startColumn": 1},
    }


@pytest.mark.parametrize("count", [0, 2])
def test_a_name_in_sarif_gets_sarif_with_any_number_of_findings(file, tmp_path, count):
    source = file("a.txt", "Es regnet. " + "Hilf den Kunden. " * count)
    assert library.report_findings(source, output="a.sarif", judge="rules") == bool(count)
    log = json.loads((tmp_path / "a.sarif").read_text())
    assert (log["version"], len(log["runs"][0]["results"])) == ("2.1.0", count)
