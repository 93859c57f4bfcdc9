"""A folder of postings: checked, rewritten, reviewed and published file by file."""

import csv
import shutil
import zipfile
from pathlib import Path

import pytest

import ggs as library
from tests.documents.conftest import INCLUSIVE
from tests.documents.word import paragraph, run, word_file

TEXT = "Wir suchen einen Lehrer."
FILES = {
    "a.docx": word_file(paragraph("Nordlicht"), paragraph("Ko", "ch", style="Stelle"), paragraph(TEXT)),
    "b.docx": word_file(
        paragraph(run("Koch (m/w)", True)), paragraph("Lohn", style="Stelle"), paragraph(TEXT)
    ),
    "c.html": f"<html><title>Jobs</title><p>Nordlicht<h2><b>Koch</b></h2>\n<p>{TEXT}<h2>Lohn</h2>",
    "d.xml": f"<TEI><text><body><head>Koch</head>\n<p>{TEXT}</p></body></text></TEI>",
    "more/e.md": f"Nordlicht\n\n# **Koch**\n\n{TEXT}\n",
    "more/f.md": f"Koch\n{TEXT}\n",
    "more/g.txt": f"\r\nKoch\r\n{TEXT}\r\n",
}
MEND = *INCLUSIVE, "--mend-tags"


@pytest.fixture(autouse=True)
def folder(file, tmp_path, monkeypatch, spacy_model):
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        file(f"in/{name}", content)


def contents(folder="."):
    return {
        path.relative_to(folder): path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")
    }


def table(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def test_each_file_is_a_posting_with_its_name_and_title(ggs):
    rows = ggs("audit", "--judge", "rules", "in").rows
    assert [(row["file"], row["title"][:4], row["masculine"]) for row in rows] == [
        (f"in/{name}", "Koch", "2") for name in FILES
    ]


def test_an_unedited_review_gives_the_same_files_and_nothing_is_left_to_find(ggs):
    ggs(*MEND, "in", "--output-dir", "out", "--changes", "c.xlsx")
    ggs("apply", "c.xlsx", "in", "--output-dir", "again")
    ggs(*MEND, "in", "--output-dir", "workers", "--jobs", 2)
    library.rewrite_files("in", output_dir="called", mend_tags=True, judge="rules")
    library.apply_review("c.xlsx", "in", output_dir="applied")
    assert all(contents(other) == contents("out") for other in ("again", "workers", "called", "applied"))
    assert contents("out").keys() == contents("in").keys()
    assert {row["title"] for row in ggs("audit", "--judge", "rules", "out").rows} == {"Köch*in (m/w/d)"}
    ggs("check", "--judge", "rules", "out")


def test_findings_have_the_places_of_changes(ggs, file):
    file("in/h.csv", f"id,text\n1,{TEXT}\n")
    ggs(*MEND, "in", "--field", "text", "--output-dir", "out", "--changes", "out/c.tsv")
    found, changed = (
        {tuple(row.values())[:5] for row in rows}
        for rows in (ggs("check", "--judge", "rules", "in", code=3).rows, table("out/c.tsv"))
    )
    assert len(found) > 2 * len(FILES)
    assert found <= changed


def test_a_reviewer_s_words_stay_words(ggs):
    ggs(*INCLUSIVE, "in", "--output-dir", "out", "--changes", "c.tsv")
    Path("c.tsv").write_text(Path("c.tsv").read_text().replace("Lehrer*in", "<b>*Profi*</b> & Co"))
    ggs("apply", "c.tsv", "in", "--output-dir", "out")
    assert ggs("read", "out").out.count("eine*n <b>*Profi*</b> & Co.") == len(FILES)


def test_a_folder_may_be_rewritten_in_place_or_from_an_archive(ggs):
    with zipfile.ZipFile("in.zip", "w") as archive:
        for name, content in FILES.items():
            archive.writestr(name, content)
    ggs("rewrite", "--mode", "affix", "in.zip", "--output-dir", "out")
    ggs("rewrite", "--mode", "affix", "in/", "--output-dir", "in")
    assert contents("in") == contents("out")


def test_other_files_are_named(ggs, file):
    file("in/logo.png", b"\x89PNG")
    file("in/h.vrt", "<text>\n<s>\nDer\nLehrer\n</s>\n</text>\n")
    file("in/old_1900.md", TEXT)
    error = ggs("rewrite", "--mode", "affix", "in", "--output-dir", "out").err
    assert "in/logo.png" in error
    assert "with .txt after the name: in/h.vrt" in error
    assert Path("out/h.vrt.txt").read_text() == "[ART] Lehrer*in\n"
    ggs("rewrite", "--mode", "affix", "in", "--output-dir", "old", "--to-year", 1900)
    assert [path.name for path in Path("old").rglob("*.*")] == ["old_1900.md"]


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        ("rewrite --mode affix in --output-dir in/out", 2, "would be read as input"),
        ("rewrite --mode affix in --output-dir out -o x", 2, "do not go together"),
        ("rewrite --mode affix --output-dir out", 2, "standard input has no name"),
        ("rewrite --mode affix in other --output-dir out", 2, "would both go to out/a.docx"),
        ("rewrite --mode affix in/a.docx other --output-dir other", 2, "an input"),
        ("rewrite --mode affix in --keep-format", 2, "Use --output-dir"),
        ("rewrite --mode affix in/d.xml --keep-format --modernize", 2, "--modernize would change more"),
        ("rewrite --mode affix in/a.docx -o a.txt", 2, "End its name in .docx"),
        ("rewrite --mode affix in broken.xml --output-dir out/deep --changes c.tsv", 1, "broken XML"),
        ("rewrite --mode affix up.zip --output-dir out", 1, "outside of out"),
        ("apply stale.tsv in --output-dir out", 1, "stale.tsv, line 2"),
    ],
)
def test_a_failure_writes_nothing(ggs, file, line, code, message):
    file("other/a.docx", FILES["a.docx"])
    file("broken.xml", "<TEI><text><body>")
    header = "file record field line column action before after\n"
    file("stale.tsv", f"{header}in/more/f.md   2 1 changed Sie Ihr\n".replace(" ", "\t"))
    with zipfile.ZipFile("up.zip", "w") as archive:
        archive.writestr("../a.txt", TEXT)
    before = contents()
    assert message in ggs(*line.split(), code=code).err
    assert contents() == before


