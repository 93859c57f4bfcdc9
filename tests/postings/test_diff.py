"""`rewrite --diff`. git judges whether the diff is right."""

import gzip
import os
import pty
import random
import subprocess

import pytest

from tests.conftest import GGS
from tests.documents.word import paragraph, word_file

AFFIX = "rewrite", "--mode", "affix"
TEXT = "Es regnet.\nDie Ärzte lachen.\nEs schneit."


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_git_makes_the_rewritten_files_of_it(ggs, file, tmp_path, monkeypatch):
    draw = random.Random(1)
    files = {
        "long.txt": "".join(draw.choices(["Es regnet.\n", "\n", "Die Lehrer lachen.\n"], [4, 1, 1], k=300)),
        "same.md": "Es regnet.\n",
        'ä b/"c".md': f"# Hallo\n\n**Lehrer** lachen.\n{TEXT}\n",
        "mit Lücke.html": "<!DOCTYPE html><p>Die &Auml;rzte lachen.</p>\n",
        "table.csv": 'n,text\r\n1,"Die Lehrer\r\nlachen."\r\n',
        "mac.txt": TEXT.replace("\n", "\r"),
        **{
            f"{code}.txt": TEXT.replace("\n", "\r\n").encode(code)
            for code in ("cp1252", "utf-16", "utf-8-sig")
        },
    }
    for name, content in files.items():
        file(f"repository/sub/in/{name}", content)
    subprocess.run(["git", "init", "-q", tmp_path / "repository"], check=True)
    monkeypatch.chdir(here := tmp_path / "repository" / "sub")
    ggs(*AFFIX, "in", "--output-dir", tmp_path / "expected")
    before, diff = contents(here), ggs(*AFFIX, "--diff", here / "in", "in/long.txt").bytes
    assert contents(here) == before
    assert b"same.md" not in diff
    subprocess.run(["git", "apply", "--whitespace=nowarn"], input=diff, check=True)
    assert contents(here / "in") == contents(tmp_path / "expected")


def test_a_last_line_that_is_lost_or_gained_is_in_the_diff(ggs, file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = file("a.txt", "a\nLehrerinnen und\nLehrer")
    expected = ggs(*AFFIX, path).bytes
    subprocess.run(["git", "apply"], input=ggs(*AFFIX, "--diff", path).bytes, check=True)
    assert path.read_bytes() == expected != b"a\nLehrerinnen und\nLehrer"


def test_it_has_three_lines_of_context(ggs):
    text = "a\nb\nc\nd\nLehrer lachen.\ne"
    assert ggs(*AFFIX, "--diff", input=text).out.splitlines()[2:] == [
        *("@@ -2,5 +2,5 @@", " b", " c", " d", "-Lehrer lachen.", "+Lehrer*innen lachen."),
        *(" e", "\\ No newline at end of file"),
    ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("b.docx", word_file(paragraph(TEXT)), "is a Word file, and a diff can show only text"),
        ("b.txt.gz", gzip.compress(TEXT.encode()), "is compressed"),
    ],
    ids=["word", "compressed"],
)
def test_a_file_without_a_diff_is_named_and_no_half_diff_is_written(
    ggs, file, tmp_path, name, content, cause
):
    file("in/a.txt", TEXT), file(f"in/{name}", content)
    done = ggs(*AFFIX, "--diff", tmp_path / "in", code=1)
    assert (done.out, cause in done.err) == ("", True)
    assert "+++ b/in/a.txt" in ggs(*AFFIX, "--diff", "--skip-bad", tmp_path / "in").out


@pytest.mark.parametrize(
    ("colour", "line"), [("", "+Zwei \x1b[1;7mLehrer*innen\x1b[22;27m"), ("1", "\n+Zwei Lehrer*innen")]
)
def test_a_terminal_shows_the_changed_words_and_obeys_no_text(file, colour, line):
    terminal, child = pty.openpty()
    command = GGS, *AFFIX, "-q", "--diff", file("a.txt", "Zwei Lehrer lachen. \x1b[2J Ä\r\n".encode("utf-16"))
    subprocess.run(command, stdout=child, env=os.environ | {"NO_COLOR": colour}, check=True)
    shown = os.read(terminal, 1 << 16).decode()
    os.close(child)
    os.close(terminal)
    assert f"{line} lachen. \ufffd[2J Ä" in shown
