"""Deciding each thing once: `apply --remember`, and `--decisions` for `rewrite`, `check` and `audit`."""

import json

import pytest

import ggs as library
from tests.postings.test_workbook import INCLUSIVE, drafted, edit

pytestmark = pytest.mark.usefixtures("spacy_model")
CHECK = "check", "--judge", "rules"
SENTENCE = "Die Lehrer beraten unsere Kunden gern."
DECISION = "Die Lehrer beraten unsere [Kunden] gern.\n"


def lines_of(path):
    return [line for line in path.read_text().splitlines() if not line.startswith("#")]


def test_what_was_rejected_stays_and_passes(ggs, file, tmp_path):
    source = file(
        "a.md", f"# Koch\n\n{SENTENCE} Ein Arzt, der lacht, hilft den Mietern [sic].\n\nKunden zahlen.\n"
    )
    (path, _), decisions, out = drafted(ggs, source, "--mend-tags"), tmp_path / "d.txt", tmp_path / "b.md"
    kept = {("Kunden", 3), ("Ein Arzt … der", 3), (None, 1), ("Koch", 1)}
    edit(
        path,
        lambda row: (
            {"action": "left"}
            if (row["before"], row["line"]) in kept
            else {"Mietern": {"after": "Leuten"}}.get(row["before"])
        ),
    )
    ggs("apply", path, source, "-o", out, "--remember", decisions)
    assert lines_of(decisions) == [
        DECISION.strip(),
        "[Ein Arzt], [der] lacht, hilft den Leuten \\[sic\\].",
        "[Ein Arzt], [der] lacht, hilft den Mietern \\[sic\\].",
        "[Koch][]",
    ]
    assert len(ggs(*CHECK, out, code=3).rows) == 4
    ggs(*CHECK, out, "--decisions", decisions)
    [row] = ggs("audit", "--judge", "rules", out, "--decisions", decisions).rows
    assert (row["findings"], row["suggested_title"], row["untagged_title"]) == ("0", "", "0")
    again = ggs(*INCLUSIVE, "--mend-tags", "--decisions", decisions, "--changes", tmp_path / "c.tsv", source)
    assert again.out == out.read_text().replace("Leuten", "Mieter\\*innen")
    assert "Left 4 places as decided before" in again.err
    assert "\tleft\t" not in (tmp_path / "c.tsv").read_text()
    before = decisions.read_bytes()
    assert "Added 0 sentences" in ggs("apply", path, source, "--remember", decisions).err
    assert decisions.read_bytes() == before


CASES = {
    f"Es regnet. {SENTENCE} Es schneit.": True,
    f"(12) {SENTENCE}": True,
    "Die Lehrer\nberaten  unsere\nKunden gern.": True,
    "Die Lehrer*innen beraten unsere Kunden gern.": True,
    "Die LehrerInnen beraten unsere Kunden gern.": True,
    "Die Lehrerinnen und Lehrer beraten unsere Kunden gern.": True,
    "Die Lehrkräfte beraten unsere Kunden gern.": True,
    "<p>Die Lehrer beraten <b>unsere</b> Kunden gern.</p>": True,
    "Die Eltern beraten unsere Kunden gern.": False,
    "Die Lehrer beraten unsere Kunden.": False,
    "Die Lehrer beraten unsere Kunden gern und oft.": False,
    "Nur die Lehrer beraten unsere Kunden gern.": False,
    "Kunden": False,
}


def test_a_decision_holds_for_its_sentence_however_the_rest_is_written(ggs, file):
    text = "".join(json.dumps({"text": text}) + "\n" for text in CASES)
    decisions = "--decisions", file("d.txt", f"\ufeff{DECISION}".replace("\n", "\r\n"))
    rows = ggs(*CHECK, *decisions, input=text, code=3).rows
    found = {int(row["record"]) for row in rows if "Kunden" in row["text"]}
    assert [number not in found for number in range(1, len(CASES) + 1)] == list(CASES.values())
    lines = ggs(*INCLUSIVE, *decisions, "--style", "colon", input=text).out.splitlines()
    assert ["Kunden" in line for line in lines] == list(CASES.values())


@pytest.mark.parametrize(
    ("line", "text", "expected"),
    [
        ("Kunden werben [Kunden].", "Kunden werben Kunden.", "Kund*innen werben Kunden."),
        ("Ein guter [Arzt] hilft.", "Ein guter Arzt hilft.", "Ein guter Arzt hilft."),
        (
            "Der Mieter zahlt, wenn [er] kann.",
            "Der Mieter zahlt, wenn er kann.",
            "Der*die Mieter*in zahlt, wenn er kann.",
        ),
        (
            "… unsere [Kunden] …",
            "Für unsere Kunden tun Kunden viel.",
            "Für unsere Kunden tun Kund*innen viel.",
        ),
    ],
)
def test_lines_can_be_written_by_hand(ggs, file, line, text, expected):
    assert ggs(*INCLUSIVE, "--decisions", file("d.txt", line), input=text).out == expected


def test_check_remembers_what_no_table_lists(ggs, file, tmp_path):
    source = file("in/a.txt", "Lagerist (m)\n\nWir suchen nur Männer. Hilf Kund:innen und Kolleg*innen.\n")
    house = file("house.toml", 'decisions = "d.txt"\njudge = "rules"')
    assert "start with an empty file" in ggs("check", "--config", house, source, code=1).err
    decisions = file("d.txt", "# by Kim\nZuletzt [Kunden].\n")
    assert len(ggs("check", "--config", house, "--remember", decisions, source, code=3).rows) == 4
    assert decisions.read_text().count("Wir suchen [nur Männer].\n# by Kim\nZuletzt [Kunden].\n") == 1
    ggs("check", "--config", house, source, decisions, "--jobs", 2)
    assert library.check_postings(source, decisions=decisions, judge="rules") == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [("Kunden", "is no decision"), ("Die [Kunden", "is no decision"), ("=======", "a merge")],
)
def test_a_line_that_is_no_decision_is_named_and_nothing_is_lost(ggs, file, line, cause):
    decisions, source = file("d.txt", DECISION + line), file("a.txt", SENTENCE)
    for command in (*CHECK, "--decisions"), ("apply", drafted(ggs, source)[0], "--remember"):
        err = ggs(*command, decisions, source, code=1).err
        assert "d.txt, line 2" in err
        assert cause in err
    assert decisions.read_text() == DECISION + line
