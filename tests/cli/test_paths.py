"""No command loses a file: outputs against inputs, against each other, and against their own names."""

import gzip
import io
import json
import os
import resource
import shlex
import subprocess
import zipfile
from pathlib import Path

import click
import openpyxl
import pytest

import ggs as library
from ggs.cli import COMMANDS
from ggs.cli.options import FILE
from tests.conftest import GGS
from tests.documents.word import paragraph, word_file
from tests.vectors.samples import as_text, planted

TEXT = "Der Lehrer kommt.\n"
REWRITTEN = "[ART] Lehrer*in kommt.\n"


@pytest.fixture(autouse=True)
def folder(file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GGS_SPACY_MODEL", "none")  # which is quicker
    for name in "a.txt", "b.txt", "d/a.txt", "outside/a.txt", "study/roles.tsv", "study/a.txt":
        file(name, TEXT)
    file("page.html", f"<!doctype html><p>\n{TEXT}</p>")
    file("page.txt", f"<!doctype html><p>{TEXT}</p>")
    file("fragment.txt", f"<p>{TEXT}</p>")
    file("tei.xml", f"<TEI><text><body><p>{TEXT}</p></body></text></TEI>")
    file("review/a.txt", "file,record,field,line,column,action,before,after\n")
    file("word/w.docx", word_file(paragraph(TEXT)))
    file("p.csv", f"id,text\n1,{TEXT}")
    file("p.jsonl", 2 * (json.dumps({"text": TEXT}) + "\n"))
    file("v.txt", as_text(planted()))
    file("data/pairs.txt", "Hund\tKatze\t7.5\nAuto\tWagen\t9.1\nHaus\tMaus\t1.0\n" * 9)
    book = openpyxl.Workbook()
    book.active.append(["text"])
    book.active.append([TEXT])
    book.save("p.xlsx")
    with zipfile.ZipFile("c.zip", "w") as archive:
        archive.writestr("a.txt", TEXT)
    Path("soft").symlink_to("p.csv")
    Path("hard").hardlink_to("p.csv")
    Path("to-d").symlink_to("d")
    Path("to-new").symlink_to("new")
    Path("links").mkdir()
    Path("links/a.txt").symlink_to("../a.txt")
    Path("links/b.txt").symlink_to("../study/a.txt")
    Path("d/linked").symlink_to("../outside")


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def shell(line):
    return subprocess.run(["bash", "-c", f'"$0" {line}', GGS], capture_output=True, text=True)


REFUSED = {
    "would replace the input": [
        "audit p.csv -o p.csv",
        "audit p.csv --html ./d/../p.csv",
        "audit p.csv -o soft",
        "audit soft -o hard",
        "mentions a.txt -o a.txt",
        "extract-roles a.txt -o a.txt",
        "extract-roles a.txt --exclude b.txt -o b.txt",
        "read p.csv -o p.csv",
        "read page.txt -o page.txt",
        "read a.txt b.txt -o a.txt",
        "rewrite page.txt -o page.txt",
        "rewrite c.zip -o c.zip",
        "rewrite a.txt b.txt -o b.txt",
        "rewrite a.txt --roles b.txt -o b.txt",
        "rewrite a.txt --changes a.txt",
        "train a.txt -o a.txt",
        "train a.txt --counts a.txt",
        "ripa v.txt -o v.txt",
        "analogy v.txt --score-in a.txt -o a.txt",
        "debias --method hsr --limit 9 v.txt -o v.txt",
        "debias --method hsr v.txt --keep a.txt --keep b.txt -o b.txt",
        "eval weat v.txt --targets a.txt b.txt --attributes a.txt a.txt -o b.txt",
        "compare x=a.txt y=b.txt -o b.txt",
        "tabulate x=a.txt -o a.txt",
    ],
    "which this run needs": [
        "rewrite a.txt --roles d/a.txt --output-dir d",
        "rewrite --mode inclusive a.txt --glossary d/a.txt --output-dir to-d",
        "rewrite c.zip --words d/a.txt --output-dir d",
        "rewrite a.txt --changes new/a.txt --output-dir new",
        "apply review/a.txt a.txt --output-dir review",
    ],
    "would replace an input": [
        "rewrite a.txt --output-dir links",
        "rewrite links --output-dir .",
        "rewrite links/a.txt --output-dir .",
        "rewrite c.zip links/b.txt --output-dir study",
    ],
    "name the mode": [
        "rewrite a.txt -o a.txt",
        "rewrite p.csv -o soft",
        "rewrite a.txt --output-dir .",
        "rewrite study --output-dir study",
        "rewrite word/w.docx",
        "rewrite word/w.docx -o new.docx",
        "rewrite word --output-dir new",
    ],
    "--mode inclusive --style neutral": ["rewrite --mode neutral a.txt"],
    "empty": [
        "rewrite a.txt --output-dir ''",
        "apply review/a.txt a.txt --output-dir ''",
        "rewrite '' --output-dir ../new",
        "rewrite a.txt --roles ''",
        "audit p.csv --html ''",
    ],
    "the same place": [
        "audit p.csv --html new -o new",
        "audit p.csv --html to-new -o ./new",
        "audit p.csv --html -",
        "rewrite a.txt --changes soft --tokens hard",
        "train a.txt --counts new -o new",
        "compare x=a.txt --plot n.svg --plot n.svg",
        "report study --checks new -o new",
    ],
    "would be read as input": [
        "read d -o d/all.txt",
        "read d -o to-d/all.txt",
        "read to-d -o d/a.txt",
        "read d -o outside/a.txt",
        "rewrite d --changes d/changes.tsv",
        "rewrite d --output-dir outside",
        "eval similarity v.txt --data data -o data/pairs.txt",
        "report study --checks study/roles.tsv",
    ],
    "End its name in": [
        "audit p.csv -o new.json",
        "audit p.csv -o new.xls",
        "audit p.csv -o new.md",
        "audit p.csv --html new.pdf",
        "read a.txt -o new.docx",
        "read a.txt -o new.tar.gz",
        "train a.txt -o new.npy",
        "report study -o new.pdf",
        "rewrite p.xlsx -o new.csv",
        "rewrite p.xlsx -o new.txt",
        "rewrite p.csv -o new.XLSX",
        "rewrite p.csv -o new.tsv",
        "rewrite p.jsonl -o new.json",
        "rewrite p.csv p.csv -o new.csv",
        "rewrite page.html -o new.xml",
        "rewrite a.txt --changes new.ods",
    ],
}


@pytest.mark.parametrize(("line", "message"), [(line, key) for key in REFUSED for line in REFUSED[key]])
def test_what_would_lose_or_misname_a_file_is_refused(ggs, line, message):
    before = contents()
    assert message in ggs(*shlex.split(line), code=2).err
    assert contents() == before


@pytest.mark.parametrize(
    ("function", "paths", "keywords"),
    [
        ("rewrite_files", ["a.txt"], {"output": "new", "glossary": "b.txt", "changes": "b.txt"}),
        ("rewrite_files", ["a.txt"], {"words": "b.txt", "output": Path("b.txt")}),
        ("rewrite_files", ["a.txt"], {"output_dir": "d", "glossary": "d/a.txt"}),
        ("rewrite_files", ["a.txt"], {"output_dir": ""}),
        ("rewrite_files", ["a.txt"], {"output_dir": "links"}),
        ("rewrite_files", ["d"], {"output": "outside/a.txt"}),
        ("rewrite_files", ["p.csv"], {"output": "new", "changes": "hard"}),
        ("apply_review", ["review/a.txt", "a.txt"], {"output_dir": "review"}),
        ("apply_review", ["b.txt", "a.txt"], {"output": "b.txt"}),
        ("audit_postings", ["p.csv"], {"words": "b.txt", "html": "b.txt"}),
        ("audit_postings", ["links"], {"html": "a.txt"}),
    ],
)
def test_the_library_refuses_the_same(function, paths, keywords):
    before = contents()
    with pytest.raises(library.GgsError, match=r"replace|read as input|empty"):
        getattr(library, function)(*paths, **keywords)
    assert contents() == before


def test_a_clash_with_the_last_file_is_found_before_the_first_is_read(ggs, file):
    file("broken.xml", "<TEI><text><body>")
    assert "replace an input" in ggs("rewrite", "broken.xml", "a.txt", "--output-dir", "links", code=2).err


@pytest.mark.parametrize(
    "line",
    [
        "audit -o p.csv < p.csv",
        "rewrite -o fragment.txt < fragment.txt",
        "read a.txt >> a.txt",
        "read a.txt -o /dev/stdout >> a.txt",
        "read d >> d/a.txt",
        "rewrite -o b.txt < b.txt",
        "rewrite < <(cat word/w.docx)",
        "rewrite a.txt --changes /dev/stdout",
        "rewrite a.txt --changes b.txt >> b.txt",
        "rewrite -o new.csv < <(cat p.xlsx)",
    ],
)
def test_the_shell_s_redirections_count_too(line):
    before = contents()
    assert shell(line).returncode == 2
    assert contents() == before


ARGUMENTS = {
    "apply": "review/a.txt a.txt",
    **dict.fromkeys(["extract-roles", "mentions", "rewrite", "train", "check", "audit"], "p.csv"),
    "embed": "--model word p.csv",
    "ripa": "v.txt",
    "analogy": "v.txt",
    "debias": "--method hard v.txt",
    "eval": "all v.txt",
    "compare": "x=a.txt",
    "report": "study",
}


def file_options():
    for name, command in COMMANDS.items():
        options = [one for one in command.params if one.type is FILE and isinstance(one, click.Option)]
        if any(option.name == "output" for option in options):
            for option in (one for one in options if one.name != "output"):
                yield f"{name} {ARGUMENTS[name]} {option.opts[0]}" + " empty" * option.nargs


@pytest.mark.parametrize("line", list(file_options()))
def test_no_file_that_an_option_names_can_be_the_output_too(ggs, file, line):
    file("empty", "")
    mode = (
        ["--mode", "inclusive"]
        * line.endswith(("--glossary empty", "--decisions empty"))
        * line.startswith("rewrite")
    )
    lists = {"--targets": ["--attributes", "a.txt", "b.txt"], "--attributes": ["--targets", "a.txt", "b.txt"]}
    other = lists.get(line.split()[-3], [])
    assert "Name a file of its own" in ggs(*line.split(), *mode, *other, "-o", "empty", code=2).err


def test_the_same_document_may_take_its_own_place(ggs):
    for name in "a.txt", "p.csv", "p.jsonl", "p.xlsx", "tei.xml":
        ggs("rewrite", "--mode", "affix", name, "-o", name)
        assert set(ggs("read", name).out.splitlines(keepends=True)) == {REWRITTEN}
    ggs("rewrite", "--mode", "affix", "--format", "text", "page.html", "-o", "page.html")
    assert Path("page.html").read_text() == f"<!doctype html><p>\n{REWRITTEN}</p>"
    assert shell("rewrite --mode affix -o b.txt < b.txt").returncode == 0
    assert Path("b.txt").read_text() == REWRITTEN
    repaired = ggs("debias", "--method", "leace", "v.txt").bytes
    ggs("debias", "--method", "leace", "v.txt", "-o", "v.txt")
    assert Path("v.txt").read_bytes() == repaired


@pytest.mark.parametrize(
    "line",
    [
        "read d -o d/.all.txt",
        "read page.html -o new.md",
        "rewrite p.csv -o new.txt",
        "rewrite word -o new.txt",
        "rewrite p.csv -o new.csv.gz",
        "rewrite a.txt --changes /dev/null --tokens /dev/null -o /dev/null",
        "eval projection v.txt --data data -o data/results.tsv",
    ],
)
def test_what_loses_nothing_can_be_run_twice(ggs, line):
    ggs(*line.split())
    ggs(*line.split())


@pytest.mark.parametrize("large", ["-o", "--changes"])
def test_a_full_disk_leaves_all_old_outputs(ggs_process, large):
    def cap():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5_000, 5_000))

    before, text = contents(), TEXT + "Es regnet.\n" * 900 if large == "-o" else TEXT * 100
    outputs = "-o", "a.txt", "--changes", "b.txt", "--tokens", "new"
    error = ggs_process("rewrite", *outputs, input=text, code=1, preexec_fn=cap).err
    assert f"cannot write {outputs[outputs.index(large) + 1]}" in error
    assert contents() == before


