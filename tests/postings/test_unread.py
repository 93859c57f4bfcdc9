"""Status 0 means that every document was read, and all commands read the same fields."""

import json
from pathlib import Path

import openpyxl
import pytest

import ggs as library
from ggs.support.errors import GgsError
from tests.corpus.test_containers import zipped
from tests.documents.conftest import INCLUSIVE
from tests.documents.word import paragraph, word_file

TEXT, FAIR, CLEAN = "Wir suchen einen Lehrer.", "Wir suchen eine*n Lehrer*in.", "Es regnet."
CHECK = "check", "--judge", "rules"
UNREADABLE = {
    "a.pptx": zipped({"[Content_Types].xml": ""}),
    "b.doc": b"\xd0\xcf\x11\xe0",
    "c.rtf": rb"{\rtf1 Lehrer}",
    "d.odt": zipped({"mimetype": "", "content.xml": ""}),
    "e.docx": word_file(paragraph(TEXT))[:-30],
    "f.docx": "Zugriff verweigert",
    "g.docx": "",
    "h.csv": "",
    "i.csv": f"id,body\n1,{TEXT}\n",
    "j.jsonl": json.dumps({"body": TEXT, "company": {"description": CLEAN}}),
    "k.xml": "<?xml version='1.0'?><jobs/>",
    "l.zip": zipped({"a.txt": CLEAN, "b.rtf": r"{\rtf1}"}),
    "m.html": f"<html><p>{CLEAN}<!-- <p>{TEXT}",
    "n.html": '<html><script type="application/ld+json">{"@type": "JobPosting",</script>',
    "o.json": json.dumps({"text": {"0": CLEAN, "1": CLEAN}}),
    "p.csv": f'text;id\n"{CLEAN};1\n{CLEAN}";2\n',
}

pytestmark = pytest.mark.usefixtures("spacy_model")


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "command",
    [CHECK, ("audit", "--judge", "rules"), ("rewrite", "--mode", "affix", "--output-dir", "out")],
)
def test_each_unread_document_is_named_and_fails_the_run(ggs, file, command):
    for name, content in (UNREADABLE | {"good.txt": CLEAN}).items():
        file(f"in/{name}", content)
    error = ggs(*command, "in", code=1).err
    assert [name for name in UNREADABLE if f"in/{name}" not in error] == []
    assert not Path("out").exists()
    assert "bad files" in ggs(*command, "in", "--skip-bad").err


def test_the_library_and_apply_stop_too_but_a_corpus_is_read(ggs, file):
    file("in/a.txt", TEXT)
    file("in/b.rtf", r"{\rtf1}")
    with pytest.raises(GgsError, match=r"b\.rtf is an RTF"):
        library.check_postings("in", judge="rules")
    assert len(library.check_postings("in", judge="rules", skip_bad=True)) == 1
    library.rewrite_files("in", output_dir="draft", changes="c.tsv", judge="rules", skip_bad=True)
    assert "--skip-bad" in ggs("apply", "c.tsv", "in", "--output-dir", "out", code=1).err
    library.apply_review("c.tsv", "in", output_dir="out", skip_bad=True)
    assert Path("out/a.txt").read_text() == FAIR
    assert "b.rtf" in ggs(*INCLUSIVE, "in", code=1).err
    assert ggs("read", "in").out == f"{TEXT}\n"


@pytest.mark.parametrize(("name", "content"), [("a.csv", "title,text\n"), ("a.docx", word_file(paragraph()))])
def test_a_file_without_postings_fails_the_check(ggs, file, name, content):
    assert name in ggs(*CHECK, file("good.txt", CLEAN), file(name, content), code=1).err


