"""The guide in docs/postings.md, followed step by step, with a reviewer between the steps."""

import json
import os
import subprocess
from pathlib import Path

import openpyxl
import pytest

from tests.conftest import GGS, ROOT
from tests.documents.word import parts_of, run
from tests.test_docs import RUNNERS, examples, write_postings

pytestmark = pytest.mark.usefixtures("encoder")


def follow(folder, words):
    """Run the first block of the guide that has `words`."""
    code = next(code for _, code in examples(ROOT / "docs" / "postings.md") if words in code)
    environment = os.environ | {"PATH": f"{Path(GGS).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run([*RUNNERS["sh"], code], cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def review(path, **edits):
    """`edits` give a row, by its `before`, new cells. The rows are saved in another order."""
    book = openpyxl.load_workbook(path)
    header, *rows = book.active.values
    book.active.delete_rows(2, len(rows))
    for row in (dict(zip(header, row, strict=True)) for row in reversed(rows)):
        book.active.append(list((row | edits.get(row["before"], {})).values()))
    book.save(path)


def test_a_table_becomes_reviewed_postings(tmp_path):
    write_postings(tmp_path)
    follow(tmp_path, "-o draft.csv")
    assert "no-tag" in {row[5] for row in openpyxl.load_workbook(tmp_path / "findings.xlsx").active.values}
    review(tmp_path / "changes.xlsx", Kunden={"action": "left"}, Abteilungsleiterin={"after": "Leitung"})
    follow(tmp_path, "-o published.csv")
    assert (tmp_path / "published.csv").read_text(encoding="utf-8").splitlines()[1:] == [
        "Entwickler*in (m/w/d),Nordlicht,"
        "<p>Wir suchen eine*n erfahrene*n Entwickler*in für unsere Kunden.</p>",
        "Leitung (m/w/d),Südwind,Sie führen zwölf Mitarbeitende.",
    ]


def test_a_folder_of_word_files_becomes_reviewed_postings(ggs, tmp_path):
    write_postings(tmp_path)
    follow(tmp_path, "--output-dir drafts")
    review(tmp_path / "changes.xlsx", Kunden={"action": "left"})
    follow(tmp_path, "--output-dir published")
    published = tmp_path / "published" / "a.docx"
    text = "Elektriker*in (m/w/d) Wir suchen eine*n Elektriker*in für unsere Kunden."
    assert ggs("read", published).out.split() == text.split()
    assert run("Elektriker*in", bold=True) in parts_of(published.read_bytes())["word/document.xml"].decode()


def test_a_mixed_folder_is_published_with_nothing_left_to_find(ggs, file, tmp_path):
    text = "Wir suchen einen Lehrer."
    write_postings(tmp_path)
    file("postings/b.csv", f"title,description\nKoch,{text}\n")
    file("postings/c.jsonl", json.dumps({"Titel": "Koch", "text": text}) + "\n")
    file("postings/Readme-Autor.md", f"# Koch\n\n{text}\n")
    file("postings/logo.png", b"\x89PNG")
    follow(tmp_path, "--output-dir drafts")
    follow(tmp_path, "--output-dir published")
    published = tmp_path / "published"
    assert ggs("read", published).out.count("Wir suchen eine*n Lehrer*in.") == 3
    assert "Checked 4 postings: no findings" in ggs("check", published).err