def test_outputs_are_put_back_if_the_last_cannot_be_replaced():
    before = contents()
    os.mkfifo("pipe")
    command = [GGS, "rewrite", "pipe", "-o", "a.txt", "--changes", "new", "--tokens", "last"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        with Path("pipe").open("w") as pipe:  # by now the outputs are open
            Path("last").mkdir()
            pipe.write(TEXT)
        assert "cannot write" in process.stderr.read()
    assert (process.returncode, contents()) == (1, before)


def sheet_of(data):
    return list(openpyxl.load_workbook(io.BytesIO(data)).active.iter_rows())


def test_a_table_named_xlsx_is_a_workbook_whose_text_stays_text(ggs, file):
    kept = ["=1+1", "007", "#N/A", "1.2.", "-x", "a\nb 😀", "<r>&</r>", "a\x0bb_x0041_"]
    path = file("k.jsonl", "".join(json.dumps({"text": TEXT, "id": one}) + "\n" for one in kept))
    command = "mentions", "--judge", "rules", "--keep", "id", path
    ggs(*command, "-o", "new.xlsx")
    header, *rows = sheet_of(Path("new.xlsx").read_bytes())
    assert [cell.value for cell in header] == list(ggs(*command).rows[0])
    escaped = "a_x000B_b_x005F_x0041_"  # as Excel writes it; openpyxl does not undo that
    assert [(row[-1].value, row[-1].data_type) for row in rows] == [
        (one, "s") for one in (*kept[:-1], escaped)
    ]
    assert [row[1].value for row in rows] == list(range(1, 9))
    ggs(*command, "-o", "new.xlsx.gz")
    assert gzip.decompress(Path("new.xlsx.gz").read_bytes()) == Path("new.xlsx").read_bytes()
    with zipfile.ZipFile("new.xlsx") as archive:
        assert {part.date_time[0] for part in archive.infolist()} == {1980}


@pytest.mark.usefixtures("encoder")
def test_a_cell_too_long_for_a_workbook_is_an_error_that_leaves_nothing(ggs_process, file, tmp_path):
    path = file("k.jsonl", json.dumps({"text": TEXT, "id": "😀" * 16_384}))
    before, env = contents(), {"TMPDIR": str(tmp_path)}
    error = ggs_process("mentions", "--keep", "id", path, "-o", "p.xlsx", code=1, env=env).err
    assert "p.xlsx, row 2: a workbook holds at most 32,767 characters" in error
    assert contents() == before


def test_side_tables_get_their_format_too_and_csv_is_read_back(ggs):
    ggs("rewrite", "a.txt", "--changes", "c.xlsx", "--tokens", "t.csv")
    assert [row[4].value for row in sheet_of(Path("c.xlsx").read_bytes())] == ["before", "Der Lehrer"]
    assert Path("t.csv").read_text() == "before,after,count\nLehrer,Lehrer*in,1\n"
    ggs("extract-roles", "a.txt", "-o", "roles.csv")
    assert ggs("rewrite", "--roles", "roles.csv", "a.txt").out == REWRITTEN