def test_pictures_code_and_notes_fail_nothing_but_are_not_enough(ggs, file):
    others = {
        "logo.png": b"\x89PNG",
        "scan": b"\xff\xd8\xff",
        "a.py": TEXT,
        "README.md": TEXT,
        "LICENSE": TEXT,
    }
    for name, content in (others | {"pictures.zip": zipped(others)}).items():
        file(f"in/{name}", content)
    ggs(*CHECK, "in", "--skip-bad", code=1)
    file("in/empty.txt", "\n")
    ggs(*CHECK, "in", "--skip-bad", code=1)
    file("in/good.txt", CLEAN)
    assert "hidden or accompanying files" in ggs(*CHECK, "in").err
    ggs(*CHECK, "in/logo.png", "in/good.txt")


def test_documents_beside_a_table_are_read_whatever_the_field(ggs, file):
    file("in/Lizenz_Manager.docx", word_file(paragraph(TEXT)))
    file("in/a.csv", f"id,Inhalt\n1,{TEXT}\n")
    file("in/b.txt", f"Es regnet.\n\nInhalt\n\n{TEXT}\n")
    options = "--field", "Inhalt", "in"
    assert len(ggs(*CHECK, *options, code=3).rows) == 3
    assert len(ggs(*CHECK, "--field", "Inhalt", "in/Lizenz_Manager.docx", code=3).rows) == 1
    assert [row["id"] for row in ggs("audit", "--judge", "rules", "--keep", "id", *options).rows] == [
        "",
        "1",
        "",
    ]
    assert [row["id"] for row in ggs("mentions", "--judge", "rules", "--keep", "id", *options).rows] == [
        "",
        "1",
        "",
    ]
    assert ggs(*INCLUSIVE, *options).out.count(FAIR) == 3


@pytest.mark.parametrize(
    ("name", "content", "fields"),
    [
        ("a.csv", f"id,Beschreibung\n1,{TEXT}\n", ["Beschreibung"]),
        ("a.csv", f"description,text\n{TEXT},{TEXT}\n", ["description", "text"]),
        ("a.csv", f"job.id,job.description\n1,{TEXT}\n", ["job.description"]),
        ("a.jsonl", json.dumps({"text": TEXT, "user": {"description": TEXT}}), ["text"]),
        (
            "a.jsonl",
            "\n".join(json.dumps({key: TEXT}) for key in ("text", "description")),
            ["text", "description"],
        ),
        ("a.json", json.dumps({"jobs": [{"description": TEXT}]}), ["jobs.description"]),
    ],
)
def test_every_command_takes_the_same_fields(ggs, file, name, content, fields):
    path = file(name, content)
    assert [row["field"] for row in ggs(*CHECK, path, code=3).rows] == fields
    assert [row["field"] for row in ggs("mentions", "--judge", "rules", path).rows] == fields
    assert ggs("read", path).out == f"{TEXT}\n" * len(fields)
    draft = ggs(*INCLUSIVE, path, "--changes", "c.tsv").out
    assert draft == content.replace(TEXT, FAIR, len(fields)) == ggs("apply", "c.tsv", path).out


def test_a_usual_field_may_first_appear_late_in_json_lines(ggs, file):
    lines = [{"text": "a " * 1_100_000}, {"description": TEXT}]
    assert ggs("read", file("a.jsonl", "\n".join(map(json.dumps, lines)))).out.endswith(f"{TEXT}\n")


def test_each_sheet_is_read_or_named(ggs):
    book = openpyxl.Workbook()
    for column, text in ("text", CLEAN), ("description", TEXT):
        sheet = book.create_sheet()
        sheet.append(["id", column])
        sheet.append([1, text])
    book.save("a.xlsx")
    ggs(*INCLUSIVE, "a.xlsx", "--changes", "c.tsv", "-o", "draft.xlsx")
    ggs("apply", "c.tsv", "a.xlsx", "-o", "b.xlsx")
    assert ggs("read", "b.xlsx").out == f"{CLEAN}\n{FAIR}\n"
    book.create_sheet("Mai").append(["id", "Inhalt"])
    book.save("a.xlsx")
    assert 'sheet "Mai"' in ggs(*CHECK, "a.xlsx", code=1).err