def test_a_row_that_would_empty_a_link_is_refused(ggs, file):
    file("a.md", "Für [Frauen](/w) und [Männer](/m).")
    header = "file,record,field,line,column,action,before,after\n"
    file("c.csv", f"{header}a.md,,,1,6,changed,Frauen und Männer,alle\n")
    assert "c.csv, line 2: this would break a link" in ggs("apply", "c.csv", "a.md", code=1).err


@pytest.mark.parametrize(
    "start", ["Der\nLehrer lacht.", "Wir suchen einen\n\nLehrer.", "Es regnet.\n", "Liebe Kunden,\n\n"]
)
def test_a_first_line_that_goes_on_is_no_title(ggs, start):
    assert ggs("audit", "--judge", "rules", input=f"{start} Wir sind da.").rows[0]["title"] == ""


@pytest.mark.parametrize(
    "options",
    [
        ("--output-dir", "out", "--skip-bad"),
        ("--output-dir", "out", "--skip-bad", "--track-changes"),
        ("--output-dir", "out", "--skip-bad", "--from-year", 2020),
        ("--output-dir", "out"),
    ],
)
def test_workers_that_take_whole_files_change_no_byte_and_no_message(ggs, file, options):
    for number in range(40):
        file(f"in/many/{number}_{2000 + number}.txt", f"Die Schüler grüßen {number} Lehrer.".encode("cp1252"))
    file("in/large.txt", "Es regnet.\n\n" * 90_000 + TEXT)
    file("in/many/20.docx", FILES["a.docx"][:-30])
    file("in/many/21.jsonl", f'{{"text": "{TEXT}"}}\n{{"text": \n{{"text": "{TEXT}"}}\n')
    file("in/many/22.md", "# Lehrer\n\nSiehe oben.\n")
    file("in/many/23.md", "Siehe [dort](22.md#lehrer).\n")
    file("in/many/24.png", b"\x89PNG")
    with zipfile.ZipFile("in/many/25.zip", "w") as archive:
        archive.writestr("inner.txt", TEXT)

    def outcome(jobs):
        file("out/more/g.txt", "old")
        command = "rewrite", "--mode", "affix", "in", "--changes", "out/c.tsv", "--jobs", jobs
        messages = ggs(*command, *options, code=int("--skip-bad" not in options)).err
        written = contents("out")
        shutil.rmtree("out")
        return messages, written

    messages, written = outcome(2)
    assert (messages, written) == outcome(1)
    if "--skip-bad" not in options:
        assert written == {Path("more"): False, Path("more/g.txt"): b"old"}
    elif options[-1] == "--skip-bad":
        assert "Read 40 files as Windows-1252" in messages
        assert written[Path("many/22.md")].startswith(b'# Lehrer\\*in<a id="lehrer"></a>')
