"""The guides, followed step by step, with a reviewer between the steps."""

import json
import os
import re
import subprocess
from pathlib import Path

import openpyxl
import pytest

from tests.conftest import GGS, ROOT
from tests.documents.word import paragraph, parts_of, run, word_file
from tests.postings.test_workbook import edit
from tests.test_docs import GUIDES, RUNNERS, examples, write_postings

pytestmark = pytest.mark.usefixtures("encoder")


@pytest.fixture
def follow(ggs, tmp_path, monkeypatch):
    """Runs a page's blocks. A plain call of ggs runs in this process, which has the models loaded."""
    monkeypatch.chdir(tmp_path)
    environment = os.environ | {"PATH": f"{Path(GGS).parent}{os.pathsep}{os.environ['PATH']}"}

    def run(page, start=0, end=None):
        for _, code in examples(ROOT / "docs" / page)[start:end]:
            if re.fullmatch(r"(?:ggs [\w ./-]+\n)+", code):
                for line in code.splitlines():
                    ggs(*line.split()[1:])
            else:
                done = subprocess.run([*RUNNERS["sh"], code], env=environment, capture_output=True, text=True)
                assert done.returncode == 0, done.stderr

    return run


@pytest.mark.parametrize("page", GUIDES)
def test_each_block_runs(follow, tmp_path, page):
    write_postings(tmp_path)
    follow(page)


def test_a_table_becomes_reviewed_postings(follow, tmp_path):
    write_postings(tmp_path)
    follow("postings.md", 0, 1)
    assert "no-tag" in {row[5] for row in openpyxl.load_workbook(tmp_path / "findings.xlsx").active.values}
    edits = {"Kunden": {"action": "left"}, "Abteilungsleiterin": {"after": "Leitung"}}
    edit(tmp_path / "changes.xlsx", lambda row: edits.get(row["before"]))
    follow("postings.md", 1, 2)
    assert (tmp_path / "published.csv").read_text(encoding="utf-8").splitlines()[1:] == [
        "Entwickler*in (m/w/d),Nordlicht,"
        "<p>Wir suchen eine*n erfahrene*n Entwickler*in für unsere Kunden.</p>",
        "Leitung (m/w/d),Südwind,Sie führen zwölf Mitarbeitende.",
    ]


def test_the_german_guide_leads_to_files_that_pass_with_some_changes_rejected(ggs, file, follow, tmp_path):
    text = paragraph("Wir suchen ei", "nen ", run("Elektriker", bold=True), " für unsere Kunden.")
    file("texte/a.docx", word_file(paragraph("Elektriker (m/w/d)", style="Stelle"), text))
    file("texte/satzung.md", "# § 6 Kassenprüfer\n\nDer Mieter kauft den Schrank, weil er billig ist.\n")
    follow("editing.de.md", 0, 3)
    left = {"Entscheidung": "lassen"}
    edits = {"Kunden": left, "Besuchern": left, "Teilnehmer": {"Neu": "Gäste"}}
    edit(tmp_path / "aenderungen.xlsx", lambda row: edits.get(row["Bisher"]))
    follow("editing.de.md", 3, 5)  # up to the check, which must pass

    assert ggs("read", "fertig/a.docx", "fertig/beispiel.md").out.splitlines()[1::2] == [
        "Wir suchen eine*n Elektriker*in für unsere Kunden.",
        "Alle Gäste melden sich bei einem*r Trainer*in an. Wir danken allen Besuchern.",
    ]
    assert (
        run("Elektriker*in", bold=True)
        in parts_of(Path("fertig/a.docx").read_bytes())["word/document.xml"].decode()
    )
    assert {row["text"] for row in ggs("check", "fertig", code=3).rows} >= {"Kunden", "Besuchern"}


def test_the_german_guide_is_gender_fair_itself(ggs):
    assert ggs("check", ROOT / "docs" / "editing.de.md").rows == []


def test_a_mixed_folder_is_published_with_nothing_left_to_find(ggs, file, tmp_path):
    text, folder, table = "Wir suchen einen Lehrer.", tmp_path / "postings", tmp_path / "changes.xlsx"
    write_postings(tmp_path)
    file("postings/b.csv", f"title,description\nKoch,{text}\n")
    file("postings/c.jsonl", json.dumps({"Titel": "Koch", "text": text}) + "\n")
    file("postings/Readme-Autor.md", f"# Koch\n\n{text}\n")
    file("postings/logo.png", b"\x89PNG")
    ggs(
        "rewrite",
        "--mode",
        "inclusive",
        "--mend-tags",
        "--changes",
        table,
        "--output-dir",
        tmp_path / "drafts",
        folder,
    )
    ggs("apply", table, folder, "--output-dir", published := tmp_path / "published")
    assert ggs("read", published).out.count("Wir suchen eine*n Lehrer*in.") == 3
    assert "Checked 4 postings: no findings" in ggs("check", published).err
